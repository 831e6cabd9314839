"""Everything a player of Traqué can report. Tags and fields are the record format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.actions import Action
from companion.engine.cards import asked
from companion.games.traque.state import (
    HIGHEST_TARGET,
    MOST_DICE,
    MOST_RELOADS,
    MOST_TARGETS,
    MOST_TOKENS,
    Enemy,
    Means,
    Sides,
)
from companion.i18n import say

Target: TypeAlias = Annotated[int, Meta(ge=1, le=HIGHEST_TARGET)]
Targets: TypeAlias = Annotated[tuple[Target, ...], Meta(max_length=MOST_TARGETS)]
DiceCount: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_DICE)]
Item: TypeAlias = Literal["key", "recover", "grenade", "hostage"]


class Hide(Action, frozen=True, tag="hide"):
    pass


class Advance(Action, frozen=True, tag="advance"):
    cards: Annotated[Literal[1, 2], asked(say("Locations"))] = 1


class Recover(Action, frozen=True, tag="recover"):
    """Activate a Récupérer card: a token for one unit of Temps."""


class Gain(Action, frozen=True, tag="gain"):
    is_concurrent = True

    item: Item


class Use(Action, frozen=True, tag="use"):
    is_concurrent = True

    item: Item


class Heal(Action, frozen=True, tag="heal"):
    is_concurrent = True

    by: Annotated[int, Meta(ge=1, le=6), asked(say("Health"))] = 1


class Arm(Action, frozen=True, tag="arm"):
    name: str
    sides: Annotated[Sides, asked(say("Kind of dice"))]
    dice: Annotated[DiceCount, asked(say("Number of dice"))]
    reloads: Annotated[int, Meta(ge=0, le=MOST_RELOADS), asked(say("Reloads"))]


class FindAmmo(Action, frozen=True, tag="ammo"):
    weapon: int = 0
    tokens: Annotated[int, Meta(ge=1, le=MOST_RELOADS), asked(say("Reloads"))] = 1


class Reload(Action, frozen=True, tag="reload"):
    weapon: int = 0


class Give(Action, frozen=True, tag="give"):
    card: Literal["item", "grenade", "hostage", "used-hostage", "weapon"] = "item"
    weapon: int = 0


class TakeTest(Action, frozen=True, tag="test"):
    dice: tuple[int, ...]


class StartFight(Action, frozen=True, tag="fight"):
    targets: Annotated[Targets, asked(say("Target"))]
    enemy: Enemy = "card"
    takes_hostages: Annotated[bool, asked(say("Attacks hostages first"))] = False


class Attack(Action, frozen=True, tag="attack"):
    """A round of combat whose dice the companion judges."""

    dice: tuple[int, ...]
    means: Means = "weapon"
    weapon: int = 0


class ReportRound(Action, frozen=True, tag="round"):
    """A round of combat that the players rolled and judged themselves."""

    hits: Targets
    count: Annotated[DiceCount, asked(say("Number of dice"))] = 1
    means: Means = "weapon"
    weapon: int = 0


class Boost(Action, frozen=True, tag="boost"):
    """Spend Récupérer tokens, one for each die named, counting from 0."""

    on: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MOST_TOKENS)]


class Reroll(Action, frozen=True, tag="reroll"):
    """New faces, die by die. None keeps a die."""

    dice: tuple[int | None, ...]


class Accept(Action, frozen=True, tag="accept"):
    pass


class Eliminate(Action, frozen=True, tag="eliminate"):
    """A card removes terrorists, at no cost."""

    targets: Targets


class EndFight(Action, frozen=True, tag="end-fight"):
    pass


class Win(Action, frozen=True, tag="win"):
    """Lars was beaten in a fight that the companion did not follow."""
