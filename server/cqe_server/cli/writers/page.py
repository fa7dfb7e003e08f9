"""`--format html`: one page of the marked-up text, with no script and nothing to fetch."""

import html
from collections.abc import Iterator, Sequence
from importlib import resources

from cqe_client.v1 import quantity_pb2 as pb
from cqe_client.v1.quantity_service_pb2 import ExtractResponse
from cqe_server.cli.records import Record
from cqe_server.cli.terminal import printable
from cqe_server.cli.writers import wording
from cqe_server.cli.writers.base import Totals, Writer
from cqe_server.cli.writers.excerpts import Mark, MarkedText

_ARROWS = {pb.TREND_UP: " ↑", pb.TREND_DOWN: " ↓"}


class PageWriter(Writer):
    def begin(self) -> None:
        template = resources.files(__package__).joinpath("page.html").read_text("utf-8")
        top, self._bottom = template.split("<!-- texts -->\n")
        self._stream.write(top)

    def write(self, record: Record, response: ExtractResponse) -> None:
        self._stream.writelines(self._article(record, response))

    def end(self, totals: Totals) -> None:
        self._stream.write(self._bottom.replace("<!-- totals -->", str(totals)))

    def _article(self, record: Record, response: ExtractResponse) -> Iterator[str]:
        yield "<article>\n"
        if response.id:
            yield f"<h2>{_escape(response.id)}</h2>\n"
        if response.HasField("error"):
            yield f'<p class="error">{_escape(f"{record.place}: {response.error.message}")}</p>\n'
        else:
            quantities = response.quantities
            yield '<p class="text">'
            yield from _marked_up(MarkedText(record.text, self._offsets, quantities), quantities)
            yield "</p>\n"
            if quantities:
                yield from _details(quantities)
        yield "</article>\n"


def _marked_up(text: MarkedText, quantities: Sequence[pb.Quantity]) -> Iterator[str]:
    position = 0
    for quantity in sorted(quantities, key=lambda quantity: quantity.span.end):
        yield from _pieces(text, position, quantity.span.end)
        position = quantity.span.end
        reading = f"{wording.value(quantity)} {quantity.unit.name}".strip()
        reading += _ARROWS.get(quantity.trend, "")
        # The style sheet shows the attribute, so text copied from the page is the user's alone.
        yield f'<span class="reading" data-reading="{_escape(reading)}"></span>'
    yield from _pieces(text, position, len(text))


def _pieces(text: MarkedText, start: int, end: int) -> Iterator[str]:
    for piece, mark in text.pieces(start, end):
        safe = _escape(piece)
        yield safe if mark is Mark.PLAIN else f'<mark class="{mark.name.lower()}">{safe}</mark>'


def _details(quantities: Sequence[pb.Quantity]) -> Iterator[str]:
    columns = {"Text": lambda quantity: quantity.span.text} | wording.columns(quantities)
    yield "<details><summary>Table</summary>\n<table>\n"
    yield f"<tr>{''.join(f'<th>{name}</th>' for name in columns)}</tr>\n"
    for quantity in quantities:
        cells = (f"<td>{_escape(cell(quantity))}</td>" for cell in columns.values())
        yield f"<tr>{''.join(cells)}</tr>\n"
    yield "</table>\n</details>\n"


def _escape(text: str) -> str:
    return html.escape(printable(text))
