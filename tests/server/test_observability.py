import json
import re
from pathlib import Path

from cqe import CqeError, SetupError
from cqe_server import errors
from tests.server.helpers import request
from tests.support import wait_until

DOCS = Path(__file__).parents[2] / "docs"


def test_metrics_count_calls_texts_errors_and_time(server, connection):
    def counts():
        return [
            server.metric("cqe_calls_total", method="Extract"),
            server.metric("cqe_requests_total"),
            server.metric("cqe_errors_total", reason="UNKNOWN_DIMENSION"),
            server.metric("cqe_queue_seconds_count"),
            server.metric("cqe_extraction_seconds_count"),
        ]

    before = counts()
    connection.stream(request("5 kg"), request("5 kg", dimensions=["charm"]), request(""))
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [1, 3, 1, 3, 3]
    assert server.metric("cqe_extraction_seconds_sum") > 0


def test_every_log_line_is_json_and_a_cancelled_stream_is_no_error(server, connection):
    start = len(server.lines)
    for _ in range(20):
        with connection.open_stream() as (send, call):
            for _ in range(50):
                send(request("5 kg"))
            next(call)
    wait_until(lambda: server.metric("cqe_streams") == 0)

    entries = [json.loads(line) for line in server.lines]
    assert all(entry.keys() >= {"time", "level", "event", "pid"} for entry in entries)
    assert [entry for entry in entries[start:] if entry["level"] not in {"debug", "info"}] == []


def test_every_metric_is_documented(server):
    names = set(re.findall(r"^# TYPE (cqe_\w+)", server.metrics_page(), re.MULTILINE))
    documented = set(
        re.findall(r"^\| `(cqe_\w+)", (DOCS / "operations.md").read_text(), re.MULTILINE)
    )
    assert {name for name in names if not name.endswith("_created")} == documented


def test_every_reason_is_documented_with_its_status():
    def family(kind):
        return [kind, *(each for child in kind.__subclasses__() for each in family(child))]

    manual = (DOCS / "api.md").read_text()
    for kind in family(CqeError):
        if kind.__module__ in {"cqe.errors", errors.__name__} and not issubclass(kind, SetupError):
            assert f"| `{kind.reason}` | `{errors.status_code(kind()).name}` |" in manual
