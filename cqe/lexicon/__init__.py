"""The word lists that several rules share. A list that one rule alone needs stands beside it."""


def word_set(words: str) -> frozenset[str]:
    """The words of a list parted by white space."""
    return frozenset(words.split())


def phrase_set(phrases: str) -> frozenset[str]:
    """The phrases of a list parted by "|". Each is written as `Sentence.phrase` gives it."""
    return frozenset(" ".join(phrase.split()) for phrase in phrases.split("|"))
