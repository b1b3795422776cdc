"""The module is measured against the command, which must be on the PATH."""

import subprocess
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def examples():
    return Path(__file__).parents[2] / "examples"


@pytest.fixture
def command():
    """Gives the standard output of `gridsmith WORDS`."""

    def run(words, *more):
        line = ["gridsmith", *words.split(), *map(str, more)]
        ran = subprocess.run(line, capture_output=True, text=True, check=False)
        assert ran.returncode in (0, 1, 3), ran.stderr
        return ran.stdout

    return run
