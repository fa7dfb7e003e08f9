"""The errors that only a server raises, and the gRPC status of every error."""

from grpc import StatusCode

from cqe import errors
from cqe.errors import CqeError, SetupError

# Percent-encoding can triple it, and clients accept 8 KiB of trailers.
_MAX_DESCRIPTION_BYTES = 2000


class InvalidMessageError(CqeError):
    reason = "INVALID_MESSAGE"


class BatchTooLargeError(CqeError):
    reason = "BATCH_TOO_LARGE"


class ResponseTooLargeError(CqeError):
    reason = "RESPONSE_TOO_LARGE"


class TooManyStreamsError(CqeError):
    reason = "TOO_MANY_STREAMS"


class OverloadedError(CqeError):
    reason = "OVERLOADED"


class ShuttingDownError(CqeError):
    reason = "SHUTTING_DOWN"


class WorkerCrashedError(CqeError):
    reason = "WORKER_CRASHED"


class NoWorkerError(CqeError):
    reason = "NO_WORKER"


class ServerSetupError(SetupError):
    """A port, a certificate or a worker could not be set up."""


_STATUS_CODES: dict[type[CqeError], StatusCode] = {
    errors.InvalidTextError: StatusCode.INVALID_ARGUMENT,
    errors.InvalidOptionError: StatusCode.INVALID_ARGUMENT,
    errors.TextTooLargeError: StatusCode.INVALID_ARGUMENT,
    errors.ExtractionTimeoutError: StatusCode.DEADLINE_EXCEEDED,
    InvalidMessageError: StatusCode.INVALID_ARGUMENT,
    BatchTooLargeError: StatusCode.INVALID_ARGUMENT,
    ResponseTooLargeError: StatusCode.RESOURCE_EXHAUSTED,
    TooManyStreamsError: StatusCode.RESOURCE_EXHAUSTED,
    OverloadedError: StatusCode.RESOURCE_EXHAUSTED,
    ShuttingDownError: StatusCode.UNAVAILABLE,
    NoWorkerError: StatusCode.UNAVAILABLE,
}


def status_code(error: CqeError) -> StatusCode:
    for kind, code in _STATUS_CODES.items():
        if isinstance(error, kind):
            return code
    return StatusCode.INTERNAL


def describe(error: CqeError) -> str:
    """Its message, which may quote an option of any length, cut to fit in a gRPC trailer."""
    message = str(error).encode(errors="replace")
    if len(message) <= _MAX_DESCRIPTION_BYTES:
        return message.decode()
    return message[:_MAX_DESCRIPTION_BYTES].decode(errors="ignore") + "…"
