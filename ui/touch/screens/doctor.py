"""The builder's check: how each part is doing, and a trial of each."""

from collections.abc import Callable
from functools import partial

from companion.i18n import say
from hardware import findings
from hardware.dial.faces import DialFace
from hardware.findings import STATUSES, TITLES, Finding
from hardware.gpio import Status
from ui.touch import theme
from ui.touch.cards.scanner import Sight
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.dialog import Dialog, Notice
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.title_bar import title_bar
from ui.touch.screens import trials
from ui.touch.shell import Screen, Shell

_COLOURS = {
    Status.OK: theme.GREEN,
    Status.SIMULATED: theme.AMBER,
    Status.ABSENT: theme.MUTED,
    Status.FAULTY: theme.RED,
}
_TRIALS: dict[str, Callable[[Shell], Dialog]] = {
    "leds": trials.Leds,
    "buzzer": trials.Buzzer,
    "buttons": trials.Buttons,
    "dial": trials.Dial,
    "camera": trials.Camera,
    "touch": trials.Touch,
}


class DoctorScreen(Screen):
    def __init__(self, shell: Shell, back: Do) -> None:
        super().__init__(shell)
        self._back = back
        self._camera = Finding(Status.ABSENT, say("Starting the camera…"))
        self._settled = {"touch": findings.of_touch(), "storage": findings.of_storage(shell.paths)}
        self._shown = self._findings()

    def enter(self) -> None:
        super().enter()
        self.every(0.5, self._follow)

    def face(self) -> DialFace:
        trial = self.shell.stage.dialog
        return trial.face if isinstance(trial, trials.Dial) else None

    def build(self) -> Element:
        tiles = [self._tile(part, finding) for part, finding in self._shown.items()]
        hint = Label(say("Tap a part to try it."), CAPTION.font_size(theme.BODY).right)
        return Column(title_bar(say("Check the parts"), self._back, hint), *grid(tiles, 2))

    def _findings(self) -> dict[str, Finding]:
        parts, gpio = self.shell.parts, self.shell.wiring.gpio
        return {
            "gpio": findings.of_gpio(gpio),
            "leds": findings.of_part(parts.lights, gpio),
            "buzzer": findings.of_part(parts.buzzer, gpio),
            "buttons": findings.of_part(parts.buttons, gpio),
            "dial": findings.of_dial(self.shell.dial.health),
            "camera": self._camera,
            **self._settled,
        }

    def _follow(self) -> None:
        if not isinstance(self.shell.stage.dialog, trials.Camera):
            self.shell.scanner.look(None, self._see)
        if (now := self._findings()) != self._shown:
            self._shown = now
            self.shell.stage.refresh()

    def _see(self, sight: Sight) -> None:
        if trouble := sight.trouble:
            self._camera = Finding(trouble.status, trouble.cause, trouble.remedy)
        elif sight.preview is not None:
            width, height = (round(side / sight.scale) for side in sight.preview.shape[1::-1])
            self._camera = findings.of_picture(sight.status, width, height)

    def _tile(self, part: str, finding: Finding) -> Element:
        heading = Heading(TITLES[part], STATUSES[finding.status], BOLD.font_size(20).left).sized(26)
        heading.remark_style = BOLD.inked(_COLOURS[finding.status])
        tile = Panel(heading, Label(finding.detail, CAPTION.left), gap=2)
        return Control(part, partial(self._try, part, finding), tile)

    def _try(self, part: str, finding: Finding) -> None:
        works = finding.status in (Status.OK, Status.SIMULATED) or part == "touch"
        if works and part in _TRIALS:
            self.shell.stage.open(_TRIALS[part](self.shell))
        else:
            paragraphs = [text for text in (finding.detail, finding.advice) if text]
            self.shell.stage.open(Notice(TITLES[part], paragraphs))
