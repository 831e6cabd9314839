"""From the command to the first frame, then memory and CPU at rest."""

import compileall
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.memory import resident_mb

RUNS = 7
REST_SECONDS = 3
COMMANDS = (
    [sys.executable, "-m", "benchmarks.speed.bare"],
    [Path(sys.executable).with_name("companion"), "--lang", "fr"],
)


class Start(NamedTuple):
    ms: float
    mb: float
    cpu: float


def measure():
    """The medians of the bare window and of the app, which take turns."""
    for package in ("companion", "firmware", "hardware", "ui"):  # As installing does.
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        runs = [[_start(command, home) for command in COMMANDS] for _ in range(RUNS)]
    return [Start(*map(median, zip(*starts, strict=True))) for starts in zip(*runs, strict=True)]


def _start(command, home):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        environment = {**os.environ, "NOTIFY_SOCKET": f"{folder}/notify", "COMPANION_HOME": home}
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                systemd.recv(100)
                return Start(1000 * (time.perf_counter() - began), *_at_rest(process.pid))
            finally:
                process.kill()


def _at_rest(pid):
    time.sleep(1)
    before = _cpu_seconds(pid)
    time.sleep(REST_SECONDS)
    return resident_mb(pid), 100 * (_cpu_seconds(pid) - before) / REST_SECONDS


def _cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
