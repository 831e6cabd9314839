"""How soon the dial is back after a mishap, and what looking for an absent one costs.

The real link runs on its thread and the real clock, with the firmware behind a pty. That leaves
out what only a Pico would add: USB enumeration and its own start.
"""

import logging
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from hardware.dial.ports import find_picos
from hardware.dial.usb import UsbDial
from tests.support.rig import PtyPico, Rig

REPEATS = 20
IDLE_SECONDS = 10


def until(happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + 10
    while not happened():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.001)


def recover(label: str, dial: UsbDial, mishap: Callable[[], float]) -> None:
    times, random = [], Random(0)
    for _ in range(REPEATS):
        until(lambda: dial.health.needle)
        time.sleep(random.uniform(0.1, 0.6))
        start = mishap()
        until(lambda: not dial.health.needle)
        until(lambda: dial.health.needle)
        times.append(time.monotonic() - start)
    print(f"{label:48} median {median(times):5.2f} s   worst {max(times):5.2f} s")


def replug(pico: PtyPico, random: Random) -> float:
    pico.unplug()
    time.sleep(random.uniform(0.1, 0.6))
    start = time.monotonic()
    pico.plug()
    return start


def interrupt(pico: PtyPico, keys: bytes) -> float:
    pico.type(keys)
    return time.monotonic()


def search_in_vain(folder: Path) -> None:
    for number in range(200):  # About as many as a Pi's /dev holds.
        (folder / f"tty{number}").touch()
    with closing(UsbDial(lambda call: call(), lambda: find_picos(folder))):
        start = time.process_time()
        time.sleep(IDLE_SECONDS)
        share = (time.process_time() - start) / IDLE_SECONDS
    print(f"{'looking for an absent dial':48} {share:.2%} of a core")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, closing(Rig(Path(scratch))) as rig:
        pico, random = rig.plug(live=True), Random(1)
        with closing(UsbDial(lambda call: call(), rig.ports)) as dial:
            recover("back after a replug", dial, lambda: replug(pico, random))
            recover("after a reset", dial, lambda: interrupt(pico, b"\x03\x04"))
            recover("from the prompt", dial, lambda: interrupt(pico, b"\x03"))
            recover("from the raw prompt", dial, lambda: interrupt(pico, b"\x03\x01"))
        search_in_vain(Path(scratch))


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    main()
