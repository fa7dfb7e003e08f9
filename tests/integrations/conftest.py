# It needs Java and the `spark` extra, so it runs only when named, as `make test-spark` does.
collect_ignore = ["test_spark.py"]
