"""The firmware behind a pty, and the real link on its other end, on one virtual clock.

The firmware runs under CPython, or under the program that `MICROPYTHON` names.
"""

import json
import os
import subprocess
import sys
import tty
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from hardware.dial.dial import LONGEST_SPIN_SECONDS, Dial
from hardware.dial.ports import SerialPort
from hardware.dial.protocol import Needle
from hardware.dial.sources import sources

ROOT = Path(__file__).parents[2]
MICROPYTHON = os.environ.get("MICROPYTHON")
INTERPRETER = [sys.executable, "-BIS"] if MICROPYTHON is None else [MICROPYTHON]

_WATCHED = ("angle", "turned", "coils", "pixels", "steps_back")
_pluggings = count(1)


class PtyPico:
    """A `live` one keeps its own time, and tells nothing of its model."""

    def __init__(self, folder, files=None, *, now_us=0, slowness=1, live=False, **model):
        self.folder, self.port = folder, None
        self._setup = {"model": model, "now_us": now_us, "slowness": slowness, "live": live}
        self._setup["watched"] = _WATCHED
        folder.mkdir()
        for path, source in (sources() if files is None else files).items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(source)
        self.plug()

    def plug(self):
        master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(master, False)
        script = Path(__file__).with_name("pico_process.py")
        command = [*INTERPRETER, script, ROOT, json.dumps({**self._setup, "pty": master})]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, cwd=self.folder, pass_fds=[master], **pipes)
        os.close(master)
        self.port = SerialPort(os.ttyname(self._slave), next(_pluggings))
        if not self._setup["live"]:
            self._look()

    def unplug(self):
        """The needle stays where it was."""
        if self.port:
            self.port = None
            self._process.kill()
            self._process.communicate()
            os.close(self._slave)
        if not self._setup["live"]:
            self._setup["model"]["start"] = self.seen.turned

    def order(self, seconds=0, **order):
        self._process.stdin.write(
            json.dumps({"run": round(seconds * 1e6), **order}).encode() + b"\n"
        )
        self._process.stdin.flush()
        self._look()

    def type(self, keys):
        """As another program on the Pi might."""
        os.write(self._slave, keys)

    @property
    def lit(self):
        return [index for index, pixel in enumerate(self.seen.pixels) if any(pixel)]

    def files(self):
        paths = [path for path in self.folder.rglob("*") if path.is_file()]
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in paths}

    def _look(self):
        self.seen = SimpleNamespace(**json.loads(self._process.stdout.readline()))


class Rig:
    def __init__(self, folder):
        self.now = 0.0
        self.picos = []
        self.through = lambda port: port
        self._folder = folder
        self.dial = Dial(lambda call: call(), self.ports, self.clock)

    @property
    def pico(self):
        return self.picos[-1]

    @property
    def seen(self):
        return self.pico.seen

    def clock(self):
        return self.now

    def ports(self):
        return [self.through(pico.port) for pico in self.picos if pico.port]

    def plug(self, files=None, **setup):
        self.picos.append(PtyPico(self._folder / f"pico{len(self.picos)}", files, **setup))
        return self.pico

    def start(self, **setup):
        """Plug a dial in, and let it home."""
        self.plug(**setup)
        self.until(lambda: self.dial.health.needle not in (None, Needle.HOMING), 20, step=0.1)
        self.wait(0.6)

    def idle(self, seconds):
        """Time passes for the boards, and the Pi does nothing."""
        self.now += seconds
        for pico in self.picos:
            if pico.port:
                pico.order(seconds)

    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.idle(step)
            self.dial.poll()

    def until(self, happened, within, step=0.05):
        """Gives the seconds that it took."""
        start = self.now
        while not happened():
            assert self.now - start < within, f"not in {within} s: {self.dial.health}"
            self.wait(step, step)
        return self.now - start

    def spin(self, angle, step=0.05):
        outcomes = []
        assert self.dial.spin(angle, outcomes.append)
        self.until(lambda: outcomes, LONGEST_SPIN_SECONDS + 1, step)
        return outcomes

    def close(self):
        self.dial.close()
        for pico in self.picos:
            pico.unplug()


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path)
    yield rig
    rig.close()


def apart(angle, other):
    return abs((angle - other + 180) % 360 - 180)
