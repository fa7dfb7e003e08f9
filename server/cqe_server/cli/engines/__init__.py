"""Chooses where extraction runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.connection import Server, refuse_with_server
from cqe_server.cli.engines.base import Engine
from cqe_server.cli.engines.embedded import EmbeddedEngine
from cqe_server.cli.engines.remote import RemoteEngine
from cqe_server.cores import usable_cores
from cqe_server.settings import WorkerSettings


@contextmanager
def open_engine(
    options: pb.ExtractOptions,
    server: Server | None,
    *,
    pipeline: str | None,
    units: Path | None,
    workers: int | None,
) -> Iterator[Engine]:
    if server is None:
        settings = WorkerSettings(pipeline=pipeline, units=units)
        yield EmbeddedEngine(options, settings, workers or usable_cores())
    else:
        refuse_with_server(pipeline=pipeline, units=units, workers=workers)
        with server.connect() as client:
            yield RemoteEngine(client, options)
