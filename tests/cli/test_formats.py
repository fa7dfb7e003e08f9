"""What the four formats show, and that users' text stays text in each."""

import csv
import io
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from rich.text import Text

from cqe_client.v1 import quantity_pb2 as pb
from cqe_server.cli.writers import wording

SENTENCE = "😀 The café's revenue rose 4% to €12.5 million."
ENCODINGS = ["code-points", "utf-8", "utf-16"]
CONTROLS = "\x1b]0;title\x07\x9b2J\u202e"


class Page(HTMLParser):
    """The text inside each kind of element, keyed by its class or else its tag."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.texts, self._open = set(), {}, {}, []
        self.feed(markup[markup.index("<main>") :])

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        for name, value in attributes:
            self.attributes.setdefault(name, []).append(value)
        self._open.append(dict(attributes).get("class", tag))
        self.texts.setdefault(self._open[-1], []).append("")

    def handle_endtag(self, tag):
        del self._open[-1:]

    def handle_data(self, data):
        for key in self._open:
            self.texts[key][-1] += data


def rows_of(outcome):
    return list(csv.DictReader(io.StringIO(outcome.out)))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_table_highlights_value_unit_and_concept(extract, monkeypatch, encoding):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    shown = extract("😀 Revenue rose 4%.", "--offset-encoding", encoding).out
    sentence = Text.from_ansi(shown.splitlines()[0])
    assert sentence.plain == "😀 Revenue rose 4%."
    styles = {sentence.plain[span.start : span.end]: span.style for span in sentence.spans}
    assert set(styles) == {"Revenue", "4", "%"}
    assert len(set(styles.values())) == 3


def test_table_names_the_rules_only_with_explain(extract):
    [response] = extract("It weighs 5 kg.", "--explain", "-f", "jsonl").responses
    rules = ", ".join(response["quantities"][0]["rules"])
    assert rules in extract("It weighs 5 kg.", "--explain").out
    assert rules not in extract("It weighs 5 kg.").out


def test_table_says_when_there_is_nothing(extract):
    assert extract("Good morning.").out == "No quantities.\n"


def test_table_takes_no_text_for_markup(extract):
    text = "[bold]It[/bold] weighs 5 kg [/red] :smile:"
    assert extract(text).out.splitlines()[0] == text


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"value": {"number": 0.1, "decimal": "0.1"}, "bound": pb.BOUND_AT_LEAST}, "≥ 0.1"),
        ({"value": {"number": 1 / 3}}, "0.333333"),
        ({"value": {"number": 1e30, "decimal": "1" + "0" * 30}}, "1e+30"),
        ({"value": {"number": 5, "tolerance": 0.25}}, "5 ± 0.25"),
        ({"value": {"range": {"lower": -5, "upper": -2}}}, "-5 to -2"),
        (
            {
                "value": {"range": {"lower": 16, "upper": 18}},
                "role": pb.ROLE_TRANSITION,
                "trend": pb.TREND_DOWN,
            },
            "18 → 16",
        ),
    ],
)
def test_value_wording(fields, shown):
    assert wording.value(pb.Quantity(**fields)) == shown


@pytest.mark.parametrize("output_format", ["table", "jsonl", "csv", "html"])
def test_no_control_character_reaches_the_terminal(extract, output_format):
    good = {"id": CONTROLS, "text": f"It weighs {CONTROLS} about 5 kg."}
    Path("in.jsonl").write_text(f"{json.dumps(good)}\n{json.dumps({CONTROLS: ''})}\n")
    Path("in.jsonl").rename(name := "\x1b[2J.jsonl")
    outcome = extract("-i", name, "-f", output_format)
    assert "kilogram" in outcome.out and "no key 'text'" in outcome.err
    assert not set("\x1b\x07\x9b\u202e") & set(outcome.out + outcome.err)


def test_json_keeps_every_character_on_one_line(extract):
    id_ = f"a\u2028b\x85{CONTROLS}"
    outcome = extract(json.dumps({"id": id_, "text": ""}), "--input-format", "jsonl", "-f", "jsonl")
    assert outcome.responses == [{"id": id_, "quantities": []}]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_csv_has_one_row_a_quantity(extract, encoding):
    text = f"Hello there. {SENTENCE} It weighs 5 to 7 kg."
    flags = ("--offset-encoding", encoding, "--convert-to", "gram")
    rise, level, weight = rows_of(extract(text, "-f", "csv", *flags))
    assert rise.items() >= {"value": "4", "trend": "up", "role": "delta"}.items()
    assert level.items() >= {"value": "12500000", "currency_code": "EUR"}.items()
    assert rise["sentence"] == level["sentence"] == SENTENCE
    assert (weight["value"], weight["lower"], weight["upper"]) == ("", "5", "7")
    assert (float(weight["converted_upper"]), weight["converted_unit"]) == (7000, "gram")


def test_csv_text_is_never_a_formula_and_numbers_stay_numbers(extract):
    record = json.dumps({"id": " @SUM(A1)", "text": "=A1 was -5 °C"})
    [row] = rows_of(extract(record, "--input-format", "jsonl", "-f", "csv"))
    assert (row["id"], row["text"], row["sentence"]) == ("' @SUM(A1)", "'-5 °C", "'=A1 was -5 °C")
    assert row["value"] == "-5"


def test_csv_does_not_repeat_the_whole_of_an_endless_sentence(extract):
    filler = "and extraordinarily incomprehensible documentation " * 10
    [row] = rows_of(extract(f"A crate {filler}of 5 kg {filler}", "-f", "csv"))
    before, _, after = row["sentence"].partition("5 kg")
    assert (before[0], len(before), after[-1], len(after)) == ("…", 401, "…", 401)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_page_marks_up_the_whole_text(extract, encoding):
    text = f"Hello there.\n\n{SENTENCE}"
    page = Page(extract(text, "-f", "html", "--offset-encoding", encoding).out)
    assert page.texts["text"] == [text]
    assert page.texts["value"] == ["4", "12.5 million"]
    assert page.texts["unit"] == ["%", "€"]
    assert "revenue" in " ".join(page.texts["concept"])
    assert page.attributes["data-reading"] == ["4 percentage ↑", "12,500,000 euro ↑"]
    assert page.texts["footer"] == ["2 quantities in 1 text"]


def test_page_takes_no_text_for_markup(extract):
    text = '<script>alert(1)</script> <img src="x"> weighs 5 kg &amp; <!-- totals -->'
    lines = f"{json.dumps({'id': '<b>', 'text': text})}\n{json.dumps({'<i>': ''})}"
    page = Page(extract(lines, "--input-format", "jsonl", "-f", "html").out)
    assert (page.texts["h2"][0], page.texts["text"]) == ("<b>", [text])
    assert "(found '<i>')" in page.texts["error"][0]
    assert not page.tags & {"script", "img", "b", "i"}
    assert set(page.attributes) == {"class", "data-reading"}
