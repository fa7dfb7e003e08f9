"""`cqe extract`."""

import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, TextIO

import typer
from typer import Argument, BadParameter, Option

from cqe.options import DecimalSeparator, OffsetEncoding, Options
from cqe_server.cli import flags, request_options
from cqe_server.cli.connection import chosen_server
from cqe_server.cli.engines import open_engine
from cqe_server.cli.output import open_output
from cqe_server.cli.progress import ProgressBar
from cqe_server.cli.readers import Reader
from cqe_server.cli.readers.columns import Columns
from cqe_server.cli.readers.sources import STANDARD_STREAM, InputFormat, Source, find_sources
from cqe_server.cli.records import Answer
from cqe_server.cli.terminal import EXIT_SOME_FAILED, report, reporting_errors
from cqe_server.cli.writers import WRITERS, OutputFormat, format_of
from cqe_server.cli.writers.base import Totals, Writer

_INPUT, _OUTPUT = "Input", "Output"
_BY_EXTENSION = "by extension, else"


def _known_encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError as error:
        raise BadParameter(f"{name!r} is not a text encoding") from error
    return name


def extract(
    text: Annotated[
        str | None, Argument(help="The text. Without it or --input, standard input is read.")
    ] = None,
    inputs: Annotated[
        list[Path] | None,
        Option(
            "--input",
            "-i",
            metavar="PATH",
            help="A file, or a folder of files. Repeatable.",
            rich_help_panel=_INPUT,
        ),
    ] = None,
    input_format: Annotated[
        InputFormat | None,
        Option(
            show_default=f"{_BY_EXTENSION} text",
            help="One document, or one text a line, object or row.",
            rich_help_panel=_INPUT,
        ),
    ] = None,
    text_column: Annotated[
        str,
        Option(metavar="NAME", help="The column or key of the text.", rich_help_panel=_INPUT),
    ] = "text",
    id_column: Annotated[
        str | None,
        Option(
            metavar="NAME",
            show_default="id, if there is one",
            help="The column or key of the id.",
            rich_help_panel=_INPUT,
        ),
    ] = None,
    encoding: Annotated[
        str,
        Option(
            metavar="NAME",
            callback=_known_encoding,
            help="The encoding of the input, such as cp1252 or utf-16.",
            rich_help_panel=_INPUT,
        ),
    ] = "utf-8",
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write to this file, which appears only when it is complete.",
            rich_help_panel=_OUTPUT,
        ),
    ] = None,
    output_format: Annotated[
        OutputFormat | None,
        Option(
            "--format",
            "-f",
            show_default=f"{_BY_EXTENSION} table",
            help="How to write the quantities.",
            rich_help_panel=_OUTPUT,
        ),
    ] = None,
    explain: request_options.Explain = False,
    convert_to: request_options.ConvertTo = None,
    dimensions: request_options.Dimensions = None,
    unit_preferences: request_options.UnitPreferences = None,
    decimal_separator: request_options.DecimalSeparator = DecimalSeparator.AUTO,
    offset_encoding: request_options.OffsetEncoding = OffsetEncoding.CODE_POINTS,
    timeout: request_options.Timeout = None,
    max_response_bytes: request_options.MaxResponseBytes = request_options.LARGEST_RESPONSE,
    units: flags.Units = None,
    pipeline: flags.Pipeline = None,
    workers: flags.Workers = None,
    server: flags.Server = None,
    tls: flags.Tls = False,
    tls_ca: flags.TlsCa = None,
    tls_cert: flags.TlsCert = None,
    tls_key: flags.TlsKey = None,
) -> None:
    """Find the quantities in a text, in files or on standard input.

    A bad record is reported and the run goes on. The exit status is 1 if any failed.
    """
    options = Options(
        offset_encoding=offset_encoding,
        decimal_separator=decimal_separator,
        unit_preferences=request_options.parse_preferences(unit_preferences or ()),
        dimensions=dimensions or (),
        explain=explain,
        convert_to=convert_to or (),
        timeout=timeout,
    )
    message = request_options.options_message(options, max_response_bytes)
    columns = Columns(text_column, id_column)
    output = None if output in (STANDARD_STREAM, Path("/dev/stdout")) else output
    with reporting_errors(), _unwinding_on_sigterm():
        remote = chosen_server(server, tls, tls_ca, tls_cert, tls_key)
        sources = _sources(text, inputs, input_format, output)
        if columns != Columns() and not any(source.has_columns for source in sources):
            raise BadParameter("--text-column and --id-column need --input-format csv or jsonl")
        with (
            open_output(output) as stream,
            open_engine(message, remote, pipeline=pipeline, units=units, workers=workers) as engine,
            ProgressBar(sources, results_on_terminal=stream.isatty()) as progress,
        ):
            reader = Reader(
                columns=columns,
                encoding=encoding,
                max_text_bytes=engine.max_text_bytes,
                watch=progress.watch,
            )
            writer = WRITERS[output_format or format_of(output)](stream, offset_encoding)
            with closing(engine.answer(reader.read(sources))) as answers:
                totals = _write_all(answers, writer, stream, progress)
    if (totals.failed and totals.texts > 1) or progress.is_shown:
        report(str(totals))
    if totals.failed:
        raise typer.Exit(EXIT_SOME_FAILED)


def _sources(
    text: str | None,
    inputs: Sequence[Path] | None,
    input_format: InputFormat | None,
    output: Path | None,
) -> list[Source]:
    if text is not None:
        if inputs:
            raise BadParameter("give a text or --input, not both; repeat --input for each file")
        if os.path.exists(text):  # noqa: PTH110 (`Path.exists` raises on a long text.)
            report(f"reading {text!r} as a text; to read the file or folder, pass --input")
        return [Source(input_format or InputFormat.TEXT, text=text)]
    sources = find_sources(inputs or [STANDARD_STREAM], input_format, output)
    if any(source.is_keyboard for source in sources):
        report("reading standard input; end it with Ctrl-D")
    return sources


def _write_all(
    answers: Iterator[Answer], writer: Writer, stream: TextIO, progress: ProgressBar
) -> Totals:
    totals = Totals()
    # An input that cannot be read at all fails here, and leaves no header behind.
    first = list(islice(answers, 1))
    writer.begin()
    for record, response in chain(first, answers):
        totals.add(response)
        if response.HasField("error"):
            report(f"{record.place}: {response.error.message}")
        writer.write(record, response)
        stream.flush()
        progress.show(totals)
    writer.end(totals)
    stream.flush()
    return totals


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """End as on Ctrl-C, which removes a partial output and stops the workers."""
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
