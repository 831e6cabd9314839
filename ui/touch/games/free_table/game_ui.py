"""The free table on the home and set-up screens, where set-ups are made and saved."""

from collections.abc import Callable
from functools import partial

from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.free_table.options import Counter, Options
from companion.games.free_table.rules import State
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games.free_table.board import FreeBoard
from ui.touch.games.free_table.editors import (
    COLOUR,
    TIMERS,
    CountersDialog,
    SpinnerDialog,
    TimerDialog,
)
from ui.touch.kit.controls import Button, option_checks, remove_button
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.hourglass import clock_text
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.shell import Shell

_SHELF = "free-tables"

_REMINDER = (
    (
        say("Counters"),
        say(
            "Tap a number to move it. Reaching a winning value wins at once. A losing value puts "
            "that player out, and the last one left wins. A shared counter wins or loses for "
            "everyone."
        ),
    ),
    (
        say("Sand timer"),
        say(
            "It is turned over at each turn, or each player has a bank of time for the whole "
            "game. At zero it sounds, and the table decides."
        ),
    ),
    (say("The end"), say("If no counter decides, end the game from the menu and say who has won.")),
)


def _options(shell: Shell, setup: Setup[State], change: Callable[[Options], None]) -> Element:
    options, stage = setup.options, shell.stage

    def opens(text: Text, note: Text, dialog: Dialog) -> Element:
        return Button(text, partial(stage.open, dialog), note=note).sized(theme.BAR)

    def save(name: str) -> None:
        named = options.but(name=name)
        named.check()
        shell.store.library.remember(_SHELF, name, named)
        change(named)

    counters = say_n("{n} counter", "{n} counters", len(options.counters))
    sectors = say_n("{n} sector", "{n} sectors", len(options.spinner))
    timer: Text = TIMERS[options.timer]
    timer = timer if options.timer == "none" else f"{timer}, {clock_text(options.seconds)}"
    name = Keyboard(say("Name of this set-up"), options.name or "", save, COLOUR, longest=24)
    return Panel(
        Heading(options.name or caps(say("Your set-up"))),
        Row(
            Element(opens(say("Counters"), counters, CountersDialog(stage, options, change))),
            Element(opens(say("Spinner"), sectors, SpinnerDialog(stage, options, change))),
        ).sized(theme.BAR + 8),
        opens(say("Sand timer"), timer, TimerDialog(options, change)),
        *option_checks(
            options, {"turns": say("Take turns, shown on the LEDs")}, change, COLOUR, columns=1
        ),
        Element(),
        Row(
            Button(say("Saved set-ups"), lambda: stage.open(_saved(shell, change)), style=PLAIN),
            Button(say("Save as…"), partial(stage.open, name), style=PLAIN),
        ).sized(theme.TARGET),
    )


def _saved(shell: Shell, change: Callable[[Options], None]) -> Dialog:
    library = shell.store.library

    def forget(name: str) -> None:
        library.forget(_SHELF, name)
        dialog.refresh()

    def row(item: tuple[str, Options]) -> Element:
        name, options = item
        use = Button(name, dialog.then_close(partial(change, options)), style=BOLD.left)
        return Row(use, remove_button(f"forget {name}", partial(forget, name))).sized(theme.BAR)

    dialog: Dialog = ListDialog(
        say("Saved set-ups"),
        lambda _: list(reversed(library.shelf(_SHELF, Options).items())),
        row,
        per_page=6,
        empty=say("None yet."),
    )
    return dialog


def _summary(setup: Setup[State], state: State) -> Text:
    if state.winners is None:
        lines = [
            say("{who} to play", who=state.turn) if state.options.turns else say("In progress")
        ]
    elif len(state.winners) > 2:
        lines = [say("{n} winners", n=len(state.winners))]
    else:
        lines = [say("{who} wins", who=seat) for seat in state.winners] or [say("Nobody wins")]
    return " · ".join(
        filter(None, (state.options.name, *(line.render(setup.players) for line in lines)))
    )


FREE_TABLE = GameUi(
    rules=GAMES["free-table"],
    colour=COLOUR,
    icon="⚄",
    title=say("Free table"),
    board=FreeBoard,
    options=_options,
    checklist=lambda setup: [],
    reminder=_REMINDER,
    summary=_summary,
    caption=say("For any other game"),
    fresh=lambda: Options(counters=(Counter(str(say("Score"))),)),
)
