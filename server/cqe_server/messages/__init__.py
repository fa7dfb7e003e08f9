"""Translates between the library's types and the schema's messages."""

from cqe_server.messages.responses import (
    DEFAULT_RESPONSE_BYTES,
    error_response,
    list_units,
    respond,
)
from cqe_server.settings import MAX_RESPONSE_BYTES

__all__ = [
    "DEFAULT_RESPONSE_BYTES",
    "MAX_RESPONSE_BYTES",
    "error_response",
    "list_units",
    "respond",
]
