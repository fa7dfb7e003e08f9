"""The command as a process: pipes, signals, a terminal and start-up."""

import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE

import pytest

import cqe as library
from tests.support import PATIENCE, cqe_command, wait_until


@contextmanager
def running(*arguments, **streams):
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
    # As most users run it, with buffered output.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    # A test run that was started in the background ignores SIGINT, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(cqe_command(*arguments), env=env | {"TERM": "xterm"}, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def send(process, line):
    process.stdin.write(f"{line}\n".encode())
    process.stdin.flush()


def test_version(cqe):
    assert cqe("--version").out == f"cqe {library.__version__}\n"


def test_help_and_remote_extraction_load_no_model(address):
    script = f"""
import sys
from cqe_server.cli import app
for arguments in ["--help"], ["extract", "--help"], ["extract", "5 kg", "--server", "{address}"]:
    app(arguments, standalone_mode=False)
sys.exit(" ".join({{"spacy", "numpy", "onnxruntime"}} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"kilogram" in done.stdout


@pytest.mark.parametrize("remote", [False, True], ids=["embedded", "remote"])
def test_each_line_is_answered_before_the_next_is_read(address, remote):
    where = ["--server", address] if remote else []
    with running("extract", "--input-format", "jsonl", "--format", "jsonl", *where) as process:
        for line, key in [('{"text": "5 kg"}', "quantities"), ("oops", "error")]:
            send(process, line)
            assert json.loads(process.stdout.readline())[key]
        process.stdin.close()
        assert process.wait(PATIENCE) == 1


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_interrupted_run_leaves_the_old_output(address, ending):
    Path("out.csv").write_text("old")
    flags = ("--server", address, "--input-format", "lines", "--output", "out.csv")
    with running("extract", *flags) as process:
        send(process, "5 kg")
        wait_until(lambda: any("kilogram" in p.read_text() for p in Path().glob(".*.partial")))
        process.send_signal(ending)
        assert process.wait(PATIENCE) == (-ending if ending == signal.SIGKILL else 128 + ending)
        assert process.stderr.read() == b""
    assert Path("out.csv").read_text() == "old"
    assert len(list(Path().glob(".*.partial"))) == (ending == signal.SIGKILL)


@pytest.mark.parametrize("output_format", ["table", "jsonl"])
def test_reader_that_leaves_early_ends_the_run_quietly(address, output_format):
    flags = ("--server", address, "--input-format", "lines", "--format", output_format)
    with running("extract", *flags) as process:
        process.stdout.close()
        send(process, "5 kg")
        assert process.wait(PATIENCE) == 1
        assert process.stderr.read() == b""


def test_progress_shows_on_a_terminal(address):
    Path("in.csv").write_text("text\n5 kg\n6 kg\n")
    screen, terminal = pty.openpty()
    flags = ("--server", address, "--input", "in.csv", "--format", "jsonl")
    with (
        running("extract", *flags, stderr=terminal) as process,
        os.fdopen(screen, "rb", 0) as display,
    ):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while chunk := display.read(4096):
                shown += chunk
        assert len([json.loads(line) for line in process.stdout]) == 2
    assert b"100%" in shown and b"cqe: 2 quantities in 2 texts" in shown


def test_output_is_utf8_in_any_locale(address):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = cqe_command("extract", "--server", address, "It costs €5.")
    shown = subprocess.check_output(command, env=os.environ | ascii_locale, timeout=PATIENCE)
    assert shown.decode().startswith("It costs €5.")
