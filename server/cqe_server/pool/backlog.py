"""A queue in which callers take turns."""

from collections import OrderedDict, deque

from cqe_server.pool.jobs import Caller, Job


class Backlog:
    """However much one caller has queued, another waits for only one job of it."""

    def __init__(self) -> None:
        self._queues: OrderedDict[Caller, deque[Job]] = OrderedDict()

    def __bool__(self) -> bool:
        return bool(self._queues)

    def add(self, job: Job) -> None:
        self._queues.setdefault(job.caller, deque()).append(job)

    def put_back(self, job: Job) -> None:
        self._queues.setdefault(job.caller, deque()).appendleft(job)

    def take(self) -> Job:
        caller, queue = self._queues.popitem(last=False)
        job = queue.popleft()
        if queue:
            self._queues[caller] = queue
        return job

    def drop(self, caller: Caller) -> int:
        """Forget the caller's jobs, and count them."""
        return len(self._queues.pop(caller, ()))
