import pytest

from cqe.units import load_catalogue


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue()
