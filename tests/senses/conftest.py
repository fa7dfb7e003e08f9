import pytest

from cqe.senses import load_classifier
from training.senses.examples import read_examples, read_groups


@pytest.fixture(scope="session")
def classifier():
    return load_classifier()


@pytest.fixture(scope="session")
def sense_groups():
    return read_groups()


@pytest.fixture(scope="session")
def sense_examples(sense_groups):
    return read_examples(sense_groups)
