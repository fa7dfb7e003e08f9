import grpc
import pytest

from cqe_client import (
    AsyncClient,
    Client,
    ExtractOptions,
    ExtractRequest,
    ExtractResponse,
    TextError,
    raise_for_error,
)
from tests.clients.scripted import ScriptedServer
from tests.support import Server, make_certificates, wait_until

MIB = 1024 * 1024


def failure_code(call):
    with pytest.raises(grpc.RpcError) as failure:
        call()
    return failure.value.code()


def test_the_nearest_options_win_and_are_left_unaltered(connect, scripted):
    own, of_call, of_client = (ExtractOptions(dimensions=[name]) for name in "abc")
    request = ExtractRequest(options=own)
    client = connect(scripted.address, options=of_client)
    client.batch([request, "text"], of_call)
    client.extract("text")
    assert [sent.options.dimensions for sent in scripted.batched] == [["a"], ["b"], ["c"]]
    assert request.options == own
    assert of_call == ExtractOptions(dimensions=["b"])


@pytest.mark.parametrize(("asked", "sent"), [(0, 8 * MIB), (100, 100), (9 * MIB, 8 * MIB)])
def test_it_never_asks_for_more_than_it_can_receive(connect, scripted, asked, sent):
    client = connect(scripted.address, max_response_bytes=8 * MIB)
    client.extract("text", ExtractOptions(max_response_bytes=asked))
    assert scripted.batched[0].options.max_response_bytes == sent


def test_a_lone_surrogate_fails_only_its_own_text(connect, scripted):
    client = connect(scripted.address)
    for call in (client.batch, client.stream):
        first, bad, last = call(["a", "5 \ud83c kg", "b"])
        assert (first.id, raise_for_error(last).id) == ("a", "b")
        with pytest.raises(TextError, match=r"INVALID_TEXT: .* at offset 2") as failure:
            raise_for_error(bad)
        assert failure.value.code is grpc.StatusCode.INVALID_ARGUMENT


def test_mistaken_arguments_are_named(connect, scripted):
    client = connect(scripted.address)
    for call in (client.batch, client.stream):
        with pytest.raises(TypeError, match="not one str"):
            call("5 kg")
    with pytest.raises(TypeError, match="not bytes"):
        client.extract(b"5 kg")


def test_only_an_outage_is_retried(connect, scripted):
    client = connect(scripted.address)
    scripted.calls_to_refuse = 2
    assert client.extract("a").id == "a"
    scripted.calls_to_refuse, scripted.ending = 1, grpc.StatusCode.RESOURCE_EXHAUSTED
    assert failure_code(lambda: client.extract("a")) is grpc.StatusCode.RESOURCE_EXHAUSTED


def test_an_outage_ends_at_the_reconnect_timeout_or_the_deadline(connect, scripted):
    scripted.calls_to_refuse = 10**6
    impatient = connect(scripted.address, reconnect_timeout=0.1)
    assert failure_code(lambda: impatient.extract("a")) is grpc.StatusCode.UNAVAILABLE
    hurried = connect(scripted.address, timeout=0.1)
    assert failure_code(lambda: hurried.extract("a")) is grpc.StatusCode.DEADLINE_EXCEEDED


def test_a_call_has_a_deadline(connect, scripted):
    scripted.silent = True
    client = connect(scripted.address)
    code = failure_code(lambda: client.extract("a", timeout=0.05))
    assert code is grpc.StatusCode.DEADLINE_EXCEEDED


def test_calls_go_to_every_address_of_a_target(connect, scripted):
    with ScriptedServer() as second:
        second.answer = lambda _: ExtractResponse(id="second")
        client = connect(f"ipv4:{scripted.address},{second.address}")
        assert wait_until(lambda: client.extract("first").id != client.extract("first").id)


def test_own_channel_keeps_the_stock_limit_and_stays_open(scripted):
    with grpc.insecure_channel(scripted.address) as channel:
        for _ in range(2):
            with Client(channel) as client:
                assert client.extract("a").id == "a"
        with pytest.raises(ValueError, match="credentials"):
            Client(channel, credentials=grpc.ssl_channel_credentials())
    assert scripted.batched[0].options.max_response_bytes == 4 * MIB


async def test_own_async_channel_stays_open(scripted):
    async with grpc.aio.insecure_channel(scripted.address) as channel:
        for _ in range(2):
            async with AsyncClient(channel) as client:
                assert (await client.extract("a")).id == "a"


@pytest.fixture(scope="module")
def mutual_tls(tmp_path_factory):
    certificates = make_certificates(tmp_path_factory.mktemp("tls"))
    with Server(*certificates.server_flags(mutual=True)) as server:
        yield server.address, certificates


def test_mutual_tls(connect, mutual_tls):
    address, certificates = mutual_tls
    client = connect(address, credentials=certificates.channel_credentials(mutual=True))
    assert len(client.extract("It weighs 5 kg.").quantities) == 1
    for credentials in (None, certificates.channel_credentials(mutual=False)):
        refused = connect(address, credentials=credentials, reconnect_timeout=0)
        assert failure_code(refused.info) is grpc.StatusCode.UNAVAILABLE
