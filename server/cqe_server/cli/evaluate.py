"""`cqe evaluate`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TextIO

import typer
from typer import Argument, Option

from cqe.options import DecimalSeparator, Options
from cqe_server.cli import flags, request_options
from cqe_server.cli.connection import chosen_server
from cqe_server.cli.engines import open_engine
from cqe_server.cli.engines.base import Engine
from cqe_server.cli.output import standard_output
from cqe_server.cli.records import Record
from cqe_server.cli.scoring.measures import Outcome, scores, texts_right
from cqe_server.cli.scoring.readings import Case, reading_of
from cqe_server.cli.terminal import EXIT_SOME_FAILED, counted, one_line, report, reporting_errors
from cqe_server.cli.writers.table import console_on, plain_table


class ScoreFormat(StrEnum):
    TABLE = "table"
    JSON = "json"


def evaluate(
    file: Annotated[Path, Argument(help="JSON Lines: one text a line, with its labels.")],
    misses: Annotated[
        bool, Option("--misses", help="List each text with a mistake, on standard error.")
    ] = False,
    output_format: Annotated[
        ScoreFormat, Option("--format", "-f", help="How to write the figures.")
    ] = ScoreFormat.TABLE,
    unit_preferences: request_options.UnitPreferences = None,
    decimal_separator: request_options.DecimalSeparator = DecimalSeparator.AUTO,
    units: flags.Units = None,
    pipeline: flags.Pipeline = None,
    workers: flags.Workers = None,
    server: flags.Server = None,
    tls: flags.Tls = False,
    tls_ca: flags.TlsCa = None,
    tls_cert: flags.TlsCert = None,
    tls_key: flags.TlsKey = None,
) -> None:
    """Score the extractor on your own labelled texts."""
    # It imports pydantic, which no other command should wait for.
    from cqe_server.cli.scoring.cases import read_cases

    preferences = request_options.parse_preferences(unit_preferences or ())
    options = Options(unit_preferences=preferences, decimal_separator=decimal_separator)
    message = request_options.options_message(options)
    with reporting_errors():
        remote = chosen_server(server, tls, tls_ca, tls_cert, tls_key)
        cases = read_cases(file)
        with open_engine(
            message, remote, pipeline=pipeline, units=units, workers=workers
        ) as engine:
            outcomes = list(_outcomes(engine, cases, file))
        if misses:
            for line in _describe_misses(outcomes):
                print(line, file=sys.stderr)
        write = _write_json if output_format is ScoreFormat.JSON else _write_table
        write(outcomes, standard_output())
    if any(outcome.error is not None for outcome in outcomes):
        raise typer.Exit(EXIT_SOME_FAILED)


def _outcomes(engine: Engine, cases: Sequence[Case], file: Path) -> Iterator[Outcome]:
    records = (Record("", f"{file}, line {case.line}", case.text) for case in cases)
    for case, (record, response) in zip(cases, engine.answer(records), strict=True):
        error = response.error.message if response.HasField("error") else None
        if error is not None:
            report(f"{record.place}: {error}")
        yield Outcome(case, [reading_of(quantity) for quantity in response.quantities], error)


def _describe_misses(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for outcome in outcomes:
        if outcome.is_right and outcome.has_right_concepts:
            continue
        case = outcome.case
        yield f"line {case.line}: {one_line(case.text)}"
        wanted = case.labels if case.sense is None else [f"unit {case.sense!r}"]
        for side, readings in (("wanted", wanted), ("found ", outcome.found)):
            yield from (f"  {side} {reading}" for reading in readings or ["nothing"])
    kinds = Counter(each.case.kind for each in outcomes if each.case.kind and not each.is_right)
    if kinds:
        yield one_line("wrong by kind: " + ", ".join(f"{k} {n}" for k, n in kinds.most_common()))


def _write_json(outcomes: Sequence[Outcome], stream: TextIO) -> None:
    figures = {name: round(score.f1, 1) for name, score in scores(outcomes).items()}
    figures["texts_right"] = round(texts_right(outcomes), 1)
    figures["errors"] = sum(outcome.error is not None for outcome in outcomes)
    print(json.dumps(figures), file=stream, flush=True)


def _write_table(outcomes: Sequence[Outcome], stream: TextIO) -> None:
    rows = [
        (name, f"{score.precision:.1f}", f"{score.recall:.1f}", f"{score.f1:.1f}")
        for name, score in scores(outcomes).items()
    ]
    if rows:
        table = plain_table(("Measure", "Precision", "Recall", "F1"), rows, {"F1": "bold"})
        for column in table.columns[1:]:
            column.justify = "right"
        console_on(stream).print(table)
    right = sum(outcome.is_right for outcome in outcomes)
    share = f"{texts_right(outcomes):.1f}%"
    print(f"{right:,} of {counted(len(outcomes), 'text')} right ({share})", file=stream, flush=True)
