"""Answers one request. The server's workers and the embedded command line both come here."""

import logging
from typing import TYPE_CHECKING

from cqe.errors import CqeError
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.errors import ResponseTooLargeError, describe, status_code
from cqe_server.messages.options import read_options
from cqe_server.messages.quantities import UNIT_KINDS, write_quantity
from cqe_server.settings import MAX_RESPONSE_BYTES, MIB

if TYPE_CHECKING:
    from cqe import Extractor
    from cqe.units import Catalogue

log = logging.getLogger(__name__)

# What every stock stub accepts, and so what a request that names no limit gets.
DEFAULT_RESPONSE_BYTES = 4 * MIB


def respond(
    extractor: "Extractor", request: pb.ExtractRequest, max_response_bytes: int = MAX_RESPONSE_BYTES
) -> pb.ExtractResponse:
    """Never raises: a failure becomes the response's `error`.

    `max_response_bytes` is the most that the request's option of the same name can allow.
    """
    try:
        options = read_options(request.options) if request.HasField("options") else None
        response = pb.ExtractResponse(id=request.id)
        add_quantity = response.quantities.add
        for quantity in extractor.iter_quantities(request.text, options):
            write_quantity(add_quantity(), quantity)
        _check_size(response.ByteSize(), request.options.max_response_bytes, max_response_bytes)
    except CqeError as error:
        return error_response(request.id, error)
    except Exception as error:
        log.exception("extraction failed")
        return error_response(request.id, CqeError(f"internal error: {type(error).__name__}"))
    return response


def error_response(request_id: str, error: CqeError) -> pb.ExtractResponse:
    details = pb.Error(
        code=status_code(error).value[0], reason=error.reason, message=describe(error)
    )
    response = pb.ExtractResponse(id=request_id, error=details)
    if response.ByteSize() > DEFAULT_RESPONSE_BYTES:
        # Echoing such an id would end the caller's stream.
        response.ClearField("id")
    return response


def response_limit(requested: int, max_response_bytes: int) -> int:
    """The size in force for a request whose `max_response_bytes` option is `requested`."""
    return min(requested or DEFAULT_RESPONSE_BYTES, max_response_bytes)


def _check_size(size: int, requested: int, max_response_bytes: int) -> None:
    limit = response_limit(requested, max_response_bytes)
    if size > limit:
        remedy = "raise that option, or split" if size <= max_response_bytes else "split"
        raise ResponseTooLargeError(
            f"the response is {size} bytes and max_response_bytes is {limit}: {remedy} the text"
        )


def list_units(catalogue: "Catalogue", request: pb.ListUnitsRequest) -> pb.ListUnitsResponse:
    """Raises `UnknownDimensionError`, since this response has no `error` of its own."""
    response = pb.ListUnitsResponse()
    for entry in catalogue.entries(dimension=request.dimension, spelling=request.spelling):
        unit = response.units.add(words=entry.words, symbols=entry.symbols).unit
        unit.name = entry.unit.name
        unit.kind = UNIT_KINDS[entry.unit.kind]
        unit.dimension = entry.unit.dimension
        unit.ucum = entry.unit.ucum
        unit.currency_code = entry.unit.currency_code
    return response
