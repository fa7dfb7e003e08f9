import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqe.senses.window import CLOSING, MAX_PIECES, OPENING, Mention, Vocabulary

CHARACTERS = list(string.ascii_lowercase + string.digits)
VOCABULARY = Vocabulary(
    [OPENING, CLOSING, *"a the cafe tall left right 100 ##00 , . ¥ ' \"".split()]
    + CHARACTERS
    + [f"##{character}" for character in CHARACTERS]
)


def window(before, number, spelling, after=""):
    start = len(before + number)
    text = before + number + spelling + after
    return VOCABULARY.window(Mention(text, len(before), start, start + len(spelling), 0, len(text)))


def shown(found):
    """The pieces, with a bar before the one in focus."""
    return " ".join([*found.pieces[1 : found.focus], "|", *found.pieces[found.focus : -1]])


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (("", "100", "m", " tall"), "100 | ##m tall"),
        (("", "100 ", "m", " tall"), "100 | m tall"),
        (("The CAFÉ ", "100", "M"), "the cafe 100 | ##m"),
        (("", "100", "″"), '100 | "'),
        (("", "100", "''"), '100 | "'),
        (("", "100", "’"), "100 | '"),
        (("🙂 ", "100\u00a0", "m"), "100 | m"),
        (("7,654.3 ", "1.5", "m", " 2,345"), "7 1 . 5 | ##m 2"),
    ],
)
def test_pieces(parts, expected):
    assert shown(window(*parts)) == expected


def test_a_leading_sign_keeps_its_number_whole():
    assert shown(VOCABULARY.window(Mention("￥1,100", 1, 0, 1, 0, 6))) == "| ¥ 1 , 100"


def test_other_sentences_are_not_read():
    text = "left. 100 m. right"
    assert shown(VOCABULARY.window(Mention(text, 6, 10, 11, 6, 12))) == "100 | m ."


def test_a_short_side_leaves_its_room_to_the_other():
    assert window("left " * 99, "100 ", "m").pieces.count("left") == MAX_PIECES - 2
    assert window("", "100 ", "m", " right" * 99).pieces.count("right") == MAX_PIECES - 2


@given(st.text(max_size=400), st.text(string.digits + " ,.", max_size=300), st.text(max_size=400))
def test_any_text_gives_a_bounded_window_on_the_spelling(before, number, after):
    found = window(before, number, "m", " " + after)
    assert len(found.pieces) <= MAX_PIECES + 2
    assert set(found.pieces) <= VOCABULARY.ids.keys()
    assert found.pieces[found.focus] in ("m", "##m")
    assert not found.pieces[1].startswith("##")
