"""The speed benchmark runs, and does its sums right. Nothing here depends on how long it takes."""

import itertools
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from benchmarks.speed import systems, texts
from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.report import verdicts
from benchmarks.speed.sections import SECTIONS, latency, profile
from benchmarks.speed.systems import Call, System
from benchmarks.speed.targets import Target


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_a_quick_run_measures_every_target_that_needs_no_peer(tools, pytestconfig):
    flags = ["--quick", "--tools", tools, "--workers", "1", "2", "--peers"]
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks.speed", *flags],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert run.stdout.count("### ") == len(SECTIONS) + 2
    assert "Not measured" not in run.stdout
    rows = [line.strip("| ").split(" | ") for line in run.stdout.splitlines()]
    # A name heads a row in several tables, and the latency table comes first.
    cells = {row[0]: row[1:] for row in reversed(rows)}
    assert {target for target in Target if cells[target.description][-1] != "not measured"} == {
        Target.TWO_WORKERS,
        Target.TENFOLD_DOCUMENT,
        Target.WORKER_MEMORY,
        Target.CLASSIFIER_CALL,
    }
    (found,) = {cells[name][-2] for name in (systems.LIBRARY, "Python", "Go")}
    assert int(found) > 0


def test_each_system_reads_each_sentence_once_and_they_take_turns_to_lead():
    log = []

    def recorder(name):
        def time(block):
            log.append(name)
            return block

        return SimpleNamespace(system=System(name, []), time=time)

    sentences = [str(number) for number in range(2 * latency.TURN_SENTENCES + 1)]
    calls = latency.take_turns([recorder("a"), recorder("b")], sentences)
    assert calls == {"a": sentences, "b": sentences}
    assert "".join(log) == "abbaab"


def test_p99_is_by_nearest_rank():
    calls = [Call(milliseconds / 1000, 0) for milliseconds in range(200, 0, -1)]
    assert latency.summarise(calls) == pytest.approx((100.5, 100.5, 198))


@pytest.mark.parametrize(
    ("target", "value", "verdict"),
    [
        (Target.TENFOLD_DOCUMENT, 12.0, "12.0 | met"),
        (Target.TENFOLD_DOCUMENT, 12.1, "12.1 | **missed**"),
        (Target.TWO_WORKERS, 1.6, "1.60 | met"),
        (Target.TWO_WORKERS, 1.59, "1.59 | **missed**"),
    ],
)
def test_verdicts(target, value, verdict):
    assert f"| {verdict} |" in str(verdicts({target: value}))


def test_a_peer_may_fail_on_a_text_but_we_may_not():
    command = [sys.executable, "-c", "input(); print(5, -1)"]
    with systems.running(System(systems.PAPER, command)) as probe:
        assert probe.time(["5 kg"]) == [Call(5e-9, None)]
    with (
        systems.running(System(systems.LIBRARY, command)) as probe,
        pytest.raises(BenchmarkError, match="failed on '5 kg'"),
    ):
        probe.time(["5 kg"])


def test_a_probe_that_cannot_start_says_why():
    with (
        systems.running(System("it", [sys.executable, "-c", "exit('no model')"])) as probe,
        pytest.raises(BenchmarkError, match="no model"),
    ):
        probe.time(["5 kg"])


@pytest.mark.parametrize(
    ("modules", "stage"),
    [
        ("cqe.pipeline cqe.concepts.phrases cqe.text.sentences", "Concepts"),
        ("cqe.amounts.senses cqe.senses.classifier onnxruntime.capi", profile.CLASSIFIER),
        ("cqe.syntax.network onnxruntime.capi", profile.NETWORK),
        ("cqe.extractor", profile.OTHER),
    ],
)
def test_a_sample_goes_to_its_stage(modules, stage):
    assert profile.stage_of(modules.split()) == stage


def test_the_warm_up_shares_no_sentence_with_the_timed_text():
    assert set(texts.read_texts([texts.WARM_UP])).isdisjoint(texts.read_texts([texts.SENTENCES]))


def test_varied_sentences_keep_their_words_and_years():
    variants = set(itertools.islice(texts.varied(["In 2019 it cost $1,250.75."], "seed"), 20))
    assert len(variants) > 15
    assert all(re.fullmatch(r"In 2019 it cost \$1,\d\d0\.\d\d\.", each) for each in variants)


def test_a_document_never_exceeds_its_size():
    assert len(texts.document(itertools.repeat("€€€"), 1001).encode()) in range(999, 1002)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\ufeff5 kg\r\n\r\n€6 each\r\n5 kg"),
        ("a.jsonl", '\ufeff{"text": "5 kg"}\r\n\r\n{"id": 1, "text": "€6\\neach"}\r\n'),
    ],
)
def test_files_as_editors_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert texts.read_texts([tmp_path / name]) == ["5 kg", "€6 each"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n", "no text"),
        (b'{"text": "a"}\n{"text": 5}', "line 2: not an object"),
        (b"5 kg", "line 1: not an object"),
        (b"caf\xe9", "not UTF-8"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, content, message):
    (tmp_path / "a.jsonl").write_bytes(content)
    with pytest.raises(BenchmarkError, match=message):
        texts.read_texts([tmp_path / "a.jsonl"])
