"""What one run measures, on which text, and for how long."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed import texts
from cqe import Limits


@dataclass(frozen=True, kw_only=True)
class Sizes:
    most_sentences: int | None = None
    warm_up_calls: int = 200
    # Enough for the JVM to compile the client's hot paths.
    java_warm_up_calls: int = 5000
    starts: int = 3
    load_texts: int = 5000
    load_seconds: float = 1.5
    arrival_seconds: float = 5.0
    largest_document: int = Limits().max_text_bytes


FULL = Sizes()
QUICK = Sizes(
    most_sentences=30,
    warm_up_calls=5,
    java_warm_up_calls=5,
    starts=1,
    load_texts=30,
    load_seconds=0.05,
    arrival_seconds=0.2,
    largest_document=FULL.largest_document // 100,
)


@dataclass(frozen=True, kw_only=True)
class Plan:
    """`tools` is the folder of the peers' environments and the Go and Java programs."""

    sentences: Sequence[str]
    warm_up_sentences: Sequence[str]
    sizes: Sizes
    tools: Path
    peers: Sequence[str]
    workers: Sequence[int]

    def warm_up(self, count: int | None = None) -> list[str]:
        source = texts.varied(self.warm_up_sentences, "warm-up")
        return list(itertools.islice(source, count or self.sizes.warm_up_calls))
