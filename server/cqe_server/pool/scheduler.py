"""Decides which job goes to which worker, and what becomes of the jobs of a worker that died."""

import asyncio
import time
from collections.abc import Iterable

from cqe.errors import CqeError, ExtractionTimeoutError, TextTooLargeError
from cqe.options import Limits
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.errors import WorkerCrashedError
from cqe_server.messages.serialized import check_text_size, refusal
from cqe_server.metrics import Metrics
from cqe_server.pool.backlog import Backlog
from cqe_server.pool.jobs import LANES, Caller, Job
from cqe_server.pool.lane import Lane, Reply
from cqe_server.pool.process import WorkerProcess

# A text that was running when its worker died is a suspect. It may be a bystander, so it is tried
# again, until this many workers have died under it.
MAX_CRASHES = 3
# Workers often die together. A pause keeps a suspect from being handed to one that is already dead.
_SUSPECT_PAUSE_SECONDS = 0.2


class Scheduler:
    """`workers` are those ready for work. `unanswered` counts jobs, waiting or running."""

    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self.workers: list[WorkerProcess] = []
        self.unanswered = 0
        self._limits = limits
        self._metrics = metrics
        self._backlogs = [Backlog() for _ in range(LANES)]
        self._suspects: list[Job] = []

    def submit(self, jobs: Iterable[Job]) -> None:
        count = 0
        for job in jobs:
            count += 1
            self.unanswered += 1
            try:
                # A worker would say the same, but only after the documents ahead of this one.
                check_text_size(job.request, self._limits.max_text_bytes)
            except TextTooLargeError as error:
                self._fail(job, error)
            else:
                self._backlogs[job.lane].add(job)
        self._dispatch()
        self._metrics.requests.inc(count)

    def drop(self, caller: Caller) -> None:
        """Forget the waiting jobs of a caller that has gone."""
        self.unanswered -= sum(backlog.drop(caller) for backlog in self._backlogs)

    def fail_waiting(self, error: CqeError) -> None:
        while self._suspects:
            self._fail(self._suspects.pop(), error)
        for backlog in self._backlogs:
            while backlog:
                self._fail(backlog.take(), error)

    def add_worker(self, worker: WorkerProcess) -> None:
        self.workers.append(worker)
        self._dispatch()

    def remove_worker(self, worker: WorkerProcess, overrun: Job | None) -> None:
        """Retry the jobs of a dead worker. `overrun` is the one it was killed for, if any."""
        self.workers.remove(worker)
        for lane in worker.lanes:
            for job in reversed(lane.jobs):
                if job.caller.closed:
                    self.unanswered -= 1
                elif job is overrun:
                    message = (
                        f"the text took longer than max_timeout, {self._limits.max_timeout:g} s"
                    )
                    self._fail(job, ExtractionTimeoutError(message))
                elif job is lane.jobs[0] and overrun is None:
                    self._blame(job)
                elif job.crashes:
                    self._suspects.append(job)
                else:
                    self._backlogs[job.lane].put_back(job)
        self._dispatch()

    def receive(self, lane: Lane, replies: list[Reply]) -> None:
        now = time.monotonic()
        for response, seconds, failed in replies:
            job = lane.pop_running()
            job.answer(response)
            self._metrics.extraction_seconds.observe(seconds)
            self._metrics.queue_seconds.observe(now - job.submitted - seconds)
            if failed:
                self._metrics.errors.labels(
                    pb.ExtractResponse.FromString(response).error.reason
                ).inc()
        self.unanswered -= len(replies)
        self._dispatch()

    def _dispatch(self) -> None:
        """Fill every lane that has room, the least loaded worker first, with one write each."""
        if self._suspects:
            self._dispatch_suspects()
        for index, backlog in enumerate(self._backlogs):
            filled = set()
            while backlog and (lane := _freest_lane(self.workers, index)):
                lane.assign(backlog.take())
                filled.add(lane)
            for lane in filled:
                lane.flush()

    def _dispatch_suspects(self) -> None:
        """Suspects never share a worker, so the next crash tells the culprit from the bystander."""
        for job in self._suspects.copy():
            workers = [worker for worker in self.workers if not worker.holds_suspect]
            if job.caller.closed:
                self._suspects.remove(job)
                self.unanswered -= 1
            elif lane := _freest_lane(workers, job.lane):
                self._suspects.remove(job)
                lane.assign(job)
                lane.flush()

    def _blame(self, job: Job) -> None:
        job.crashes += 1
        if job.crashes < MAX_CRASHES:
            asyncio.get_running_loop().call_later(_SUSPECT_PAUSE_SECONDS, self._retry, job)
        else:
            self._fail(job, WorkerCrashedError(f"{job.crashes} workers died reading this text"))

    def _retry(self, suspect: Job) -> None:
        self._suspects.append(suspect)
        self._dispatch()

    def _fail(self, job: Job, error: CqeError) -> None:
        self.unanswered -= 1
        self._metrics.errors.labels(error.reason).inc()
        job.answer(refusal(job.request, error).SerializeToString())


def _freest_lane(workers: list[WorkerProcess], index: int) -> Lane | None:
    with_room = [worker for worker in workers if worker.lanes[index].has_room]
    return min(with_room, key=lambda worker: worker.load).lanes[index] if with_room else None
