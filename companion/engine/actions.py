"""What a player can do. Each game adds actions of its own to those that all games share."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

from companion.engine.cards import asked
from companion.i18n import Message, say


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """One thing a player did. Without a seat, it is by the player whose turn it is."""

    is_concurrent: ClassVar[bool] = False
    """Such actions may be sent at the same time, since none changes what another means."""
    is_aside: ClassVar[bool] = False
    """It only says what a player means to do, so it makes no other input late."""
    is_secret: ClassVar[bool] = False
    """Only its own seat may know what it holds."""
    tells_secrets: ClassVar[bool] = False
    """When it reveals anything, it is part of someone's secret."""
    is_routine: ClassVar[bool] = False
    """The log leaves it out, unless it moved a track."""

    seat: int | None = None


class Adjust(Action, frozen=True, tag="adjust"):
    """The correction by hand that every game has."""

    is_concurrent = True

    track: str
    by: Annotated[int, Meta(ge=-(10**12), le=10**12), asked(say("Change"))]


class Amend(Action, frozen=True, tag="amend"):
    """Puts an earlier step right. The game becomes what it would have been."""

    step: Annotated[int, Meta(ge=1)]
    action: dict[str, Any] | None
    """As in a record. None strikes the step out."""
    drop: bool = False
    """A later step that could then not have been played goes, with all those after it."""
    through: int | None = None
    """The steps after `step` up to this one are struck out too: a run of taps, or a fight."""
    dropped: int | None = None
    """The first step that went. The engine fills it in."""


class Lost(Action, frozen=True, tag="lost"):
    """Stands for a step that damage took. It cannot be played, nor played again."""

    LINE: ClassVar[Message] = say("A step is missing here: it was damaged.")


class Next(Action, frozen=True, tag="next"):
    """End the present turn or phase, with nothing more to report."""

    is_routine = True


class TakeTurn(Action, frozen=True, tag="turn"):
    """This seat is now the one who acts."""

    is_routine = True


class DrawFirst(Action, frozen=True, tag="first"):
    """This seat was drawn as first player."""
