"""Traqué on the home and set-up screens: its options, its checklist and its rules at a glance."""

from collections.abc import Callable
from functools import partial

from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.traque.rules import ending
from companion.games.traque.state import LOCATIONS, Options, State, opening
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games.traque.board import TraqueBoard
from ui.touch.games.traque.habits import habit_checks, habits, toggle_habit
from ui.touch.games.traque.reminder import REMINDER
from ui.touch.kit.controls import choice, option_checks
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import CAPTION
from ui.touch.shell import Shell

_EASIER: dict[str, Text] = {
    "recover_token": say("1 Recover token"),
    "two_test_dice": say("Always 2 test dice"),
    "first_aid_kit": say("First-aid Kit"),
    "smoke_bomb": say("Smoke Bomb"),
}
_HARDER: dict[str, Text] = {
    "low_health": say("Start at Health 4"),
    "short_time": say("Start at Time 17"),
}
_PARTNERS = {"pratt": "Sgt. Pratt", "oneil": "Agent O’Neil"}


def _options(shell: Shell, setup: Setup[State], change: Callable[[Options], None]) -> Element:
    options: Options = setup.options
    solo = len(setup.players) == 1

    def toggle(habit: str) -> None:
        toggle_habit(shell.store.library, habit)
        shell.stage.refresh()

    ways = Row(*habit_checks(habits(shell.store.library), toggle, theme.ORANGE))
    partners = [
        choice(text, partial(change, options.but(partner=name)), chosen=name == options.partner)
        for name, text in _PARTNERS.items()
    ]
    partner = Row(Label(say("Player 2 is"), CAPTION.font_size(16).left).weighted(0.75), *partners)
    harder = {name: text for name, text in _HARDER.items() if solo or name != "low_health"}
    return Panel(
        ways.sized(theme.TARGET),
        None if solo else partner.sized(theme.TARGET),
        Heading(caps(say("Easier"))),
        *option_checks(options, _EASIER, change, theme.ORANGE),
        Heading(caps(say("Harder"))),
        *option_checks(options, harder, change, theme.ORANGE),
        gap=theme.PADDING if solo else 5,
    )


def _checklist(setup: Setup[State]) -> list[Text]:
    options: Options = setup.options
    start = opening(len(setup.players), options)
    hero = start.heroes[0]
    extras = [
        str(_EASIER[name]) for name in _EASIER if name != "two_test_dice" and getattr(options, name)
    ]
    pistol = say(
        "Pistol card. Its 4 d6 and {n} Ammo tokens are counted on screen.",
        n=hero.weapons[0].reloads,
    )
    partner = say(
        "Player 2 takes the same pistol and the {name} card. Remove {name} from the Traqué deck.",
        name=_PARTNERS[options.partner],
    )
    items: list[Text | None] = [
        say(
            "The screen replaces the player board: Health {health}, Time {time}.",
            health=hero.health,
            time=start.time,
        ),
        pistol,
        None if start.solo else partner,
        say("Chocolates card, beside the pistol.")
        if start.solo
        else say("Chocolates card, for both."),
        say("Also take: {extras}.", extras=", ".join(extras)) if extras else None,
        say("Shuffle the Traqué deck."),
        say(
            "Location deck: 14 random cards. Shuffle two of them with the Roof, and put those "
            "three underneath."
        ),
    ]
    return [item for item in items if item]


def _level(level: str) -> Text:
    difficulty, *duo = level.split()
    names = {
        "normal": say("Normal"),
        "easier": say("Easier"),
        "harder": say("Harder"),
        "mixed": say("Mixed"),
    }
    return say("{level}, two players", level=names[difficulty]) if duo else names[difficulty]


def _summary(setup: Setup[State], state: State) -> Text:
    if state.over:
        return ending(state).render(setup.players)
    return say(
        "Health {health} · Time {time} · Location {drawn} of {all}",
        health=tuple(hero.health for hero in state.heroes),
        time=state.time,
        drawn=state.location,
        all=LOCATIONS,
    )


TRAQUE = GameUi(
    rules=GAMES["traque"],
    colour=theme.ORANGE,
    icon="♥",
    title="Traqué",
    board=TraqueBoard,
    options=_options,
    checklist=_checklist,
    reminder=REMINDER,
    summary=_summary,
    level=_level,
)
