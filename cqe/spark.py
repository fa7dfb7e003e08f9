"""Quantities as a column of a Spark DataFrame. It needs the `spark` extra."""

import dataclasses
import logging
import tempfile
import typing
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any

from pyspark.sql import DataFrame, functions, types

import cqe
from cqe.errors import CatalogueError

__all__ = ["with_quantities"]

log = logging.getLogger(__name__)

_RESULT_COLUMN = "_cqe_result"
_SCALAR_TYPES: dict[type, type[types.DataType]] = {
    bool: types.BooleanType,
    int: types.IntegerType,
    float: types.DoubleType,
    str: types.StringType,
    # Spark's decimals have one scale for the whole column, and would round.
    Decimal: types.StringType,
}


@dataclasses.dataclass(frozen=True, slots=True)
class _Error:
    reason: str
    message: str


@dataclasses.dataclass(frozen=True, slots=True)
class _Result:
    quantities: tuple[cqe.Quantity, ...] | None = None
    error: _Error | None = None


def with_quantities(
    frame: DataFrame,
    text_column: str = "text",
    *,
    options: cqe.Options | None = None,
    pipeline: str | None = None,
    units: Path | str | None = None,
    quantities_column: str = "quantities",
    error_column: str = "error",
) -> DataFrame:
    """Add an array of quantities, with the fields of `cqe.Quantity`, and an error to each row.

    A text that cannot be read gets null quantities and an error, `{reason, message}`. A null text
    gets null for both. A mistake in the arguments is raised here, before any job starts.
    `units` is a file on the driver, and travels to the executors with the job.
    """
    _check_columns(frame, text_column, [quantities_column, error_column])
    unit_file = None if units is None else _read_unit_file(Path(units))
    extractor = _extractor(pipeline, unit_file)
    if options is not None:
        extractor.check_options(options)

    def read(text: str | None) -> object:
        return _to_row(_read(_extractor(pipeline, unit_file), text, options))

    # Marked as non-deterministic, it is not run a second time for a filter on its result.
    udf = functions.udf(read, _to_spark_type(_Result), useArrow=False).asNondeterministic()
    result = functions.col(_RESULT_COLUMN)
    return (
        frame.withColumn(_RESULT_COLUMN, udf(frame[text_column]))
        .withColumns({quantities_column: result["quantities"], error_column: result["error"]})
        .drop(_RESULT_COLUMN)
    )


def _check_columns(frame: DataFrame, text_column: str, new_columns: list[str]) -> None:
    kind = frame.select(frame[text_column]).schema[0].dataType
    if not isinstance(kind, types.StringType | types.NullType):
        raise TypeError(f"column {text_column!r} holds {kind.simpleString()}, not strings")
    taken = [name.lower() for name in frame.columns]
    for name in new_columns:
        if name.lower() in taken:
            raise ValueError(f"there is a column {name!r}: set quantities_column or error_column")
        taken.append(name.lower())


def _read_unit_file(path: Path) -> tuple[str, bytes]:
    try:
        return path.name, path.read_bytes()
    except OSError as error:
        raise CatalogueError(f"cannot read unit file {path}: {error.strerror}") from error


# Spark reuses a Python worker for task after task, and this cache lives as long as the worker.
@lru_cache(maxsize=4)
def _extractor(pipeline: str | None, unit_file: tuple[str, bytes] | None) -> "cqe.Extractor":
    if unit_file is None:
        return cqe.Extractor(pipeline=pipeline)
    name, content = unit_file
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        return cqe.Extractor(pipeline=pipeline, units=path)


def _read(extractor: "cqe.Extractor", text: str | None, options: cqe.Options | None) -> _Result:
    if text is None:
        return _Result()
    try:
        return _Result(tuple(extractor.extract(text, options)))
    except cqe.CqeError as error:
        return _Result(error=_Error(error.reason, str(error)))
    except Exception as error:  # Not even a bug on one row should cost the whole job.
        log.exception("extraction failed")
        return _Result(error=_Error(cqe.CqeError.reason, f"internal error: {type(error).__name__}"))


def _to_spark_type(annotation: Any) -> types.DataType:
    """The schema is derived from the result types, so the two cannot drift apart."""
    arguments = [each for each in typing.get_args(annotation) if each is not NoneType]
    if isinstance(annotation, UnionType):
        return _to_spark_type(arguments[0])
    if typing.get_origin(annotation) is tuple:
        return types.ArrayType(_to_spark_type(arguments[0]), containsNull=False)
    if dataclasses.is_dataclass(annotation):
        fields = typing.get_type_hints(annotation).items()
        return types.StructType(
            [types.StructField(name, _to_spark_type(hint)) for name, hint in fields]
        )
    return _SCALAR_TYPES[str if issubclass(annotation, StrEnum) else annotation]()


def _to_row(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return tuple(_to_row(getattr(value, field.name)) for field in dataclasses.fields(value))
    if isinstance(value, tuple):
        return [_to_row(item) for item in value]
    if isinstance(value, Decimal):
        return f"{value:f}"
    return value.value if isinstance(value, StrEnum) else value
