# The Spark integration's tests. They need Java 17 or later, and `make test` leaves them out.

.PHONY: setup-spark test-spark

setup-spark: $(VENV)/.extra-spark

test-spark: setup-spark ## Test cqe.spark on a local cluster of two executors (needs Java)
	$(PYTHON) -m pytest tests/integrations/test_spark.py
