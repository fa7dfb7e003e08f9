"""Extracts on this machine: in this process at first, and in workers if the input proves large."""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain

import cqe
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.engines.base import answer_through
from cqe_server.cli.records import Answer, Record
from cqe_server.messages import respond
from cqe_server.messages.options import read_options
from cqe_server.settings import WorkerSettings

# Work is counted in characters. This much takes about as long as starting the workers does.
WORK_BEFORE_WORKERS = 300_000
WORK_OF_A_RECORD = 100


class EmbeddedEngine:
    def __init__(self, options: pb.ExtractOptions, settings: WorkerSettings, workers: int) -> None:
        self._options = options
        self._settings = settings
        self._workers = workers
        self._extractor = cqe.Extractor(
            pipeline=settings.pipeline, units=settings.units, limits=settings.limits
        )
        self._extractor.check_options(read_options(options))
        self.max_text_bytes = settings.limits.max_text_bytes

    def answer(self, records: Iterator[Record]) -> Generator[Answer, None, None]:
        return answer_through(self._stream, records, self._options)

    def _stream(self, requests: Iterable[pb.ExtractRequest]) -> Iterator[pb.ExtractResponse]:
        work, rest = 0, iter(requests)
        for request in rest:
            if work > WORK_BEFORE_WORKERS and self._workers > 1:
                yield from self._stream_through_workers(chain([request], rest))
                return
            work += len(request.text) + WORK_OF_A_RECORD
            yield respond(self._extractor, request)

    def _stream_through_workers(
        self, requests: Iterable[pb.ExtractRequest]
    ) -> Iterator[pb.ExtractResponse]:
        from cqe_server.pool import BlockingPool

        with BlockingPool(self._settings, self._workers) as pool:
            yield from pool.stream(requests)
