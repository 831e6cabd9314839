"""The builder's check: how each part is doing, and a trial of each."""

from collections.abc import Callable
from functools import partial

from companion.i18n import say
from companion.paths import Paths
from hardware import findings, hotspot
from hardware.dial.faces import DialFace
from hardware.findings import STATUSES, TITLES, Finding
from hardware.gpio import Gpio, Status
from ui.touch import theme
from ui.touch.cards.scanner import Sight
from ui.touch.kit.controls import Control
from ui.touch.kit.dialog import Dialog, Notice
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.screen import Screen
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens import trials

_COLOURS = {
    Status.OK: theme.GREEN,
    Status.SIMULATED: theme.AMBER,
    Status.ABSENT: theme.MUTED,
    Status.FAULTY: theme.RED,
}
_TRIALS: dict[str, Callable[[trials.Bench], Dialog]] = {
    "leds": trials.LedsTrial,
    "buzzer": trials.BuzzerTrial,
    "buttons": trials.ButtonsTrial,
    "dial": trials.DialTrial,
    "camera": trials.CameraTrial,
    "touch": trials.TouchTrial,
}


class DoctorScreen(Screen):
    def __init__(
        self, go: Navigator, stage: Stage, bench: trials.Bench, gpio: Gpio, paths: Paths
    ) -> None:
        super().__init__()
        self._go, self._stage, self._bench, self._gpio = go, stage, bench, gpio
        self._camera = Finding(Status.ABSENT, say("Starting the camera…"))
        self._settled = {
            "touch": findings.of_touch(),
            "storage": findings.of_storage(paths),
            "hotspot": findings.of_hotspot(hotspot.state()),
        }
        self._shown = self._findings()

    def enter(self) -> None:
        self.every(0.5, self._follow)

    def dial_face(self) -> DialFace:
        trial = self._stage.dialog
        return trial.face if isinstance(trial, trials.DialTrial) else None

    def build(self) -> Element:
        tiles = [self._tile(part, finding) for part, finding in self._shown.items()]
        hint = Label(say("Tap a part to try it."), CAPTION.font_size(theme.BODY).right)
        return Column(title_bar(say("Check the parts"), self._go.go_back, hint), *grid(tiles, 3))

    def _findings(self) -> dict[str, Finding]:
        parts, gpio = self._bench.parts, self._gpio
        return {
            "gpio": findings.of_gpio(gpio),
            "leds": findings.of_part(parts.lights, gpio),
            "buzzer": findings.of_part(parts.buzzer, gpio),
            "buttons": findings.of_part(parts.buttons, gpio),
            "dial": findings.of_dial(self._bench.dial.health),
            "camera": self._camera,
            **self._settled,
        }

    def _follow(self) -> None:
        if not isinstance(self._stage.dialog, trials.CameraTrial):
            self._bench.station.scanner.look(None, self._see)
        if (now := self._findings()) != self._shown:
            self._shown = now
            self._stage.refresh()

    def _see(self, sight: Sight) -> None:
        if trouble := sight.trouble:
            self._camera = Finding(trouble.status, trouble.cause, trouble.remedy)
        elif sight.preview is not None:
            self._camera = findings.of_picture(sight.status, *sight.size)

    def _tile(self, part: str, finding: Finding) -> Element:
        heading = Heading(
            TITLES[part], STATUSES[finding.status], BOLD.font_size(theme.READABLE).left
        )
        heading.remark_style = BOLD.inked(_COLOURS[finding.status])
        tile = Panel(heading, Label(finding.detail, CAPTION.left), gap=2)
        return Control(part, partial(self._try, part, finding), tile)

    def _try(self, part: str, finding: Finding) -> None:
        works = finding.status in (Status.OK, Status.SIMULATED) or part == "touch"
        if works and part in _TRIALS:
            self._stage.open(_TRIALS[part](self._bench))
        else:
            paragraphs = [text for text in (finding.detail, finding.advice) if text]
            self._stage.open(Notice(TITLES[part], paragraphs))
