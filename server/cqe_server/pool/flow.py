"""One caller's requests, answered in the order they were submitted."""

import asyncio
import time
from collections import deque
from typing import Self

from cqe_server.pool.jobs import Job
from cqe_server.pool.scheduler import Scheduler

# The window, for each worker: how much a flow may have submitted and not yet collected.
_WINDOW_JOBS = 64
_WINDOW_BYTES = 128 * 1024


class Flow:
    """Submit serialized requests, then `finish`. Iterate for the serialized responses.

    Leaving its `with` block drops whatever no worker has been handed yet.
    """

    def __init__(self, scheduler: Scheduler, workers: int, deadline: float) -> None:
        self.deadline = deadline
        self.closed = False
        self._scheduler = scheduler
        self._workers = workers
        self._jobs: deque[Job] = deque()
        self._bytes = 0
        self._finished = False
        self._answered = asyncio.Event()
        self._collected = asyncio.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.closed = True
        self._scheduler.drop(self)
        # Jobs point back here, and megabytes should not wait for the cycle collector.
        self._jobs.clear()

    def submit(self, *requests: bytes) -> None:
        now = time.monotonic()
        jobs = [Job(self, request, now) for request in requests]
        self._jobs += jobs
        self._bytes += sum(map(len, requests))
        self._scheduler.submit(jobs)

    async def wait_for_room(self) -> None:
        """A sender that awaits this before each request costs fixed memory."""
        while self._is_full():
            self._collected.clear()
            await self._collected.wait()

    def finish(self) -> None:
        """No more requests will come, so iteration ends after the last response."""
        self._finished = True
        self.wake()

    def wake(self) -> None:
        self._answered.set()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> bytes:
        while not self._jobs or (response := self._jobs[0].response) is None:
            if self._finished and not self._jobs:
                raise StopAsyncIteration
            self._answered.clear()
            await self._answered.wait()
        self._bytes -= len(self._jobs.popleft().request)
        self._collected.set()
        return response

    def _is_full(self) -> bool:
        # However large the texts, there is room to keep every worker busy.
        return len(self._jobs) > self._workers and (
            len(self._jobs) >= _WINDOW_JOBS * self._workers
            or self._bytes >= _WINDOW_BYTES * self._workers
        )
