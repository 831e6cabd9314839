"""Le Gang on the home and set-up screens: its optional rules, its timers and its checklist."""

from functools import partial

from companion.engine.timer import clock_text
from companion.games import GAMES
from companion.games.gang.guide import REMINDER, checklist
from companion.games.gang.leaders import NAMES, Leader, dealt
from companion.games.gang.state import Options, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.games.gang.board import GangBoard
from ui.touch.kit.controls import Button, option_checks, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Element, Panel, grid
from ui.touch.kit.lettering import PLAIN
from ui.touch.kit.seats import SeatButton

_OPTIONAL: dict[str, Text] = {
    "van": say("Postal van"),
    "roulette": say("Russian roulette"),
    "series": say("Traction series"),
    "powers": say("Leaders’ powers"),
}
_TIMERS = {"schemes_seconds": say("Schemes"), "movement_seconds": say("Each move")}
_DURATIONS = range(30, 3601, 30)


def _options(form: SetupForm[State]) -> Element:
    setup, change = form.setup, form.change
    options: Options = setup.options

    def timer(name: str, label: Text) -> Element:
        seconds = getattr(options, name)
        return stepper(
            name,
            label,
            seconds,
            _DURATIONS,
            lambda by: change(options.but(**{name: seconds + by})),
            clock_text(seconds),
        )

    choose = Button(
        say("Choose the leaders…"), lambda: form.stage.open(_Leaders(form)), style=PLAIN
    )
    return Panel(
        Heading(caps(say("Optional rules"))),
        *option_checks(options, _OPTIONAL, change, theme.AMBER),
        choose.sized(theme.TARGET) if options.powers else Element().sized(theme.TARGET),
        Heading(caps(say("Sand timer"))),
        *(timer(name, label) for name, label in _TIMERS.items()),
        gap=5,
    )


class _Leaders(Dialog):
    breadth = 740

    def __init__(self, form: SetupForm[State]) -> None:
        super().__init__(say("Tap a gang, then its leader"))
        self._setup, self._change, self._badges = form.setup, form.change, form.badges
        self.leaders = dealt(len(form.badges), form.setup.options.leaders)
        self.seat = self.watch(0)

    def rows(self) -> list[Element]:
        seats = [
            SeatButton(
                self._badges[seat],
                self.seat.setter(seat),
                name="leader",
                chosen=seat == self.seat.value,
                note=NAMES[self.leaders[seat]],
            )
            for seat in range(len(self._badges))
        ]
        leaders = [Button(name, partial(self._give, leader)) for leader, name in NAMES.items()]
        return [
            *grid(seats, 3, 64),
            Heading(caps(say("The six leaders"))),
            *grid(leaders, 3, theme.BAR),
        ]

    def _give(self, new: Leader) -> None:
        """Whoever had that leader gets this gang's in exchange."""
        old = self.leaders[self.seat.value]
        swap: dict[Leader, Leader] = {old: new, new: old}
        self.leaders = tuple(swap.get(leader, leader) for leader in self.leaders)
        self.seat.value = (self.seat.value + 1) % len(self.leaders)
        self._change(self._setup.options.but(leaders=self.leaders))


GANG = GameUi(
    rules=GAMES["gang"],
    colour=theme.AMBER,
    palette=theme.NEUTRAL,
    title="Le Gang",
    board=GangBoard,
    options=_options,
    checklist=checklist,
    reminder=REMINDER,
)
