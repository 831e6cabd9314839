"""What a player can do. Each game adds actions of its own to those that all games share."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """One thing a player did. Without a seat, it is by the player whose turn it is."""

    is_concurrent: ClassVar[bool] = False
    """Such actions may be sent at the same time, since none changes what another means."""
    is_secret: ClassVar[bool] = False
    """Only its own seat may know what it holds."""

    seat: int | None = None


class Adjust(Action, frozen=True, tag="adjust"):
    """The correction by hand that every game has."""

    is_concurrent = True

    track: str
    by: Annotated[int, Meta(ge=-(10**12), le=10**12)]


class Next(Action, frozen=True, tag="next"):
    """End the present turn or phase, with nothing more to report."""


class TakeTurn(Action, frozen=True, tag="turn"):
    """This seat is now the one who acts."""


class DrawFirst(Action, frozen=True, tag="first"):
    """This seat was drawn as first player."""
