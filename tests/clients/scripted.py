"""A server for what the real one cannot be made to do on cue."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import grpc

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_client.v1 import quantity_service_pb2_grpc as rpc
from tests.support import PATIENCE


class ScriptedServer(rpc.QuantityServiceServicer):
    """By default it answers each request with the request's text as the id."""

    def __init__(self):
        self.answer = lambda request: pb.ExtractResponse(id=request.text)
        self.silent = False
        self.answers_per_stream = None  # After this many, a stream ends with `ending`.
        self.calls_to_refuse = 0
        self.ending = grpc.StatusCode.UNAVAILABLE
        self.batched = []
        self.call_ended = threading.Event()
        self._server = grpc.server(ThreadPoolExecutor(4))
        rpc.add_QuantityServiceServicer_to_server(self, self._server)
        self.address = f"127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop(None).wait()

    def BatchExtract(self, batch, context):  # noqa: N802
        self.batched.extend(batch.requests)
        if self.silent and context.add_callback(self.call_ended.set):
            self.call_ended.wait(PATIENCE)
        if self.calls_to_refuse:
            self.calls_to_refuse -= 1
            context.abort(self.ending, "refused")
        return pb.BatchExtractResponse(responses=map(self.answer, batch.requests))

    def Extract(self, requests, context):  # noqa: N802
        context.add_callback(self.call_ended.set)
        for request in islice(requests, self.answers_per_stream):
            if not self.silent:
                yield self.answer(request)
        if self.answers_per_stream is not None:
            context.set_code(self.ending)
