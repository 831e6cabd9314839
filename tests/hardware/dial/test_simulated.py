import subprocess
import sys

import pytest

from companion.engine.spinner import sector_middle
from hardware.dial.faces import Turn
from hardware.dial.model import Model
from hardware.dial.probe import probe_simulated
from hardware.dial.protocol import Needle
from hardware.dial.simulated import SimulatedDial
from hardware.gpio import Status


def test_a_spin_runs_on_the_clock_it_is_given_and_answers_through_the_post(inbox):
    dial, outcomes = SimulatedDial(inbox.put), []
    dial.advance(6)
    assert dial.spin(sector_middle([25, 50, 25], 2), outcomes.append)
    dial.advance(1)
    assert dial.coils_on
    dial.advance(5)
    assert (outcomes, dial.coils_on, dial.angle) == ([], False, pytest.approx(315, abs=0.5))
    inbox.run()
    assert outcomes == [True]


def test_its_pixels_look_like_the_colour_asked_for_until_it_is_closed(inbox):
    dial = SimulatedDial(inbox.put)
    dial.show(Turn(0, 6, (0.36, 0.72, 0.93, 1)))
    dial.advance(0.5)
    assert dial.pixels[12] == pytest.approx((0.36, 0.72, 0.93), abs=0.01)
    dial.close()
    assert (set(dial.pixels), dial.coils_on) == ({(0, 0, 0)}, False)


def test_two_share_nothing(inbox):
    dials = SimulatedDial(inbox.put), SimulatedDial(inbox.put, Model(magnet=None))
    for dial in dials:
        dial.advance(7)
    assert [dial.health.needle for dial in dials] == [Needle.READY, Needle.NO_MAGNET]


def test_it_is_never_reported_as_real():
    health = probe_simulated()
    assert (health.status, health.steps) == (Status.SIMULATED, 2038)


def test_importing_the_dial_loads_none_of_its_libraries():
    code = (
        "import sys, hardware.dial.usb, hardware.dial.simulated, ui.cli.dial; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "hardware.dial.usb" in loaded
    assert not {"serial", "mpremote", "reportlab", "machine"} & set(loaded)
