"""The front process's end of the socket to one thread of a worker."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, cast

from cqe_server.frames import RESPONSE_HEADER, request_frame
from cqe_server.pool.jobs import Job

# Enough work ahead that a worker never waits for the front, and so little that a newcomer's text
# is soon reached: some ten sentences.
_CAPACITY = 1536


class Reply(NamedTuple):
    payload: bytes
    seconds: float
    failed: bool


class Lane(asyncio.Protocol):
    """The worker answers `jobs` in order, so the first is the one running, since `busy_since`."""

    _transport: asyncio.Transport

    def __init__(self, on_replies: Callable[["Lane", list[Reply]], None]) -> None:
        self.jobs: deque[Job] = deque()
        self.load = 0
        self.busy_since = 0.0
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._on_replies = on_replies
        self._unsent: list[bytes] = []
        self._received = bytearray()

    @property
    def has_room(self) -> bool:
        return self.load < _CAPACITY and not self._transport.is_closing()

    def assign(self, job: Job) -> None:
        """The job leaves with the next `flush`."""
        if not self.jobs:
            self.busy_since = time.monotonic()
        self.jobs.append(job)
        self.load += job.cost
        self._unsent.append(request_frame(job.request, job.caller.deadline))

    def flush(self) -> None:
        if self._unsent:
            self._transport.write(b"".join(self._unsent))
            self._unsent.clear()

    def pop_running(self) -> Job:
        job = self.jobs.popleft()
        self.load -= job.cost
        self.busy_since = time.monotonic()
        return job

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set_result(None)

    def data_received(self, data: bytes) -> None:
        received = self._received
        received += data
        replies = []
        while len(received) >= RESPONSE_HEADER.size:
            size, seconds, failed = RESPONSE_HEADER.unpack_from(received)
            end = RESPONSE_HEADER.size + size
            if len(received) < end:
                break
            replies.append(Reply(bytes(received[RESPONSE_HEADER.size : end]), seconds, failed))
            del received[:end]
        if replies:
            self._on_replies(self, replies)
