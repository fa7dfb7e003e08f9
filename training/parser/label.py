"""Has a teacher pipeline parse a folder of text, in shards that survive an interruption.

    python -m training.parser.label CORPUS_DIR OUT_DIR --teacher en_core_web_trf --words 1200000

Run it several times at once to use several cores: each run claims the next free shard.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from cqe.text.sentences import Sentence, split_sentences

SHARD_SENTENCES = 500
SENTENCE_LENGTHS = range(3, 81)
# How much likelier a sentence with a digit is to be drawn early than one without.
NUMBER_WEIGHT = 4.0


def draw_sentences(corpus: Path, favoured: list[str]) -> list[Sentence]:
    """Order the corpus's distinct sentences by a seeded draw that favours those with numbers."""
    rng = random.Random(0)
    drawn: dict[str, tuple[float, Sentence]] = {}
    for path in sorted(corpus.glob("*.txt")):
        file_weight = 3.0 if path.stem in favoured else 1.0
        for paragraph in path.read_text(encoding="utf-8").splitlines():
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


def label(nlp: Language, sentences: list[Sentence]) -> Iterator[str]:
    # Batches of one length waste no time on padding.
    by_length = sorted(sentences, key=lambda sentence: len(sentence.tokens))
    for doc in nlp.pipe((as_doc(nlp, sentence) for sentence in by_length), batch_size=20):
        parse = {
            "words": [token.text for token in doc],
            "tags": [token.tag_ for token in doc],
            "heads": [token.head.i for token in doc],
            "deps": [token.dep_ for token in doc],
        }
        yield json.dumps(parse) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of .txt files, a paragraph a line")
    parser.add_argument("out", type=Path)
    parser.add_argument("--teacher", default="en_core_web_trf")
    parser.add_argument("--words", type=int, default=1_200_000)
    parser.add_argument("--favour", nargs="*", default=[], help="files to draw from more often")
    args = parser.parse_args()

    nlp = spacy.load(args.teacher, exclude=["ner", "lemmatizer", "attribute_ruler"])
    args.out.mkdir(parents=True, exist_ok=True)
    for number, shard in enumerate(shards(draw_sentences(args.corpus, args.favour), args.words)):
        claim = args.out / f"{number:04}.claim"
        try:
            claim.touch(exist_ok=False)
        except FileExistsError:
            continue
        try:
            claim.with_suffix(".jsonl").write_text("".join(label(nlp, shard)), encoding="utf-8")
        except KeyboardInterrupt:
            claim.unlink()
            raise


if __name__ == "__main__":
    main()
