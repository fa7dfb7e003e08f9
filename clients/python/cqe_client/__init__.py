"""Sync and async clients for CQE server.

Every message and enum of the schema is in `cqe_client.v1`.
"""

from cqe_client._async import AsyncClient
from cqe_client._errors import TextError, raise_for_error
from cqe_client._sync import Client
from cqe_client.v1.quantity_pb2 import Quantity
from cqe_client.v1.quantity_service_pb2 import ExtractOptions, ExtractRequest, ExtractResponse

__all__ = [
    "AsyncClient",
    "Client",
    "ExtractOptions",
    "ExtractRequest",
    "ExtractResponse",
    "Quantity",
    "TextError",
    "raise_for_error",
]
