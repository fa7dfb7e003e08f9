"""What the commands need of an extractor, wherever it runs."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Protocol

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.records import Answer, Record
from cqe_server.messages import error_response

Stream = Callable[[Iterable[pb.ExtractRequest]], Iterator[pb.ExtractResponse]]


class Engine(Protocol):
    """Extracts with one set of options, which were checked when the engine was built."""

    max_text_bytes: int

    def answer(self, records: Iterator[Record]) -> Generator[Answer, None, None]:
        """Answer each record, in order, without waiting for the next to be read."""


def request_for(record: Record, options: pb.ExtractOptions) -> pb.ExtractRequest:
    return pb.ExtractRequest(id=record.id, text=record.text, options=options)


def answer_through(
    stream: Stream, records: Iterable[Record], options: pb.ExtractOptions
) -> Generator[Answer, None, None]:
    """`stream` answers in order, and may read a bounded way ahead on a thread of its own."""
    sent: deque[Record] = deque()

    def requests() -> Iterator[pb.ExtractRequest]:
        for record in records:
            sent.append(record)
            # An empty request keeps a bad record's place in the order.
            yield pb.ExtractRequest() if record.error else request_for(record, options)

    for response in stream(requests()):
        record = sent.popleft()
        yield record, error_response(record.id, record.error) if record.error else response
