"""What one call of the sense classifier costs, beside a sentence that needs none."""

import statistics
import time
from typing import Any
from unittest import mock

from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings, table
from benchmarks.speed.targets import Target
from cqe import Extractor

TITLE = "The sense classifier"


def measure(plan: Plan) -> Findings:
    extractor = Extractor()
    for text in plan.warm_up():
        extractor.extract(text)
    calls, sentences = _time_calls_and_ordinary_sentences(extractor, plan)
    if not calls or not sentences:
        return Findings(TITLE, ["Not measured: it needs ambiguous and ordinary sentences."])
    call, sentence = statistics.median(calls), statistics.median(sentences)
    rows: list[list[str | float]] = [
        ["One call of the classifier", len(calls), 1000 * call],
        ["A whole sentence with a quantity and no such call", len(sentences), 1000 * sentence],
    ]
    header = ["", "Timed", "Median ms"]
    return Findings(TITLE, [table(header, rows)], {Target.CLASSIFIER_CALL: call / sentence})


def _time_calls_and_ordinary_sentences(
    extractor: Extractor, plan: Plan
) -> tuple[list[float], list[float]]:
    """Calls are timed where they happen, so the other stages have been through the CPU's caches."""
    # Only now, since numpy reads its number of threads on import.
    from cqe.senses import SenseClassifier

    calls: list[float] = []
    sentences: list[float] = []
    classify = SenseClassifier.classify

    def timed_classify(*arguments: Any, **keywords: Any) -> object:
        start = time.perf_counter()
        ranking = classify(*arguments, **keywords)
        calls.append(time.perf_counter() - start)
        return ranking

    with mock.patch.object(SenseClassifier, "classify", timed_classify):
        for text in plan.sentences:
            calls_before, start = len(calls), time.perf_counter()
            quantities = extractor.extract(text)
            if quantities and len(calls) == calls_before:
                sentences.append(time.perf_counter() - start)
    return calls, sentences
