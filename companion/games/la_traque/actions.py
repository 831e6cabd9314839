"""Everything the factions can report. Tags and fields are the record format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.actions import Action
from companion.engine.cards import asked
from companion.games.la_traque.state import (
    CATEGORIES,
    INFLUENCES,
    LAST_BONUS_STEP,
    MARKERS,
    Category,
    Gain,
    Influence,
    Lane,
    Level,
    Marker,
)
from companion.i18n import say

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]


Outcome: TypeAlias = Literal["success", "triumph"]


class Deed(Action, frozen=True, kw_only=True):
    """One of the one to three actions that make a turn."""

    late: bool = False
    """Reported out of turn: whose turn it is, and their count of actions, stay as they are."""


class Act(Deed, frozen=True, tag="act"):
    """An action that changes no track: moving or informing an agent, playing a fugitive."""

    is_routine = True


class Pass(Deed, frozen=True, tag="pass"):
    pass


class ComeBack(Action, frozen=True, tag="come-back"):
    """Takes back a pass."""


class EndRound(Action, frozen=True, tag="end-round"):
    """Everyone has passed, whether or not they have reported it."""


class Capture(Deed, frozen=True, tag="capture"):
    is_concurrent = True

    level: Annotated[Level, asked(say("Level"))]
    category: Annotated[Category, asked(say("Category"), CATEGORIES)]
    track: Annotated[Influence | None, asked(say("Track"), INFLUENCES)] = None
    granted: bool = False
    """By a card: it takes no action, and may come out of turn."""
    ambition: bool = True


class Objective(Deed, frozen=True, tag="objective"):
    is_concurrent = True

    outcome: Outcome | None = "success"
    """None where the player has given only its numbers."""
    military: Annotated[Count, asked(say("Cost: {what}", what=INFLUENCES["military"]))] = 0
    science: Annotated[Count, asked(say("Cost: {what}", what=INFLUENCES["science"]))] = 0
    politics: Annotated[Count, asked(say("Cost: {what}", what=INFLUENCES["politics"]))] = 0
    points: Annotated[Count, asked(say("Domination"))] = 0
    apollo: Annotated[Count, asked(say("Apollo symbols"))] = 0
    marker: Annotated[Marker | None, asked(say("Marker"), MARKERS)] = None
    name: str | None = None
    captures: bool = False
    """It also grants a capture, which is then owed."""


class CardEffect(Action, frozen=True, tag="effect"):
    gain: Annotated[Gain, asked(say("Card effect"))]
    captures: bool = False


class Destiny(Deed, frozen=True, tag="destiny"):
    pass


class ListPower(Action, frozen=True, tag="list-power"):
    name: str


class UsePower(Deed, frozen=True, tag="power"):
    power: int = 0


class FoundTribunal(Deed, frozen=True, tag="tribunal"):
    pass


class Trial(Deed, frozen=True, tag="trial"):
    level: Annotated[Level, asked(say("Level"))]


class EnterBonus(Action, frozen=True, tag="bonus"):
    step: Annotated[int, Meta(ge=1, le=LAST_BONUS_STEP)]
    gain: Gain
    lane: Lane = "ambition"
    collect: bool = False
