"""Keeps a fixed number of workers alive."""

import asyncio
import logging
import math
import time
from typing import Self

from cqe_server.errors import NoWorkerError, ServerSetupError
from cqe_server.metrics import Metrics
from cqe_server.pool.flow import Flow
from cqe_server.pool.process import WorkerKilledError, WorkerProcess
from cqe_server.pool.scheduler import Scheduler
from cqe_server.settings import WorkerSettings

log = logging.getLogger(__name__)

# A worker stops a text at `max_timeout` by itself. One that has not, this much later, is stuck.
_OVERRUN_GRACE_SECONDS = 3.0
_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 5.0


class Pool:
    """Its `async with` block starts all workers at once, and leaves none behind.

    Requests may be submitted straight away: they wait for a worker.
    """

    def __init__(self, settings: WorkerSettings, workers: int, metrics: Metrics) -> None:
        self.model_ids: dict[str, str] = {}
        self._changed = asyncio.Event()
        self._settings = settings
        self._size = workers
        self._metrics = metrics
        self._scheduler = Scheduler(settings.limits, metrics)
        self._warm = asyncio.Event()
        metrics.workers.set_function(lambda: self.ready_workers)
        metrics.queue_depth.set_function(lambda: self._scheduler.unanswered)

    async def __aenter__(self) -> Self:
        self._supervisor = asyncio.create_task(self._supervise())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._supervisor.cancel()
        await asyncio.gather(self._supervisor, return_exceptions=True)

    @property
    def ready_workers(self) -> int:
        return len(self._scheduler.workers)

    async def wait_until_warm(self) -> None:
        """Raises `ServerSetupError` if one of the first workers could not start."""
        await self._wait_for(self._warm)

    async def wait_for_change(self) -> None:
        """Return once a worker has come or gone since this last returned."""
        await self._wait_for(self._changed)
        self._changed.clear()

    def open_flow(self, seconds_left: float | None = None) -> Flow:
        deadline = math.inf if seconds_left is None else time.monotonic() + seconds_left
        return Flow(self._scheduler, self._size, deadline)

    async def _wait_for(self, event: asyncio.Event) -> None:
        """Raises what ended the supervisor, since the event would then never come."""
        waiter = asyncio.create_task(event.wait())
        try:
            await asyncio.wait([waiter, self._supervisor], return_when=asyncio.FIRST_COMPLETED)
        finally:
            waiter.cancel()
        if self._supervisor.done():
            self._supervisor.result()

    async def _supervise(self) -> None:
        try:
            async with asyncio.TaskGroup() as slots:
                for _ in range(self._size):
                    slots.create_task(self._keep_slot_filled())
        except ExceptionGroup as failures:
            # They all start alike, so they all fail alike.
            raise failures.exceptions[0] from None

    async def _keep_slot_filled(self) -> None:
        worker = await self._start_worker()
        while True:
            await self._employ(worker)
            worker = await self._start_replacement()

    async def _start_worker(self) -> WorkerProcess:
        try:
            worker = WorkerProcess(self._settings, self._scheduler.receive)
        except OSError as error:
            raise ServerSetupError(f"cannot start a worker: {error.strerror}") from error
        try:
            self.model_ids = await worker.warm_up()
        except BaseException:
            worker.stop()
            raise
        log.info("worker ready", extra={"worker": worker.pid})
        return worker

    async def _start_replacement(self) -> WorkerProcess:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            try:
                return await self._start_worker()
            except ServerSetupError as error:
                log.error("worker failed to start", extra={"cause": str(error)})
                if not self.ready_workers and not isinstance(error, WorkerKilledError):
                    self._scheduler.fail_waiting(NoWorkerError("the server cannot start a worker"))
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _employ(self, worker: WorkerProcess) -> None:
        """Give the worker jobs until it dies."""
        try:
            self._scheduler.add_worker(worker)
            self._changed.set()
            if self.ready_workers == self._size:
                self._warm.set()
            overrun = await worker.watch(self._settings.limits.max_timeout + _OVERRUN_GRACE_SECONDS)
        finally:
            ending = worker.stop()
        self._scheduler.remove_worker(worker, overrun)
        self._changed.set()
        cause = "crash" if overrun is None else "overrun"
        self._metrics.worker_restarts.labels(cause).inc()
        log.warning("worker lost", extra={"worker": worker.pid, "cause": cause, "ending": ending})
