"""Compares our tagger-parser with a spaCy pipeline: agreement with a teacher, and speed.

    python -m benchmarks.parser TEXTS.jsonl... --teacher en_core_web_trf --baseline en_core_web_sm

Each line of the input is an object with a "text". All three parsers get the same tokens, a
sentence at a time. The baseline runs only its tagger, its parser and the encoder that they share.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from spacy.tokens import Doc
from spacy.vocab import Vocab

from cqe.syntax.component import TaggerParser
from cqe.syntax.network import Network
from cqe.text.sentences import Sentence, split_sentences
from training.parser.label import as_doc, load_teacher
from training.parser.parses import Parse, agreement

ROUNDS = 3

Contender = Callable[[Sentence], Doc]


def read_sentences(paths: list[Path]) -> list[Sentence]:
    lines = [line for path in paths for line in path.read_bytes().splitlines() if line.strip()]
    return [sentence for line in lines for sentence in split_sentences(json.loads(line)["text"])]


def our_parser(model: Path | None) -> Contender:
    component = TaggerParser(Vocab(), Network(model))
    return lambda sentence: component(bare_doc(component.vocab, sentence))


def spacy_parser(name: str) -> Contender:
    nlp = load_teacher(name)
    return lambda sentence: nlp(as_doc(nlp, sentence))


def bare_doc(vocab: Vocab, sentence: Sentence) -> Doc:
    tokens = sentence.tokens
    spaces = [sentence.text[token.end : token.end + 1].isspace() for token in tokens]
    return Doc(vocab, [token.text for token in tokens], spaces)


def milliseconds(parse: Contender, sentence: Sentence) -> float:
    start = time.perf_counter()
    parse(sentence)
    return 1000 * (time.perf_counter() - start)


def median_times(contenders: dict[str, Contender], sentences: list[Sentence]) -> dict[str, float]:
    """Time tokens to a filled Doc. The contenders take turns, so they meet the same load."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, parse in contenders.items():
            times[name] += [milliseconds(parse, sentence) for sentence in sentences]
    return {name: statistics.median(each) for name, each in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--teacher", default="en_core_web_trf")
    parser.add_argument("--baseline", default="en_core_web_sm")
    parser.add_argument("--model", type=Path, help="an ONNX file other than the shipped one")
    args = parser.parse_args()

    sentences = read_sentences(args.texts)
    print(f"{len(sentences)} sentences, {sum(len(each.tokens) for each in sentences)} tokens")
    contenders = {"ours": our_parser(args.model), "baseline": spacy_parser(args.baseline)}
    references = [Parse.from_doc(doc) for doc in map(spacy_parser(args.teacher), sentences)]
    scores = {
        name: agreement(map(Parse.from_doc, map(parse, sentences)), references)
        for name, parse in contenders.items()
    }
    times = median_times(contenders, sentences)
    for name in contenders:
        print(f"{name:>8}  {scores[name]}  median {times[name]:.2f} ms a sentence")
    print(f"ours is {times['baseline'] / times['ours']:.1f} times as fast")


if __name__ == "__main__":
    main()
