"""Cuts an overlong sentence into windows, because scoring arcs is quadratic in their length."""

from collections.abc import Iterator, Sequence

LONGEST_WINDOW = 100
_SHORTEST_WINDOW = 30
# The higher the rank, the fewer arcs are likely to cross a cut after that mark.
_CUT_RANKS = {
    mark: rank
    for rank, marks in enumerate([") ]", ",", ": -- – — |", ";", ". ! ? … ..."], start=1)
    for mark in marks.split()
}


def windows(words: Sequence[str]) -> Iterator[slice]:
    """Cover `words` with slices that end at the strongest punctuation in reach."""
    start = 0
    while len(words) - start > LONGEST_WINDOW:
        latest = min(start + LONGEST_WINDOW, len(words) - _SHORTEST_WINDOW)
        stops = range(latest, start + _SHORTEST_WINDOW - 1, -1)
        stop = max(stops, key=lambda stop: _CUT_RANKS.get(words[stop - 1], 0))
        yield slice(start, stop)
        start = stop
    if words:
        yield slice(start, len(words))
