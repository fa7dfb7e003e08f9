"""Loads the server's TLS files."""

import ssl
from pathlib import Path
from typing import NoReturn

import grpc

from cqe_server.errors import ServerSetupError
from cqe_server.settings import TlsFiles


def server_credentials(files: TlsFiles) -> grpc.ServerCredentials:
    key, cert = _read(files.key), _read(files.cert)
    client_ca = _read(files.client_ca) if files.client_ca else None
    _check(files)
    return grpc.ssl_server_credentials(
        [(key, cert)], root_certificates=client_ca, require_client_auth=client_ca is not None
    )


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ServerSetupError(f"cannot read {path}: {error.strerror}") from error


def _check(files: TlsFiles) -> None:
    """gRPC would say only that it failed to bind, so `ssl` finds the cause."""

    def refuse_passphrase() -> NoReturn:
        raise ServerSetupError(f"{files.key} is encrypted: give a key without a passphrase")

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    for path in filter(None, (files.cert, files.client_ca)):
        try:
            context.load_verify_locations(path)
        except ssl.SSLError as error:
            raise ServerSetupError(f"{path} is not a PEM certificate") from error
    try:
        context.load_cert_chain(files.cert, files.key, refuse_passphrase)
    except ssl.SSLError as error:
        cause = (error.reason or "not a PEM private key").lower().replace("_", " ")
        raise ServerSetupError(
            f"cannot use the key {files.key} with the certificate {files.cert}: {cause}"
        ) from error
