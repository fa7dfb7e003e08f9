"""`--format csv`: one row a quantity."""

import csv
from collections.abc import Iterable

from cqe_client.v1 import quantity_pb2 as pb
from cqe_client.v1.quantity_service_pb2 import ExtractResponse
from cqe_server.cli.records import Record
from cqe_server.cli.terminal import one_line
from cqe_server.cli.writers import wording
from cqe_server.cli.writers.base import Writer
from cqe_server.cli.writers.excerpts import Excerpts

_COLUMNS = """
    id text start end value lower upper tolerance unit dimension currency_code
    change bound trend role concept si_value si_lower si_upper si_unit
    converted_value converted_lower converted_upper converted_unit rules sentence
""".split()

# A spreadsheet runs a cell that starts with one of these as a formula.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
# Every row repeats its sentence, so one without an end is cut this far from the quantity.
_CONTEXT = 400


class CsvWriter(Writer):
    def begin(self) -> None:
        self._rows = csv.writer(self._stream, lineterminator="\n")
        self._rows.writerow(_COLUMNS)

    def write(self, record: Record, response: ExtractResponse) -> None:
        excerpts = Excerpts(record.text, self._offsets)
        self._rows.writerows(
            _row(response.id, quantity, excerpts) for quantity in response.quantities
        )


def _row(id_: str, quantity: pb.Quantity, excerpts: Excerpts) -> Iterable[str | float]:
    value, unit = quantity.value, quantity.unit
    return [
        *_texts(id_, quantity.span.text),
        quantity.span.start,
        quantity.span.end,
        *_numbers(value),
        value.tolerance if value.HasField("tolerance") else "",
        *_texts(unit.name, unit.dimension, unit.currency_code),
        wording.label(pb.Change.Name(quantity.change)),
        wording.label(pb.Bound.Name(quantity.bound)),
        wording.label(pb.Trend.Name(quantity.trend)),
        wording.label(pb.Role.Name(quantity.role)),
        *_texts(wording.concept(quantity)),
        *_numbers(quantity.si.value),
        *_texts(quantity.si.unit.name),
        *_numbers(quantity.converted.value),
        *_texts(quantity.converted.unit.name, wording.rules(quantity)),
        *_texts(_sentence(quantity, excerpts)),
    ]


def _numbers(value: pb.Value) -> tuple[str | float, str | float, str | float]:
    if value.HasField("range"):
        ends = value.range
        return "", ends.lower_decimal or ends.lower, ends.upper_decimal or ends.upper
    return (value.decimal or value.number) if value.HasField("number") else "", "", ""


def _texts(*texts: str) -> list[str]:
    cells = map(one_line, texts)
    return [f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell for cell in cells]


def _sentence(quantity: pb.Quantity, excerpts: Excerpts) -> str:
    sentence = quantity.sentence
    start = max(sentence.start, quantity.span.start - _CONTEXT)
    end = min(sentence.end, quantity.span.end + _CONTEXT)
    return (
        "…" * (start > sentence.start) + excerpts.between(start, end) + "…" * (end < sentence.end)
    )
