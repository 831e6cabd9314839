"""What can be done at a free table. Tags and fields are the record format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.actions import Action

MOST_DICE = 8


Sides: TypeAlias = Literal[4, 6, 8, 10, 12, 20]


class Roll(Action, frozen=True, tag="roll"):
    dice: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MOST_DICE)]
    sides: Sides = 6


class Spin(Action, frozen=True, tag="spin"):
    roll: int


class End(Action, frozen=True, tag="end"):
    winners: tuple[int, ...] = ()
