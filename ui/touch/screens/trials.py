"""A trial of each part. A pin cannot see its LED or hear its buzzer, so the builder is asked."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.engine.cues import Cue
from companion.i18n import Refusal, Text, say, signed
from hardware.buttons import LABELS
from hardware.dial import faces
from hardware.dial.dial import Dial
from hardware.findings import DARK_LED, DEAD_BUTTON, SILENT_BUZZER, TITLES, of_dial
from hardware.parts import Parts
from hardware.signals import DARK, Signals
from hardware.sound import BUZZER
from ui.touch import theme
from ui.touch.cards.pictures import Photo
from ui.touch.cards.scanner import Sight
from ui.touch.cards.station import CardStation
from ui.touch.kit.controls import Button, choice, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, Watched
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.preferences import Preferences
from ui.touch.theme import Icon

_ZEROS = range(-180, 181)


class Bench(NamedTuple):
    """The parts under trial."""

    parts: Parts
    signals: Signals
    dial: Dial
    station: CardStation
    preferences: Preferences


def _question(text: Text) -> Element:
    return Label(text, BOLD.font_size(theme.LARGE).left).sized(theme.BAR)


def _remedy(text: Text) -> Element:
    return Label(text, PLAIN.inked(theme.AMBER).left).sized(72)


class LedsTrial(Dialog):
    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLES["leds"])
        self._signals, self._pins = bench.signals, bench.parts.lights.pins
        self.failed = self.watch(False)
        self._light(0)

    def rows(self) -> Sequence[Child]:
        last = self.led == len(self._pins) - 1
        yes = primary(
            say("Yes"), self.close if last else partial(self._light, self.led + 1), theme.GREEN
        )
        return [
            _question(say("Is LED {n} lit, and no other?", n=self.led + 1)),
            _remedy(DARK_LED.given(pin=self._pins[self.led]) if self.failed.value else ""),
            Row(Button(say("No"), self.failed.setter(True)), yes).sized(theme.BAR),
        ]

    def close(self) -> None:
        self._signals.light(None)
        super().close()

    def _light(self, led: int) -> None:
        self.led, self.failed.value = led, False
        self._signals.light(tuple(each == led for each in range(len(DARK))))
        self.refresh()


class BuzzerTrial(Dialog):
    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLES["buzzer"])
        self._bench = bench
        self.failed = self.watch(False)
        self._play()

    def rows(self) -> Sequence[Child]:
        remedy = (
            SILENT_BUZZER.given(pin=self._bench.parts.buzzer.pins[0]) if self.failed.value else ""
        )
        answers = Row(
            Button(say("Again"), self._play),
            Button(say("No"), self.failed.setter(True)),
            primary(say("Yes"), self.close, theme.GREEN),
        )
        return [
            _question(say("Do you hear the buzzer?")),
            _remedy(remedy),
            answers.sized(theme.BAR),
        ]

    def _play(self) -> None:
        signals = self._bench.signals
        before = signals.muted, signals.output
        signals.muted, signals.output = False, BUZZER
        signals.play([Cue.VICTORY])
        signals.muted, signals.output = before


class ButtonsTrial(Dialog):
    breadth = 700

    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLES["buttons"])
        buttons = bench.parts.buttons
        self._pins = dict(zip(buttons.names, buttons.pins, strict=True))
        self.pressed: set[str] = set()

    def takes_button(self, name: str) -> bool:
        self.pressed = self.pressed | {name}
        self.refresh()
        return True

    def rows(self) -> Sequence[Child]:
        lamps = [
            choice(
                LABELS[name],
                self.refresh,
                chosen=name in self.pressed,
                colour=theme.GREEN,
                note=f"GPIO{pin}",
            )
            for name, pin in self._pins.items()
        ]
        awaited = next((name for name in self._pins if name not in self.pressed), None)
        if awaited is None:
            return [
                _question(say("Every button works.")),
                Row(*lamps).sized(theme.TILE),
                _remedy(""),
            ]
        remedy = say(
            "If nothing happens: {remedy}", remedy=DEAD_BUTTON.given(pin=self._pins[awaited])
        )
        ask = say("Press the “{button}” button.", button=LABELS[awaited])
        return [
            _question(ask),
            Row(*lamps).sized(theme.TILE),
            Label(remedy, CAPTION.font_size(theme.BODY).left).sized(72),
        ]


class DialTrial(Dialog):
    breadth = 700
    face = faces.Zero()

    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLES["dial"])
        self._bench = bench

    def rows(self) -> Sequence[Child]:
        finding, zero = of_dial(self._bench.dial.health), self._bench.preferences.current.dial_zero
        leaps = (
            Button(f"{signed(by)}°", partial(self._nudge, by), name=f"zero {by:+}").fitted()
            for by in (-10, 10)
        )
        nudges = stepper("zero", "", zero, _ZEROS, self._nudge, f"{signed(zero) or 0}°")
        return [
            Label(f"{finding.detail} {finding.remedy}", PLAIN.left).sized(theme.BAR),
            _question(say("Nudge the needle until it points at the face’s zero.")),
            Row(next(leaps), Element(nudges), next(leaps)).sized(theme.BAR),
            Button(say("Try a spin"), self._spin).sized(theme.BAR),
        ]

    def _nudge(self, by: int) -> None:
        zero = (self._bench.preferences.current.dial_zero + by + 180) % 360 - 180
        self._bench.preferences.change(dial_zero=zero)

    def _spin(self) -> None:
        if not self._bench.dial.spin(0, lambda _: None):
            raise Refusal(say("The dial is not ready."))


class CameraTrial(Dialog):
    breadth = 640

    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLES["camera"])
        self._photo = Photo(None)
        self.every(0.1, lambda: bench.station.scanner.look(None, self._see))

    def rows(self) -> Sequence[Child]:
        self._photo = Photo(None)
        hint = say("Aim it straight down, so that a card is about a third as tall as the picture.")
        return [self._photo.sized(320), Label(hint, CAPTION.font_size(theme.BODY)).sized(44)]

    def _see(self, sight: Sight) -> None:
        self._photo.show(sight.preview)


class TouchTrial(Dialog):
    breadth = 784
    is_form = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLES["touch"])
        self.touched: Watched[set[int]] = self.watch(set())

    def rows(self) -> Sequence[Child]:
        text = say(
            "Touch the four corners. If another one answers, the panel has been turned twice: "
            "remove any rotation from the Pi’s boot options."
        )
        middle = Label(
            say("Touch works.") if len(self.touched.value) == 4 else text,
            PLAIN.font_size(theme.READABLE),
        )
        return [self._corners(0, 1), middle.sized(220), self._corners(2, 3)]

    def _corners(self, *corners: int) -> Element:
        left, right = (
            choice(
                "",
                self.touched.setter(self.touched.value | {corner}),
                chosen=corner in self.touched.value,
                colour=theme.GREEN,
                name=f"corner {corner}",
                icon=Icon.CHECK if corner in self.touched.value else Icon.CROSSHAIR,
            ).sized(72)
            for corner in corners
        )
        return Row(left, Element(), right).sized(72)
