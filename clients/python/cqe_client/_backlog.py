"""The unanswered requests of a stream. It does no I/O, so both clients share it."""

from collections import deque

from cqe_client._requests import Prepared
from cqe_client.v1.quantity_service_pb2 import ExtractRequest, ExtractResponse

# Enough to keep a server's workers busy. Reading from the caller pauses at either limit.
_MAX_REQUESTS = 256
_MAX_BYTES = 8 * 1024 * 1024


class Backlog:
    def __init__(self) -> None:
        self._unsent: deque[Prepared] = deque()
        self._sent: deque[Prepared] = deque()
        self._bytes = 0
        self.input_ended = False
        self.input_error: BaseException | None = None

    def __len__(self) -> int:
        return len(self._unsent) + len(self._sent)

    def has_room(self) -> bool:
        return len(self) < _MAX_REQUESTS and self._bytes < _MAX_BYTES

    def ready_to_send(self) -> bool:
        """True if `next_to_send` has a request, or the end of the input, to report."""
        return bool(self._unsent) or self.input_ended

    def add(self, prepared: Prepared) -> None:
        self._unsent.append(prepared)
        self._bytes += prepared.request.ByteSize()

    def end_input(self, error: BaseException | None) -> None:
        self.input_ended = True
        self.input_error = error

    def next_to_send(self) -> ExtractRequest | None:
        if not self._unsent:
            return None
        self._sent.append(self._unsent.popleft())
        return self._sent[-1].request

    def answer(self, response: ExtractResponse) -> ExtractResponse:
        """Retires the oldest request, since responses come in order."""
        prepared = self._sent.popleft()
        self._bytes -= prepared.request.ByteSize()
        return prepared.answer(response)

    def rewind(self) -> None:
        """Queues what a broken connection left unanswered, to be sent first on the next."""
        self._unsent.extendleft(reversed(self._sent))
        self._sent.clear()

    def check_answered(self) -> None:
        if self or not self.input_ended:
            raise RuntimeError("the server ended the stream before it had answered every text")
