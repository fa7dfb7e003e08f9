"""Decides whether, and when, a failed call is tried again."""

import random
import time

import grpc

_FIRST_DELAY = 0.05
_LONGEST_DELAY = 1.0
# INTERNAL is an outage too when a proxy resets the stream of a server that died, and when a write
# races with the end of its stream, whose real status grpc.aio then replaces.
_CUT_OFF = ("RST_STREAM", "Internal error from Core")


class Retries:
    """The deadline and back-off of one call or stream."""

    def __init__(self, timeout: float | None, reconnect_timeout: float) -> None:
        self._deadline = None if timeout is None else time.monotonic() + timeout
        self._reconnect_timeout = reconnect_timeout
        self._give_up_at: float | None = None
        self._delay = _FIRST_DELAY

    def time_left(self) -> float | None:
        """Seconds to the deadline. At zero, gRPC fails a call with DEADLINE_EXCEEDED."""
        return None if self._deadline is None else max(0.0, self._deadline - time.monotonic())

    def reset(self) -> None:
        """Ends an outage, so that the next one gets the whole of `reconnect_timeout`."""
        self._give_up_at = None
        self._delay = _FIRST_DELAY

    def delay_after(self, error: grpc.RpcError) -> float:
        """Returns the seconds to wait before the next try, or raises `error` if there is none."""
        now = time.monotonic()
        if self._give_up_at is None:
            self._give_up_at = now + self._reconnect_timeout
        if not is_outage(error) or now >= self._give_up_at:
            raise error
        delay = min(self._delay * random.uniform(0.5, 1), self._give_up_at - now)
        self._delay = min(self._delay * 2, _LONGEST_DELAY)
        time_left = self.time_left()
        return delay if time_left is None else min(delay, time_left)


def is_outage(error: grpc.RpcError) -> bool:
    if error.code() is grpc.StatusCode.UNAVAILABLE:
        return True
    details = error.details() or ""
    return error.code() is grpc.StatusCode.INTERNAL and any(sign in details for sign in _CUT_OFF)
