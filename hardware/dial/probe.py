"""One look at the dial, for the command line. It waits for the needle to home."""

import time
from collections.abc import Callable
from contextlib import closing

from hardware.dial.dial import Dial
from hardware.dial.health import Health
from hardware.dial.ports import Ports, find_picos
from hardware.dial.simulated import SimulatedDial

_PAUSE_SECONDS = 0.05
_LONGEST_SECONDS = 20


def probe(
    ports: Ports = find_picos,
    clock: Callable[[], float] = time.monotonic,
    wait: Callable[[float], object] = time.sleep,
) -> Health:
    return _settle(Dial(lambda call: call(), ports, clock), wait)


def probe_simulated() -> Health:
    dial = SimulatedDial(lambda call: call())
    return _settle(dial, dial.advance)


def _settle(dial: Dial, wait: Callable[[float], object]) -> Health:
    with closing(dial):
        for _ in range(round(_LONGEST_SECONDS / _PAUSE_SECONDS)):
            dial.poll()
            if dial.health.settled:
                break
            wait(_PAUSE_SECONDS)
        return dial.health
