"""Any text gives a result or a clear error, with exact spans and finite numbers."""

import dataclasses
import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cqe
from cqe.text.sentences import LONG_SENTENCE, split_sentences

CODECS = {
    cqe.OffsetEncoding.CODE_POINTS: ("utf-32-le", 4),
    cqe.OffsetEncoding.UTF8: ("utf-8", 1),
    cqe.OffsetEncoding.UTF16: ("utf-16-le", 2),
}
# Random characters seldom make a quantity, so most of a text is drawn from what the rules look for.
PIECES = """0 1 5 12 250 2019 1,000 3.5 1,5 1/2 ½ 1e9 10⁻³ 10^ one two half a quarter dozen million
    thousands twice third k m M bn $ £ € ¥ US Rs % kg km/h °C ' " in x × per / - – − + ± ~ < ( ) [ ]
    , . : ; to from between and or of by at than about up down rose fell drop not below zero aged
    years old pounds cents ft people respectively The DAX price May Figure 😀 中 é""".split()
TEXTS = st.lists(
    st.tuples(st.sampled_from(PIECES) | st.text(max_size=3), st.sampled_from(["", " ", " ", "\n"])),
    max_size=25,
).map(lambda pairs: "".join(piece + gap for piece, gap in pairs))


def spans_of(quantity):
    yield from (quantity.span, quantity.value.span)
    if quantity.unit and quantity.unit.span:
        yield quantity.unit.span
    if quantity.concept:
        yield from quantity.concept.spans


def numbers_of(quantity):
    for value in (quantity.value, quantity.si and quantity.si.value):
        if value:
            yield from (value.range.lower, value.range.upper) if value.range else [value.number]


def check(extractor, text, encoding=cqe.OffsetEncoding.CODE_POINTS):
    codec, width = CODECS[encoding]
    encoded = text.encode(codec)
    quantities = extractor.extract(text, cqe.Options(offset_encoding=encoding))
    end = 0
    for quantity in quantities:
        assert quantity.span.start >= end
        end = quantity.span.end
        assert all(map(math.isfinite, numbers_of(quantity)))
        for span in spans_of(quantity):
            assert span.text
            assert encoded[span.start * width : span.end * width].decode(codec) == span.text
            assert quantity.sentence.start <= span.start < span.end <= quantity.sentence.end
    return quantities


@settings(max_examples=600)
@given(TEXTS | st.text(), st.sampled_from(cqe.OffsetEncoding))
def test_every_span_slices_back_to_its_text(extractor, text, encoding):
    check(extractor, text, encoding)


@pytest.mark.parametrize("encoding", cqe.OffsetEncoding)
def test_offsets_after_wide_characters(extractor, encoding):
    [quantity] = check(extractor, "😀中é 5 kg", encoding)
    assert quantity.span.start == {"code-points": 4, "utf-8": 10, "utf-16": 5}[encoding]


@pytest.mark.parametrize("text", ["", " \n\t", "No figures here."])
def test_text_without_numbers_gives_nothing(extractor, text):
    assert extractor.extract(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "$" * 20_000,
        "(" * 20_000,
        "9" * 20_000,
        "1," * 5_000,
        "1." * 5_000,
        "a." * 10_000,
        "one " * 3_000,
    ],
    ids=lambda text: text[:4],
)
def test_long_runs_lose_nothing_around_them(extractor, text):
    quantities = check(extractor, f"It weighs 5 kg. {text} It costs £7.")
    assert (quantities[0].span.text, quantities[-1].span.text) == ("5 kg", "£7")


def test_a_sentence_of_a_thousand_quantities_gives_them_all(extractor):
    text = " and ".join(f"{number}.5 kg" for number in range(1000))
    found = [(quantity.value.number, quantity.unit.name) for quantity in check(extractor, text)]
    assert found == [(number + 0.5, "kilogram") for number in range(1000)]


@pytest.mark.parametrize("piece", ["word ", "$5 million ", "7", "(", "5 kg "])
def test_no_rule_ever_sees_a_long_sentence(piece):
    lengths = [len(sentence.tokens) for sentence in split_sentences(piece * 5_000)]
    assert max(lengths) < LONG_SENTENCE * 1.5


def test_a_lone_surrogate_is_named(extractor):
    with pytest.raises(cqe.ExtractionError, match="surrogate at offset 2") as raised:
        extractor.extract("5 \ud83d kg")
    assert raised.value.reason == "INVALID_TEXT"


def test_the_size_limit_counts_bytes(extractor):
    limit = extractor.limits.max_text_bytes
    assert extractor.extract(" " * limit) == []
    with pytest.raises(cqe.ExtractionError, match=f"{limit} bytes") as raised:
        extractor.extract("é" * (limit // 2 + 1))
    assert raised.value.reason == "TEXT_TOO_LARGE"


def test_a_timeout_is_an_error_and_no_partial_result(extractor):
    with pytest.raises(cqe.ExtractionError, match="timeout") as raised:
        extractor.extract("It weighs 5 kg. " * 100, cqe.Options(timeout=1e-9))
    assert raised.value.reason == "TIMEOUT"


def test_extract_many_goes_on_after_a_bad_text(extractor):
    results = extractor.extract_many(["5 kg", "\ud83d", "7 kg"])
    assert next(results)[0].value.number == 5
    with pytest.raises(cqe.ExtractionError):
        next(results)
    assert next(results)[0].value.number == 7


def test_results_are_frozen(extractor):
    [quantity] = extractor.extract("5 kg")
    with pytest.raises(dataclasses.FrozenInstanceError):
        quantity.value.number = 6


def test_threads_may_share_an_extractor(extractor):
    texts = [f"Item {n} of the order weighs {n} pounds and costs ${n}." for n in range(60)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(extractor.extract, texts)) == list(extractor.extract_many(texts))
