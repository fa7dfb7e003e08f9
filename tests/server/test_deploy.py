"""What can be checked of deploy/ with no Docker and no cluster: that it agrees with the code."""

import re
import tomllib
from pathlib import Path

import typer
import yaml

import cqe
from cqe_server.cli import app
from cqe_server.settings import ServerSettings

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text()


def manifest(name):
    return yaml.safe_load((ROOT / f"deploy/kubernetes/{name}.yaml").read_text())


TEMPLATE = manifest("deployment")["spec"]["template"]
[CONTAINER] = TEMPLATE["spec"]["containers"]
ENVIRONMENT = {each["name"]: each["value"] for each in CONTAINER["env"]}


def test_the_image_copies_every_package_and_runs_without_root():
    lines = re.findall(r"^COPY (?!--from)(.+) \S+$", DOCKERFILE, re.MULTILINE)
    copied = [ROOT / source for line in lines for source in line.split()]
    assert [path for path in copied if not path.exists()] == []
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for folder in project["tool"]["setuptools"]["package-dir"].values():
        assert any((ROOT / folder).is_relative_to(path) for path in copied), folder
    assert re.search(r"^USER [1-9]\d*:", DOCKERFILE, re.MULTILINE)


def test_the_pod_sets_only_variables_that_the_server_reads():
    twins = {flag.envvar for flag in typer.main.get_command(app).commands["serve"].params}
    assert {*ENVIRONMENT, *re.findall(r"CQE_\w+", DOCKERFILE)} <= twins
    assert CONTAINER["image"].endswith(f":{cqe.__version__}")


def test_probes_service_and_budget_find_the_pod():
    service = manifest("service")["spec"]
    probes = [CONTAINER[f"{kind}Probe"]["grpc"] for kind in ("startup", "readiness", "liveness")]
    assert {each["port"] for each in probes + service["ports"]} == {ServerSettings().port}
    budget = manifest("disruption-budget")["spec"]["selector"]["matchLabels"]
    assert service["selector"] == budget == TEMPLATE["metadata"]["labels"]


def test_the_pod_has_time_to_drain():
    _, sleep = CONTAINER["lifecycle"]["preStop"]["exec"]["command"]
    needed = int(sleep) + int(ENVIRONMENT["CQE_DRAIN_TIMEOUT"])
    assert TEMPLATE["spec"]["terminationGracePeriodSeconds"] > needed
