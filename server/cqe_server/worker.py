"""A worker process: one extractor, and a thread for each lane that the front process opened.

It is started as `python -m cqe_server.worker FD...`, with its pickled settings on standard input.
"""

import contextlib
import ctypes
import gc
import json
import logging
import os
import pickle
import signal
import socket
import sys
import threading
import time
import warnings
from typing import NoReturn

from google.protobuf.message import DecodeError

import cqe
from cqe.errors import ExtractionTimeoutError
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.frames import REQUEST_HEADER, response_frame
from cqe_server.logs import configure_logging
from cqe_server.messages import error_response, respond
from cqe_server.messages.options import read_timeout
from cqe_server.messages.serialized import undecodable_response
from cqe_server.settings import WorkerSettings

log = logging.getLogger("cqe_server.worker")

_PR_SET_PDEATHSIG = 1
_LARGE_REQUEST_BYTES = 64 * 1024
# How long a lane waits for its turn while another holds the interpreter. The default is 5 ms.
_THREAD_SWITCH_SECONDS = 0.001


def main() -> NoReturn:
    _die_with_parent()
    # A service manager may signal every process at once. The front decides when the work is done.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    configure_logging("warning")
    # Warnings from spaCy can quote the text.
    warnings.simplefilter("ignore")
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)

    settings: WorkerSettings = pickle.load(sys.stdin.buffer)
    first_lane, *other_lanes = (socket.socket(fileno=int(fd)) for fd in sys.argv[1:])
    try:
        extractor = cqe.Extractor(
            pipeline=settings.pipeline, units=settings.units, limits=settings.limits
        )
    except cqe.SetupError as error:
        _report(first_lane, str(error), failed=True)
        os._exit(1)
    # The models and tables live for ever, so the collector need not walk them again.
    gc.freeze()
    _report(first_lane, extractor.model_ids, failed=False)

    for lane in other_lanes:
        threading.Thread(target=_serve, args=(lane, extractor, settings)).start()
    _serve(first_lane, extractor, settings)


def _die_with_parent() -> None:
    """Elsewhere than on Linux, a worker ends once an idle lane finds its socket closed."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _release_memory() -> None:
    """glibc would keep, for good, what one document needed."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _report(lane: socket.socket, report: object, failed: bool) -> None:
    with contextlib.suppress(ConnectionError):
        lane.sendall(response_frame(json.dumps(report).encode(), 0.0, failed))


def _serve(lane: socket.socket, extractor: cqe.Extractor, settings: WorkerSettings) -> NoReturn:
    """Answer in order until the front hangs up. The end of any lane is the end of the process."""
    incoming = lane.makefile("rb")
    try:
        while header := incoming.read(REQUEST_HEADER.size):
            size, deadline = REQUEST_HEADER.unpack(header)
            # One write for each, so that after a crash the front knows which text was running.
            lane.sendall(_reply(incoming.read(size), deadline, extractor, settings))
            if size > _LARGE_REQUEST_BYTES:
                _release_memory()
    except ConnectionError:
        pass
    except BaseException:
        log.exception("worker failed")
        os._exit(1)
    os._exit(0)


def _reply(
    request: bytes, deadline: float, extractor: cqe.Extractor, settings: WorkerSettings
) -> bytes:
    started = time.monotonic()
    response = _answer(request, deadline - started, extractor, settings)
    serialized = response.SerializeToString()
    return response_frame(serialized, time.monotonic() - started, response.HasField("error"))


def _answer(
    serialized: bytes, seconds_left: float, extractor: cqe.Extractor, settings: WorkerSettings
) -> pb.ExtractResponse:
    try:
        request = pb.ExtractRequest.FromString(serialized)
    except DecodeError:
        return undecodable_response(serialized)
    if seconds_left < 1e-6:
        return error_response(request.id, ExtractionTimeoutError("the call's deadline has passed"))
    if seconds_left < settings.limits.max_timeout:
        timeout = read_timeout(request.options)
        if timeout is None or seconds_left < timeout:
            request.options.timeout.FromMicroseconds(int(seconds_left * 1e6))
    return respond(extractor, request, settings.max_response_bytes)


if __name__ == "__main__":
    main()
