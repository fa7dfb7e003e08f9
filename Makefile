VENV ?= .venv
PYTHON := $(VENV)/bin/python
SYSTEM_PYTHON ?= python3

.DEFAULT_GOAL := help
.PHONY: help setup demo test test-python test-service test-library lint format wheel-check

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 20

setup: $(VENV)/.installed ## Install the project and its development tools in .venv

$(VENV)/.installed: pyproject.toml constraints.txt
	$(SYSTEM_PYTHON) -m venv $(VENV)
	$(PYTHON) -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

$(VENV)/.extra-%: $(VENV)/.installed
	$(PYTHON) -m pip install --quiet --constraint constraints.txt --editable '.[$*]'
	touch $@

demo: setup ## Start a server, stream some sentences through it, and stop it
	@$(PYTHON) examples/demo.py

test: test-python test-go test-bench-go test-java ## Run the tests; Go's and Java's where their toolchains exist

# Two halves of about equal length, so that `make --jobs 2` runs them side by side.
SERVICE_TESTS := tests/server tests/clients

test-python: test-service test-library ## Run the Python tests

test-service: setup
	$(PYTHON) -m pytest $(SERVICE_TESTS)

test-library: setup
	$(PYTHON) -m pytest $(SERVICE_TESTS:%=--ignore=%)

lint: setup ## Run ruff on all code, and strict mypy on the source
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m mypy

format: setup ## Format the Python code
	$(PYTHON) -m ruff check --select I --fix --quiet .
	$(PYTHON) -m ruff format .

wheel-check: setup ## Build both wheels, and try each in a new environment outside the checkout
	PYTHON=$(abspath $(PYTHON)) bash .ci/check-wheels

include mk/*.mk
