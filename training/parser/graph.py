"""Writes a trained model as an ONNX graph for one sentence.

The graph is built by hand because at this size each node's overhead shows: a traced one spends
dozens of nodes on shapes and on the batch axis.
"""

from typing import Any, TypeAlias

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from cqe.syntax.features import SPELLING_FEATURES
from cqe.syntax.network import INPUT, LABEL_WEIGHTS, OUTPUTS
from training.parser.model import LSTM_WIDTH, Model

# torch orders an LSTM's gates as input, forget, cell, output; ONNX as input, output, forget, cell.
_ONNX_GATES = [0, 3, 1, 2]

Operand: TypeAlias = str | Tensor | list[int]


class _Graph:
    """Collects nodes. An operand is the name of an earlier result, or a constant."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        return self.add_many(operator, 1, *operands, **attributes)[0]

    def add_many(
        self, operator: str, count: int, *operands: Operand, **attributes: Any
    ) -> list[str]:
        name = f"{operator}{len(self.nodes)}"
        inputs = [self._name(operand) for operand in operands]
        outputs = [f"{name}.{number}" for number in range(count)]
        self.nodes.append(helper.make_node(operator, inputs, outputs, name, **attributes))
        return outputs

    def publish(self, name: str, operand: Operand) -> None:
        self.nodes.append(helper.make_node("Identity", [self._name(operand)], [name]))

    def _name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        array = (
            np.array(operand, np.int64) if isinstance(operand, list) else operand.numpy(force=True)
        )
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(array, name))
        return name


def build_graph(model: Model) -> onnx.ModelProto:
    graph = _Graph()
    states = _lstm(graph, model.lstms[0], _embed(graph, model))
    for lstm in model.lstms[1:]:
        states = graph.add("Add", states, _lstm(graph, lstm, states))
    for name, result in zip(OUTPUTS, _read_out(graph, model, states), strict=True):
        graph.publish(name, result)
    graph.publish(LABEL_WEIGHTS, model.labels.weight.T)

    value = helper.make_tensor_value_info
    inputs = [value(INPUT, TensorProto.INT32, ["words", 1 + SPELLING_FEATURES])]
    outputs = [value(OUTPUTS[0], TensorProto.INT64, ["words", 3])]
    outputs += [
        value(name, TensorProto.FLOAT, [None, None]) for name in [*OUTPUTS[1:], LABEL_WEIGHTS]
    ]
    body = helper.make_graph(graph.nodes, "parser", inputs, outputs, graph.constants)
    return helper.make_model_gen_version(body, opset_imports=[helper.make_opsetid("", 17)])


def _embed(graph: _Graph, model: Model) -> str:
    """Return the input states, shaped [words, 1, width]."""
    # The pretrained vectors, their projection and the corrections fold into one table of bytes.
    table = torch.cat([model.spellings.weight, model.embed_words(torch.arange(len(model.vectors)))])
    scale = table.abs().max() / 127
    rows = graph.add("Gather", (table / scale).round().to(torch.int8), INPUT)
    return graph.add("ReduceSum", graph.add("DequantizeLinear", rows, scale), [1])


def _lstm(graph: _Graph, lstm: nn.Module, states: str) -> str:
    def both_directions(name: str) -> Tensor:
        weights = torch.stack([lstm.get_parameter(name + end) for end in ("_l0", "_l0_reverse")])
        return torch.cat([weights.chunk(4, 1)[gate] for gate in _ONNX_GATES], 1)

    output = graph.add(
        "LSTM",
        states,
        both_directions("weight_ih"),
        both_directions("weight_hh"),
        torch.cat([both_directions("bias_ih"), both_directions("bias_hh")], 1),
        direction="bidirectional",
        hidden_size=LSTM_WIDTH,
    )
    return graph.add("Reshape", output, [-1, 1, 2 * LSTM_WIDTH])


def _read_out(graph: _Graph, model: Model, states: str) -> list[Operand]:
    product = graph.add("MatMul", graph.add("Flatten", states), model.readout.weight.T)
    readout = graph.add("Add", product, model.readout.bias)
    tags, query, key, distances, as_dependent, as_head = graph.add_many(
        "Split", len(model.parts), readout, list(model.parts), axis=1
    )
    affinities = graph.add("MatMul", query, graph.add("Transpose", key))
    buckets = graph.add("Slice", model.buckets, [0, 0], graph.add("Shape", affinities))
    arcs = graph.add("Add", affinities, graph.add("GatherElements", distances, buckets, axis=1))
    heads = graph.add("ArgMax", arcs, axis=1)
    pairs = graph.add("Add", as_dependent, graph.add("GatherND", as_head, heads))
    deps = graph.add("MatMul", graph.add("Relu", pairs), model.labels.weight.T)
    guesses = [graph.add("ArgMax", tags, axis=1), heads, graph.add("ArgMax", deps, axis=1)]
    return [
        graph.add("Concat", *guesses, axis=1),
        graph.add("LogSoftmax", arcs),
        as_dependent,
        as_head,
    ]
