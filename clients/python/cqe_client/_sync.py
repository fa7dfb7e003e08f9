"""The blocking client."""

import time
from collections.abc import Generator, Iterable
from typing import Self, TypeVar

import grpc

from cqe_client._channel import channel_options, response_limit
from cqe_client._defaults import Defaults
from cqe_client._requests import Text, refuse_single_text
from cqe_client._sync_stream import SyncStream
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_client.v1.quantity_service_pb2_grpc import QuantityServiceStub

_Request = TypeVar("_Request")
_Response = TypeVar("_Response")


class Client:
    """A thread-safe client on one long-lived channel. Make one and share it.

    A text that cannot be read gets a response with `error` set. A call that fails as a whole raises
    `grpc.RpcError`. Offsets count code points, so `text[span.start : span.end]` is the span.

    Args:
        target: "host:port", or a channel of your own, which `close` leaves open.
        credentials: For TLS and mutual TLS, from `grpc.ssl_channel_credentials`.
        options: For every call that brings none of its own.
        timeout: Seconds allowed for each call but `stream`, retries included.
        reconnect_timeout: Seconds to keep trying an unavailable server. Zero fails at once.
        max_response_bytes: The largest response to ask for and accept: 64 MiB by default, or 4 MiB
            on your own channel, whose receive limit must be at least this.
    """

    def __init__(
        self,
        target: str | grpc.Channel = "127.0.0.1:50051",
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
            self._channel = grpc.insecure_channel(target, settings)
        else:
            self._channel = grpc.secure_channel(target, credentials, settings)
        self._stub = QuantityServiceStub(self._channel)

    def extract(
        self, text: Text, options: pb.ExtractOptions | None = None, *, timeout: float | None = None
    ) -> pb.ExtractResponse:
        """Reads one text, in a call of its own that waits behind no stream."""
        return self.batch([text], options, timeout=timeout)[0]

    def batch(
        self,
        texts: Iterable[Text],
        options: pb.ExtractOptions | None = None,
        *,
        timeout: float | None = None,
    ) -> list[pb.ExtractResponse]:
        """Reads up to the server's `max_batch_size` texts in one call, and answers in order."""
        batch = self._defaults.prepare_batch(texts, options)
        request = pb.BatchExtractRequest(requests=[prepared.request for prepared in batch])
        responses = self._call(self._stub.BatchExtract, request, timeout).responses
        return [sent.answer(response) for sent, response in zip(batch, responses, strict=True)]

    def stream(
        self,
        texts: Iterable[Text],
        options: pb.ExtractOptions | None = None,
        *,
        timeout: float | None = None,
    ) -> Generator[pb.ExtractResponse, None, None]:
        """Yields one response for each text, in order, as soon as it arrives.

        Another thread reads `texts`, a bounded way ahead, so it may be endless. What it raises is
        raised here, after the responses before it. If the connection breaks, the unanswered texts
        are sent again. Closing the generator cancels the stream. `timeout` covers the whole stream,
        which has none by default.
        """
        refuse_single_text(texts)
        stream = SyncStream(self._stub, self._defaults.stream_retries(timeout))
        return stream.run(self._defaults.prepare(text, options) for text in texts)

    def info(self, *, timeout: float | None = None) -> pb.GetInfoResponse:
        """Returns the server's version, models and limits."""
        return self._call(self._stub.GetInfo, pb.GetInfoRequest(), timeout)

    def list_units(
        self, *, dimension: str = "", spelling: str = "", timeout: float | None = None
    ) -> list[pb.CatalogueEntry]:
        """Returns the units that match every filter given, sorted by name."""
        request = pb.ListUnitsRequest(dimension=dimension, spelling=spelling)
        return list(self._call(self._stub.ListUnits, request, timeout).units)

    def close(self) -> None:
        """Closes the channel, if the client opened it, which cancels the calls in progress."""
        if self._owns_channel:
            self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _call(
        self,
        method: "grpc.UnaryUnaryMultiCallable[_Request, _Response]",
        request: _Request,
        timeout: float | None,
    ) -> _Response:
        retries = self._defaults.call_retries(timeout)
        while True:
            try:
                return method(request, timeout=retries.time_left())
            except grpc.RpcError as error:
                time.sleep(retries.delay_after(error))
