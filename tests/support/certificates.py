"""A throwaway certificate authority, with a server's and a client's certificate."""

from dataclasses import dataclass
from pathlib import Path

import grpc
import trustme
from cryptography.hazmat.primitives import serialization


@dataclass(frozen=True)
class Certificates:
    """PEM files. The server's is valid for localhost, 127.0.0.1 and ::1. Keys are PKCS #8."""

    ca: Path
    server_cert: Path
    server_key: Path
    client_cert: Path
    client_key: Path

    def server_flags(self, mutual=False):
        flags = ["--tls-cert", self.server_cert, "--tls-key", self.server_key]
        return [*flags, "--tls-client-ca", self.ca] if mutual else flags

    def channel_credentials(self, mutual=False):
        identity = (self.client_key.read_bytes(), self.client_cert.read_bytes()) if mutual else ()
        return grpc.ssl_channel_credentials(self.ca.read_bytes(), *identity)


def make_certificates(folder):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    names = {"server": ["localhost", "127.0.0.1", "::1"], "client": ["client.test"]}
    for owner, identities in names.items():
        issued = authority.issue_cert(*identities)
        issued.cert_chain_pems[0].write_to_path(folder / f"{owner}.pem")
        (folder / f"{owner}.key").write_bytes(_as_pkcs8(issued.private_key_pem.bytes()))
    files = ("ca.pem", "server.pem", "server.key", "client.pem", "client.key")
    return Certificates(*(folder / name for name in files))


def _as_pkcs8(pem):
    """The one form that Java reads too."""
    return serialization.load_pem_private_key(pem, None).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
