import contextlib
import os
import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc

from cqe_server.messages import respond
from tests.server.helpers import FAULTS, KIB, Connection, is_running, linux_only, numbers, request
from tests.support import PATIENCE, Server, wait_until

GOOD = request("It weighs 5 kg.")


def test_20000_messages_over_50_streams_while_workers_are_killed(server, connection, extractor):
    templates = ["It is {} kg.", "Oil fell {}%.", "We paid ${}.", "About {} cats", "No. {}"]
    texts = [template.format(n) for template in templates for n in range(1, 201)]
    expected = {text: respond(extractor, request(text)).quantities for text in texts}
    chance = random.Random(5)
    streams = [[request(chance.choice(texts), f"{s}-{n}") for n in range(400)] for s in range(50)]
    kills = set(chance.sample(range(1, 19_000), 8))
    losses_before = len(server.events("worker lost"))
    answered = 0
    counting = threading.Lock()

    def kill_a_worker():
        with contextlib.suppress(ProcessLookupError):
            os.kill(chance.choice(wait_until(server.worker_pids)), signal.SIGKILL)

    def exchange(requests):
        nonlocal answered
        responses = []
        for response in connection.stub.Extract(iter(requests), timeout=5 * PATIENCE):
            responses.append(response)
            with counting:
                answered += 1
                if answered in kills:
                    kill_a_worker()
        return responses

    with ThreadPoolExecutor(len(streams)) as threads:
        for requests, responses in zip(streams, threads.map(exchange, streams), strict=True):
            for sent, response in zip(requests, responses, strict=True):
                assert (response.id, response.error.reason) == (sent.id, "")
                assert response.quantities == expected[sent.text]
    assert len(server.events("worker lost")) - losses_before >= 4


def test_a_text_that_kills_workers_gets_an_error_and_bystanders_do_not(gate):
    with Server(env=FAULTS) as server, Connection(server.address) as connection:
        document = connection.start_batch(gate.request(size=10 * KIB))
        gate.wait_for_visitors()
        batch = connection.start_batch(request("!crash", "poison"), GOOD, GOOD)
        server.wait_for("worker lost")
        # Whichever suspect runs first, the document is never beside the poison again.
        gate.wait_for_visitors(2)
        gate.open()

        poison, *others = batch.result().responses
        assert (poison.id, poison.error.reason) == ("poison", "WORKER_CRASHED")
        assert [numbers(each) for each in others] == [[5], [5]]
        assert numbers(document.result().responses[0]) == []
        assert len(gate.visitors()) == 2
        assert server.metric("cqe_worker_restarts_total", cause="crash") == 3
        assert server.metric("cqe_queue_depth") == 0


def test_a_stuck_worker_is_replaced_and_its_other_texts_are_retried(gate):
    with Server("--max-timeout", 2, env=FAULTS) as server, Connection(server.address) as connection:
        before, stuck, after = connection.stream(GOOD, gate.request("stuck"), GOOD)
        assert numbers(before) == numbers(after) == [5]
        assert (stuck.id, stuck.error.reason) == ("stuck", "TIMEOUT")
        assert "max_timeout" in stuck.error.message
        assert len(gate.visitors()) == 1
        assert server.metric("cqe_worker_restarts_total", cause="overrun") == 1


def test_a_server_that_cannot_replace_its_worker_says_so_and_recovers(gate):
    gate.open()
    env = FAULTS | {"START_GATE": str(gate.folder)}
    with Server(env=env) as server, Connection(server.address) as connection:
        (gate.folder / "broken").touch()
        os.kill(server.worker_pids()[0], signal.SIGKILL)
        assert server.wait_for("worker failed to start")["cause"] == "the model has gone"
        assert connection.health() == "NOT_SERVING"
        error = connection.extract("5 kg").error
        assert (error.code, error.reason) == (grpc.StatusCode.UNAVAILABLE.value[0], "NO_WORKER")

        (gate.folder / "broken").unlink()
        wait_until(lambda: connection.health() == "SERVING")
        assert numbers(connection.extract("5 kg")) == [5]


@linux_only
def test_no_worker_outlives_a_killed_server(gate):
    with Server(workers=2, env=FAULTS) as server, Connection(server.address) as connection:
        busy = connection.start_batch(gate.request())
        [frozen] = gate.wait_for_visitors()
        os.kill(frozen, signal.SIGSTOP)
        workers = server.worker_pids()
        assert all(map(is_running, workers))
        server.kill()
        wait_until(lambda: not any(map(is_running, workers)), "the workers to end")
        assert busy.code() == grpc.StatusCode.UNAVAILABLE
