"""Words that close a noun phrase or open the next, for rules that run before there are tags."""

from cqe.lexicon import word_set

FUNCTION_WORDS = word_set(
    """a an the of to in on at by for from with per than about as out and or but while when that
    compared is was are were"""
)
