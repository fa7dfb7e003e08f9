"""Extracts on a server."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from cqe.errors import TextTooLargeError
from cqe_client import Client
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli.engines.base import answer_through, request_for
from cqe_server.cli.records import Answer, Record
from cqe_server.cli.terminal import CommandError


class RemoteEngine:
    def __init__(self, client: Client, options: pb.ExtractOptions) -> None:
        self._client = client
        self._options = options
        limits = client.info().limits
        self.max_text_bytes = limits.max_text_bytes
        self._max_message_bytes = limits.max_message_bytes
        self._check_options()

    def answer(self, records: Iterator[Record]) -> Generator[Answer, None, None]:
        sendable = map(self._fit_for_transport, records)
        return answer_through(self._client.stream, sendable, self._options)

    def _check_options(self) -> None:
        probe = pb.ExtractRequest(options=self._options)
        # These two can fail even an empty text.
        probe.options.ClearField("timeout")
        probe.options.ClearField("max_response_bytes")
        response = self._client.extract(probe)
        if response.HasField("error"):
            raise CommandError(response.error.message)

    def _fit_for_transport(self, record: Record) -> Record:
        """A message over the transport's cap would end the stream, not just fail its text."""
        size = request_for(record, self._options).ByteSize()
        if size <= self._max_message_bytes:
            return record
        limit = f"the limit for a text is {self.max_text_bytes} bytes"
        error = TextTooLargeError(f"the record is too large: it is {size} bytes, and {limit}")
        return replace(record, text="", error=error)
