"""Le Gang on the home and set-up screens: its optional rules, its timers and its checklist."""

from functools import partial

from companion.engine.timer import clock_text
from companion.games import GAMES
from companion.games.gang.guide import OPTION_NAMES, checklist, reminder
from companion.games.gang.leaders import NAMES, POWERS, Leader, dealt
from companion.games.gang.state import Options, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.games import COVERS
from ui.touch.games.gang.board import GangBoard
from ui.touch.games.gang.pieces import BRASS
from ui.touch.kit.controls import Button, Check, option_checks, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION, PLAIN
from ui.touch.kit.seats import SeatButton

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
    other_way = options.but(victory="after-raids" if options.wins_at_once else "at-once")
    at_once = Check(
        say("Win at once, at 20 bricks"),
        partial(change, other_way),
        on=options.wins_at_once,
        colour=BRASS,
    )
    return Panel(
        Heading(caps(say("Optional rules"))),
        *option_checks(options, OPTION_NAMES, change, BRASS),
        Row(at_once, choose if options.powers else None).sized(theme.TARGET),
        Heading(caps(say("Sand timer"))),
        *(timer(name, label) for name, label in _TIMERS.items()),
        gap=5,
    )


class _Leaders(Dialog):
    breadth = 784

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
        leaders = [
            Row(
                Button(name, partial(self._give, leader)).sized(140),
                Label(POWERS[leader].given(who=name), CAPTION.left),
            )
            for leader, name in NAMES.items()
        ]
        return [
            *grid(seats, 3, 64),
            Heading(caps(say("The six leaders"))),
            *grid(leaders, 2, 62),
        ]

    def _give(self, new: Leader) -> None:
        """Whoever had that leader gets this gang's in exchange."""
        old = self.leaders[self.seat.value]
        swap: dict[Leader, Leader] = {old: new, new: old}
        self.leaders = tuple(swap.get(leader, leader) for leader in self.leaders)
        self.seat.value = (self.seat.value + 1) % len(self.leaders)
        self._change(self._setup.options.but(leaders=self.leaders))


GAME_UI = GameUi(
    rules=GAMES["gang"],
    colour=BRASS,
    palette=theme.Palette.of("1a120b 2b1f14 453423 6a553d"),
    title=COVERS["gang"].title,
    board=GangBoard,
    options=_options,
    checklist=checklist,
    reminder=reminder,
    fresh=partial(Options, victory="at-once"),
)
