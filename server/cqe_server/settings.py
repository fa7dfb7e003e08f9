"""What an operator can set. This module imports nothing heavy, so that `cqe --help` is quick."""

from dataclasses import dataclass, field
from pathlib import Path

from cqe.options import Limits

MIB = 1024 * 1024
# The default for the most that a request's `max_response_bytes` can allow.
MAX_RESPONSE_BYTES = 64 * MIB


@dataclass(frozen=True, slots=True, kw_only=True)
class WorkerSettings:
    """What a worker needs to build its extractor and to answer."""

    pipeline: str | None = None
    units: Path | None = None
    limits: Limits = field(default_factory=Limits)
    max_response_bytes: int = MAX_RESPONSE_BYTES


@dataclass(frozen=True, slots=True, kw_only=True)
class TlsFiles:
    """PEM files. With `client_ca`, every client must show a certificate that it signed."""

    cert: Path
    key: Path
    client_ca: Path | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerSettings:
    """The flags of `cqe serve`, which describes each."""

    host: str = "127.0.0.1"
    port: int = 50051
    metrics_port: int | None = None
    tls: TlsFiles | None = None
    workers: int = 1
    worker: WorkerSettings = field(default_factory=WorkerSettings)
    max_batch_size: int = 1024
    max_streams: int = 1024
    max_queue_bytes: int = 4 * MIB
    drain_timeout: float = 30.0

    @property
    def max_message_bytes(self) -> int:
        """Well above the text limit, since a message over this cap ends its stream."""
        return max(32 * MIB, 4 * self.worker.limits.max_text_bytes)
