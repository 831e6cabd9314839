"""The passive buzzer, through gpiozero's real lgpio back end and a twin of lgpio's PWM thread."""

from contextlib import closing
from random import Random

import pytest

from companion.engine.cues import Cue
from hardware.buzzer import Buzzer
from hardware.patterns import PATTERNS
from tests.support.lgpio_twin import Lgpio

NOTES = sorted({note for pattern in PATTERNS.values() for note in pattern.tune if note[0]})


@pytest.fixture
def lgpio():
    return Lgpio()


@pytest.fixture
def play(lgpio):
    """Plays a note after a rest of any length, and gives the number of its cycles."""
    random, gpio = Random(0), lgpio.gpio()

    def play(hertz, seconds):
        lgpio.run(random.uniform(0.03, 0.1))
        lgpio.rises.clear()
        buzzer.sound(hertz)
        lgpio.run(seconds)
        buzzer.sound(0)
        lgpio.run(0.005)
        return len(lgpio.rises)

    with closing(gpio.factory), closing(Buzzer(gpio, 12, active=False)) as buzzer:
        yield play
        assert buzzer.works


def test_every_tick_is_heard(play):
    (tick,) = PATTERNS[Cue.TICK].tune
    assert min(play(*tick) for _ in range(60)) >= 10


def test_every_note_has_its_pitch_and_its_length_and_leaves_the_pin_low(play, lgpio):
    for hertz, seconds in NOTES:
        assert play(hertz, seconds) == pytest.approx(hertz * seconds, abs=1 + hertz * 0.0025)
        assert lgpio.level == 0


def test_after_the_highest_note_the_thread_rests_at_a_slow_pace(play, lgpio):
    play(*max(NOTES))
    lgpio.wakes, lgpio.rises = 0, []
    lgpio.run(1)
    assert (lgpio.wakes, lgpio.rises) == (500, [])
