"""Runs the command once, and measures it."""

import os
import resource
import shlex
import signal
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[2] / "build" / "gridsmith"
LONGEST_SECONDS = 300


@dataclass
class Run:
    code: int
    seconds: float
    peak_mib: float
    output: bytes
    errors: str


def run(words: str, interrupt_after: float | None = None, most_bytes: int | None = None) -> Run:
    """`most_bytes` caps its address space."""

    def prepare() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background job ignores it
        if most_bytes is not None:
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))

    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.monotonic()
        child = subprocess.Popen(
            [PROGRAM, *shlex.split(words)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            preexec_fn=prepare,
        )
        timers = [threading.Timer(LONGEST_SECONDS, os.kill, [child.pid, signal.SIGKILL])]
        if interrupt_after is not None:
            timers.append(threading.Timer(interrupt_after, os.kill, [child.pid, signal.SIGINT]))
        for timer in timers:
            timer.start()
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.monotonic() - started
        for timer in timers:
            timer.cancel()
            timer.join()
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        return Run(
            child.returncode,
            seconds,
            usage.ru_maxrss / 1024,
            output.read(),
            errors.read().decode(errors="replace").strip(),
        )
