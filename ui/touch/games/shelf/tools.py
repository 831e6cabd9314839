"""The dice and the spinner, for a free table and for use alone."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from companion.engine.spinner import resting_angle, sector_of
from companion.games.free_table.actions import MOST_DICE, Roll, Sides
from companion.games.free_table.chance import RollDice
from companion.games.free_table.options import Options
from companion.games.free_table.rules import dice_line
from companion.i18n import say
from ui.touch import theme
from ui.touch.games.shelf import look
from ui.touch.kit.controls import Button, stepper
from ui.touch.kit.dice import Dice, Tumble
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.wheel import Flick, Slice, Wheel

_COLOURS = (theme.BLUE, theme.GREEN, theme.PINK, theme.YELLOW, theme.ORANGE, theme.INK, theme.AMBER)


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
    return Tumble(roll.dice, roll.sides, str(sum(roll.dice)) if len(roll.dice) > 1 else "")


def wheel(options: Options, roll: int | None, flicked: Callable[[Flick], object]) -> Wheel:
    slices = [
        Slice(sector.name, sector.weight, _COLOURS[index % len(_COLOURS)])
        for index, sector in enumerate(options.spinner)
    ]
    angle = 0 if roll is None else resting_angle(options.weights, roll)
    return Wheel(slices, angle, look.SPINNER, flicked)


def outcome(options: Options, roll: int | None) -> Element:
    if roll is None:
        return Label(say("Flick the needle."), CAPTION.font_size(theme.LARGE))
    return Label(
        options.spinner[sector_of(options.weights, roll)].name, BOLD.font_size(theme.HEADLINE)
    )
