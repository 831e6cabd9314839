"""Everything the powers can report. Tags and fields are the record format."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.engine.actions import Action
from companion.engine.cards import asked
from companion.engine.edits import AIMED_AT
from companion.games.nuclear_war.arsenal import MODELS, AntiMissile, Carrier, Warhead
from companion.games.nuclear_war.secrets import Effect
from companion.games.nuclear_war.state import MOST_MILLIONS, Deterrent, Population
from companion.i18n import say


class Census(Action, frozen=True, tag="census"):
    is_concurrent = True

    millions: Annotated[Population, asked(say("Millions"))]


class Deal(Action, frozen=True, tag="deal"):
    totals: tuple[Population, ...]


class Begin(Action, frozen=True, tag="begin"):
    """The opening round of secrets is over."""

    is_routine = True


class Attack(Action, frozen=True, tag="attack"):
    target: Annotated[int, AIMED_AT]
    carrier: Annotated[Carrier, asked(say("Carrier"), MODELS)]
    warhead: Annotated[Warhead, asked(say("Megatons"))]
    new: bool = False
    """A new B-70, rather than the one in flight."""


class Intercept(Action, frozen=True, tag="intercept"):
    card: AntiMissile


class LetItCome(Action, frozen=True, tag="no-intercept"):
    """The target will not intercept. The attacker need not wait for this."""

    is_aside = is_routine = True


class Spin(Action, frozen=True, tag="spin"):
    roll: Annotated[int, Meta(ge=0, le=99)]
    cardboard: bool = False
    """The result was read off the players' own spinner."""


class SetChainReaction(Action, frozen=True, tag="chain-reaction"):
    """The table changes its mind on the option, which matters only once 100 megatons fly."""

    on: bool


class Propaganda(Action, frozen=True, tag="propaganda"):
    target: Annotated[int, AIMED_AT]
    millions: Annotated[Population, asked(say("Millions"))]


class PlaySecret(Action, frozen=True, tag="secret"):
    card: str
    target: Annotated[int | None, AIMED_AT] = None
    own_turn: bool = False
    """It was drawn on its player's turn, so play has come round to them."""


class PlayEffect(Action, frozen=True, tag="effect"):
    """A secret that the companion does not know."""

    effect: Effect
    millions: Annotated[int, Meta(ge=0, le=MOST_MILLIONS), asked(say("Millions"))] = 0
    target: Annotated[int | None, AIMED_AT] = None
    own_turn: bool = False


class Fall(Action, frozen=True, tag="fall"):
    """With hidden totals, a player says that they have nobody left."""

    by: Literal["force", "propaganda"] = "force"


class ShowCarrier(Action, frozen=True, tag="carrier"):
    """A carrier is turned up, which is the whole turn."""

    carrier: Annotated[Carrier, asked(say("Carrier"), MODELS)]


class Deter(Action, frozen=True, tag="deter"):
    cards: Annotated[tuple[Deterrent, ...], Meta(max_length=2)]
