import pytest
from hypothesis import settings

import cqe

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def extractor():
    return cqe.Extractor()
