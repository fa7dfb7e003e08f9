"""How the front process and a worker talk over a socket: a header, then a serialized message.

A worker's first frame reports its start-up, as JSON: its model ids, or why it failed.
"""

import struct

# The size of the request, and its call's deadline on the `time.monotonic` clock.
REQUEST_HEADER = struct.Struct("<Id")
# The size of the response, the seconds it took, and whether it holds an error.
RESPONSE_HEADER = struct.Struct("<Id?")


def request_frame(request: bytes, deadline: float) -> bytes:
    return REQUEST_HEADER.pack(len(request), deadline) + request


def response_frame(response: bytes, seconds: float, failed: bool) -> bytes:
    return RESPONSE_HEADER.pack(len(response), seconds, failed) + response
