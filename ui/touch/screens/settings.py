"""Language, sound, rotation, flat on the table, brightness, and the way to the camera."""

from collections.abc import Iterable
from functools import partial
from typing import get_args

from companion.engine.cues import Cue
from companion.i18n import LANGUAGES, Text, say, spoken
from companion.settings import Rotation
from hardware.backlight import Backlight
from hardware.gpio import Status
from hardware.parts import Parts
from hardware.signals import Signals
from ui.touch import theme
from ui.touch.frame.power import power_button
from ui.touch.kit.controls import Button, choice
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import CAPTION, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.preferences import Preferences


class SettingsScreen(Screen):
    def __init__(
        self,
        go: Navigator,
        preferences: Preferences,
        signals: Signals,
        parts: Parts,
        backlight: Backlight,
    ) -> None:
        super().__init__()
        self._go, self._preferences, self._signals = go, preferences, signals
        self._parts, self._backlight = parts, backlight

    def build(self) -> Element:
        now = self._preferences.current
        angles = [(angle, f"{angle}°") for angle in get_args(Rotation)]
        ways = [(False, say("Upright")), (True, say("Flat on the table"))]
        choices = Panel(
            self._setting("language", say("Language"), spoken(), LANGUAGES.items()),
            self._setting(
                "sound", say("Sound"), now.sound, [(True, say("On")), (False, say("Muted"))]
            ),
            self._setting("rotation", say("Rotation"), now.rotation, angles),
            self._setting("flat", say("Screen"), now.flat, ways),
            self._brightness(),
            padding=12,
        )
        buttons = Row(
            Button(say("Sound output"), self._go.choose_sound_output),
            Button(say("Camera"), self._go.aim_camera) if now.has_camera else None,
            Button(say("Check the parts"), self._go.open_doctor),
            power_button(self._go),
        )
        return Column(
            title_bar(say("Settings"), self._go.go_back),
            choices,
            self._remark().sized(38),
            buttons.sized(theme.TARGET),
            gap=6,
        )

    def _setting(
        self, name: str, label: Text, now: object, values: Iterable[tuple[object, Text]]
    ) -> Element:
        buttons = [
            choice(text, partial(self._change, name, value), chosen=value == now)
            for value, text in values
        ]
        return Row(Label(label, PLAIN.font_size(theme.READABLE).left).sized(170), *buttons)

    def _change(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})
        if name == "sound":
            self._signals.play([Cue.SUCCESS])

    def _brightness(self) -> Element | None:
        if not self._backlight.is_there:
            return None
        levels = [(level, say("{n}%", n=level)) for level in (10, 25, 50, 75, 100)]
        return self._setting(
            "brightness", say("Brightness"), self._preferences.current.brightness, levels
        )

    def _remark(self) -> Element:
        troubles: list[Text] = [*self._preferences.file.problems]
        troubles += [part.cause for part in self._parts.all if part.status is Status.FAULTY]
        if troubles:
            return Label(troubles[0], PLAIN.font_size(theme.COMPACT).inked(theme.AMBER).left)
        return Label(
            say("More is set in {file}", file=str(self._preferences.file.path)), CAPTION.left
        )
