import itertools
import threading

import pytest

import cqe
from cqe_server.pool import BlockingPool, WorkerSettings
from tests.server.helpers import numbers, request
from tests.support import PATIENCE


@pytest.fixture(scope="module")
def pool():
    with BlockingPool(WorkerSettings(), workers=1) as pool:
        yield pool


def test_an_endless_input_is_answered_in_order_and_read_a_bounded_way_ahead(pool):
    counter = itertools.count(1)
    responses = pool.stream(request(f"{n} kg") for n in counter)
    assert [numbers(next(responses)) for _ in range(300)] == [[n] for n in range(1, 301)]
    assert next(counter) < 400


def test_a_response_does_not_wait_for_a_blocked_input(pool):
    answered = threading.Event()

    def requests():
        yield request("1 kg")
        assert answered.wait(PATIENCE)
        yield request("2 kg")

    responses = pool.stream(requests())
    assert numbers(next(responses)) == [1]
    answered.set()
    assert list(map(numbers, responses)) == [[2]]


def test_an_error_in_the_input_comes_after_the_responses_before_it(pool):
    responses = pool.stream(request(f"{6 // n} kg") for n in (2, 0))
    assert numbers(next(responses)) == [3]
    with pytest.raises(ZeroDivisionError):
        next(responses)


def test_a_pool_that_cannot_start_raises_on_entry(tmp_path):
    settings = WorkerSettings(units=tmp_path / "absent.toml")
    with pytest.raises(cqe.SetupError, match=r"absent\.toml"), BlockingPool(settings, workers=1):
        pass
