import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def tools(tmp_path_factory, pytestconfig):
    """A folder with the Go programs, as `make bench` builds them."""
    if not shutil.which("go") and os.environ.get("CI") != "true":
        pytest.skip("the load generator needs Go")
    folder = tmp_path_factory.mktemp("tools")
    # With -race, as in the Go client's tests, so that they share one build of gRPC.
    command = ["go", "build", "-race", "-o", folder, "./..."]
    subprocess.run(command, cwd=pytestconfig.rootpath / "benchmarks" / "go", check=True)
    return folder
