"""Turns what callers pass into the requests to send."""

from dataclasses import dataclass

import grpc

from cqe_client.v1.quantity_service_pb2 import (
    Error,
    ExtractOptions,
    ExtractRequest,
    ExtractResponse,
)

Text = str | ExtractRequest


@dataclass(frozen=True, slots=True)
class Prepared:
    """A request that is ready to send.

    A text that protobuf cannot carry travels as an empty one, which keeps its place in the order,
    and is answered with `rejection`.
    """

    request: ExtractRequest
    rejection: Error | None = None

    def answer(self, response: ExtractResponse) -> ExtractResponse:
        return response if self.rejection is None else ExtractResponse(error=self.rejection)


def prepare(text: Text, options: ExtractOptions | None, max_response_bytes: int) -> Prepared:
    """Never alters its arguments. A request's own options replace `options`."""
    request = ExtractRequest()
    if isinstance(text, ExtractRequest):
        request.CopyFrom(text)
    elif isinstance(text, str):
        try:
            text.encode()
        except UnicodeEncodeError as error:
            return Prepared(request, _lone_surrogate(error.start))
        request.text = text
    else:
        raise TypeError(f"expected str or ExtractRequest, not {type(text).__name__}")
    if options is not None and not request.HasField("options"):
        request.options.CopyFrom(options)
    # A response past the channel's receive limit would end the whole call.
    asked = request.options.max_response_bytes or max_response_bytes
    request.options.max_response_bytes = min(asked, max_response_bytes)
    return Prepared(request)


def refuse_single_text(texts: object) -> None:
    if isinstance(texts, str):
        raise TypeError("expected several texts, not one str: use extract(), or pass a list")


def _lone_surrogate(offset: int) -> Error:
    return Error(
        code=grpc.StatusCode.INVALID_ARGUMENT.value[0],
        reason="INVALID_TEXT",
        message=f"the text has a lone surrogate at offset {offset}, so it is not valid Unicode",
    )
