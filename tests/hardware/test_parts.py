import sys
from itertools import accumulate, pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero import LED

from companion.engine.cues import Cue
from companion.settings import Pins
from hardware.gpio import Gpio, Status, find_gpio
from hardware.parts import Parts
from hardware.patterns import PATTERNS
from hardware.signals import DARK, Signals
from hardware.sound import DESKTOP_SPEAKER
from tests.support.player import wired_gpio


class Bench:
    """The parts on mock pins, and a clock that moves when told to."""

    def __init__(self, gpio=None, cards=(), **pins):
        self.gpio = gpio or wired_gpio()
        self.parts = Parts(self.gpio, Pins(**pins))
        self.due, self.speaker = [], []
        self.signals = Signals(
            self.parts,
            lambda _, call: self.due.append(call),
            lambda tune, _: self.speaker.append(tune),
            lambda: cards,
        )

    def finish(self):
        while self.due:
            self.due.pop(0)()

    def pin(self, number):
        return self.gpio.factory.pin(number)

    def leds(self):
        return tuple(bool(self.pin(number).state) for number in Pins().leds)


CARDS = (DESKTOP_SPEAKER,)
THREE = (True, True, True, False, False, False)


@pytest.mark.parametrize("cue", Cue)
def test_each_cue_plays_its_tune_and_then_all_is_as_before(cue):
    bench = Bench()
    bench.signals.light(THREE)
    bench.pin(12).pitches.clear()
    bench.signals.play([cue])
    assert bench.pin(12).state == 0.5
    bench.finish()
    assert bench.pin(12).pitches == [hertz for hertz, _ in PATTERNS[cue].tune if hertz]
    assert (bench.pin(12).state, bench.leds(), bench.speaker) == (0, THREE, [])


def test_cues_differ_even_on_a_buzzer_of_one_pitch():
    rhythms = {tuple(seconds for _, seconds in each.tune) for each in PATTERNS.values()}
    flashes = [each.flashes for each in PATTERNS.values() if each.flashes]
    assert (len(rhythms), len(set(flashes))) == (len(Cue), len(flashes))


@pytest.mark.parametrize("cue", Cue)
def test_no_led_comes_on_more_than_three_times_a_second(cue):
    frames = [(DARK, 0), *PATTERNS[cue].flashes]
    ends = list(accumulate(seconds for _, seconds in frames))
    for led in range(6):
        steps = zip(frames, frames[1:], ends, strict=False)
        ons = [at for (before, _), (after, _), at in steps if after[led] and not before[led]]
        assert all(later - first >= 1 / 3 for first, later in pairwise(ons))


def test_a_steady_change_waits_for_the_flashes_and_a_new_cue_cuts_in():
    bench = Bench()
    bench.signals.play([Cue.DEFEAT])
    bench.signals.light(THREE)
    assert bench.leds() == (True,) * 6
    bench.pin(12).pitches.clear()
    bench.signals.play([Cue.FAILURE])
    bench.finish()
    assert (bench.leds(), bench.pin(12).pitches) == (THREE, [330])


def test_an_active_buzzer_keeps_the_rhythm():
    bench = Bench(active_buzzer=True)
    bench.pin(12).clear_states()
    bench.signals.play([Cue.HIT])
    bench.finish()
    assert [state.state for state in bench.pin(12).states] == [0, 1, 0, 1, 0]
    assert bench.pin(12).pitches == []


def test_muted_cues_still_flash():
    bench = Bench(cards=CARDS)
    bench.signals.muted = True
    bench.signals.play([Cue.HIT])
    assert (bench.pin(12).state, bench.speaker, bench.leds()) == (0, [], (True,) * 6)


@pytest.mark.parametrize(
    "bench", [lambda: Bench(cards=CARDS, buzzer="none"), lambda: Bench(Gpio(Status.ABSENT), CARDS)]
)
def test_without_a_buzzer_the_speaker_plays(bench):
    bench = bench()
    bench.signals.play([Cue.HIT])
    bench.finish()
    assert (bench.parts.buzzer.status, bench.speaker) == (Status.ABSENT, [PATTERNS[Cue.HIT].tune])


def test_a_pin_in_use_is_named_and_the_other_parts_work():
    gpio = wired_gpio()
    with LED(20, pin_factory=gpio.factory):
        parts = Bench(gpio).parts
    assert [part.status for part in parts.all] == [Status.FAULTY, Status.OK, Status.OK]
    assert "GPIO20" in parts.lights.cause


def test_a_part_that_fails_in_play_is_set_aside():
    bench = Bench(cards=CARDS)
    bench.signals.output = "buzzer"
    bench.pin(12).function = "input"
    bench.signals.play([Cue.HIT])
    bench.finish()
    bench.signals.play([Cue.HIT])
    assert (bench.parts.buzzer.status, len(bench.speaker)) == (Status.FAULTY, 1)


def test_buttons_are_heard_by_name():
    bench, pressed = Bench(pause="none"), []
    bench.parts.buttons.listen(pressed.append)
    for pin in (17, 27):
        bench.pin(pin).drive_low()
    bench.parts.buttons.simulate("pause")
    assert pressed == ["primary", "undo"]


def test_closing_leaves_everything_off():
    bench = Bench()
    pins = [bench.pin(number) for number in (*Pins().leds, 12)]
    bench.signals.play([Cue.DEFEAT])
    assert all(pin.state for pin in pins)
    bench.parts.close()
    assert not any(pin.state for pin in pins)


class TestFindingTheHeader:
    @pytest.fixture
    def lgpio(self, monkeypatch):
        labels = {0: "gpio-brcmstb@107d508500", 11: "pinctrl-rp1"}
        lgpio = SimpleNamespace(
            labels=labels,
            gpiochip_open=lambda chip: chip,
            gpiochip_close=lambda handle: 0,
            gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
        )
        factory = SimpleNamespace(LGPIOFactory=lambda chip: f"factory on {chip}")
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", factory)
        return lgpio

    @pytest.fixture
    def dev(self, tmp_path):
        for chip in (0, 11):
            (tmp_path / f"gpiochip{chip}").touch()
        return tmp_path

    def test_by_its_label(self, lgpio, dev):
        here = Path.cwd()
        assert find_gpio(dev) == Gpio(Status.OK, "factory on 11")
        assert Path.cwd() == here

    def test_a_laptops_own_chips_are_left_alone(self, lgpio, dev):
        lgpio.labels[11] = "INT34C5:00"
        assert find_gpio(dev).status is Status.ABSENT

    def test_no_permission(self, lgpio, dev):
        def refuse(chip):
            raise RuntimeError("can not open gpiochip")

        lgpio.gpiochip_open = refuse
        assert find_gpio(dev) == Gpio(Status.FAULTY, cause="can not open gpiochip")

    def test_no_chip(self, tmp_path):
        assert find_gpio(tmp_path) == Gpio(Status.ABSENT)
