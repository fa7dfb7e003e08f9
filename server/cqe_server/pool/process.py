"""Starts, watches and ends one worker process."""

import asyncio
import contextlib
import json
import os
import pickle
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

from cqe_server.errors import ServerSetupError
from cqe_server.pool.jobs import LANES, Job
from cqe_server.pool.lane import Lane, Reply
from cqe_server.settings import WorkerSettings

# Workers are the unit of parallelism: numpy's own threads would only compete with them.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_WATCH_SECONDS = 0.5


class WorkerKilledError(ServerSetupError):
    """A signal ended a worker while it was starting, so another may well succeed."""


class WorkerProcess:
    """Spawned on creation. Whoever creates one must `stop` it."""

    def __init__(
        self, settings: WorkerSettings, on_replies: Callable[[Lane, list[Reply]], None]
    ) -> None:
        self.lanes: list[Lane] = []
        self._on_replies = on_replies
        self._report: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        with contextlib.ExitStack() as far_ends:
            pairs = [socket.socketpair() for _ in range(LANES)]
            self._sockets = [near for near, _ in pairs]
            descriptors = [far_ends.enter_context(far).fileno() for _, far in pairs]
            self._process = subprocess.Popen(
                # -P keeps a file in the working directory from shadowing a module.
                [sys.executable, "-P", "-m", "cqe_server.worker", *map(str, descriptors)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=descriptors,
                env=_ONE_THREAD | dict(os.environ),
                # Out of reach of the terminal's Ctrl-C, which asks the front to drain.
                process_group=0,
            )
        self.pid = self._process.pid
        assert self._process.stdin is not None
        with contextlib.suppress(BrokenPipeError), self._process.stdin as stdin:
            pickle.dump(settings, stdin)

    @property
    def load(self) -> int:
        return sum(lane.load for lane in self.lanes)

    @property
    def holds_suspect(self) -> bool:
        return any(job.crashes for lane in self.lanes for job in lane.jobs)

    async def warm_up(self) -> dict[str, str]:
        """Wait until it can answer, and return its model ids."""
        loop = asyncio.get_running_loop()
        for near in self._sockets:
            _, lane = await loop.create_unix_connection(lambda: Lane(self._receive), sock=near)
            self.lanes.append(lane)
        outcomes: list[asyncio.Future[Any]] = [self._report, self.lanes[0].closed]
        await asyncio.wait(outcomes, return_when=asyncio.FIRST_COMPLETED)
        if not self._report.done():
            ending = self.stop()
            kind = WorkerKilledError if self._process.returncode < 0 else ServerSetupError
            raise kind(f"a worker ended while starting ({ending})")
        report = self._report.result()
        if report.failed:
            raise ServerSetupError(json.loads(report.payload))
        model_ids: dict[str, str] = json.loads(report.payload)
        return model_ids

    async def watch(self, max_seconds: float) -> Job | None:
        """Return once the worker is dead, with the job that overran if it was killed for one."""
        endings = [lane.closed for lane in self.lanes]
        overrun = None
        while overrun is None and not any(ending.done() for ending in endings):
            await asyncio.wait(endings, timeout=_WATCH_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            for lane in self.lanes:
                if lane.jobs and time.monotonic() - lane.busy_since > max_seconds:
                    overrun = lane.jobs[0]
        self._process.kill()
        # Answers that it had already written still arrive.
        await asyncio.wait(endings, timeout=_WATCH_SECONDS)
        return overrun

    def stop(self) -> str:
        """Kill it if it still runs, and say how it ended."""
        self._process.kill()
        status = self._process.wait()
        for lane in self.lanes:
            lane.close()
        for unconnected in self._sockets[len(self.lanes) :]:
            unconnected.close()
        return f"exit status {status}" if status >= 0 else f"signal {-status}"

    def _receive(self, lane: Lane, replies: list[Reply]) -> None:
        if self._report.done():
            self._on_replies(lane, replies)
        else:
            self._report.set_result(replies[0])
