import random
from collections import Counter

import pytest

from training.senses.examples import SENTENCES, Group, read_examples, sentence_file
from training.senses.mining import REWRITES, mine
from training.senses.places import PLACES, place
from training.senses.variation import vary

POUND = {"pound": Group("pound", [], ["pounds"], ["pound-mass", "pound sterling"])}


def read(folder, content):
    (folder / "pound.txt").write_text(content, encoding="utf-8")
    return read_examples(POUND, folder)


def test_each_group_has_its_own_file(sense_groups):
    assert sorted(map(sentence_file, sense_groups.values())) == sorted(SENTENCES.glob("*.txt"))


def test_each_group_and_sense_has_enough_sentences(sense_groups, sense_examples):
    for name, group in sense_groups.items():
        own = [example for example in sense_examples if example.group == name]
        assert len({example.text for example in own}) >= 100, name
        counts = Counter(example.sense for example in own)
        assert min(counts[sense] for sense in group.senses) >= 10, name


def test_no_mention_is_listed_twice(sense_examples):
    counts = Counter(
        (example.before, example.spelling, example.after) for example in sense_examples
    )
    assert [mention for mention, count in counts.items() if count > 1] == []


def test_a_sentence_can_hold_two_senses(tmp_path):
    price, weight = read(tmp_path, "[pound sterling]\n9 {pounds} for 2.5 {pounds=pound-mass}\n")
    assert price.text == weight.text == "9 pounds for 2.5 pounds"
    assert (price.sense, weight.sense) == ("pound sterling", "pound-mass")
    assert (weight.mention.number_start, weight.mention.start) == (13, 17)


def test_a_heading_shares_out_its_senses(tmp_path):
    (example,) = read(tmp_path, "\ufeff[pound-mass | pound-mass | pound sterling]\r\n9 {pounds}")
    assert example.sense is None
    assert example.shares == pytest.approx({"pound-mass": 2 / 3, "pound sterling": 1 / 3})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[pound-mass]\n9 pounds", "no spelling is marked"),
        ("[pound-mass]\n9 {lb}", "'lb' is not a spelling"),
        ("[euro]\n9 {pounds}", "not .'euro'"),
        ("\n9 {pounds}", "the senses of 'pound' are"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, content, message):
    with pytest.raises(ValueError, match=rf"pound\.txt:2: .*{message}"):
        read(tmp_path, content)


def test_mining_respells_a_written_unit(tmp_path, sense_groups):
    text = "It is old. The wall is 12 metres high. It cost £3 million, or $4 million.\n"
    (tmp_path / "news.txt").write_text(text, encoding="utf-8")
    mined = mine(tmp_path, sense_groups, random.Random(0))
    assert {(example.text.replace("12 m", "12m"), example.sense) for example in mined} == {
        ("The wall is 12m high.", "metre"),
        ("It cost 3 million pounds, or $4 million.", "pound sterling"),
    }


def test_a_placed_sentence_has_the_currency_of_its_place(sense_groups, sense_examples):
    placed = [e for e in place(sense_examples, sense_groups, random.Random(0)) if e.sense]
    assert {example.sense for example in placed} == PLACES.keys()
    for example in placed:
        assert any(name in example.text for name in PLACES[example.sense].split(", "))


def test_rewrites_name_listed_senses(sense_groups):
    assert all(rewrite.sense in sense_groups[rewrite.group].senses for rewrite in REWRITES)


def test_variation_keeps_a_sense_that_the_spelling_has(sense_groups, sense_examples):
    rng = random.Random(0)
    varied = [vary(example, sense_groups, rng) for example in sense_examples]
    assert varied != sense_examples
    for old, new in zip(sense_examples, varied, strict=True):
        group = sense_groups[new.group]
        assert new.shares == old.shares
        assert new.shares.keys() <= set(group.senses)
        assert new.spelling in group.symbols + group.words
