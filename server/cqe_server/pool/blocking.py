"""The pool, for code that has no event loop."""

import asyncio
import threading
from collections.abc import Coroutine, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, Self, TypeVar

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.metrics import Metrics
from cqe_server.pool.flow import Flow
from cqe_server.pool.supervisor import Pool
from cqe_server.settings import WorkerSettings

_T = TypeVar("_T")


class BlockingPool:
    """Runs a `Pool` on a thread of its own. Entering it waits until every worker is warm."""

    def __init__(self, settings: WorkerSettings, workers: int) -> None:
        self._pool = Pool(settings, workers, Metrics())

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        try:
            self._call(self._pool.__aenter__())
            self._call(self._pool.wait_until_warm())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._call(_cancel_other_tasks())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stream(self, requests: Iterable[pb.ExtractRequest]) -> Iterator[pb.ExtractResponse]:
        """Yield each response, in order, as soon as it is ready.

        `requests` is read on another thread, a bounded way ahead, so it may block. What it raises
        is raised here, after the responses to all that it gave before.
        """
        flow = self._pool.open_flow()
        outcome: Future[None] = Future()
        threading.Thread(target=self._feed, args=(requests, flow, outcome), daemon=True).start()
        while (response := self._call(_collect(flow))) is not None:
            yield pb.ExtractResponse.FromString(response)
        outcome.result()

    def _feed(
        self, requests: Iterable[pb.ExtractRequest], flow: Flow, outcome: Future[None]
    ) -> None:
        try:
            for request in requests:
                self._call(_submit(flow, request.SerializeToString()))
        except BaseException as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(flow.finish)

    def _call(self, coroutine: Coroutine[Any, Any, _T]) -> _T:
        try:
            future = asyncio.run_coroutine_threadsafe(coroutine, self._loop)
        except RuntimeError:
            # The pool was left while `requests` was still being read.
            coroutine.close()
            raise
        return future.result()


async def _submit(flow: Flow, request: bytes) -> None:
    await flow.wait_for_room()
    flow.submit(request)


async def _collect(flow: Flow) -> bytes | None:
    return await anext(flow, None)


async def _cancel_other_tasks() -> None:
    """The pool's supervisor is among them, and stops its workers as it ends."""
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
