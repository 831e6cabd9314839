"""Language, sound, rotation, flat on the table, brightness."""

from collections.abc import Iterable
from functools import partial
from typing import get_args

from companion.engine.cues import Cue
from companion.i18n import LANGUAGES, Text, say, spoken
from companion.settings import Rotation
from hardware.gpio import Status
from ui.touch import theme
from ui.touch.kit.controls import Button, Do, choice
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import CAPTION, PLAIN
from ui.touch.kit.title_bar import title_bar
from ui.touch.screens.power import power_button
from ui.touch.shell import Screen, Shell


class SettingsScreen(Screen):
    def __init__(self, shell: Shell, back: Do) -> None:
        super().__init__(shell)
        self._back = back

    def build(self) -> Element:
        now = self.shell.settings.current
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
        buttons = Row(Button(say("Check the parts"), self._check), power_button(self.shell))
        return Column(
            title_bar(say("Settings"), self._back),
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
        return Row(Label(label, PLAIN.font_size(20).left).sized(170), *buttons)

    def _change(self, name: str, value: object) -> None:
        self.shell.change_settings(**{name: value})
        if name == "sound":
            self.shell.signals.play([Cue.SUCCESS])

    def _brightness(self) -> Element | None:
        if not self.shell.wiring.backlight.is_there:
            return None
        levels = [(level, say("{n}%", n=level)) for level in (10, 25, 50, 75, 100)]
        return self._setting(
            "brightness", say("Brightness"), self.shell.settings.current.brightness, levels
        )

    def _remark(self) -> Element:
        troubles: list[Text] = [*self.shell.settings.problems]
        troubles += [part.cause for part in self.shell.parts.all if part.status is Status.FAULTY]
        if troubles:
            return Label(troubles[0], PLAIN.font_size(16).inked(theme.AMBER).left)
        return Label(say("More is set in {file}", file=str(self.shell.settings.path)), CAPTION.left)

    def _check(self) -> None:
        from ui.touch.screens.doctor import DoctorScreen

        self.shell.show(DoctorScreen(self.shell, partial(self.shell.show, self)))
