"""The sand timer, the dice and the spinner by themselves: no players, and no game saved."""

from functools import partial

from companion.chance import draw
from companion.engine.cues import Cue
from companion.engine.rules import TimeLimit
from companion.engine.timer import SandTimer
from companion.games.free_table.options import Options, Sector
from companion.games.free_table.rules import Roll
from companion.i18n import say
from hardware.dial.faces import DialFace
from ui.touch import theme
from ui.touch.games.free_table import tools
from ui.touch.games.free_table.editors import COLOUR, SpinnerDialog, duration
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.dice import Tumble
from ui.touch.kit.hourglass import Timer, sand_face, timer_colour, timer_hint
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.title_bar import title_bar
from ui.touch.kit.wheel import Flick, Spinning, Wheel
from ui.touch.shell import Screen, Shell

_SHELF, _KEY = "habits", "tools"
_TABS = {"timer": say("Sand timer"), "dice": say("Dice"), "spinner": say("Spinner")}


class ToolsScreen(Screen):
    keeps_awake = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        numbered = Options(spinner=tuple(Sector(str(n)) for n in range(1, 7)))
        self.options = shell.store.library.shelf(_SHELF, Options).get(_KEY, numbered)
        self.tab, self.dice = "timer", 2
        self.roll: Roll | None = None
        self.spin: int | None = None
        self._fill_glass()

    def enter(self) -> None:
        super().enter()
        self.watch(lambda: self.timer)

    def press_pause(self) -> None:
        self.timer.pause(not self.timer.paused)
        self.refresh()

    def face(self) -> DialFace:
        return sand_face(self.timer) if self.tab == "timer" or self.timer.running else None

    def build(self) -> Element:
        tabs = [
            choice(text, partial(self.change, tab=tab), chosen=tab == self.tab).sized(150)
            for tab, text in _TABS.items()
        ]
        body = {"timer": self._timer, "dice": self._dice, "spinner": self._spinner}[self.tab]()
        return Column(title_bar(say("Tools"), self.shell.go_home, *tabs), body)

    def _timer(self) -> Element:
        timer, colour = self.timer, timer_colour(self.timer)
        hint = Label(
            timer_hint(timer), BOLD.font_size(theme.LARGE).inked(colour or theme.MUTED)
        ).sized(36)
        turn = primary(say("Turn the glass"), self._turn_glass, COLOUR).sized(240)
        return Column(
            Panel(
                Timer(timer, self.press_pause, self.options.seconds, hint),
                outline=colour,
                padding=16,
            ),
            Row(Element(duration(self.options.seconds, self._set_seconds)), turn).sized(theme.BAR),
        )

    def _dice(self) -> Element:
        return Panel(
            tools.dice_tray(self.roll, self.dice, lambda n: self.change(dice=n), self._roll),
            padding=16,
        )

    def _spinner(self) -> Element:
        sectors = self.options.spinner
        edit = Button(
            say("Change the sectors"),
            lambda: self.shell.stage.open(
                SpinnerDialog(self.shell.stage, self.options, self._keep)
            ),
        )
        if len(sectors) < 2:
            return Column(
                Label(say("A spinner needs at least two sectors.")), edit.sized(theme.BAR)
            )
        wheel: Wheel = tools.wheel(sectors, self.spin, lambda flick: self._spin(wheel, flick))
        spin = primary(say("Spin"), lambda: self._spin(wheel, Flick(wheel.needle.angle)), COLOUR)
        return Row(
            wheel.sized(410),
            Column(tools.outcome(sectors, self.spin), edit.sized(theme.BAR), spin.sized(theme.BAR)),
        )

    def _fill_glass(self) -> None:
        self.timer = SandTimer(self.shell.room.clock, {}, save=lambda key, run: None)
        self.timer.follow(TimeLimit("alone", self.options.seconds), 0, played=False)

    def _turn_glass(self) -> None:
        self._fill_glass()
        self.press_pause()

    def _set_seconds(self, seconds: int) -> None:
        self.options = self.options.but(seconds=seconds)
        self.timer.follow(TimeLimit("alone", seconds), 0, played=False)
        self._keep(self.options)

    def _keep(self, options: Options) -> None:
        self.options, self.spin = options, None
        self.shell.store.library.remember(_SHELF, _KEY, options)
        self.shell.stage.refresh()

    def _roll(self, roll: Roll) -> None:
        self.shell.signals.play([Cue.ROLL])
        self.shell.stage.cover(tools.tumble(roll), Tumble.SECONDS, partial(self.change, roll=roll))

    def _spin(self, wheel: Wheel, flick: Flick) -> None:
        sectors = self.options.spinner
        roll = draw(sum(tools.weights(sectors)))
        tick = partial(self.shell.signals.play, [Cue.TICK])
        spinning = Spinning(wheel, flick, tools.angle(sectors, roll), tick)
        self.shell.stage.cover(spinning, spinning.seconds, partial(self.change, spin=roll))
