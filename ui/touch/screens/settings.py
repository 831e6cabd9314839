"""Language, sound, rotation, flat on the table, and how the parts are doing."""

from collections.abc import Iterable
from functools import partial
from typing import get_args

from companion.engine.cues import Cue
from companion.settings import Rotation
from companion.words import LANGUAGES, Message, Text, say, spoken
from hardware.gpio import Status
from hardware.part import Part
from ui.touch import theme
from ui.touch.kit.controls import Do, choice
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.screens.parts import title_bar
from ui.touch.shell import Screen, Shell

_STATUS = {
    Status.OK: (say("ready"), theme.GREEN),
    Status.SIMULATED: (say("simulated"), theme.AMBER),
    Status.ABSENT: (say("absent"), theme.MUTED),
    Status.FAULTY: (say("faulty"), theme.RED),
}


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
            padding=12,
        )
        return Column(title_bar(say("Settings"), self._back), choices.sized(284), self._parts())

    def _setting(
        self, name: str, label: Text, now: object, values: Iterable[tuple[object, Text]]
    ) -> Element:
        buttons = [
            choice(text, partial(self._change, name, value), chosen=value == now)
            for value, text in values
        ]
        return Row(Label(label, PLAIN.sized(20).left).sized(170), *buttons)

    def _change(self, name: str, value: object) -> None:
        self.shell.change_settings(**{name: value})
        if name == "sound":
            self.shell.signals.play([Cue.SUCCESS])

    def _parts(self) -> Element:
        parts = self.shell.parts
        statuses = Row(
            _status(say("LEDs"), parts.lights),
            _status(say("Buzzer"), parts.buzzer),
            _status(say("Buttons"), parts.buttons),
        )
        troubles: list[Text] = [*self.shell.settings.problems]
        troubles += [part.cause for part in parts.all if part.cause]
        if troubles:
            remark = Label(troubles[0], PLAIN.sized(16).inked(theme.AMBER).left)
        elif parts.buzzer.works:
            remark = Label(
                say("Pins are set in {file}", file=str(self.shell.settings.path)), CAPTION.left
            )
        else:
            remark = Label(say("Without a buzzer, sounds play through the speaker."), CAPTION.left)
        return Panel(statuses.sized(28), remark, padding=12)


def _status(name: Message, part: Part) -> Element:
    word, colour = _STATUS[part.status]
    return Label(say("{part}: {status}", part=name, status=word), BOLD.inked(colour).left)
