"""Describes what a run was made on."""

import importlib.metadata
import os
import platform
import re
from pathlib import Path

import psutil

from benchmarks.speed.plan import QUICK, Plan
from benchmarks.speed.report import Findings
from benchmarks.speed.systems import PEERS
from cqe_server.cores import usable_cores

_OUR_PACKAGES = ("cqe-server", "spacy", "onnxruntime", "grpcio")
_PEER_PACKAGES = {"paper": ("cqe", "spacy", "en_core_web_sm"), "quantulum3": ("quantulum3",)}


def describe(plan: Plan, source: str) -> Findings:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    words = sum(len(sentence.split()) for sentence in plan.sentences) / len(plan.sentences)
    versions = (f"{name} {importlib.metadata.version(name)}" for name in _OUR_PACKAGES)
    lines = [
        f"Machine: {usable_cores()} cores of {processor[1] if processor else platform.machine()},"
        f" {psutil.virtual_memory().total / 1e9:.0f} GB, {platform.system()}."
        f" Load average at the start: {os.getloadavg()[0]:.2f}.",
        f"Software: Python {platform.python_version()}, {', '.join(versions)}.",
        *(f"Peer: {PEERS[peer]} ({_peer_versions(plan, peer)})." for peer in plan.peers),
        f"Text: {len(plan.sentences):,} sentences of {words:.0f} words on average, from {source}.",
    ]
    if plan.sizes is QUICK:
        lines.append("**A quick run, which checks the harness. Its figures mean nothing.**")
    return Findings("This run", ["\n".join(f"- {line}" for line in lines)])


def _peer_versions(plan: Plan, peer: str) -> str:
    folders = [str(folder) for folder in (plan.tools / peer).glob("lib/*/site-packages")]
    return ", ".join(
        f"{name} {installed.version}"
        for name in _PEER_PACKAGES[peer]
        for installed in importlib.metadata.distributions(name=name, path=folders)
    )
