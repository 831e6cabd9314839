"""Everything the factions can report. Tags and fields are the record format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.actions import Action
from companion.games.la_traque.state import Gain, Influence, Lane, Level, Marker

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]


Outcome: TypeAlias = Literal["success", "triumph"]


class Act(Action, frozen=True, tag="act"):
    """An action that changes no track: moving or informing an agent, playing a fugitive."""


class Pass(Action, frozen=True, tag="pass"):
    pass


class Capture(Action, frozen=True, tag="capture"):
    level: Level
    category: Influence | Literal["collaborator"]
    track: Influence | None = None
    granted: bool = False
    """By a card: it takes no action, and may come out of turn."""
    ambition: bool = True


class Objective(Action, frozen=True, tag="objective"):
    outcome: Outcome = "success"
    military: Count = 0
    science: Count = 0
    politics: Count = 0
    points: Count = 0
    apollo: Count = 0
    marker: Marker | None = None
    name: str | None = None
    captures: bool = False
    """It also grants a capture, which is then owed."""


class CardEffect(Action, frozen=True, tag="effect"):
    gain: Gain
    captures: bool = False


class Destiny(Action, frozen=True, tag="destiny"):
    pass


class ListPower(Action, frozen=True, tag="list-power"):
    name: str


class UsePower(Action, frozen=True, tag="power"):
    power: int = 0


class FoundTribunal(Action, frozen=True, tag="tribunal"):
    pass


class Trial(Action, frozen=True, tag="trial"):
    level: Level


class EnterBonus(Action, frozen=True, tag="bonus"):
    step: Annotated[int, Meta(ge=1, le=30)]
    gain: Gain
    lane: Lane = "ambition"
    collect: bool = False
