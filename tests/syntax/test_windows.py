from hypothesis import given, settings
from hypothesis import strategies as st

from cqe.syntax.windows import LONGEST_WINDOW, windows


def words_with(marks, length):
    return [marks.get(index, "word") for index in range(length)]


def test_a_sentence_within_the_limit_is_not_cut():
    assert list(windows(words_with({50: ";"}, LONGEST_WINDOW))) == [slice(0, LONGEST_WINDOW)]


def test_the_cut_follows_the_strongest_mark():
    words = words_with({40: ",", 60: ";", 80: ","}, 150)
    assert list(windows(words)) == [slice(0, 61), slice(61, 150)]


def test_a_cut_leaves_no_scrap_at_either_end():
    words = words_with({2: ";", 50: ",", 99: ";"}, 104)
    assert list(windows(words)) == [slice(0, 51), slice(51, 104)]


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, 500), st.sampled_from(",;.)")), st.integers(0, 500))
def test_windows_cover_each_word_once(marks, length):
    parts = [range(length)[window] for window in windows(words_with(marks, length))]
    assert [index for part in parts for index in part] == list(range(length))
    assert all(0 < len(part) <= LONGEST_WINDOW for part in parts)
