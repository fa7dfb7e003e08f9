"""Reads JSON Lines: one object a line."""

import json
from collections.abc import Iterable, Iterator
from decimal import Decimal

from cqe_server.cli.readers.columns import Columns
from cqe_server.cli.readers.lines import Item, Line, first_undecoded
from cqe_server.cli.records import BadRecordError

# Decimals keep a numeric id as it was written, however long.
_DECODER = json.JSONDecoder(parse_int=Decimal, parse_float=Decimal)
_ONE_OBJECT_A_LINE = "JSON Lines has one object a line, as `jq -c '.[]'` makes of an array"


def read_json_lines(lines: Iterable[Line], columns: Columns) -> Iterator[Item]:
    for line in lines:
        if line.number == 1 and line.text.strip() == "[":
            raise BadRecordError(f"it is one JSON array: {_ONE_OBJECT_A_LINE}")
        if line.error:
            yield Item(line.number, error=line.error)
        elif not line.is_blank:
            yield _read_line(line, columns)


def _read_line(line: Line, columns: Columns) -> Item:
    id_ = None
    try:
        fields = _parse_object(line.text)
        id_ = _read_id(fields, columns)
        text = fields[columns.text_among(list(fields), "key")]
        if not isinstance(text, str):
            found = "null" if text is None else "not a string"
            raise BadRecordError(f"the value of {columns.text!r} is {found}")
        if first_undecoded(text) is not None and first_undecoded(line.text) is None:
            raise BadRecordError("the text has half of a surrogate pair, as a \\u escape")
    except BadRecordError as error:
        return Item(line.number, id=id_, error=error)
    return Item(line.number, text, id_)


def _parse_object(text: str) -> dict[str, object]:
    try:
        value = _DECODER.decode(text.removesuffix("\n"))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise BadRecordError(f"not valid JSON: {cause} at column {error.colno}") from error
    except (RecursionError, ArithmeticError) as error:
        raise BadRecordError("the JSON is nested too deeply, or has too large a number") from error
    if not isinstance(value, dict):
        raise BadRecordError(f"not a JSON object: {_ONE_OBJECT_A_LINE}")
    return value


def _read_id(fields: dict[str, object], columns: Columns) -> str | None:
    key = columns.id_among(list(fields), "key")
    if key is None or fields[key] is None:
        return None
    if not isinstance(fields[key], str | Decimal):
        raise BadRecordError(f"the value of {key!r} is neither a string nor a number")
    return str(fields[key])
