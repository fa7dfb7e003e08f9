"""The output formats of `cqe extract`."""

from enum import StrEnum
from pathlib import Path

from cqe_server.cli.writers.base import Writer
from cqe_server.cli.writers.csv_rows import CsvWriter
from cqe_server.cli.writers.json_lines import JsonLinesWriter
from cqe_server.cli.writers.page import PageWriter
from cqe_server.cli.writers.table import TableWriter


class OutputFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"


WRITERS: dict[OutputFormat, type[Writer]] = {
    OutputFormat.TABLE: TableWriter,
    OutputFormat.JSONL: JsonLinesWriter,
    OutputFormat.CSV: CsvWriter,
    OutputFormat.HTML: PageWriter,
}

_FORMATS = {
    ".jsonl": OutputFormat.JSONL,
    ".ndjson": OutputFormat.JSONL,
    ".json": OutputFormat.JSONL,
    ".csv": OutputFormat.CSV,
    ".html": OutputFormat.HTML,
    ".htm": OutputFormat.HTML,
}


def format_of(output: Path | None) -> OutputFormat:
    return _FORMATS.get(output.suffix.lower() if output else "", OutputFormat.TABLE)
