"""What a client's calls get unless they bring their own. Both clients share it."""

from collections.abc import Iterable
from dataclasses import dataclass

from cqe_client._requests import Prepared, Text, prepare, refuse_single_text
from cqe_client._retries import Retries
from cqe_client.v1.quantity_service_pb2 import ExtractOptions


@dataclass(frozen=True, slots=True)
class Defaults:
    options: ExtractOptions | None
    timeout: float
    reconnect_timeout: float
    max_response_bytes: int

    def prepare(self, text: Text, options: ExtractOptions | None) -> Prepared:
        return prepare(text, self.options if options is None else options, self.max_response_bytes)

    def prepare_batch(
        self, texts: Iterable[Text], options: ExtractOptions | None
    ) -> list[Prepared]:
        refuse_single_text(texts)
        return [self.prepare(text, options) for text in texts]

    def call_retries(self, timeout: float | None) -> Retries:
        return Retries(self.timeout if timeout is None else timeout, self.reconnect_timeout)

    def stream_retries(self, timeout: float | None) -> Retries:
        """A stream may be endless, so it has no default deadline."""
        return Retries(timeout, self.reconnect_timeout)
