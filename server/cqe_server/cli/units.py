"""`cqe units`."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from cqe.units import load_catalogue
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli import flags
from cqe_server.cli.connection import Server, chosen_server, refuse_with_server
from cqe_server.cli.output import standard_output
from cqe_server.cli.terminal import report, reporting_errors
from cqe_server.cli.writers.json_lines import json_line
from cqe_server.cli.writers.table import console_on, plain_table
from cqe_server.messages import list_units

_EXIT_NO_MATCH = 1
# Some units have dozens of spellings. The table counts the rest, and JSON Lines has them all.
_MOST_SYMBOLS, _MOST_WORDS = 4, 2


class ListFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


def units(
    dimension: Annotated[
        str, Option(metavar="NAME", show_default=False, help="Only units of this dimension.")
    ] = "",
    spelling: Annotated[
        str, Option(metavar="TEXT", show_default=False, help="Only units written this way.")
    ] = "",
    output_format: Annotated[
        ListFormat, Option("--format", "-f", help="Only jsonl has every spelling.")
    ] = ListFormat.TABLE,
    units: flags.Units = None,
    server: flags.Server = None,
    tls: flags.Tls = False,
    tls_ca: flags.TlsCa = None,
    tls_cert: flags.TlsCert = None,
    tls_key: flags.TlsKey = None,
) -> None:
    """List the unit catalogue. The exit status is 1 if no unit matches."""
    with reporting_errors():
        request = pb.ListUnitsRequest(dimension=dimension, spelling=spelling)
        entries = _entries(request, chosen_server(server, tls, tls_ca, tls_cert, tls_key), units)
        if not entries:
            report("no unit matches")
            raise typer.Exit(_EXIT_NO_MATCH)
        stream = standard_output()
        if output_format is ListFormat.JSONL:
            stream.writelines(map(json_line, entries))
        else:
            headings = ("Unit", "Dimension", "Code", "Spellings")
            console_on(stream).print(plain_table(headings, map(_row, entries), {"Unit": "green"}))
        stream.flush()


def _entries(
    request: pb.ListUnitsRequest, server: Server | None, units: Path | None
) -> Sequence[pb.CatalogueEntry]:
    if server is None:
        return list_units(load_catalogue(units), request).units
    refuse_with_server(units=units)
    with server.connect() as client:
        return client.list_units(dimension=request.dimension, spelling=request.spelling)


def _row(entry: pb.CatalogueEntry) -> tuple[str, ...]:
    unit = entry.unit
    shown = [*entry.symbols[:_MOST_SYMBOLS], *entry.words[:_MOST_WORDS]]
    others = len(entry.symbols) + len(entry.words) - len(shown)
    spellings = ", ".join(shown) + (f" (+{others})" if others else "")
    return unit.name, unit.dimension, unit.currency_code or unit.ucum, spellings
