"""La Traque on the home and set-up screens: factions, the checklist and the rules at a glance."""

from functools import partial

from companion.games import GAMES
from companion.games.la_traque.guide import REMINDER, checklist
from companion.games.la_traque.state import FACTIONS, Faction, Options, State, dealt
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.games import COVERS
from ui.touch.games.la_traque import colours
from ui.touch.games.la_traque.board import LaTraqueBoard
from ui.touch.games.la_traque.effects import known_bonuses
from ui.touch.games.la_traque.objective import objective_dialog
from ui.touch.kit.controls import Check, choice, option_checks
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, SYMBOL


def _options(form: SetupForm[State]) -> Element:
    setup, change = form.setup, form.change
    options: Options = setup.options
    factions = dealt(len(setup.players), options.factions)

    def give(seat: int, new: Faction) -> None:
        swap = {factions[seat]: new, new: factions[seat]}
        change(options.but(factions=tuple(swap.get(each, each) for each in factions)))

    def row(seat: int) -> Element:
        colour, badge = colours.FACTIONS[factions[seat]], form.badges[seat]
        buttons = [
            choice(
                text,
                partial(give, seat, faction),
                chosen=faction == factions[seat],
                colour=colour,
                name=f"{faction} {seat}",
                style=BOLD.font_size(theme.COMPACT),
            )
            for faction, text in FACTIONS.items()
        ]
        who = Label(badge.shape, SYMBOL.inked(badge.colour)).sized(26)
        return Row(who, *buttons, gap=5).sized(theme.TARGET)

    first_game = {"first_game": say("A first game: one more rumour each")}
    turns = Check(
        say("Follow turns and count actions"),
        partial(change, options.but(by_seat=not options.by_seat)),
        on=not options.by_seat,
        colour=colours.MANILA,
    )
    return Panel(
        *map(row, range(len(factions))),
        Element(),
        *option_checks(options, first_game, change, colours.MANILA, columns=1),
        turns.sized(theme.TARGET),
        gap=5,
    )


GAME_UI = GameUi(
    rules=GAMES["la-traque"],
    colour=colours.MANILA,
    palette=colours.PALETTE,
    title=COVERS["la-traque"].title,
    board=LaTraqueBoard,
    options=_options,
    checklist=checklist,
    reminder=lambda setup: REMINDER,
    complete=lambda options, library, paths: options.but(bonuses=known_bonuses(library)),
    form=objective_dialog,
    fresh=lambda: Options(by_seat=True),
)
