"""The flags of `cqe extract`, and what it does when something is wrong."""

import inspect
import stat
from pathlib import Path

import pytest
from google.protobuf.json_format import ParseDict

from cqe_client import Client, ExtractOptions, ExtractResponse
from cqe_server.cli import extract as extract_command
from cqe_server.cli.engines import embedded
from cqe_server.pool import BlockingPool
from tests.support import Server, free_port, make_certificates

MIXED = '{"id": "a", "text": "It weighs 5 kg."}\n{oops\n{"id": "c", "text": "It costs $7."}\n'
UNIT_FILE = """
version = 1
[units.smoot]
dimension = "length"
words = ["smoots"]
"""


def units_of(outcome):
    return [q["unit"]["name"] for response in outcome.responses for q in response["quantities"]]


def only_quantity(outcome):
    [response] = outcome.responses
    [quantity] = response["quantities"]
    return quantity


def test_json_lines_are_the_servers_own_responses(extract, address):
    text = "The café's sales rose 4% to €12.5 million."
    [fields] = extract(text, "--format", "jsonl").responses
    with Client(address) as client:
        assert ParseDict(fields, ExtractResponse()) == client.extract(text)
    assert fields["quantities"][1]["unit"]["currency_code"] == "EUR"


@pytest.mark.parametrize("output_format", ["table", "jsonl", "csv", "html"])
def test_embedded_and_remote_output_are_the_same(cqe, extract, output_format):
    Path("in.jsonl").write_text(MIXED)
    flags = ("--input", "in.jsonl", "--format", output_format, "--explain")
    here, there = cqe("extract", *flags), extract(*flags)
    assert "kilogram" in here.out
    assert vars(here) == vars(there)


def test_bad_record_is_reported_in_its_place(extract):
    Path("in.jsonl").write_text(MIXED)
    outcome = extract("--input", "in.jsonl", "--format", "jsonl")
    assert [response["id"] for response in outcome.responses] == ["a", "2", "c"]
    assert outcome.responses[1]["error"]["reason"] == "BAD_RECORD"
    assert units_of(outcome) == ["kilogram", "dollar"]
    assert "cqe: in.jsonl, line 2: not valid JSON" in outcome.err
    assert "2 quantities in 3 texts, of which 1 failed" in outcome.err
    assert outcome.status == 1


def test_empty_text_has_no_quantities(extract):
    assert extract("", "--format", "jsonl").responses == [{"id": "", "quantities": []}]


@pytest.mark.parametrize("size", [2**20 + 1, 2**25 - 8], ids=["over the limit", "over the cap"])
def test_huge_text_costs_no_other(extract, size):
    Path("in.txt").write_text(f"{'x' * size}\nIt weighs 5 kg.\n")
    outcome = extract("-i", "in.txt", "--input-format", "lines", "-f", "jsonl")
    assert outcome.responses[0]["error"]["reason"] == "TEXT_TOO_LARGE"
    assert units_of(outcome) == ["kilogram"]


def test_hard_wrapped_paragraphs_read_as_unwrapped(extract):
    text = (
        "The council said that the new bridge will be 120\nmetres long, and will cost $5\nmillion."
    )

    def readings(content):
        Path("in.txt").write_text(content)
        [response] = extract("-i", "in.txt", "-f", "jsonl").responses
        return [(q["value"]["number"], q["unit"]["name"]) for q in response["quantities"]]

    assert readings(text) == readings(text.replace("\n", " ")) == [(120, "metre"), (5e6, "dollar")]


def test_every_request_option_is_a_flag():
    flags = inspect.signature(extract_command.extract).parameters
    assert set(ExtractOptions.DESCRIPTOR.fields_by_name) <= set(flags)


@pytest.mark.parametrize(
    ("text", "flags", "path", "expected"),
    [
        ("😀 5 kg", ["--offset-encoding", "utf-8"], "span.start", 5),
        ("😀 5 kg", ["--offset-encoding", "utf-16"], "span.start", 3),
        ("1,250 kg", ["--decimal-separator", "comma"], "value.number", 1.25),
        ("$5", ["--unit-preference", "$=canadian dollar"], "unit.currency_code", "CAD"),
        ("It is 5 km long and weighs 2 kg.", ["--dimension", "mass"], "unit.name", "kilogram"),
        ("5 km", ["--convert-to", "gram", "--convert-to", "metre"], "converted.value.number", 5000),
    ],
)
def test_request_options(extract, text, flags, path, expected):
    field = only_quantity(extract(text, "-f", "jsonl", *flags))
    for name in path.split("."):
        field = field[name]
    assert field == expected


@pytest.mark.parametrize(
    ("flags", "reason"),
    [(["--timeout", "1e-9"], "TIMEOUT"), (["--max-response-bytes", "10"], "RESPONSE_TOO_LARGE")],
)
def test_request_limits(extract, flags, reason):
    [response] = extract("It weighs 5 kg. " * 50, "-f", "jsonl", *flags).responses
    assert response["error"]["reason"] == reason


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["5 kg", "--convert-to", "wibble"], "wibble"),
        (["5 kg", "--dimension", "wibble"], "wibble"),
        (["5 kg", "--unit-preference", "dollar"], "is not SPELLING=UNIT"),
        (["5 kg", "--timeout", "nan"], "must be more than 0"),
        (["5 kg", "--encoding", "base64"], "'base64' is not a text encoding"),
        (["5 kg", "--input", "in.txt"], "not both"),
        (["body\n5 kg", "--text-column", "body"], "need --input-format csv or jsonl"),
        (["5 kg", "--workers", "2"], "--workers has no effect with --server"),
        (["5 kg", "--tls-cert", "client.pem"], "--tls-cert and --tls-key go together"),
        (["5 kg", "--output", "nowhere/out.csv"], "cannot write nowhere/out.csv"),
        (["--input", "missing.csv"], "missing.csv: no such file"),
        (["--input", "in.csv", "--format", "csv"], "no column 'text'"),
        (["--input", "in.csv", "--output", "./in.csv"], "both the input and the output"),
    ],
)
def test_mistake_is_named_and_nothing_is_written(extract, arguments, cause):
    Path("in.csv").write_text("body\n5 kg\n")
    outcome = extract(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--convert-to", "wibble"], "wibble"),
        (["--pipeline", "no_such_pipeline"], "no_such_pipeline"),
        (["--units", "missing.toml"], "missing.toml"),
        (["--tls"], "need --server"),
    ],
)
def test_embedded_mistake_is_named(cqe, flags, cause):
    outcome = cqe("extract", "5 kg", *flags)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_absent_server_is_named(cqe):
    absent = f"127.0.0.1:{free_port()}"
    outcome = cqe("extract", "5 kg", "--server", absent)
    assert outcome.status == 2
    assert f"no answer from {absent}" in outcome.err


def test_mutual_tls(cqe, tmp_path):
    pem = make_certificates(tmp_path)
    with Server(*pem.server_flags(mutual=True)) as server:
        command = ("extract", "5 kg", "-f", "jsonl", "--server", server.address)
        identity = ("--tls-cert", pem.client_cert, "--tls-key", pem.client_key)
        assert units_of(cqe(*command, "--tls-ca", pem.ca, *identity)) == ["kilogram"]
        assert "check the TLS flags" in cqe(*command, "--tls-ca", pem.ca).err
        assert "pass --tls" in cqe(*command).err


def test_file_name_given_as_the_text_is_pointed_out(extract):
    Path("in.txt").write_text("5 kg")
    assert "pass --input" in extract("in.txt").err


@pytest.mark.parametrize(
    ("name", "start"), [("o.CSV", "id,"), ("o.jsonl", "{"), ("o.html", "<!doctype"), ("o", "5 kg")]
)
def test_output_name_chooses_the_format(extract, name, start):
    assert extract("5 kg", "--output", name).out == ""
    assert Path(name).read_text(encoding="utf-8").startswith(start)
    assert list(Path().iterdir()) == [Path(name)]


def test_output_is_replaced_through_a_link_and_keeps_its_mode(extract):
    target = Path("private.csv")
    target.touch(0o600)
    Path("latest.csv").symlink_to(target)
    extract("5 kg", "--output", "latest.csv")
    assert "kilogram" in target.read_text()
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


def test_run_that_cannot_start_keeps_the_old_output(extract):
    Path("in.csv").write_text("body\n5 kg\n")
    Path("out.csv").write_text("old")
    assert extract("-i", "in.csv", "-o", "out.csv").status == 2
    assert Path("out.csv").read_text() == "old"
    assert sorted(map(str, Path().iterdir())) == ["in.csv", "out.csv"]


def test_output_in_the_input_folder_is_not_read_again(extract):
    Path("in.txt").write_text("It weighs 5 kg.")
    for _ in range(2):
        assert extract("-i", ".", "-o", "out.csv").status == 0
        assert Path("out.csv").read_text().count("\n") == 2


def test_only_a_large_input_starts_workers_and_they_answer_alike(cqe, monkeypatch):
    pools = []

    def recording_pool(settings, workers):
        pools.append(workers)
        return BlockingPool(settings, workers)

    monkeypatch.setattr("cqe_server.pool.BlockingPool", recording_pool)
    Path("units.toml").write_text(UNIT_FILE)
    rows = "".join(f'{{"text": "It is {n} smoots long."}}\n' for n in range(2, 200))
    Path("in.jsonl").write_text(rows + MIXED)
    command = ("extract", "-i", "in.jsonl", "-f", "jsonl", "--units", "units.toml", "--workers", 2)

    alone = cqe(*command)
    assert pools == []
    assert alone.out.count('"name": "smoot", "kind": "UNIT_KIND_MEASURE"') == 198

    monkeypatch.setattr(embedded, "WORK_BEFORE_WORKERS", 1000)
    assert vars(cqe(*command)) == vars(alone)
    assert pools == [2]
