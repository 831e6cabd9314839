"""The dice and the spinner, for a game from the shelf and for use alone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, get_args

from companion.engine.spinner import resting_angle, sector_of
from companion.games.shelf.actions import MOST_DICE, Roll, Sides
from companion.games.shelf.chance import RollDice
from companion.games.shelf.turns import dice_line
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.games.shelf import look
from ui.touch.kit.controls import Button, stepper
from ui.touch.kit.dice import Dice, Tumble
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.wheel import Flick, Slice, Wheel

Sectors: TypeAlias = Sequence[tuple[Text, int]]
"""Each is a name and a weight."""


def dice_tray(
    last: Roll | None,
    count: int,
    recount: Callable[[int], object],
    roll: Callable[[RollDice], object],
) -> Element:
    """A tap on a kind of die rolls."""

    kinds = [
        Button(f"d{sides}", partial(roll, RollDice(count, sides)), style=BOLD.font_size(theme.KEY))
        for sides in get_args(Sides)
    ]
    return Column(
        Dice(last.dice, last.sides, 110) if last else Dice([0] * count, 6, 110),
        Label(
            dice_line(last) if last else say("Choose a kind of die to roll it."),
            BOLD.font_size(theme.LARGE) if last else CAPTION.font_size(theme.READABLE),
        ).fitted(),
        stepper(
            "dice",
            say("Number of dice"),
            count,
            range(1, MOST_DICE + 1),
            lambda by: recount(count + by),
        ),
        Row(*kinds).sized(theme.TILE),
    )


def tumble(roll: Roll) -> Tumble:
    total = str(sum(roll.dice)) if len(roll.dice) > 1 else ""
    return Tumble(roll.dice, roll.sides, total, roll.held)


def wheel(sectors: Sectors, roll: int | None, flicked: Callable[[Flick], object]) -> Wheel:
    slices = [
        Slice(str(name), weight, theme.sector_colour(index, len(sectors)))
        for index, (name, weight) in enumerate(sectors)
    ]
    angle = 0 if roll is None else resting_angle([weight for _, weight in sectors], roll)
    return Wheel(slices, angle, look.SPINNER, flicked)


def outcome(sectors: Sectors, roll: int | None) -> Element:
    if roll is None:
        return Label(say("Flick the needle."), CAPTION.font_size(theme.LARGE))
    name, _ = sectors[sector_of([weight for _, weight in sectors], roll)]
    return Label(name, BOLD.font_size(theme.HEADLINE))
