"""The handlers of `cqe.v1.QuantityService`. Texts and their answers pass through as bytes."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeAlias

import grpc
from google.protobuf.message import DecodeError

import cqe
from cqe.units import Catalogue
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server import messages
from cqe_server.admission import Admission
from cqe_server.errors import (
    BatchTooLargeError,
    InvalidMessageError,
    ShuttingDownError,
    TooManyStreamsError,
    describe,
    status_code,
)
from cqe_server.messages.serialized import join_batch, split_batch
from cqe_server.metrics import Metrics
from cqe_server.pool import Flow, Pool
from cqe_server.settings import ServerSettings

log = logging.getLogger(__name__)

SERVICE_NAME = "cqe.v1.QuantityService"
# The trailer in which a failed call gives what `Error.reason` gives for a failed text.
REASON_TRAILER = "cqe-error-reason"

Context: TypeAlias = "grpc.aio.ServicerContext[bytes, bytes]"
Handler: TypeAlias = Callable[[Any, Context], Awaitable[bytes | None]]


class QuantityService:
    def __init__(
        self, settings: ServerSettings, pool: Pool, catalogue: Catalogue, metrics: Metrics
    ) -> None:
        self._settings = settings
        self._pool = pool
        self._catalogue = catalogue
        self._metrics = metrics
        self._admission = Admission(settings.max_queue_bytes * settings.workers)
        self._stream_readers: set[asyncio.Task[None]] = set()
        self._draining = False
        self._open_calls = 0
        self._idle = asyncio.Event()
        self._idle.set()
        metrics.streams.set_function(lambda: len(self._stream_readers))

    def handlers(self) -> grpc.GenericRpcHandler:
        stream, unary = grpc.stream_stream_rpc_method_handler, grpc.unary_unary_rpc_method_handler
        return grpc.method_handlers_generic_handler(
            SERVICE_NAME,
            {
                "Extract": stream(self._as_call("Extract", self._extract)),
                "BatchExtract": unary(self._as_call("BatchExtract", self._batch_extract)),
                "GetInfo": unary(self._as_call("GetInfo", self._get_info)),
                "ListUnits": unary(self._as_call("ListUnits", self._list_units)),
            },
        )

    def drain(self) -> None:
        """Stop reading every stream. Each ends once what it has accepted is answered."""
        self._draining = True
        for reader in self._stream_readers:
            reader.cancel()

    @property
    def is_idle(self) -> bool:
        return self._idle.is_set()

    async def wait_until_idle(self) -> None:
        await self._idle.wait()

    async def _extract(self, _requests: object, context: Context) -> None:
        if self._draining:
            raise ShuttingDownError("the server is shutting down: connect again")
        if len(self._stream_readers) >= self._settings.max_streams:
            raise TooManyStreamsError(
                f"max_streams is {self._settings.max_streams}, and that many are open"
            )
        with self._pool.open_flow(context.time_remaining()) as flow:
            async with self._reading(context, flow) as reader:
                async for response in flow:
                    await context.write(response)
        if reader.cancelled():
            raise ShuttingDownError(
                "the server is shutting down: connect again, and resend what is unanswered"
            )
        reader.result()

    @contextlib.asynccontextmanager
    async def _reading(self, context: Context, flow: Flow) -> AsyncIterator[asyncio.Task[None]]:
        reader = asyncio.create_task(_read_requests(context, flow))
        reader.add_done_callback(lambda _: flow.finish())
        self._stream_readers.add(reader)
        try:
            yield reader
        finally:
            self._stream_readers.remove(reader)
            reader.cancel()

    async def _batch_extract(self, batch: bytes, context: Context) -> bytes:
        requests = split_batch(batch)
        if len(requests) > self._settings.max_batch_size:
            raise BatchTooLargeError(
                f"the batch has {len(requests)} requests "
                f"and max_batch_size is {self._settings.max_batch_size}"
            )
        with (
            self._admission.admit(len(batch)),
            self._pool.open_flow(context.time_remaining()) as flow,
        ):
            flow.submit(*requests)
            flow.finish()
            responses = [response async for response in flow]
        return join_batch(requests, responses, self._settings.worker.max_response_bytes)

    async def _get_info(self, _request: bytes, _context: Context) -> bytes:
        await self._pool.wait_until_warm()
        settings = self._settings
        limits = pb.Limits(
            max_text_bytes=settings.worker.limits.max_text_bytes,
            max_batch_size=settings.max_batch_size,
            max_response_bytes=settings.worker.max_response_bytes,
            max_streams=settings.max_streams,
            max_message_bytes=settings.max_message_bytes,
        )
        limits.max_timeout.FromTimedelta(timedelta(seconds=settings.worker.limits.max_timeout))
        return pb.GetInfoResponse(
            version=cqe.__version__,
            models=self._pool.model_ids,
            limits=limits,
            workers=settings.workers,
        ).SerializeToString()

    async def _list_units(self, serialized: bytes, _context: Context) -> bytes:
        try:
            request = pb.ListUnitsRequest.FromString(serialized)
        except DecodeError:
            raise InvalidMessageError("not a ListUnitsRequest, or a filter is not UTF-8") from None
        return messages.list_units(self._catalogue, request).SerializeToString()

    def _as_call(self, method: str, handler: Handler) -> Handler:
        """Count the handler's calls, and end one that raises with the error's status."""
        calls = self._metrics.calls.labels(method)

        async def call(request: Any, context: Context) -> bytes | None:
            calls.inc()
            self._open_calls += 1
            self._idle.clear()
            try:
                return await handler(request, context)
            except cqe.CqeError as error:
                self._metrics.errors.labels(error.reason).inc()
                log.debug("call refused", extra={"method": method, "reason": error.reason})
                await context.abort(
                    status_code(error), describe(error), ((REASON_TRAILER, error.reason),)
                )
            finally:
                self._open_calls -= 1
                if not self._open_calls:
                    self._idle.set()

        return call


async def _read_requests(context: Context, flow: Flow) -> None:
    """While this waits for room, HTTP/2 flow control holds the client back."""
    while isinstance(request := await context.read(), bytes):
        flow.submit(request)
        await flow.wait_for_room()
