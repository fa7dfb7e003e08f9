"""Files as people save them give the clean file's records, or a message that names the cause."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqe_server.cli.readers import Reader, lines
from cqe_server.cli.readers.columns import Columns
from cqe_server.cli.readers.sources import InputFormat, Source, find_sources
from cqe_server.cli.terminal import CommandError

CLEAN = [("a", "5 kg, boxed"), ("b", "café at €3")]


def read_paths(*paths, input_format=None, encoding="utf-8", max_text_bytes=1000, **columns):
    sources = find_sources([Path(path) for path in paths], input_format, output=None)
    reader = Reader(columns=Columns(**columns), encoding=encoding, max_text_bytes=max_text_bytes)
    return list(reader.read(sources))


def read(name, content, **settings):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_paths(name, **settings)


def texts(records):
    return [(record.id, record.text) for record in records if not record.error]


def errors(records):
    return [f"{record.place}: {record.error}" for record in records if record.error]


CSV_AS_SAVED = {
    "clean": 'id,text\na,"5 kg, boxed"\nb,café at €3\n',
    "bom": '\ufeff"id",text\na,"5 kg, boxed"\nb,café at €3\n',
    "crlf": 'id,text\r\na,"5 kg, boxed"\r\nb,café at €3\r\n',
    "cr": 'id,text\ra,"5 kg, boxed"\rb,café at €3',
    "semicolons": "id;text\na;5 kg, boxed\nb;café at €3\n",
    "tabs": "id\ttext\na\t5 kg, boxed\nb\tcafé at €3\n",
    "bars": "id|text\na|5 kg, boxed\nb|café at €3\n",
    "sep line": "sep=;\nid;text\na;5 kg, boxed\nb;café at €3\n",
    "empty rows": '\n\nid,text\n\na,"5 kg, boxed"\n  \n,\nb,café at €3\n,\n\n',
    "title": 'Orders, by week\n\nid,text\na,"5 kg, boxed"\nb,café at €3\n',
    "title with padding": 'Orders,\nid,text\na,"5 kg, boxed"\nb,café at €3\n',
    "title like the column": 'Text\nid,text\na,"5 kg, boxed"\nb,café at €3\n',
    "export details": 'Made,today\nBy,me\n\nid,text\na,"5 kg, boxed"\nb,café at €3\n',
    "case and spaces": ' ID , Text \na , "5 kg, boxed"\nb , café at €3\n',
    "other order": 'text,more,id\n"5 kg, boxed",x,a\ncafé at €3,y,b\n',
    "spare delimiters": 'id,text\na,"5 kg, boxed",\nb,café at €3,,\n',
    "omitted last field": 'id,text,note\na,"5 kg, boxed"\nb,café at €3,x\n',
}


@pytest.mark.parametrize("content", CSV_AS_SAVED.values(), ids=CSV_AS_SAVED)
def test_csv_as_saved(content):
    records = read("in.CSV", content)
    assert (texts(records), errors(records)) == (CLEAN, [])


def test_one_column_keeps_its_commas_and_quotes():
    records = read("in.csv", 'Orders\ntext\n5 kg, boxed\n"6 kg, loose"\n"Heavy," he said\n')
    assert texts(records) == [("1", "5 kg, boxed"), ("2", "6 kg, loose"), ("3", '"Heavy," he said')]


def test_tab_separated_text_may_open_with_a_quotation():
    records = read("in.tsv", 'id\ttext\na\t"Up 5%," she said\nb\t"open\nc\t6 kg\n')
    assert texts(records) == [("a", '"Up 5%," she said'), ("b", '"open'), ("c", "6 kg")]


def test_columns_can_be_named():
    records = read("in.csv", "id,sku,body\n1,007,5 kg\n", text="Body", id="SKU")
    assert texts(records) == [("007", "5 kg")]


@pytest.mark.parametrize(
    ("content", "columns", "cause"),
    [
        ("sku;body\n1;5 kg\n", {}, r"no column 'text' \(found 'sku', 'body'\).*--text-column"),
        ("Orders\n\nsku,body\n1,5 kg\n", {}, r"found 'sku', 'body'"),
        ("kind,body\ntext,5 kg\nimage,6 kg\n", {}, r"found 'kind', 'body'"),
        ("id,text\n1,5 kg\n", {"id": "sku"}, "no column 'sku'.*--id-column"),
        ("Text,TEXT\na,b\n", {}, "more than one column is named 'text'"),
        ("\n", {}, "it is empty"),
    ],
)
def test_csv_without_the_column_is_refused(content, columns, cause):
    with pytest.raises(CommandError, match=f"in.csv: .*{cause}"):
        read("in.csv", content, **columns)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x,1,200 kg,shop", "the header has 3 fields and this row has 4"),
        ("x,1,200 kg,", "the header has 3 fields and this row has 4"),
        ("x", "the header has 3 fields and this row has 1"),
        ('x,"5 kg,shop', "a quotation mark is unclosed"),
        ('x,"a 5" nail",shop', "a quotation mark is unclosed, or not doubled"),
    ],
)
def test_bad_row_costs_no_other(row, cause):
    records = read("in.csv", f'id,text,from\na,"1\nkg",\n{row}\nb,2 kg,\nc,"3 kg",\n')
    assert texts(records) == [("a", "1\nkg"), ("b", "2 kg"), ("c", "3 kg")]
    [error] = errors(records)
    assert error.startswith(f"in.csv, line 4: {cause}")


def test_endless_stray_quotes_are_read_in_one_pass():
    records = read("in.csv", "id,text\n" + 'a","b\n' * 5000)
    assert len(records) == 2
    assert "down to line 5001" in errors(records)[1]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    rows=st.lists(st.text('a5 ,;\t|"\n€', min_size=1).map("x{}".format), min_size=1),
    delimiter=st.sampled_from(",;\t|"),
)
def test_whatever_a_csv_writer_wrote_is_read_back(rows, delimiter):
    written = io.StringIO()
    writer = csv.writer(written, delimiter=delimiter, lineterminator="\n")
    writer.writerows([("id", "text"), *enumerate(rows)])
    reader = Reader(columns=Columns(), encoding="utf-8", max_text_bytes=1000)
    records = reader.read([Source(InputFormat.CSV, text=written.getvalue())])
    assert [record.text for record in records] == rows


def test_json_lines_keep_their_ids():
    content = (
        '\ufeff{"id": "a", "text": "1"}\r\n\r\n{"ID": 12345678901234567890123, "Text": "2"}\n'
        '{"id": 1.50, "text": "3"}\n{"text": "4\u2028"}'
    )
    expected = [("a", "1"), ("12345678901234567890123", "2"), ("1.50", "3"), ("4", "4\u2028")]
    assert texts(read("in.jsonl", content)) == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "5 kg"},', "not valid JSON: Extra data at column 17"),
        ('["5 kg"]', "not a JSON object"),
        ('{"body": "5 kg"}', "no key 'text' (found 'body')"),
        ('{"text": null}', "the value of 'text' is null"),
        ('{"text": 5}', "the value of 'text' is not a string"),
        ('{"id": [], "text": ""}', "the value of 'id' is neither"),
        ('{"text": "\\ud83d"}', "half of a surrogate pair"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_bad_json_line_costs_no_other(line, cause):
    records = read("in.jsonl", f'{{"text": "1 kg"}}\n{line}\n{{"text": "3 kg"}}\n')
    assert texts(records) == [("1", "1 kg"), ("3", "3 kg")]
    [error] = errors(records)
    assert error.startswith("in.jsonl, line 2: ") and cause in error


def test_json_array_is_named_once():
    with pytest.raises(CommandError, match="one JSON array"):
        read("in.json", '[\n  {"text": "5 kg"}\n]\n')


def test_lines_are_numbered_as_in_the_file():
    records = read("in.txt", "1 kg\r\n\r\n3 kg", input_format=InputFormat.LINES)
    assert texts(records) == [("1", "1 kg"), ("3", "3 kg")]


def test_overlong_line_costs_no_other(monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE_CHARACTERS", 20)
    records = read("in.txt", f"1 kg\n{'x' * 70}\n3 kg\n", input_format=InputFormat.LINES)
    assert texts(records) == [("1", "1 kg"), ("3", "3 kg")]
    assert errors(records) == ["in.txt, line 2: the line is longer than 20 characters"]


@pytest.mark.parametrize("content", ["", "\n", "One\nline.\n\n\nTwo.\n"])
def test_text_file_is_one_record(content):
    saved = "\ufeff" + content.replace("\n", "\r\n")
    assert texts(read("in.txt", saved)) == [("in.txt", content)]


def test_large_text_file_is_cut_at_blank_lines():
    content = "aaaa\n\nbb\n\ncccc\ncc\n\n" + "d\n" * 9 + "\neeee"
    records = read("in.txt", content, max_text_bytes=12)
    expected = [("in.txt", "aaaa\n\nbb\n\n"), ("in.txt:5", "cccc\ncc\n\n"), ("in.txt:18", "eeee")]
    assert texts(records) == expected
    [error] = errors(records)
    assert error.startswith("in.txt, line 8: the text is too large")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-be", "utf-8-sig"])
def test_named_encoding(encoding):
    content = CSV_AS_SAVED["clean"].encode(encoding)
    assert texts(read("in.csv", content, encoding=encoding)) == CLEAN


def test_wrong_encoding_fails_only_the_rows_it_garbles():
    records = read("in.csv", CSV_AS_SAVED["clean"].encode("cp1252"))
    assert texts(records) == CLEAN[:1]
    assert errors(records) == [f"in.csv, line 3: not valid utf-8: {lines.ENCODING_HINT}"]


def test_wrong_encoding_of_a_document_names_the_line():
    [error] = errors(read("in.txt", "One.\nTwo.\nCafé.\n".encode("cp1252")))
    assert error.startswith("in.txt, line 3: not valid utf-8")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_unnamed_utf16_is_refused(encoding):
    with pytest.raises(CommandError, match="--encoding utf-16"):
        read("in.txt", "5 kg\n".encode(encoding))


def test_folder(capsys):
    files = {
        "b.txt": "1 kg",
        "a/rows.csv": "text\n2 kg\n",
        "a/wrong.csv": "body\n3 kg\n",
        "c.jsonl": '{"id": "own", "text": "4 kg"}',
        "logo.png": "5 kg",
        ".git/notes.txt": "6 kg",
    }
    for name, content in files.items():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_text(content)
    Path("in/loop").symlink_to(".")
    records = read_paths("in")
    assert texts(records) == [("in/a/rows.csv:1", "2 kg"), ("in/b.txt", "1 kg"), ("own", "4 kg")]
    [error] = errors(records)
    assert error.startswith("in/a/wrong.csv: no column 'text'")
    assert "skipped 1 file of unknown format, such as in/logo.png" in capsys.readouterr().err


def test_empty_folder_is_refused():
    with pytest.raises(CommandError, match="has no file to read"):
        read_paths(".")
