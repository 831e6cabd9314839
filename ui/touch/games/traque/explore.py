"""Between fights: tests, the climb, and the spoils of the last fight."""

from functools import partial
from typing import Literal

from companion.games.traque import dice, rolls
from companion.games.traque.actions import Advance
from companion.games.traque.chance import RollTest
from companion.games.traque.odds import chance, percent
from companion.games.traque.situation import spoils
from companion.games.traque.state import EARLIEST_ROOF, LOCATIONS, TEST_TARGET, Enemy, Fight, State
from companion.i18n import Refusal, say, say_n
from ui.touch import theme
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.encounter import Encounter
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.roll import boost_button, reroll_button, rolled_dice
from ui.touch.kit.controls import Button, Control
from ui.touch.kit.dice import Dice
from ui.touch.kit.labels import Gauge, Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, PLAIN

_DRAWS: tuple[Literal[1, 2], ...] = (1, 2)


def test_panel(game: LiveGame[State], pending: Pending) -> Element:
    state, roll = game.state, game.state.roll
    count = state.test_dice(game.state.active)
    odds = percent(chance([TEST_TARGET], count))
    heading = Heading(caps(say("Test 5+")), odds)
    again = Button(say("Test"), game.plays(RollTest()))
    if roll and roll.purpose == "test":
        passed = dice.succeeds(roll)
        colour = theme.GREEN if passed else theme.RED
        verdict = Label(
            str(rolls.verdict(roll)).capitalize(), BOLD.font_size(theme.READABLE).inked(colour)
        )
        first = boost_button(game, roll) if roll.waiting else again
        buttons = Row(first, None if passed else reroll_button(game))
        parts = rolled_dice(game, roll), verdict.fitted(), buttons.sized(theme.TARGET)
        return Panel(heading, *parts, outline=colour, gap=6)
    blank = Dice([0] * count, 6)
    if pending.habits.real_dice:
        hint = say_n("Roll {n} die: 5 or more passes.", "Roll {n} dice: one 5 or 6 passes.", count)
        return Panel(
            heading, blank, Label(hint, CAPTION.font_size(theme.COMPACT)).sized(theme.TARGET)
        )
    return Panel(heading, blank, again.sized(theme.TARGET))


def climb_panel(game: LiveGame[State]) -> Element:
    drawn = game.state.location
    progress = Column(
        Heading(caps(say("Locations")), f"{drawn} / {LOCATIONS}", HEADING.inked(theme.GREEN)),
        Element(),
        Gauge(drawn, LOCATIONS, theme.GREEN),
        gap=0,
    )
    draws = [
        Button(
            f"+{cards}",
            game.plays(Advance(cards)),
            style=BOLD.font_size(theme.LARGE),
            idle=game.state.at_the_top,
        )
        for cards in _DRAWS
    ]
    location = Control("location", partial(correct, game, "location"), progress)
    fight = Button(
        say("Fight"), partial(_encounter, game, "card"), style=BOLD.font_size(theme.READABLE)
    )
    roof = Button(say("Roof!"), partial(face_lars, game), fill=theme.GREEN)
    return Column(
        Panel(location.sized(theme.TARGET), Row(*draws)),
        Row(fight, roof if drawn >= EARLIEST_ROOF and not game.state.at_the_top else None).sized(
            theme.BAR + 8
        ),
    )


def face_lars(game: LiveGame[State]) -> None:
    _encounter(game, "lars")


def _encounter(game: LiveGame[State], enemy: Enemy) -> None:
    if game.state.waiting:
        raise Refusal(say("Settle the roll first."))
    game.open(Encounter(game, enemy))


def spoils_panel(game: LiveGame[State], fight: Fight) -> Element:
    roll = game.state.roll
    loot, keep = spoils(fight)
    return Panel(
        Heading(caps(say("Fight won")), style=HEADING.inked(theme.GREEN)),
        Dice(dice.values(roll), roll.sides, 44).sized(44) if roll else None,
        Label(loot, BOLD.font_size(theme.READABLE)),
        Label(keep, PLAIN),
        outline=theme.GREEN,
        gap=4,
    )
