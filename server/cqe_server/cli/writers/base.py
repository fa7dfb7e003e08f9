"""What every output format provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TextIO

from cqe.options import OffsetEncoding
from cqe_client.v1.quantity_service_pb2 import ExtractResponse
from cqe_server.cli.records import Record
from cqe_server.cli.terminal import counted


@dataclass(slots=True)
class Totals:
    texts: int = 0
    quantities: int = 0
    failed: int = 0

    def add(self, response: ExtractResponse) -> None:
        self.texts += 1
        self.quantities += len(response.quantities)
        self.failed += response.HasField("error")

    def __str__(self) -> str:
        found = counted(self.quantities, "quantity", "quantities")
        failed = f", of which {self.failed:,} failed" if self.failed else ""
        return f"{found} in {counted(self.texts, 'text')}{failed}"


class Writer(ABC):
    """Writes each response as it comes, and keeps none."""

    def __init__(self, stream: TextIO, offsets: OffsetEncoding) -> None:
        self._stream = stream
        self._offsets = offsets

    def begin(self) -> None:  # noqa: B027
        """Write what comes before the first response."""

    @abstractmethod
    def write(self, record: Record, response: ExtractResponse) -> None: ...

    def end(self, totals: Totals) -> None:  # noqa: B027
        """Write what comes after the last response. An interrupted run never gets here."""
