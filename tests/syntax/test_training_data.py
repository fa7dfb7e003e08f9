"""The parts of training that need no torch."""

import sys

import pytest

from training.parser import label
from training.parser.augment import amount_phrase, strip_marks, strip_stop
from training.parser.parses import Parse, agreement, read_held_out, read_training

PARSE = Parse(
    "Today , Ann 's shop sold 5 pears .".split(),
    "NN , NNP POS NN VBD CD NNS .".split(),
    [5, 5, 4, 2, 5, 5, 7, 5, 5],
    "npadvmod punct poss case nsubj ROOT nummod dobj punct".split(),
)


@pytest.mark.parametrize(
    ("damage", "text", "heads"),
    [
        (strip_marks, "Today Anns shop sold 5 pears .", [3, 2, 3, 3, 5, 3, 3]),
        (strip_stop, "Today , Ann 's shop sold 5 pears", [5, 5, 4, 2, 5, 5, 7, 5]),
        (amount_phrase, "5 pears", [1, 1]),
    ],
)
def test_damage_keeps_the_arcs_that_remain(damage, text, heads):
    damaged = damage(PARSE)
    assert (damaged.words, damaged.heads) == (text.split(), heads)
    assert damaged.deps.count("ROOT") == 1


def test_attachment_scores_leave_punctuation_out():
    guess = PARSE._replace(heads=[4, 0, *PARSE.heads[2:]], deps=[*PARSE.deps[:7], "attr", "punct"])
    assert agreement([guess], [PARSE]) == pytest.approx((100, 600 / 7, 500 / 7))


def test_labelling_in_parts_covers_each_sentence_once(spacy_pipeline, tmp_path, monkeypatch):
    lines = [f"Sales rose {number} percent" for number in range(8)]
    (tmp_path / "news.txt").write_text("\r\n".join(lines * 2), encoding="utf-8-sig")
    out = tmp_path / "parses"
    monkeypatch.setattr(label, "SHARD_SENTENCES", 2)
    for part in "01":
        flags = ["--teacher", spacy_pipeline, "--parts", "2", "--part", part]
        monkeypatch.setattr(sys, "argv", ["label", str(tmp_path), str(out), *flags])
        label.main()
    assert sorted(" ".join(p.words) for p in read_training(out) + read_held_out(out)) == lines


def test_too_few_parses_are_refused(tmp_path):
    with pytest.raises(SystemExit, match="label more text"):
        read_training(tmp_path)
