"""What the commands need of an extractor, wherever it runs."""

from collections.abc import Iterator
from typing import Protocol

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.records import Answer, Record


class Engine(Protocol):
    """Extracts with one set of options, which were checked when the engine was built."""

    max_text_bytes: int

    def answer(self, records: Iterator[Record]) -> Iterator[Answer]:
        """Answer each record, in order, without waiting for the next to be read."""


def request_for(record: Record, options: pb.ExtractOptions) -> pb.ExtractRequest:
    return pb.ExtractRequest(id=record.id, text=record.text, options=options)
