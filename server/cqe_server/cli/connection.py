"""Connects to the server that `--server` names."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import grpc
from typer import BadParameter

from cqe_client import Client
from cqe_server.cli.terminal import CommandError

_CONNECT_TIMEOUT = 10.0


@dataclass(frozen=True, slots=True)
class Server:
    """No `credentials` means no TLS."""

    address: str
    credentials: grpc.ChannelCredentials | None

    @contextmanager
    def connect(self) -> Iterator[Client]:
        """A server that is not there fails at once. One that goes away later is waited for."""
        try:
            with Client(self.address, credentials=self.credentials, reconnect_timeout=0) as probe:
                probe.info(timeout=_CONNECT_TIMEOUT)
            with Client(self.address, credentials=self.credentials) as client:
                yield client
        except grpc.RpcError as error:
            raise CommandError(self._explain(error)) from error

    def _explain(self, error: grpc.RpcError) -> str:
        if error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED):
            advice = "check the TLS flags" if self.credentials else "for TLS, pass --tls"
            return f"no answer from {self.address} ({error.details()}); if it runs, {advice}"
        return f"{self.address}: {error.details()}"


def chosen_server(
    address: str | None, tls: bool, ca: Path | None, cert: Path | None, key: Path | None
) -> Server | None:
    """The server that `--server` and the `--tls` flags describe."""
    if not (tls or ca or cert or key):
        return None if address is None else Server(address, None)
    if address is None:
        raise BadParameter("the --tls flags need --server")
    if (cert is None) != (key is None):
        raise BadParameter("--tls-cert and --tls-key go together")
    pem_files = (path.read_bytes() if path else None for path in (ca, key, cert))
    return Server(address, grpc.ssl_channel_credentials(*pem_files))


def refuse_with_server(**flags: object) -> None:
    """These flags set up an extractor, and a server already has its own."""
    for name, value in flags.items():
        if value is not None:
            raise BadParameter(f"--{name} has no effect with --server: give it to `cqe serve`")
