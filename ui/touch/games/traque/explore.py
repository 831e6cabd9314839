"""Between fights: tests, the climb, and the spoils of the last fight."""

from functools import partial
from typing import Literal

from companion.chance import throw
from companion.games.traque import dice, rolls
from companion.games.traque.actions import Advance, TakeTest
from companion.games.traque.odds import chance
from companion.games.traque.state import EARLIEST_ROOF, LOCATIONS, TEST_TARGET, Enemy, Fight
from companion.i18n import Refusal, say, say_n
from ui.touch import theme
from ui.touch.games.traque.base import Base, percent
from ui.touch.games.traque.encounter import Encounter
from ui.touch.games.traque.roll import boost_button, reroll_button, rolled_dice
from ui.touch.kit.controls import Button, Control
from ui.touch.kit.dice import Dice
from ui.touch.kit.labels import Gauge, Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, PLAIN

_DRAWS: tuple[Literal[1, 2], ...] = (1, 2)


def test_panel(board: Base) -> Element:
    state, roll = board.state, board.state.roll
    count = state.test_dice(board.seat)
    odds = percent(chance([TEST_TARGET], count))
    heading = Heading(caps(say("Test 5+")), odds)
    again = Button(say("Test"), lambda: board.play(TakeTest(throw(count, 6))))
    if roll and roll.purpose == "test":
        passed = dice.succeeds(roll)
        colour = theme.GREEN if passed else theme.RED
        verdict = Label(str(rolls.verdict(roll)).capitalize(), BOLD.font_size(20).inked(colour))
        first = boost_button(board, roll) if roll.waiting else again
        buttons = Row(first, None if passed else reroll_button(board))
        parts = rolled_dice(board, roll), verdict.sized(26), buttons.sized(theme.TARGET)
        return Panel(heading, *parts, outline=colour, gap=6)
    blank = Dice([0] * count, 6)
    if board.habits.real_dice:
        hint = say_n("Roll {n} die: 5 or more passes.", "Roll {n} dice: one 5 or 6 passes.", count)
        return Panel(heading, blank, Label(hint, CAPTION.font_size(16)).sized(theme.TARGET))
    return Panel(heading, blank, again.sized(theme.TARGET))


def climb_panel(board: Base) -> Element:
    drawn = board.state.location
    progress = Column(
        Heading(caps(say("Locations")), f"{drawn} / {LOCATIONS}", HEADING.inked(theme.GREEN)),
        Element(),
        Gauge(drawn, LOCATIONS, theme.GREEN),
        gap=0,
    )
    draws = [
        Button(
            f"+{cards}",
            board.plays(Advance(cards)),
            style=BOLD.font_size(24),
            idle=board.state.at_the_top,
        )
        for cards in _DRAWS
    ]
    correct = Control("location", partial(board.correct, "location"), progress)
    fight = Button(say("Fight"), partial(_encounter, board, "card"), style=BOLD.font_size(20))
    roof = Button(say("Roof!"), partial(face_lars, board), fill=theme.GREEN)
    return Column(
        Panel(correct.sized(theme.TARGET), Row(*draws)),
        Row(fight, roof if drawn >= EARLIEST_ROOF and not board.state.at_the_top else None).sized(
            theme.BAR + 8
        ),
    )


def face_lars(board: Base) -> None:
    _encounter(board, "lars")


def _encounter(board: Base, enemy: Enemy) -> None:
    if board.state.waiting:
        raise Refusal(say("Settle the roll first."))
    board.open(Encounter(board, enemy))


def spoils_panel(board: Base, fight: Fight) -> Element:
    roll = board.state.roll
    if fight.enemy == "card":
        loot = say_n(
            "Loot: draw {n} card, or the number that the Terrorist card shows.",
            "Loot: draw {n} cards, or the number that the Terrorist card shows.",
            len(fight.targets),
        )
        keep = say("Keep one Item, Weapon or Hostage. The rest go to the middle of the deck.")
    else:
        loot, keep = say("No loot."), say("This terrorist had no card.")
    return Panel(
        Heading(caps(say("Fight won")), style=HEADING.inked(theme.GREEN)),
        Dice(dice.values(roll), roll.sides, 44).sized(44) if roll else None,
        Label(loot, BOLD.font_size(20)),
        Label(keep, PLAIN.font_size(17)),
        outline=theme.GREEN,
        gap=4,
    )
