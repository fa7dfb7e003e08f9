"""`cqe serve`."""

import math
import os
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any

import typer

from cqe.options import Limits
from cqe_server.cli.terminal import CommandError, reporting_errors
from cqe_server.cores import usable_cores
from cqe_server.settings import MIB, ServerSettings, TlsFiles, WorkerSettings

_DEFAULT = ServerSettings()
_INT32_MAX = 2**31 - 1
_DAY_SECONDS = 24 * 60 * 60

_NETWORK = "Network"
_EXTRACTION = "Extraction"
_LIMITS = "Limits"
_OPERATION = "Operation"


class LogLevel(StrEnum):
    DEBUG = auto()
    INFO = auto()
    WARNING = auto()
    ERROR = auto()


def _flag(name: str, metavar: str | None, panel: str, help: str, **checks: Any) -> Any:
    """A flag and its twin in the environment: `--max-streams` and `CQE_MAX_STREAMS`."""
    envvar = "CQE_" + name.upper().replace("-", "_")
    return typer.Option(envvar=envvar, metavar=metavar, help=help, rich_help_panel=panel, **checks)


def _port(name: str, help: str) -> Any:
    return _flag(name, "PORT", _NETWORK, help, min=0, max=65535)


def _limit(name: str, help: str, most: int = _INT32_MAX) -> Any:
    return _flag(name, "N", _LIMITS, help, min=1, max=most)


def _seconds(name: str, panel: str, help: str, least: float) -> Any:
    return _flag(name, "SECONDS", panel, help, min=least, max=_DAY_SECONDS, callback=_refuse_nan)


def _refuse_nan(seconds: float) -> float:
    if math.isnan(seconds):
        raise typer.BadParameter("nan is not a number of seconds")
    return seconds


def serve(
    host: Annotated[
        str, _flag("host", "HOST", _NETWORK, "The address to listen on. 0.0.0.0 is every one.")
    ] = _DEFAULT.host,
    port: Annotated[int, _port("port", "The gRPC port. 0 takes a free one.")] = _DEFAULT.port,
    metrics_port: Annotated[
        int | None, _port("metrics-port", "Serve Prometheus metrics over HTTP on this port.")
    ] = None,
    tls_cert: Annotated[
        Path | None, _flag("tls-cert", "FILE", _NETWORK, "Serve TLS with this PEM certificate.")
    ] = None,
    tls_key: Annotated[
        Path | None, _flag("tls-key", "FILE", _NETWORK, "The certificate's PEM private key.")
    ] = None,
    tls_client_ca: Annotated[
        Path | None,
        _flag("tls-client-ca", "FILE", _NETWORK, "Admit only clients that these CAs signed."),
    ] = None,
    workers: Annotated[
        int | None,
        _flag("workers", "N", _EXTRACTION, "Worker processes.", min=1, show_default="one a core"),
    ] = None,
    pipeline: Annotated[
        str | None,
        _flag("pipeline", "NAME", _EXTRACTION, "Parse with this installed spaCy pipeline."),
    ] = None,
    units: Annotated[
        Path | None,
        _flag("units", "FILE", _EXTRACTION, "Add this TOML file's units to the catalogue."),
    ] = None,
    max_text_bytes: Annotated[
        int, _limit("max-text-bytes", "The largest text, in UTF-8.", most=256 * MIB)
    ] = _DEFAULT.worker.limits.max_text_bytes,
    max_batch_size: Annotated[
        int, _limit("max-batch-size", "The most texts in one BatchExtract call.")
    ] = _DEFAULT.max_batch_size,
    max_response_bytes: Annotated[
        int, _limit("max-response-bytes", "The largest response that a request can allow.")
    ] = _DEFAULT.worker.max_response_bytes,
    max_streams: Annotated[
        int, _limit("max-streams", "The most Extract streams open at once.")
    ] = _DEFAULT.max_streams,
    max_timeout: Annotated[
        float, _seconds("max-timeout", _LIMITS, "The most time spent on one text.", least=0.001)
    ] = _DEFAULT.worker.limits.max_timeout,
    max_queue_bytes: Annotated[
        int, _limit("max-queue-bytes", "Refuse BatchExtract once this much waits for each worker.")
    ] = _DEFAULT.max_queue_bytes,
    drain_timeout: Annotated[
        float,
        _seconds("drain-timeout", _OPERATION, "The time to finish work after SIGTERM.", least=0),
    ] = _DEFAULT.drain_timeout,
    log_level: Annotated[
        LogLevel, _flag("log-level", None, _OPERATION, "The least severe events to log.")
    ] = LogLevel.INFO,
) -> None:
    """Serve cqe.v1.QuantityService over gRPC, until SIGTERM or Ctrl-C."""
    # gRPC's core would write lines of its own between the JSON ones.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    import asyncio

    from cqe_server.logs import configure_logging
    from cqe_server.server import run

    with reporting_errors():
        settings = ServerSettings(
            host=host.strip("[]"),
            port=port,
            metrics_port=metrics_port,
            tls=_tls_files(tls_cert, tls_key, tls_client_ca),
            workers=workers or usable_cores(),
            worker=WorkerSettings(
                pipeline=pipeline,
                units=units,
                limits=Limits(max_text_bytes=max_text_bytes, max_timeout=max_timeout),
                max_response_bytes=max_response_bytes,
            ),
            max_batch_size=max_batch_size,
            max_streams=max_streams,
            max_queue_bytes=max_queue_bytes,
            drain_timeout=drain_timeout,
        )
        configure_logging(log_level)
        asyncio.run(run(settings))


def _tls_files(cert: Path | None, key: Path | None, client_ca: Path | None) -> TlsFiles | None:
    if cert and key:
        return TlsFiles(cert=cert, key=key, client_ca=client_ca)
    if cert or key or client_ca:
        raise CommandError("TLS needs both --tls-cert and --tls-key")
    return None
