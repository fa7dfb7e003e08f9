"""Quantises a checkpoint into the ONNX file that ships, and scores that file.

    python -m training.parser.export PARSES_DIR CHECKPOINT models/onnx/parser.onnx

The scores are on the held-out shards, through the code that serves the model.
"""

import argparse
import hashlib
import os
from pathlib import Path

import onnx
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cqe.syntax.component import TaggerParser
from cqe.syntax.network import Network
from training.parser.augment import strip_marks
from training.parser.checkpoint import load_checkpoint
from training.parser.graph import build_graph
from training.parser.model import Model
from training.parser.parses import Parse, agreement, read_held_out


def export(model: Model, path: Path) -> None:
    # Linux builds send telemetry unless this is set before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import quantize_dynamic

    # Without reduce_range, sums overflow on processors that have AVX2 but not VNNI.
    # A scale for each channel would cost a fifth more time.
    quantize_dynamic(build_graph(model), path, ["LSTM", "MatMul"], reduce_range=True)
    quantised = onnx.load(path)
    words, _, tags, deps = model.inventory
    metadata = {"words": " ".join(words), "tags": " ".join(tags), "deps": " ".join(deps)}
    onnx.helper.set_model_props(quantised, metadata)
    onnx.save(quantised, path)
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    path.with_suffix(".sha256").write_text(f"{digest}  {path.name}\n", encoding="utf-8")


def report(path: Path, held_out: list[Parse]) -> None:
    component = TaggerParser(Vocab(), Network(path))
    conditions = {
        "as written": held_out,
        "marks stripped": [strip_marks(parse) for parse in held_out],
        "lower case": [p._replace(words=[word.lower() for word in p.words]) for p in held_out],
        "upper case": [p._replace(words=[word.upper() for word in p.words]) for p in held_out],
    }
    words = sum(len(parse.words) for parse in held_out)
    print(f"{path}: {path.stat().st_size / 1e6:.1f} MB; agreement on {words:,} held-out words")
    for condition, parses in conditions.items():
        docs = (component(Doc(component.vocab, parse.words)) for parse in parses)
        print(f"{condition:>16}  {agreement(map(Parse.from_doc, docs), parses)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parses", type=Path, help="the folder that training.parser.label filled")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()

    model, _ = load_checkpoint(args.checkpoint)
    export(model, args.out)
    report(args.out, read_held_out(args.parses))


if __name__ == "__main__":
    main()
