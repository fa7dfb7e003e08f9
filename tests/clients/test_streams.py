import asyncio
import queue
import threading
import time
from itertools import count, repeat

import grpc
import pytest

from cqe_client import AsyncClient, Client, ExtractResponse
from tests.support import PATIENCE, wait_until


def test_no_texts_give_no_responses(connect, scripted):
    assert list(connect(scripted.address).stream([])) == []


def test_unanswered_texts_are_sent_again(connect, scripted):
    scripted.answers_per_stream = 100
    texts = [str(number) for number in range(550)]
    assert [response.id for response in connect(scripted.address).stream(texts)] == texts


def test_a_stream_that_ends_during_a_write_is_resumed(connect, scripted):
    scripted.answers_per_stream = 1
    scripted.answer = lambda request: ExtractResponse(id=request.text[0])
    responses = connect(scripted.address).stream(letter * 3_000_000 for letter in "abcdefgh")
    assert [response.id for response in responses] == list("abcdefgh")


@pytest.mark.parametrize(("size", "limit"), [(1, 256), (2**20, 8)])
def test_it_reads_a_bounded_way_ahead(connect, scripted, size, limit):
    scripted.silent = True
    taken = count()
    with pytest.raises(grpc.RpcError) as failure:
        list(connect(scripted.address).stream(("a" * size for _ in taken), timeout=0.5))
    assert failure.value.code() is grpc.StatusCode.DEADLINE_EXCEEDED
    assert next(taken) <= limit


def test_closing_ends_the_call_and_its_threads(connect, scripted):
    responses = connect(scripted.address).stream(repeat("a"))
    next(responses)
    responses.close()
    assert scripted.call_ended.wait(PATIENCE)
    wait_until(lambda: "cqe-input" not in {thread.name for thread in threading.enumerate()})


def test_a_failure_of_the_input_follows_the_responses_before_it(connect, scripted):
    responses = connect(scripted.address).stream(str(int(text)) for text in ["1", "two"])
    assert next(responses).id == "1"
    with pytest.raises(ValueError, match="two"):
        next(responses)


@pytest.mark.parametrize("code", [grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.RESOURCE_EXHAUSTED])
def test_it_reports_how_it_failed(connect, scripted, code):
    scripted.answers_per_stream, scripted.ending = 0, code
    with pytest.raises(grpc.RpcError) as failure:
        list(connect(scripted.address, reconnect_timeout=0.1).stream(["a"]))
    assert failure.value.code() is code


def test_a_missing_answer_is_an_error(connect, scripted):
    scripted.silent = True
    with pytest.raises(RuntimeError, match="before it had answered"):
        list(connect(scripted.address).stream(["a"]))


def test_an_idle_stream_outlasts_any_number_of_outages(scripted):
    """Each text waits for the last answer, and for longer than the reconnect timeout."""
    scripted.answers_per_stream = 1
    answers = queue.SimpleQueue()

    def texts():
        for text in "abc":
            yield text
            assert answers.get(timeout=PATIENCE) == text
            time.sleep(0.2)

    with Client(scripted.address, reconnect_timeout=0.1) as client:
        ids = []
        for response in client.stream(texts()):
            ids.append(response.id)
            answers.put(response.id)
    assert ids == ["a", "b", "c"]


async def test_an_async_input_may_wait_for_each_answer(scripted):
    answers = asyncio.Queue()

    async def texts():
        for text in "abc":
            yield text
            assert await answers.get() == text

    async with AsyncClient(scripted.address) as client:
        ids = []
        async for response in client.stream(texts(), timeout=PATIENCE):
            ids.append(response.id)
            answers.put_nowait(response.id)
    assert ids == ["a", "b", "c"]


async def test_cancelling_the_task_ends_the_call_and_its_input(scripted):
    answered, input_ended = asyncio.Event(), asyncio.Event()

    async def texts():
        try:
            yield "a"
            await asyncio.Event().wait()
        finally:
            input_ended.set()

    async def consume(client):
        async for _ in client.stream(texts()):
            answered.set()

    async with AsyncClient(scripted.address) as client, asyncio.timeout(PATIENCE):
        task = asyncio.create_task(consume(client))
        await answered.wait()
        task.cancel()
        await input_ended.wait()
        assert await asyncio.to_thread(scripted.call_ended.wait, PATIENCE)
    assert task.cancelled()
