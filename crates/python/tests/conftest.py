"""The tests run against the installed wheel: see .ci/python."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture
def script():
    return Path(sysconfig.get_path("scripts")) / "nqueens"


@pytest.fixture
def command(script):
    """The JSON documents that a command line prints."""

    def documents(line, stdin=""):
        words = [script, *line.split(), "--json"]
        done = subprocess.run(words, input=stdin, capture_output=True, text=True)
        assert done.stdout, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return documents


@pytest.fixture
def python():
    """Starts code in an interpreter of its own."""
    started = []

    def start(code):
        words = [sys.executable, "-uc", "import nqueens_lab as nq\n" + code]
        pipe = subprocess.PIPE
        started.append(subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
