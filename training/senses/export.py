"""Exports the checkpoint in BUILD_DIR as one calibrated int8 ONNX file, with its checksum.

    python -m training.senses.export BUILD_DIR models/onnx/senses.onnx

Nothing is written unless the exported file agrees with the trained model.
"""

import argparse
import hashlib
import json
import os
import shutil
import sys
from pathlib import Path

import onnx
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from cqe.senses import load_classifier
from training.senses.evaluate import rank
from training.senses.examples import Example, read_examples, read_groups
from training.senses.graph import ServingGraph
from training.senses.model import SenseModel

# The largest change in any probability for fp32, and the mean of the largest for int8.
FP32_TOLERANCE = 1e-3
INT8_TOLERANCE = 0.02


def fit_view_weights(scores: Tensor, targets: Tensor) -> Tensor:
    """Find how much of each view's scores makes the probabilities most truthful."""
    steps = torch.arange(1, 31) / 20
    return min(
        torch.cartesian_prod(steps, steps)[..., None, None],
        key=lambda weights: cross_entropy((scores * weights).sum(dim=0), targets),
    )


def write_fp32(model: SenseModel, view_weights: Tensor, path: Path) -> None:
    torch.onnx.export(
        ServingGraph(model, view_weights).eval(),
        (torch.arange(8), torch.tensor([3]), torch.arange(12)),
        path,
        input_names=["pieces", "focus", "clues"],
        output_names=["scores"],
        dynamic_axes={"pieces": {0: "piece_count"}, "clues": {0: "clue_count"}},
        opset_version=17,
        dynamo=False,
    )
    graph = onnx.load(path)
    senses = {name: group.senses for name, group in model.groups.items()}
    metadata = {"senses": json.dumps(senses), "vocabulary": "\n".join(model.vocabulary.ids)}
    onnx.helper.set_model_props(graph, metadata)
    onnx.save(graph, path)
    write_checksum(path)


def write_int8(source: Path, path: Path) -> None:
    # Linux builds send telemetry unless this is set before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import quantize_dynamic

    head = [node.name for node in onnx.load(source).graph.node if node.name.startswith("/head/")]
    # Without reduce_range, int8 products overflow on processors that lack VNNI.
    quantize_dynamic(source, path, per_channel=True, reduce_range=True, nodes_to_exclude=head)
    write_checksum(path)


def write_checksum(path: Path) -> None:
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    path.with_suffix(".sha256").write_text(f"{digest}  {path.name}\n", encoding="utf-8")


def compare(path: Path, model: SenseModel, examples: list[Example], expected: Tensor) -> Tensor:
    """Give each example's largest change in a probability, through the runtime's own code."""
    classifier = load_classifier(path)
    found = torch.zeros_like(expected)
    for row, example in enumerate(examples):
        for sense, probability in rank(classifier, example):
            found[row, model.columns.index((example.group, sense))] = probability
    changes = (found - expected).abs().amax(dim=1)
    same = (found.argmax(dim=1) == expected.argmax(dim=1)).sum()
    print(
        f"{path.name}: the trained model's sense for {same} of {len(examples)} mentions; "
        f"probabilities differ by {changes.mean():.4f} on average and {changes.max():.4f} at most"
    )
    return changes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()

    groups = read_groups()
    held_out = [example for example in read_examples(groups) if example.is_held_out]
    model = SenseModel(args.build, groups)
    model.load(args.build / "checkpoint.pt")
    scores = model.predict(held_out)
    view_weights = fit_view_weights(scores, model.targets(held_out))
    print("weights of context and clues: {:.2f}, {:.2f}".format(*view_weights.flatten()))
    expected = (scores * view_weights).sum(dim=0).softmax(dim=1)

    fp32, int8 = args.build / "fp32.onnx", args.build / "int8.onnx"
    write_fp32(model, view_weights, fp32)
    write_int8(fp32, int8)
    if (
        compare(fp32, model, held_out, expected).max() > FP32_TOLERANCE
        or compare(int8, model, held_out, expected).mean() > INT8_TOLERANCE
    ):
        sys.exit("the exported file disagrees with the trained model")
    shutil.copyfile(int8, args.out)
    write_checksum(args.out)


if __name__ == "__main__":
    main()
