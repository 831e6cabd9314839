"""The sand timer, the dice and the spinner by themselves: no players, and no game saved."""

from collections.abc import Callable
from functools import partial
from threading import Event

from companion.engine.chance import Draw, throw
from companion.engine.cues import Cue
from companion.engine.rules import TimeLimit
from companion.engine.spinner import SpinResult
from companion.engine.timer import SandTimer
from companion.games.shelf.actions import Roll
from companion.games.shelf.chance import RollDice
from companion.games.shelf.options import Options, Sector
from companion.i18n import say
from companion.store.library import Library
from hardware.dial.dial import Dial
from hardware.dial.display import sand_face
from hardware.dial.faces import DialFace
from hardware.signals import Signals
from ui.touch import theme
from ui.touch.games.shelf import look, tools
from ui.touch.games.shelf.editors import SpinnerDialog, duration
from ui.touch.games.shelf.look import COLOUR
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.dice import Tumble
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint, timer_warning
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row, Watched
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.screen import Screen
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.kit.wheel import Flick, Spinning, SpinningWithDial, Wheel
from ui.touch.navigator import Navigator

_DRAWER, _KEY = "habits", "tools"
_TABS = {
    "timer": (say("Sand timer"), look.TIMER),
    "dice": (say("Dice"), look.DICE),
    "spinner": (say("Spinner"), look.SPINNER),
}


class ToolsScreen(Screen):
    keeps_awake = True
    palette = look.PALETTE

    def __init__(
        self,
        go: Navigator,
        stage: Stage,
        signals: Signals,
        dial: Dial,
        library: Library,
        clock: Callable[[], float],
        draw: Draw,
    ) -> None:
        super().__init__()
        self._go, self._stage, self._signals, self._dial = go, stage, signals, dial
        self._library, self._clock, self._draw = library, clock, draw
        numbered = Options(spinner=tuple(Sector(str(n)) for n in range(1, 7)))
        self.options = library.drawer(_DRAWER, Options).get(_KEY, numbered)
        self.tab, self.dice = self.watch("timer"), self.watch(2)
        self.roll: Watched[Roll | None] = self.watch(None)
        self.spin: Watched[int | None] = self.watch(None)
        self._fill_glass()

    def enter(self) -> None:
        self.every(0.1, self._warn)

    def press_pause(self) -> None:
        self.timer.pause(not self.timer.paused)
        self.refresh()

    def dial_face(self) -> DialFace:
        return (
            sand_face(self.timer.reading)
            if self.tab.value == "timer" or self.timer.running
            else None
        )

    def build(self) -> Element:
        tabs = [
            choice(
                text, self.tab.setter(tab), chosen=tab == self.tab.value, icon=icon, style=BOLD.left
            ).fitted()
            for tab, (text, icon) in _TABS.items()
        ]
        body = {"timer": self._timer, "dice": self._dice, "spinner": self._spinner}[
            self.tab.value
        ]()
        return Column(title_bar(say("Tools"), self._go.go_back, *tabs), body)

    def _timer(self) -> Element:
        timer, colour = self.timer, timer_colour(self.timer)
        hint = Label(
            timer_hint(timer), BOLD.font_size(theme.LARGE).inked(colour or theme.MUTED)
        ).fitted()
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
            tools.dice_tray(self.roll.value, self.dice.value, self.dice.set, self._roll),
            padding=16,
        )

    def _spinner(self) -> Element:
        edit = Button(
            say("Change the sectors"),
            lambda: self._stage.open(SpinnerDialog(self._stage, self.options, self._keep)),
        )
        if len(self.options.spinner) < 2:
            return Column(
                Label(say("A spinner needs at least two sectors.")), edit.sized(theme.BAR)
            )
        sectors = [(each.name, each.weight) for each in self.options.spinner]
        wheel: Wheel = tools.wheel(sectors, self.spin.value, lambda flick: self._spin(wheel, flick))
        spin = primary(say("Spin"), lambda: self._spin(wheel, Flick(wheel.needle.angle)), COLOUR)
        return Row(
            wheel.sized(410),
            Column(
                tools.outcome(sectors, self.spin.value),
                edit.sized(theme.BAR),
                spin.sized(theme.BAR),
            ),
        )

    def _fill_glass(self) -> None:
        self.timer = SandTimer(self._clock, {}, save=lambda key, run: None)
        self.timer.follow(TimeLimit("alone", self.options.seconds), 0, played=False)

    def _turn_glass(self) -> None:
        self._fill_glass()
        self.press_pause()

    def _set_seconds(self, seconds: int) -> None:
        self.options = self.options.but(seconds=seconds)
        self.timer.follow(TimeLimit("alone", seconds), 0, played=False)
        self._keep(self.options)

    def _keep(self, options: Options) -> None:
        self.options, self.spin.value = options, None
        self._library.remember(_DRAWER, _KEY, options)
        self._stage.refresh()

    def _warn(self) -> None:
        if cue := self.timer.poll():
            self._signals.play([cue])
            self._stage.refresh()
            if self._stage.dialog or self.tab.value != "timer":
                self._stage.toast(timer_warning(self.timer))

    def _roll(self, request: RollDice) -> None:
        roll = Roll(throw(request.count, request.sides, self._draw), request.sides)
        self._signals.play([Cue.ROLL])
        self._stage.cover(tools.tumble(roll), Tumble.SECONDS, self.roll.setter(roll))

    def _spin(self, wheel: Wheel, flick: Flick) -> None:
        weights, stopped = self.options.weights, Event()
        result = SpinResult(weights, self._draw(sum(weights)))
        motion = wheel, flick, result.angle, partial(self._signals.play, [Cue.TICK])
        if self._dial.spin(result.dial_angle, lambda _: stopped.set()):
            spinning: Spinning = SpinningWithDial(
                *motion, lambda: not stopped.is_set(), self._stage.uncover
            )
        else:
            spinning = Spinning(*motion)
        self._stage.cover(spinning, spinning.seconds, self.spin.setter(result.roll))
