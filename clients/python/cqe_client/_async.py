"""The asyncio client."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Iterable
from typing import TYPE_CHECKING, Self, TypeVar, cast

import grpc

from cqe_client._async_stream import AsyncStream
from cqe_client._channel import channel_options, response_limit
from cqe_client._defaults import Defaults
from cqe_client._requests import Prepared, Text, refuse_single_text
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_client.v1.quantity_service_pb2_grpc import QuantityServiceStub

if TYPE_CHECKING:
    from cqe_client.v1.quantity_service_pb2_grpc import QuantityServiceAsyncStub

_Request = TypeVar("_Request")
_Response = TypeVar("_Response")


class AsyncClient:
    """`Client` for asyncio, with the same arguments. Make it in the event loop that will use it."""

    def __init__(
        self,
        target: str | grpc.aio.Channel = "127.0.0.1:50051",
        *,
        credentials: grpc.ChannelCredentials | None = None,
        options: pb.ExtractOptions | None = None,
        timeout: float = 90.0,
        reconnect_timeout: float = 30.0,
        max_response_bytes: int | None = None,
    ) -> None:
        limit = response_limit(target, credentials, max_response_bytes)
        self._defaults = Defaults(options, timeout, reconnect_timeout, limit)
        self._owns_channel = isinstance(target, str)
        settings = channel_options(limit)
        if not isinstance(target, str):
            self._channel = target
        elif credentials is None:
            self._channel = grpc.aio.insecure_channel(target, settings)
        else:
            self._channel = grpc.aio.secure_channel(target, credentials, settings)
        self._stub = cast("QuantityServiceAsyncStub", QuantityServiceStub(self._channel))

    async def extract(
        self, text: Text, options: pb.ExtractOptions | None = None, *, timeout: float | None = None
    ) -> pb.ExtractResponse:
        """Reads one text, in a call of its own that waits behind no stream."""
        return (await self.batch([text], options, timeout=timeout))[0]

    async def batch(
        self,
        texts: Iterable[Text],
        options: pb.ExtractOptions | None = None,
        *,
        timeout: float | None = None,
    ) -> list[pb.ExtractResponse]:
        """Reads up to the server's `max_batch_size` texts in one call, and answers in order."""
        batch = self._defaults.prepare_batch(texts, options)
        request = pb.BatchExtractRequest(requests=[prepared.request for prepared in batch])
        responses = (await self._call(self._stub.BatchExtract, request, timeout)).responses
        return [sent.answer(response) for sent, response in zip(batch, responses, strict=True)]

    def stream(
        self,
        texts: Iterable[Text] | AsyncIterable[Text],
        options: pb.ExtractOptions | None = None,
        *,
        timeout: float | None = None,
    ) -> AsyncGenerator[pb.ExtractResponse, None]:
        """Yields one response for each text, in order, as soon as it arrives.

        Another task reads `texts`, a bounded way ahead, so it may be endless. What it raises is
        raised here, after the responses before it. If the connection breaks, the unanswered texts
        are sent again. Closing the generator, or cancelling the task that awaits it, cancels the
        stream. `timeout` covers the whole stream, which has none by default.
        """
        refuse_single_text(texts)
        stream = AsyncStream(self._stub, self._defaults.stream_retries(timeout))
        return stream.run(self._prepare_each(texts, options))

    async def info(self, *, timeout: float | None = None) -> pb.GetInfoResponse:
        """Returns the server's version, models and limits."""
        return await self._call(self._stub.GetInfo, pb.GetInfoRequest(), timeout)

    async def list_units(
        self, *, dimension: str = "", spelling: str = "", timeout: float | None = None
    ) -> list[pb.CatalogueEntry]:
        """Returns the units that match every filter given, sorted by name."""
        request = pb.ListUnitsRequest(dimension=dimension, spelling=spelling)
        return list((await self._call(self._stub.ListUnits, request, timeout)).units)

    async def close(self) -> None:
        """Closes the channel, if the client opened it, which cancels the calls in progress."""
        if self._owns_channel:
            await self._channel.close(None)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def _prepare_each(
        self, texts: Iterable[Text] | AsyncIterable[Text], options: pb.ExtractOptions | None
    ) -> AsyncIterator[Prepared]:
        if isinstance(texts, AsyncIterable):
            async for text in texts:
                yield self._defaults.prepare(text, options)
        else:
            for text in texts:
                yield self._defaults.prepare(text, options)

    async def _call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[_Request, _Response]",
        request: _Request,
        timeout: float | None,
    ) -> _Response:
        retries = self._defaults.call_retries(timeout)
        while True:
            try:
                return await method(request, timeout=retries.time_left())
            except grpc.RpcError as error:
                await asyncio.sleep(retries.delay_after(error))
