"""What can be done in a game from the shelf. Tags and fields are the record format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.actions import Action

MOST_DICE = 8

Sides: TypeAlias = Literal[4, 6, 8, 10, 12, 20]
Entered: TypeAlias = bool | int | str | None
"""A yes or no, a number or a seat, or the word of a choice. None empties the field."""


class Writing(Action, frozen=True):
    values: dict[str, Entered]


class _Entering(Writing, frozen=True):
    closes: bool = False
    """The round is scored in the same step."""

    @property
    def is_concurrent(self) -> bool:  # type: ignore[override]
        """An entry that was meant for a round must not land in the next."""
        return not self.closes


class Enter(_Entering, frozen=True, tag="enter"):
    """A player's fields. In a game played by turns, it is the whole turn."""


class EnterRound(_Entering, frozen=True, tag="round"):
    """Fields of the round as a whole."""


class Change(Writing, frozen=True, tag="change"):
    """Other values in a cell that has been scored. All that follows is scored again."""

    line: Annotated[int, Meta(ge=0)] | None = None
    """Its place in `State.lines`. A filled box has none."""


class Finish(Action, frozen=True, tag="finish"):
    """The table stops here. The final count follows, if there is one, and the totals decide."""


class End(Action, frozen=True, tag="end"):
    """The table's own word on who has won."""

    winners: tuple[int, ...] = ()


class GoOut(Action, frozen=True, tag="out"):
    """A player confirms that they are out, or concedes."""


class Roll(Action, frozen=True, tag="roll"):
    dice: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MOST_DICE)]
    sides: Sides = 6
    held: tuple[int, ...] = ()
    """The places of the dice that were kept from the roll before."""


class Spin(Action, frozen=True, tag="spin"):
    roll: int
