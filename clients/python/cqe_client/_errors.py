"""A response's `error` as an exception, for callers who want one."""

import grpc

from cqe_client.v1.quantity_service_pb2 import ExtractResponse


class TextError(Exception):
    """One text was not read. `reason` is a stable name, such as "TEXT_TOO_LARGE"."""

    def __init__(self, code: grpc.StatusCode, reason: str, message: str) -> None:
        super().__init__(code, reason, message)
        self.code = code
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return f"{self.reason}: {self.message}"


def raise_for_error(response: ExtractResponse) -> ExtractResponse:
    """Returns `response`, or raises `TextError` if it has an `error`."""
    if not response.HasField("error"):
        return response
    error = response.error
    codes = (code for code in grpc.StatusCode if code.value[0] == error.code)
    raise TextError(next(codes, grpc.StatusCode.UNKNOWN), error.reason, error.message)
