"""La guerre nucléaire on the home and set-up screens: its switches, checklist and rules."""

from companion.games import GAMES
from companion.games.nuclear_war.guide import REMINDER, checklist
from companion.games.nuclear_war.state import Options, State
from companion.i18n import say
from companion.paths import Paths
from companion.spinner_file import fallout_in_use
from companion.store.library import Library
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.games import COVERS
from ui.touch.games.nuclear_war.board import NuclearWarBoard
from ui.touch.games.nuclear_war.census import census_dialog
from ui.touch.kit.controls import option_checks
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel
from ui.touch.kit.lettering import CAPTION

_SWITCHES = {
    "private": (
        say("Private populations"),
        say("Counted, but you see only your own."),
    ),
    "hidden": (
        say("Hidden populations"),
        say("No totals: players only pay in cards."),
    ),
    "chain_reaction": (
        say("Chain reaction"),
        say("100 Mt on the stockpile: everyone loses."),
    ),
    "backfire": (say("Booster backfire"), say("A missile that misfires hits its owner.")),
}


def _options(form: SetupForm[State]) -> Element:
    setup = form.setup

    def change(options: Options) -> None:
        """Ticking private populations unticks hidden ones, and the other way round."""
        if options.private and options.hidden:
            options = options.but(private=setup.options.hidden, hidden=setup.options.private)
        form.change(options)

    rows = [
        part
        for name, (label, meaning) in _SWITCHES.items()
        for part in (
            *option_checks(setup.options, {name: label}, change, theme.YELLOW, columns=1),
            Label(meaning, CAPTION.left),
        )
    ]
    return Panel(Heading(caps(say("Optional rules"))), *rows, gap=4)


def _completed(options: Options, library: Library, paths: Paths) -> Options:
    return options.but(fallout=fallout_in_use(paths.spinner))


GAME_UI = GameUi(
    rules=GAMES["nuclear-war"],
    colour=theme.YELLOW,
    palette=theme.Palette.of("081a15 102b23 1d4237 2a5748"),
    title=COVERS["nuclear-war"].title,
    board=NuclearWarBoard,
    options=_options,
    checklist=checklist,
    reminder=lambda setup: REMINDER,
    form=census_dialog,
    complete=_completed,
    fresh=lambda: Options(carriers_lapse=True),
)
