"""A request on its way to a worker, and the lane that its size gives it."""

import bisect
from dataclasses import dataclass
from typing import Protocol

# A worker runs one thread for each class of size, so that a sentence never waits for a document,
# nor an article for a book. These are the largest requests, in bytes, of all lanes but the last.
_LANE_SIZES = (4 * 1024, 64 * 1024)
LANES = len(_LANE_SIZES) + 1

# Even an empty text takes as long as about this many bytes do.
_FIXED_COST = 32


def lane_for(size: int) -> int:
    return bisect.bisect_left(_LANE_SIZES, size)


class Caller(Protocol):
    """Whom a job is for. `deadline` is on the `time.monotonic` clock."""

    deadline: float
    closed: bool

    def wake(self) -> None: ...


# No repr, which would carry the text into asyncio's own error reports.
@dataclass(slots=True, eq=False, repr=False)
class Job:
    """`crashes` counts the workers that died while they were reading this text."""

    caller: Caller
    request: bytes
    submitted: float
    response: bytes | None = None
    crashes: int = 0

    @property
    def lane(self) -> int:
        return lane_for(len(self.request))

    @property
    def cost(self) -> int:
        """Time is linear in the text, so work is counted in bytes."""
        return len(self.request) + _FIXED_COST

    def answer(self, response: bytes) -> None:
        self.response = response
        self.caller.wake()
