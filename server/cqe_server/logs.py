"""Logs as one JSON object a line, on standard error. Users' text never enters one."""

import json
import logging
import traceback
from datetime import UTC, datetime

_RECORD_ATTRIBUTES = frozenset(vars(logging.makeLogRecord({}))) | {"message"}


class JsonFormatter(logging.Formatter):
    """Each key of a record's `extra` becomes a field."""

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            # Libraries may quote an exception or a request, so their blanks stay unfilled.
            "event": str(record.msg).partition("\n")[0],
            "pid": record.process,
        }
        entry |= {key: item for key, item in vars(record).items() if key not in _RECORD_ATTRIBUTES}
        if record.exc_info and (error := record.exc_info[1]):
            # Its type and place only, since an exception's own words often quote the input.
            entry["exception"] = type(error).__name__
            entry["traceback"] = [
                f"{frame.filename}:{frame.lineno} in {frame.name}"
                for frame in traceback.extract_tb(error.__traceback__)
            ]
        return json.dumps(entry, default=str)


def configure_logging(level: str) -> None:
    """`level` applies to the server's own events. Libraries are heard from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    handler.setLevel(level.upper())
    handler.addFilter(lambda record: not _is_hang_up(record))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("cqe_server").setLevel(level.upper())


def _is_hang_up(record: logging.LogRecord) -> bool:
    """gRPC reports a write to a client that has just gone as an error of the server's."""
    error = record.exc_info[1] if record.exc_info else None
    return type(error).__name__ == "ExecuteBatchError"
