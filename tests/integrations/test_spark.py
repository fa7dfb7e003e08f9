"""`cqe.spark` on a real cluster of two executors, each its own JVM with its own Python worker."""

import os
import re
import sys
from pathlib import Path

import pytest
from pydantic import TypeAdapter
from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession, functions

import cqe
from cqe.errors import CatalogueError, UnknownUnitError
from cqe.spark import _extractor, with_quantities
from tests.support import wait_until

DOCS = Path(__file__).parents[2] / "docs" / "spacy-and-spark.md"
TEXTS = [
    "😀 The café's revenue rose 4% to €12.5 million.",
    "The rod is 5.0 ± 0.2 cm long and weighs 5 to 7 kg.",
    "A third of the 30 students spent 20 pounds.",
    "Good morning.",
    "",
]


@pytest.fixture(scope="module")
def spark():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_LOCAL_HOSTNAME", "localhost")
        builder = SparkSession.builder.master("local-cluster[2,1,1024]")
        with builder.config("spark.ui.enabled", False).getOrCreate() as session:
            # The driver counts as one.
            tracker = session.sparkContext._jsc.sc().statusTracker()
            wait_until(lambda: len(tracker.getExecutorInfos()) == 3, "two executors")
            yield session


def frame_of(spark, texts, partitions=2):
    rows = spark.sparkContext.parallelize(list(enumerate(texts)), partitions)
    return spark.createDataFrame(rows, "id int, text string")


def as_library_results(row):
    return TypeAdapter(list[cqe.Quantity]).validate_python(row.asDict(True)["quantities"])


def test_results_are_the_librarys(spark, extractor):
    options = cqe.Options(explain=True, convert_to=["inch"])
    rows = with_quantities(frame_of(spark, TEXTS), options=options).collect()
    assert list(map(as_library_results, rows)) == [extractor.extract(t, options) for t in TEXTS]
    assert len(rows[0].quantities) == 2
    assert [row.error for row in rows] == [None] * len(TEXTS)


def test_each_worker_loads_the_extractor_once(spark):
    # A UDF like the one under test, since Spark keeps other workers for other kinds of task.
    @functions.udf("pid int, calls int, loads int, kept int", useArrow=False)
    def describe_worker(_):
        cache = _extractor.cache_info()
        return os.getpid(), cache.hits + cache.misses, cache.misses, cache.currsize

    texts = TEXTS * 8
    frame = frame_of(spark, texts, partitions=8)
    with_quantities(frame).collect()
    workers = {worker for [worker] in frame.select(describe_worker("text")).collect()}
    # Two workers outlived their tasks, read every text between them, and loaded nothing twice.
    assert len(workers) == 2
    assert sum(worker.calls for worker in workers) >= len(texts)
    assert all(worker.loads == worker.kept for worker in workers)


def test_null_and_bad_rows_do_not_fail_the_job(spark):
    texts = [None, "x" * (2**20 + 1), "It weighs 5 kg."]
    null, huge, good = with_quantities(frame_of(spark, texts)).drop("text").collect()
    assert (null.quantities, null.error) == (None, None)
    assert (huge.quantities, huge.error.reason) == (None, "TEXT_TOO_LARGE")
    assert (good.quantities[0].unit.name, good.error) == ("kilogram", None)


def test_bytes_that_are_not_utf8_do_not_fail_the_job(spark):
    frame = spark.range(1).selectExpr("concat(cast(X'FF' AS string), ' It is 5 kg.') AS text")
    [row] = with_quantities(frame).select("quantities").collect()
    assert row.quantities[0].unit.name == "kilogram"


def test_columns_are_typed_and_can_be_named(spark):
    frame = frame_of(spark, TEXTS).withColumnsRenamed({"text": "body", "id": "error"})
    result = with_quantities(frame, "body", quantities_column="found", error_column="fault")
    assert result.columns == ["error", "body", "found", "fault"]
    assert result.select("found.value.number", "found.span.start", "fault").dtypes == [
        ("number", "array<double>"),
        ("start", "array<int>"),
        ("fault", "struct<reason:string,message:string>"),
    ]


def test_mistakes_are_raised_before_any_job(spark):
    frame = frame_of(spark, TEXTS)
    with pytest.raises(AnalysisException, match="body"):
        with_quantities(frame, "body")
    with pytest.raises(TypeError, match="'id' holds int"):
        with_quantities(frame, "id")
    with pytest.raises(ValueError, match="there is a column 'ID'"):
        with_quantities(frame, error_column="ID")
    with pytest.raises(UnknownUnitError, match="wibble"):
        with_quantities(frame, options=cqe.Options(convert_to=["wibble"]))
    with pytest.raises(CatalogueError, match="missing"):
        with_quantities(frame, units="missing.toml")


def test_docs_example(spark, capsys):
    section = DOCS.read_text(encoding="utf-8").partition("\n## Spark\n")[2]
    code, printed = re.findall(r"```(?:python|text)\n(.*?)```", section, re.DOTALL)[:2]
    exec(code, {})
    assert capsys.readouterr().out.strip() == printed.strip()


def test_unit_file_travels_with_the_job(spark, tmp_path):
    path = tmp_path / "own.toml"
    path.write_text('version = 1\n[units.smoot]\ndimension = "length"\nwords = ["smoots"]\n')
    result = with_quantities(frame_of(spark, ["It is 364 smoots long."], 1), units=path)
    path.unlink()
    assert result.collect()[0].quantities[0].unit.dimension == "length"
