"""The unit of work of the command line: one text, with its id and where it came from."""

from dataclasses import dataclass

from cqe.errors import CqeError, InvalidTextError
from cqe_client.v1 import quantity_service_pb2 as pb


class BadRecordError(InvalidTextError):
    """The input has no usable text where one should be."""

    reason = "BAD_RECORD"


@dataclass(frozen=True, slots=True)
class Record:
    """`place` is for messages, as in "news.csv, line 7". A record with an `error` has no text."""

    id: str
    place: str
    text: str = ""
    error: CqeError | None = None


Answer = tuple[Record, pb.ExtractResponse]
