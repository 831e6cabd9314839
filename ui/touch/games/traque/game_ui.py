"""Traqué on the home and set-up screens: its options, its checklist and its rules at a glance."""

from functools import partial

from companion.games import GAMES
from companion.games.traque.guide import EASIER, HARDER, PARTNERS, REMINDER, checklist, level_name
from companion.games.traque.state import Options, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.games import COVERS
from ui.touch.games.traque.board import TraqueBoard
from ui.touch.games.traque.habits import habit_checks, habits, toggle_habit
from ui.touch.kit.controls import choice, option_checks
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import CAPTION


def _options(form: SetupForm[State]) -> Element:
    setup, change = form.setup, form.change
    options: Options = setup.options
    solo = len(setup.players) == 1

    def toggle(habit: str) -> None:
        toggle_habit(form.library, habit)
        form.stage.refresh()

    real_dice, counters = habit_checks(habits(form.library), toggle, theme.ORANGE)
    turns = option_checks(options, {"follow_turns": say("Follow turns")}, change, theme.ORANGE, 1)
    ways = Row(real_dice, counters)
    if not solo:
        ways = Row(real_dice.weighted(0.85), counters.weighted(1.15), Column(*turns), gap=4)
    partners = [
        choice(text, partial(change, options.but(partner=name)), chosen=name == options.partner)
        for name, text in PARTNERS.items()
    ]
    partner = Row(
        Label(say("Player 2 is"), CAPTION.font_size(theme.COMPACT).left).weighted(0.75), *partners
    )
    harder = {name: text for name, text in HARDER.items() if solo or name != "low_health"}
    return Panel(
        ways.sized(theme.TARGET),
        None if solo else partner.sized(theme.TARGET),
        Heading(caps(say("Easier"))),
        *option_checks(options, EASIER, change, theme.ORANGE),
        Heading(caps(say("Harder"))),
        *option_checks(options, harder, change, theme.ORANGE),
        gap=theme.PADDING if solo else 5,
    )


GAME_UI = GameUi(
    rules=GAMES["traque"],
    colour=theme.ORANGE,
    palette=theme.Palette.of("0f1730 1b2547 2a3660 435285"),
    title=COVERS["traque"].title,
    board=TraqueBoard,
    options=_options,
    checklist=checklist,
    reminder=lambda setup: REMINDER,
    fresh=lambda: Options(follow_turns=False),
    level=level_name,
)
