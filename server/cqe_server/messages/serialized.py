"""Looks into serialized messages, for the front process, which passes them on unparsed.

The schema's own classes refuse a whole message, or a whole batch, over one byte of invalid UTF-8.
The classes here read the same fields as plain bytes.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from google.protobuf import descriptor_pb2, message_factory
from google.protobuf.message import DecodeError

from cqe.errors import CqeError, InvalidTextError, TextTooLargeError
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.errors import InvalidMessageError, ResponseTooLargeError
from cqe_server.messages.responses import error_response, response_limit


@cache
def _raw_classes() -> dict[str, Any]:
    field = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="raw.proto", syntax="proto3")
    request = file.message_type.add(name="Request")
    request.field.add(name="id", number=1, type=field.TYPE_BYTES)
    request.field.add(name="text", number=2, type=field.TYPE_BYTES)
    # A batch of requests and a batch of responses have the same shape.
    batch = file.message_type.add(name="Batch")
    batch.field.add(name="items", number=1, type=field.TYPE_BYTES, label=field.LABEL_REPEATED)
    return message_factory.GetMessages([file])


def _raw_request(request: bytes) -> Any:
    """Its `id` and `text`, which are empty if the bytes are no message at all."""
    try:
        return _raw_classes()["Request"].FromString(request)
    except DecodeError:
        return _raw_classes()["Request"]()


def refusal(request: bytes, error: CqeError) -> pb.ExtractResponse:
    return error_response(_raw_request(request).id.decode(errors="replace"), error)


def undecodable_response(request: bytes) -> pb.ExtractResponse:
    """Say what is wrong with a request that `ExtractRequest.FromString` refused."""
    try:
        _raw_request(request).text.decode()
    except UnicodeDecodeError as error:
        return refusal(request, InvalidTextError(f"the text is not UTF-8 at byte {error.start}"))
    return refusal(
        request, InvalidMessageError("not an ExtractRequest, or its id or an option is not UTF-8")
    )


def check_text_size(request: bytes, limit: int) -> None:
    if len(request) > limit and len(_raw_request(request).text) > limit:
        raise TextTooLargeError(f"the text is over the limit of {limit} bytes (max_text_bytes)")


def split_batch(batch: bytes) -> Sequence[bytes]:
    try:
        requests: Sequence[bytes] = _raw_classes()["Batch"].FromString(batch).items
    except DecodeError:
        raise InvalidMessageError("not a BatchExtractRequest") from None
    return requests


def join_batch(
    requests: Sequence[bytes], responses: Sequence[bytes], max_response_bytes: int
) -> bytes:
    """Make one message that the caller can receive, by turning the largest answers into errors."""
    batch = _raw_classes()["Batch"](items=responses)
    size = batch.ByteSize()
    if size > response_limit(0, max_response_bytes):
        limit = max(response_limit(_requested_bytes(each), max_response_bytes) for each in requests)
        limit = max(limit, response_limit(0, max_response_bytes))
        error = ResponseTooLargeError(
            f"the batch's response is {size} bytes and max_response_bytes is {limit}: "
            "send this text in a smaller batch"
        )
        for index in sorted(range(len(responses)), key=lambda index: -len(responses[index])):
            refused = refusal(requests[index], error).SerializeToString()
            saving = len(responses[index]) - len(refused)
            if size > limit and saving > 0:
                batch.items[index] = refused
                size -= saving
    serialized: bytes = batch.SerializeToString()
    return serialized


def _requested_bytes(request: bytes) -> int:
    try:
        return pb.ExtractRequest.FromString(request).options.max_response_bytes
    except DecodeError:
        return 0
