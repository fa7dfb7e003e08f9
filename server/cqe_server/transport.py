"""The gRPC server's HTTP/2 options and its listening port."""

import errno
import ipaddress
import logging
import socket

import grpc

from cqe_server.errors import ServerSetupError
from cqe_server.settings import MIB, ServerSettings
from cqe_server.tls import server_credentials

log = logging.getLogger(__name__)


def create_server(settings: ServerSettings) -> grpc.aio.Server:
    options = {
        # Otherwise a second server takes the same port without a word.
        "grpc.so_reuseport": 0,
        "grpc.max_receive_message_length": settings.max_message_bytes,
        # A fixed window. Left to tune itself, it lets a flooding stream buffer ever more.
        "grpc.http2.bdp_probe": 0,
        "grpc.http2.lookahead_bytes": MIB // 4,
        # Clients may ping an idle connection, and a peer that has vanished loses its streams.
        "grpc.http2.min_ping_interval_without_data_ms": 1000,
        "grpc.http2.max_ping_strikes": 0,
        "grpc.keepalive_permit_without_calls": 1,
        "grpc.keepalive_time_ms": 120_000,
        # A burst of calls reaches the handlers, whose refusal names the cause, before gRPC starts
        # to cancel them.
        "grpc.server.max_pending_requests": 10_000,
        "grpc.server.max_pending_requests_hard_limit": 20_000,
    }
    return grpc.aio.server(options=list(options.items()))


def listen(server: grpc.aio.Server, settings: ServerSettings) -> str:
    """Bind the port, and return the address, which tells what port 0 became."""
    address = join_address(settings.host, settings.port)
    credentials = server_credentials(settings.tls) if settings.tls else None
    # gRPC never says why it cannot bind, and is content with only one of a name's addresses.
    obstacle = _try_to_bind(settings.host, settings.port)
    if obstacle and obstacle.errno == errno.EADDRINUSE:
        raise ServerSetupError(f"cannot listen on {address}: {obstacle.strerror}")
    try:
        if credentials:
            port = server.add_secure_port(address, credentials)
        else:
            port = server.add_insecure_port(address)
    except RuntimeError as error:
        cause = obstacle.strerror if obstacle else "set GRPC_VERBOSITY=error to see why"
        raise ServerSetupError(f"cannot listen on {address}: {cause}") from error
    address = join_address(settings.host, port)
    if not credentials and not _is_loopback(settings.host):
        log.warning("listening beyond loopback without TLS", extra={"address": address})
    return address


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _try_to_bind(host: str, port: int) -> OSError | None:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        return error
    return None
