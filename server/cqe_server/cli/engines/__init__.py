"""Chooses where extraction runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.engines.base import Engine
from cqe_server.cli.engines.embedded import EmbeddedEngine


@contextmanager
def open_engine(
    options: pb.ExtractOptions, *, pipeline: str | None, units: Path | None, workers: int | None
) -> Iterator[Engine]:
    yield EmbeddedEngine(options, pipeline=pipeline, units=units, workers=workers)
