"""Refuses unary calls when too much is waiting. Streams need none of this: they are slowed."""

import contextlib
from collections.abc import Iterator

from cqe_server.errors import OverloadedError
from cqe_server.pool.jobs import LANES, lane_for

# An open call holds memory and time, even if its texts are empty.
_CALL_BYTES = 2048


class Admission:
    """Small, medium and large calls each have `max_bytes`, so bulk never shuts out a sentence."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._admitted = [0] * LANES

    @contextlib.contextmanager
    def admit(self, size: int) -> Iterator[None]:
        size_class = lane_for(size)
        if self._admitted[size_class] >= self._max_bytes:
            raise OverloadedError(
                f"the queue is past max_queue_bytes, {self._max_bytes} for all workers: "
                "try again later, or use a stream"
            )
        self._admitted[size_class] += size + _CALL_BYTES
        try:
            yield
        finally:
            self._admitted[size_class] -= size + _CALL_BYTES
