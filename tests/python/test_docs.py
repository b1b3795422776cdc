"""The examples in the README and the docs run as they are written. tests/docs compiles the C++."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES.remove(ROOT / "docs/reference.md")  # its examples name files that the user would have


def blocks(page, language):
    """All but those under a comment that says why they are not run."""
    found = re.findall(rf"(<!-- not run: .+ -->\n)?```{language}\n([^`]*)```", page.read_text())
    return [code for excuse, code in found if not excuse]


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return str(probe.getsockname()[1])


@pytest.fixture
def checkout(tmp_path):
    """What a reader of the docs has around them, and a browser that does nothing."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/gridsmith").symlink_to(shutil.which("gridsmith"))
    (tmp_path / "build/xdg-open").symlink_to(shutil.which("true"))
    return os.environ | {"PATH": f"{tmp_path / 'build'}:{os.environ['PATH']}"}


@pages_with("sh")
def test_shell_examples_succeed(page, checkout):
    script = "".join(blocks(page, "sh")).replace("\\\n", "").replace("8080", free_port())
    servers = []
    try:
        for line in filter(None, script.splitlines()):
            options = {"env": checkout, "stdin": subprocess.DEVNULL, "text": True}
            if "gridsmith studio" in line:
                words = ["bash", "-c", f"exec {line}"]
                servers.append(subprocess.Popen(words, stdout=subprocess.PIPE, **options))
                assert servers[-1].stdout.readline().startswith("http://127.0.0.1:"), line
            else:
                words = ["bash", "-o", "pipefail", "-c", line]
                ran = subprocess.run(words, capture_output=True, check=False, **options)
                assert ran.returncode == 0, f"{line}\n{ran.stderr}"
                assert not re.search('crashed|"error"', ran.stdout), f"{line}\n{ran.stdout}"
    finally:
        for server in servers:
            server.terminate()
            server.communicate()


@pages_with("console")
def test_transcripts_are_what_is_printed(page, checkout):
    for block in blocks(page, "console"):
        line, *shown = block.removeprefix("$ ").splitlines()
        words = ["bash", "-c", f"({line}) 2>&1"]
        ran = subprocess.run(words, env=checkout, stdout=subprocess.PIPE, text=True, check=False)
        assert re.sub(r" \([\d.]+ s\)", "", ran.stdout).splitlines()[-len(shown) :] == shown


@pages_with("python")
def test_python_examples_run(page):
    for code in blocks(page, "python"):
        exec(code, {"__name__": "__main__"})


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    for target in re.findall(r"\]\((?!http)([^)]+)\)", prose):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", path.read_text())
            slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert anchor in slugs, target
