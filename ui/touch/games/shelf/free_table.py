"""The free table's set-up: its counters and tools, and the set-ups that were saved."""

from collections.abc import Callable
from functools import partial

from companion.engine.timer import clock_text
from companion.games.shelf.options import Counter, Options
from companion.games.shelf.state import State
from companion.i18n import Refusal, Text, say, say_n
from ui.touch import theme
from ui.touch.frame.game_ui import SetupForm
from ui.touch.games.shelf import look
from ui.touch.games.shelf.editors import TIMERS, CountersDialog, SpinnerDialog, TimerDialog
from ui.touch.games.shelf.look import COLOUR
from ui.touch.kit.controls import Button, option_checks, remove_button
from ui.touch.kit.dialog import Dialog, ListDialog, Question
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.kit.stage import Stage

_DRAWER = "free-tables"
_WINNERS = {
    "table": say("You decide"),
    "highest": say("Highest wins"),
    "lowest": say("Lowest wins"),
}


def fresh_options() -> Options:
    return Options(counters=(Counter(str(say("Score")), least=None),))


def counter_rows(
    stage: Stage, options: Options, change: Callable[[Options], object]
) -> list[Element]:
    """All that a game of counters is made of."""

    def opens(text: Text, icon: str, note: Text, dialog: Dialog) -> Element:
        return Button(text, partial(stage.open, dialog), note=note, icon=icon, style=BOLD.left)

    def next_winner() -> None:
        if all(counter.shared for counter in options.counters):
            raise Refusal(say("A ranking needs a counter for each player."))
        ways = list(_WINNERS)
        change(options.but(wins=ways[(ways.index(options.wins) + 1) % len(ways)]))

    counters = say_n("{n} counter", "{n} counters", len(options.counters))
    sectors = say_n("{n} sector", "{n} sectors", len(options.spinner))
    timer: Text = TIMERS[options.timer]
    timer = timer if options.timer == "none" else f"{timer}, {clock_text(options.seconds)}"
    winner = Button(
        say("Winner"),
        next_winner,
        note=_WINNERS[options.wins],
        icon=theme.Icon.TROPHY,
        style=BOLD.left,
    )
    return [
        Row(
            opens(say("Counters"), look.COUNTERS, counters, CountersDialog(stage, options, change)),
            opens(say("Spinner"), look.SPINNER, sectors, SpinnerDialog(stage, options, change)),
        ).sized(theme.TARGET + 2),
        opens(say("Sand timer"), look.TIMER, timer, TimerDialog(options, change)).sized(
            theme.TARGET + 2
        ),
        winner.sized(theme.TARGET + 2),
        *option_checks(
            options, {"turns": say("Take turns, shown on the LEDs")}, change, COLOUR, columns=1
        ),
    ]


def free_options(form: SetupForm[State]) -> Element:
    options, change, stage = form.setup.options, form.change, form.stage

    def save(name: str) -> None:
        named = options.but(name=name)
        named.check()
        form.library.remember(_DRAWER, name, named)
        change(named)

    name = Keyboard(say("Name of this set-up"), options.name or "", save, COLOUR, longest=24)
    return Panel(
        Heading(options.name or caps(say("Your set-up"))),
        *counter_rows(stage, options, change),
        Element(),
        Row(
            Button(say("Saved set-ups"), lambda: stage.open(_saved(form)), style=PLAIN),
            Button(say("Save as…"), partial(stage.open, name), style=PLAIN),
        ).sized(theme.TARGET),
        gap=6,
    )


def _saved(form: SetupForm[State]) -> Dialog:
    library, change = form.library, form.change

    def forget(name: str) -> None:
        library.forget(_DRAWER, name)
        dialog.refresh()

    def ask(name: str) -> None:
        text = say(
            "“{name}” will be gone from the saved set-ups. The games played with it are kept.",
            name=name,
        )
        title, yes = say("Remove this set-up?"), say("Yes, remove")
        dialog.open_over(Question(title, text, yes, partial(forget, name), COLOUR))

    def row(item: tuple[str, Options]) -> Element:
        name, options = item
        use = Button(name, dialog.then_close(partial(change, options)), style=BOLD.left)
        return Row(use, remove_button(f"forget {name}", partial(ask, name))).sized(theme.BAR)

    dialog: Dialog = ListDialog(
        say("Saved set-ups"),
        lambda _: list(reversed(library.drawer(_DRAWER, Options).items())),
        row,
        per_page=6,
        empty=say("None yet."),
    )
    return dialog
