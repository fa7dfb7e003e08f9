"""`cqe-client` is released alone, but in step with the server."""

import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import cqe

CLIENTS = Path(__file__).parents[2] / "clients"


def test_the_clients_have_the_servers_version():
    python = tomllib.loads((CLIENTS / "python/pyproject.toml").read_text())["project"]["version"]
    java = ElementTree.parse(CLIENTS / "java/pom.xml").findtext("{*}version")
    assert python == java == cqe.__version__


def test_the_python_client_imports_nothing_of_the_server():
    code = "import sys, cqe_client; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"cqe", "cqe_server", "spacy", "numpy"} & set(modules)
