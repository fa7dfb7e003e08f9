"""Worker processes that answer requests in order, in bounded memory, and are replaced if they die.

Code with no event loop, such as `cqe extract --workers`, uses `BlockingPool`:

    with BlockingPool(WorkerSettings(units=path), workers=4) as pool:  # may raise cqe.SetupError
        for response in pool.stream(requests):  # ExtractRequest in, ExtractResponse out
            ...

The server uses `Pool` itself. A caller opens a `Flow` and submits serialized requests to it. Each
waits as a `Job` in the `Scheduler` until a `Lane` of a `WorkerProcess` has room for it.
"""

from cqe_server.pool.blocking import BlockingPool
from cqe_server.pool.flow import Flow
from cqe_server.pool.supervisor import Pool
from cqe_server.settings import WorkerSettings

__all__ = ["BlockingPool", "Flow", "Pool", "WorkerSettings"]
