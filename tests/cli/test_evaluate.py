import json
from pathlib import Path

import pytest

from cqe_server.cli.scoring.measures import Outcome, scores
from cqe_server.cli.scoring.readings import Case, Reading, fold_concept, fold_unit


@pytest.fixture
def evaluate(cqe, address):
    def run(cases, *flags):
        lines = (case if isinstance(case, str) else json.dumps(case) for case in cases)
        Path("cases.jsonl").write_text("\n".join(lines), encoding="utf-8-sig")
        return cqe("evaluate", "cases.jsonl", "--server", address, *flags)

    return run


def f1(labels, found):
    outcome = Outcome(Case(1, "", labels, None, ""), found)
    return {name: round(score.f1) for name, score in scores([outcome]).items()}


def test_each_result_pairs_with_one_label():
    five = Reading((5.0,))
    assert f1([five, five], [five]) == f1([five], [five, five]) == {"value": 67}


def test_values_match_closely_and_end_for_end():
    assert f1([Reading((1 / 3,))], [Reading((0.333333,))]) == {"value": 100}
    assert f1([Reading((1 / 3,))], [Reading((0.333,))]) == {"value": 0}
    assert f1([Reading((5.0, 7.0))], [Reading((5.0,))]) == {"value": 0}


@pytest.mark.parametrize(
    ("wanted", "found", "relaxed", "strict"),
    [
        ("German DAX", "dax, german", 100, 100),
        ("German DAX", "DAX", 100, 0),
        ("German DAX", "Europe", 0, 0),
        ("", "", 100, 100),
        ("", "DAX", 0, 0),
    ],
)
def test_concepts(wanted, found, relaxed, strict):
    label, result = (Reading((5.0,), concept=fold_concept([words])) for words in (wanted, found))
    expected = {"value": 100, "concept_relaxed": relaxed, "concept_strict": strict}
    assert f1([label], [result]) == expected


def test_nothing_counts_without_the_value():
    label = Reading((5.0,), "metre", "=", fold_concept(["wall"]))
    assert set(f1([label], [Reading((6.0,), "metre", "=", label.concept)]).values()) == {0}


def test_spans_must_overlap_not_touch():
    assert f1([Reading(span=(0, 4))], [Reading(span=(3, 9))]) == {"span": 100}
    assert f1([Reading(span=(0, 4))], [Reading(span=(4, 9))]) == {"span": 0}


@pytest.mark.parametrize(
    ("name", "folded"),
    [
        ("Kilometers per hour", "kilometre per hour"),
        ("pound-mass", "pound mass"),
        ("square feet", "square foot"),
        ("celsius", "celsius"),
        ("%", "percentage"),
    ],
)
def test_unit_spellings_are_folded(name, folded):
    assert fold_unit(name) == folded


CASES = [
    {"text": "It weighs 7 to 9 kg.", "quantities": [{"value": [9, 7], "unit": "kilograms"}]},
    {"text": "It is 3 km away.", "quantities": [{"value": 3, "unit": "mile"}], "kind": "far"},
    "",
    {"text": "It costs $4.", "quantities": []},
    {"text": "Good morning.", "quantities": []},
]


def test_figures(evaluate):
    [figures] = evaluate(CASES, "--format", "json").responses
    assert figures == {"value": 80.0, "unit": 40.0, "texts_right": 50.0, "errors": 0}


def test_table_and_misses(evaluate):
    outcome = evaluate(CASES, "--misses")
    rows = [line.replace("│", "").split() for line in outcome.out.splitlines()]
    assert ["value", "66.7", "100.0", "80.0"] in rows
    assert outcome.out.endswith("2 of 4 texts right (50.0%)\n")
    assert "line 2: It is 3 km away.\n  wanted value 3, unit 'mile'\n" in outcome.err
    assert "line 4: It costs $4.\n  wanted nothing\n  found  value 4, unit 'dollar'" in outcome.err
    assert "line 1" not in outcome.err and "wrong by kind: far 1" in outcome.err


def test_sense_asks_only_for_the_unit(evaluate):
    cases = [{"text": "He earns $9 per hour.", "sense": sense} for sense in ("dollar", "hour")]
    assert evaluate(cases, "-f", "json").responses == [{"texts_right": 50.0, "errors": 0}]


def test_text_that_fails_is_wrong(evaluate):
    outcome = evaluate([{"text": "x" * (2**20 + 1)}], "-f", "json")
    assert (outcome.status, outcome.responses) == (1, [{"texts_right": 0.0, "errors": 1}])


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("{oops", "Invalid JSON"),
        ({"sentence": "5 kg"}, "text: Field required"),
        ({"text": "", "quantities": [{"value": "five"}]}, "quantities.0.value"),
        ({"text": "", "quantities": [{"value": 5, "units": "kg"}]}, "quantities.0.units"),
        ({"text": "", "quantities": [{"value": 5, "change": "UP"}]}, "quantities.0.change"),
        ({"text": "", "quantities": [{"unit": "metre"}]}, "a quantity needs a value or a span"),
    ],
)
def test_bad_case_is_refused_with_its_line(evaluate, case, cause):
    outcome = evaluate([CASES[0], case])
    assert (outcome.status, outcome.out) == (2, "")
    assert f"cases.jsonl, line 2: {cause}" in outcome.err
