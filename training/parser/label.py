"""Has a teacher pipeline parse a folder of text, in shards that survive an interruption.

    python -m training.parser.label CORPUS_DIR OUT_DIR --teacher en_core_web_trf --words 1150000

To use N cores, start N runs with `--parts N`, and give each its own `--part`, from 0.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from cqe.text.sentences import Sentence, split_sentences
from training.parser.parses import Parse, write_shard

SHARD_SENTENCES = 500
SENTENCE_LENGTHS = range(3, 81)
# How much likelier a sentence with a digit is to be drawn early than one without.
NUMBER_WEIGHT = 4.0
FAVOURED_WEIGHT = 3.0


def read_paragraphs(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise SystemExit(f"{path} is not UTF-8: {error}") from error


def draw_sentences(corpus: Path, favoured: list[str]) -> list[Sentence]:
    """Order the corpus's distinct sentences by a seeded draw that favours those with numbers."""
    rng = random.Random(0)
    drawn: dict[str, tuple[float, Sentence]] = {}
    for path in sorted(corpus.rglob("*.txt")):
        file_weight = FAVOURED_WEIGHT if path.stem in favoured else 1.0
        for paragraph in read_paragraphs(path):
            for sentence in split_sentences(paragraph):
                if len(sentence.tokens) in SENTENCE_LENGTHS:
                    text = paragraph[sentence.start : sentence.end]
                    weight = file_weight * (NUMBER_WEIGHT if any(map(str.isdigit, text)) else 1.0)
                    drawn.setdefault(text, (rng.expovariate(weight), sentence))
    return [sentence for _, sentence in sorted(drawn.values(), key=lambda pair: pair[0])]


def shards(sentences: list[Sentence], words: int) -> Iterator[list[Sentence]]:
    for start in range(0, len(sentences), SHARD_SENTENCES):
        if words <= 0:
            return
        shard = sentences[start : start + SHARD_SENTENCES]
        words -= sum(len(sentence.tokens) for sentence in shard)
        yield shard


def as_doc(nlp: Language, sentence: Sentence) -> Doc:
    """Hand over our tokens as one sentence, so that the teacher gives them one tree."""
    tokens = sentence.tokens
    return Doc(
        nlp.vocab,
        words=[token.text for token in tokens],
        spaces=[sentence.text[token.end : token.end + 1].isspace() for token in tokens],
        sent_starts=[token.index == 0 for token in tokens],
    )


def label(nlp: Language, sentences: list[Sentence]) -> Iterator[Parse]:
    # Batches of one length waste no time on padding.
    by_length = sorted(sentences, key=lambda sentence: len(sentence.tokens))
    docs = nlp.pipe((as_doc(nlp, sentence) for sentence in by_length), batch_size=20)
    return map(Parse.from_doc, docs)


def load_teacher(name: str) -> Language:
    return spacy.load(name, exclude=["ner", "lemmatizer", "attribute_ruler"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of .txt files, a paragraph a line")
    parser.add_argument("out", type=Path)
    parser.add_argument("--teacher", default="en_core_web_trf")
    parser.add_argument("--words", type=int, default=1_150_000)
    parser.add_argument("--favour", nargs="*", default=[], help="files to draw from more often")
    parser.add_argument("--parts", type=int, default=1)
    parser.add_argument("--part", type=int, default=0)
    args = parser.parse_args()
    if args.part not in range(args.parts):
        parser.error("--part must be at least 0 and below --parts")

    sentences = draw_sentences(args.corpus, args.favour)
    if not sentences:
        parser.error(f"found no sentence in any .txt file under {args.corpus}")
    nlp = load_teacher(args.teacher)
    args.out.mkdir(parents=True, exist_ok=True)
    for number, shard in enumerate(shards(sentences, args.words)):
        path = args.out / f"{number:04}.jsonl"
        if number % args.parts == args.part and not path.exists():
            write_shard(path, label(nlp, shard))
            print(path, flush=True)


if __name__ == "__main__":
    main()
