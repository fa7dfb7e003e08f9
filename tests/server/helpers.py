"""Plain gRPC calls, with no retries to hide what the server did, and a gate to hold workers at."""

import contextlib
import queue
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_client.v1.quantity_service_pb2_grpc import QuantityServiceStub
from tests.support import PATIENCE, wait_until

# The environment in which workers obey the orders of faults/sitecustomize.py.
FAULTS = {"PYTHONPATH": str(Path(__file__).with_name("faults"))}
KIB = 1024
MIB = 1024 * KIB

linux_only = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs /proc")


def request(text, id="", **options):
    return pb.ExtractRequest(id=id, text=text, options=options or None)


def numbers(response):
    assert not response.HasField("error"), response.error
    return [quantity.value.number for quantity in response.quantities]


def failure(call, *arguments, **keywords):
    """The status and reason with which `call` fails."""
    with pytest.raises(grpc.RpcError) as caught:
        call(*arguments, **keywords)
    return caught.value.code(), dict(caught.value.trailing_metadata()).get("cqe-error-reason")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Connection:
    def __init__(self, address, credentials=None, options=()):
        options = [("grpc.use_local_subchannel_pool", 1), *options]
        if credentials:
            self.channel = grpc.secure_channel(address, credentials, options)
        else:
            self.channel = grpc.insecure_channel(address, options)
        self.stub = QuantityServiceStub(self.channel)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.channel.close()

    def stream(self, *requests):
        return list(self.stub.Extract(iter(requests), timeout=PATIENCE))

    def batch(self, *requests, timeout=PATIENCE):
        return self.start_batch(*requests, timeout=timeout).result().responses

    def start_batch(self, *requests, timeout=PATIENCE):
        batch = pb.BatchExtractRequest(requests=requests)
        return self.stub.BatchExtract.future(batch, timeout=timeout)

    def extract(self, text, **options):
        return self.batch(request(text, **options))[0]

    def info(self):
        return self.stub.GetInfo(pb.GetInfoRequest(), timeout=PATIENCE)

    @contextlib.contextmanager
    def open_stream(self):
        """Yield a function that sends a request, and the call, which stays open."""
        outbox = queue.SimpleQueue()
        call = self.stub.Extract(iter(outbox.get, None), timeout=PATIENCE)
        try:
            yield outbox.put, call
        finally:
            call.cancel()
            outbox.put(None)

    def health(self, service=""):
        check = health_pb2_grpc.HealthStub(self.channel).Check
        answer = check(health_pb2.HealthCheckRequest(service=service), timeout=PATIENCE)
        return health_pb2.HealthCheckResponse.ServingStatus.Name(answer.status)

    def watch_health(self):
        watch = health_pb2_grpc.HealthStub(self.channel).Watch
        for answer in watch(health_pb2.HealthCheckRequest(), timeout=PATIENCE):
            yield health_pb2.HealthCheckResponse.ServingStatus.Name(answer.status)


class Gate:
    """A worker that is given one of its requests signs in, then waits until the gate opens."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "visits").touch()
        self.close()

    def request(self, id="", size=0):
        return request(f"!visit {self.folder}".ljust(size), id)

    def visitors(self):
        return [int(pid) for pid in (self.folder / "visits").read_text().split()]

    def wait_for_visitors(self, count=1):
        wait_until(lambda: len(self.visitors()) >= count, f"{count} workers at the gate")
        return self.visitors()

    def close(self):
        (self.folder / "closed").touch()

    def open(self):
        (self.folder / "closed").unlink(missing_ok=True)
