from dataclasses import dataclass
from random import Random

import pytest

from companion.i18n import speak
from hardware.dial.dial import LONGEST_SPIN_SECONDS
from hardware.dial.faces import Timer, Turn, Zero
from hardware.dial.probe import probe
from hardware.dial.protocol import Needle
from hardware.dial.sources import sources
from hardware.gpio import Status
from tests.support.rig import apart

BLUE = (0, 0, 1)
FOOT = list(range(9, 15))
BLINKER = {"main.py": b"import time\nwhile True:\n    time.sleep_us(9000)\n"}


@dataclass(unsafe_hash=True)
class Tapped:
    """A port whose bytes go through a function each way."""

    port: object
    outgoing: object = bytes
    incoming: object = bytes

    @property
    def name(self):
        return self.port.name

    def open(self):
        wire = self.port.open()
        read, write = wire.read, wire.write
        wire.read = lambda: self.incoming(read())
        wire.write = lambda data: write(self.outgoing(data))
        return wire


def overhear(rig):
    """What the Pi writes from now on."""
    written = []

    def note(data):
        written.append(data)
        return data

    rig.through = lambda port: Tapped(port, note)
    return written


class Noise:
    def __init__(self, seed, rate):
        self._random, self._rate = Random(seed), rate
        self.faults = 0
        self._spin = b""

    def __call__(self, data):
        return b"".join(map(self._spoil, data))

    def with_echoes(self, data):
        """The last spin also comes again, whole, at any time until the next greeting."""
        self._spin = data if b" spin " in data else b"" if b" hello" in data else self._spin
        return self(data) + self._spin * (self._random.random() < 0.3)

    def _spoil(self, byte):
        if self._random.random() >= self._rate:
            return bytes([byte])
        self.faults += 1
        return self._random.choice([b"", self._random.randbytes(1), bytes([byte, byte])])


def test_with_no_dial_a_spin_is_declined(rig):
    rig.wait(1)
    assert (rig.dial.health.status, rig.dial.health.settled) == (Status.ABSENT, True)
    assert not rig.dial.spin(90, pytest.fail)


def test_a_spin_is_declined_while_homing_or_spinning(rig):
    rig.plug()
    rig.wait(1)
    assert (rig.dial.health.needle, rig.dial.health.settled) == (Needle.HOMING, False)
    assert not rig.dial.spin(90, pytest.fail)
    rig.wait(6)
    assert rig.dial.spin(90, lambda _: None)
    assert not rig.dial.spin(90, pytest.fail)


@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param(lambda pico: (pico.unplug(), pico.plug()), id="replugged"),
        pytest.param(lambda pico: pico.type(b"\x03\x04"), id="reset"),
        pytest.param(lambda pico: pico.type(b"\x03"), id="at its prompt"),
        pytest.param(lambda pico: pico.type(b"\x03\x01"), id="at its raw prompt"),
        pytest.param(lambda pico: pico.order(crash=True), id="crashed"),
    ],
)
def test_a_mishap_ends_the_spin_and_the_face_is_back_in_two_seconds(rig, mishap):
    rig.dial.set_zero(20)
    rig.start(magnet=340)
    outcomes = []
    rig.dial.spin(200, outcomes.append)
    rig.wait(1)
    mishap(rig.pico)
    rig.dial.show(Turn(0, 4, BLUE))
    rig.until(lambda: rig.pico.lit == FOOT, 2, step=0.02)
    rig.dial.show(Zero())
    rig.wait(14)
    assert outcomes == [False]
    assert apart(rig.seen.angle, 0) < 0.5


def test_a_timer_comes_back_with_the_time_that_is_left_by_then(rig):
    rig.start()
    rig.dial.show(Timer(240, 240, running=True))
    rig.pico.unplug()
    rig.wait(115, step=0.5)
    assert rig.dial.health.status is Status.ABSENT
    rig.pico.plug()
    rig.until(lambda: rig.pico.lit, 1)
    assert len(rig.pico.lit) == 13


def test_a_timer_told_ten_times_a_second_is_corrected_only_now_and_then(rig):
    written = overhear(rig)
    rig.start()
    for tenth in range(300):
        rig.dial.show(Timer(60 - tenth / 10, 60, running=True))
        rig.wait(0.1)
    assert sum(b" timer " in each for each in written) == 6


def test_a_dial_found_at_its_prompt_is_started(rig):
    rig.plug().type(b"\x03")
    rig.idle(1)
    assert not rig.seen.running
    rig.until(lambda: rig.dial.health.needle, 1)


@pytest.mark.parametrize("files", [{}, BLINKER], ids=["at its prompt", "running"])
def test_another_board_is_greeted_with_a_comment_then_left_alone(rig, files):
    written = overhear(rig)
    other = rig.plug(files)
    rig.wait(4)
    assert len(set(written)) == 1
    written.clear()
    rig.wait(20)
    assert (written, other.seen.typed, other.seen.boots) == ([], [], 1)
    assert other.seen.running == bool(files)
    assert rig.dial.health.status is Status.ABSENT
    assert f"{other.port.name} is not a dial" in str(rig.dial.health.cause)
    other.port.open().close()


def test_another_board_does_not_delay_the_dial(rig):
    rig.plug(BLINKER)
    rig.plug()
    assert rig.until(lambda: rig.dial.health.needle, 2) < 0.3


def test_old_firmware_is_named_with_the_remedy(rig):
    files = sources()
    files["firmware/lines.py"] += b"VERSION = 0\n"
    rig.plug(files)
    rig.wait(1)
    health = rig.dial.health
    assert (health.status, health.version, rig.seen.coils) == (Status.FAULTY, 0, 0)
    assert str(health.cause) == "The dial has firmware 0, and this program needs firmware 1."
    assert "companion dial flash" in str(health.remedy)
    speak("fr")
    assert "micrologiciel 0" in str(health.cause)


def test_firmware_that_cannot_start_is_restarted_only_once(rig):
    rig.plug({"main.py": sources()["main.py"]})
    rig.wait(20)
    assert (rig.dial.health.status, rig.seen.boots) == (Status.FAULTY, 2)
    assert "companion dial flash" in str(rig.dial.health.remedy)


def test_a_dial_that_can_no_longer_be_heard_fails_its_spin_and_is_reported_until_it_is_back(rig):
    deaf = []

    def hear(data):
        return b"" if deaf else data

    rig.through = lambda port: Tapped(port, incoming=hear)
    rig.start()
    deaf.append(True)
    assert rig.spin(90) == [False]
    rig.wait(4)
    assert str(rig.dial.health.cause) == "The dial has stopped answering."
    deaf.clear()
    rig.until(lambda: rig.dial.health.status is Status.OK, 2)


def test_closing_answers_the_spin_and_leaves_the_dial_dark_and_free(rig):
    rig.start()
    outcomes = []
    rig.dial.spin(200, outcomes.append)
    rig.wait(1)
    rig.dial.close()
    rig.idle(0.05)
    assert (outcomes, rig.pico.lit, rig.seen.coils) == ([False], [], 0)
    assert not rig.dial.spin(90, pytest.fail)


def test_through_noise_every_spin_is_run_once(rig):
    noise, random = Noise(1, rate=0.005), Random(1)
    rig.through = lambda port: Tapped(port, noise.with_echoes, noise)
    rig.start()
    for _ in range(60):
        start, travel = rig.seen.turned, random.uniform(65, 415)
        outcomes = rig.spin(start + travel)
        rig.wait(1)
        assert outcomes == [True]
        assert rig.seen.turned - start == pytest.approx(travel, abs=0.5)
    assert noise.faults > 150


def test_through_worse_noise_and_kills_every_spin_is_answered_once_and_truly(rig):
    noise, random, spins = Noise(2, rate=0.02), Random(2), []
    rig.through = lambda port: Tapped(port, noise.with_echoes, noise)
    rig.plug()
    for _ in range(80):
        rig.until(lambda: rig.dial.health.needle is Needle.READY and not rig.seen.coils, 60)
        start, travel, outcomes = rig.seen.turned, random.uniform(65, 415), []
        assert rig.dial.spin(start + travel, outcomes.append)
        spins.append(outcomes)
        rig.wait(random.uniform(0, 6))
        if killed := random.random() < 0.3:
            rig.pico.unplug()
        rig.until(outcomes.__len__, LONGEST_SPIN_SECONDS + 0.1)
        if outcomes[0]:
            assert rig.seen.turned - start == pytest.approx(travel, abs=0.5)
        if killed:
            rig.pico.plug()
            rig.wait(0.1)
    assert {len(outcomes) for outcomes in spins} == {1}
    assert min(spins.count([True]), spins.count([False])) >= 10


def test_a_probe_waits_for_the_needle_and_lets_go(rig):
    rig.plug(half_steps=4096)
    health = probe(rig.ports, rig.clock, rig.idle)
    assert (health.status, health.version, health.steps) == (Status.OK, 1, 2048)
    assert (health.cause, health.remedy) == (None, None)
    rig.until(lambda: rig.dial.health.needle is Needle.READY, 1)


def test_a_probe_says_when_the_touchscreen_has_the_dial_and_does_not_disturb_it(rig):
    rig.start()
    health = probe(rig.ports, rig.clock, rig.idle)
    assert "in use, probably by the touchscreen" in str(health.cause)
    assert rig.spin(90) == [True]
