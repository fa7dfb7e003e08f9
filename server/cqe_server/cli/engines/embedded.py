"""Extracts on this machine."""

from collections.abc import Iterator
from pathlib import Path

import cqe
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.engines.base import request_for
from cqe_server.cli.records import Answer, Record
from cqe_server.messages import error_response, respond
from cqe_server.messages.options import read_options


class EmbeddedEngine:
    def __init__(
        self,
        options: pb.ExtractOptions,
        *,
        pipeline: str | None,
        units: Path | None,
        workers: int | None,
    ) -> None:
        self._options = options
        self._extractor = cqe.Extractor(pipeline=pipeline, units=units)
        self._extractor.check_options(read_options(options))
        self.max_text_bytes = self._extractor.limits.max_text_bytes

    def answer(self, records: Iterator[Record]) -> Iterator[Answer]:
        for record in records:
            if record.error:
                yield record, error_response(record.id, record.error)
            else:
                yield record, respond(self._extractor, request_for(record, self._options))
