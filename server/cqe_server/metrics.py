"""Prometheus metrics. Every label comes from a fixed set, never from a request."""

import contextlib
import socket
import socketserver
import threading
from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    MetricsHandler,
    ProcessCollector,
)

from cqe_server.errors import ServerSetupError

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.calls = Counter("cqe_calls", "Calls started.", ["method"], registry=registry)
        self.requests = Counter("cqe_requests", "Texts accepted.", registry=registry)
        self.errors = Counter(
            "cqe_errors", "Texts and calls that failed.", ["reason"], registry=registry
        )
        self.streams = Gauge("cqe_streams", "Extract streams open.", registry=registry)
        self.queue_depth = Gauge(
            "cqe_queue_depth", "Texts accepted and not yet extracted.", registry=registry
        )
        self.queue_seconds = Histogram(
            "cqe_queue_seconds", "Time that a text waited.", buckets=_SECONDS, registry=registry
        )
        self.extraction_seconds = Histogram(
            "cqe_extraction_seconds", "Time spent on a text.", buckets=_SECONDS, registry=registry
        )
        self.workers = Gauge("cqe_workers", "Workers ready.", registry=registry)
        self.worker_restarts = Counter(
            "cqe_worker_restarts", "Workers replaced.", ["cause"], registry=registry
        )
        # A series that starts at 1 would hide the first restart from `increase()`.
        for cause in ("crash", "overrun"):
            self.worker_restarts.labels(cause)


@contextlib.contextmanager
def serve_metrics(metrics: Metrics, host: str, port: int) -> Iterator[int]:
    """Serve `metrics` over HTTP from a thread, and yield the bound port.

    prometheus-client's own `start_http_server` looks up the machine's name, which can go to DNS.
    """

    class Server(socketserver.ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        allow_reuse_address = True
        daemon_threads = True

        def handle_error(self, request: object, client_address: object) -> None:
            """A scraper that hangs up is not worth a traceback."""

    try:
        server = Server((host, port), MetricsHandler.factory(metrics.registry))
    except OSError as error:
        raise ServerSetupError(f"cannot serve metrics on port {port}: {error.strerror}") from error
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
