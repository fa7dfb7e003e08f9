"""A stream that outlives its connections, on threads."""

import threading
import time
from collections.abc import Generator, Iterable, Iterator

import grpc

from cqe_client._backlog import Backlog
from cqe_client._requests import Prepared
from cqe_client._retries import Retries, is_outage
from cqe_client.v1.quantity_service_pb2 import ExtractRequest, ExtractResponse
from cqe_client.v1.quantity_service_pb2_grpc import QuantityServiceStub


class SyncStream:
    """One thread reads the caller's texts, gRPC's sends them, and the caller's receives."""

    def __init__(self, stub: QuantityServiceStub, retries: Retries) -> None:
        self._stub = stub
        self._retries = retries
        self._changed = threading.Condition()  # Guards the three fields below.
        self._backlog = Backlog()
        self._connection = 0
        self._closed = False

    def run(self, requests: Iterable[Prepared]) -> Generator[ExtractResponse, None, None]:
        # A daemon, since the caller's iterator may block for ever.
        threading.Thread(target=self._read, args=(requests,), name="cqe-input", daemon=True).start()
        try:
            while self._await_work():
                try:
                    yield from self._exchange()
                except grpc.RpcError as error:
                    # An outage with nothing unanswered costs nothing: the next text reconnects.
                    if self._backlog or not is_outage(error):
                        time.sleep(self._retries.delay_after(error))
        finally:
            with self._changed:
                self._closed = True
                self._changed.notify_all()
        if self._backlog.input_error is not None:
            raise self._backlog.input_error

    def _read(self, requests: Iterable[Prepared]) -> None:
        failure = None
        try:
            for prepared in requests:
                with self._changed:
                    self._backlog.add(prepared)
                    self._changed.notify_all()
                    self._changed.wait_for(lambda: self._closed or self._backlog.has_room())
                    if self._closed:
                        return
        except BaseException as error:  # Raised again in the caller's thread.
            failure = error
        with self._changed:
            self._backlog.end_input(failure)
            self._changed.notify_all()

    def _await_work(self) -> bool:
        """False once every text is answered. At the deadline it is true, and the call fails."""
        with self._changed:
            self._changed.wait_for(self._backlog.ready_to_send, self._retries.time_left())
            return bool(self._backlog) or not self._backlog.input_ended

    def _exchange(self) -> Iterator[ExtractResponse]:
        call = self._stub.Extract(self._send(self._connection), timeout=self._retries.time_left())
        try:
            for response in call:
                self._retries.reset()
                with self._changed:
                    # Waking threads that have nothing to do would delay this answer.
                    if not self._backlog.has_room():
                        self._changed.notify_all()
                    answer = self._backlog.answer(response)
                yield answer
            with self._changed:
                self._backlog.check_answered()
        finally:
            call.cancel()
            with self._changed:
                self._connection += 1
                self._backlog.rewind()
                self._changed.notify_all()

    def _send(self, connection: int) -> Iterator[ExtractRequest]:
        def replaced() -> bool:
            return connection != self._connection

        while True:
            with self._changed:
                self._changed.wait_for(lambda: replaced() or self._backlog.ready_to_send())
                request = None if replaced() else self._backlog.next_to_send()
            if request is None:
                return
            yield request
