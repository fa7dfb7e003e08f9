"""A stream that outlives its connections, on asyncio."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Callable
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING

import grpc

from cqe_client._backlog import Backlog
from cqe_client._requests import Prepared
from cqe_client._retries import Retries, is_outage
from cqe_client.v1.quantity_service_pb2 import ExtractRequest, ExtractResponse

if TYPE_CHECKING:
    from cqe_client.v1.quantity_service_pb2_grpc import QuantityServiceAsyncStub


class AsyncStream:
    """One task reads the caller's texts, another sends them, and the caller's receives."""

    def __init__(self, stub: "QuantityServiceAsyncStub", retries: Retries) -> None:
        self._stub = stub
        self._retries = retries
        self._backlog = Backlog()
        self._changed = asyncio.Event()

    async def run(self, requests: AsyncIterable[Prepared]) -> AsyncGenerator[ExtractResponse, None]:
        reader = asyncio.create_task(self._read(requests))
        try:
            while await self._await_work():
                try:
                    async with aclosing(self._exchange()) as responses:
                        async for response in responses:
                            yield response
                except grpc.RpcError as error:
                    # An outage with nothing unanswered costs nothing: the next text reconnects.
                    if self._backlog or not is_outage(error):
                        await asyncio.sleep(self._retries.delay_after(error))
        finally:
            reader.cancel()
        if self._backlog.input_error is not None:
            raise self._backlog.input_error

    async def _read(self, requests: AsyncIterable[Prepared]) -> None:
        failure = None
        try:
            async for prepared in requests:
                self._backlog.add(prepared)
                self._changed.set()
                await self._until(self._backlog.has_room)
        except BaseException as error:  # Raised again in the caller's task.
            failure = error
        self._backlog.end_input(failure)
        self._changed.set()

    async def _await_work(self) -> bool:
        """False once every text is answered. At the deadline it is true, and the call fails."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._retries.time_left()):
                await self._until(self._backlog.ready_to_send)
        return bool(self._backlog) or not self._backlog.input_ended

    async def _exchange(self) -> AsyncGenerator[ExtractResponse, None]:
        call = self._stub.Extract(timeout=self._retries.time_left())
        sender = asyncio.create_task(self._send(call))
        try:
            async for response in call:
                self._retries.reset()
                answer = self._backlog.answer(response)
                self._changed.set()
                yield answer
            self._backlog.check_answered()
        finally:
            call.cancel()
            sender.cancel()
            self._backlog.rewind()

    async def _send(
        self, call: "grpc.aio.StreamStreamCall[ExtractRequest, ExtractResponse]"
    ) -> None:
        # The receiver learns of a failed call from its status.
        with suppress(grpc.RpcError, grpc.aio.InternalError, asyncio.InvalidStateError):
            while True:
                await self._until(self._backlog.ready_to_send)
                request = self._backlog.next_to_send()
                if request is None:
                    break
                await call.write(request)
            await call.done_writing()

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()
