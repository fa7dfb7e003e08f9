"""What tests in several folders share: a real server, and certificates for it."""

from tests.support.certificates import Certificates, make_certificates
from tests.support.server import PATIENCE, Server, cqe_command, free_port, wait_until

__all__ = [
    "PATIENCE",
    "Certificates",
    "Server",
    "cqe_command",
    "free_port",
    "make_certificates",
    "wait_until",
]
