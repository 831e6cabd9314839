"""The cards of La Traque, for the camera. The players give the values of all but the clues."""

from collections import Counter
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict

from companion.engine.cards import Card, Catalogue, asked
from companion.engine.rules import LONGEST_NAME, Frozen
from companion.games.la_traque.actions import Count, Objective, Outcome
from companion.games.la_traque.clues import CLUES, Clue
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.state import (
    CATEGORIES,
    FACTIONS,
    INFLUENCES,
    MARKERS,
    Category,
    Faction,
    Level,
    Marker,
)
from companion.i18n import Message, Text, say

Needed: TypeAlias = Annotated[int, Meta(ge=0, le=9)]


def _cost(what: Message) -> Meta:
    return asked(say("Cost: {what}", what=what))


class FugitiveCard(Card, frozen=True, tag="fugitive"):
    title = say("Fugitive")
    category: Annotated[Category, asked(say("Category"), CATEGORIES)]
    level: Annotated[Level, asked(say("Level"))]
    medal: Annotated[Needed, _cost(CLUES["medal"])] = 0
    document: Annotated[Needed, _cost(CLUES["document"])] = 0
    microfilm: Annotated[Needed, _cost(CLUES["microfilm"])] = 0
    funding: Annotated[Needed, _cost(CLUES["funding"])] = 0
    rumour: Annotated[Needed, _cost(CLUES["rumour"])] = 0
    worth: Annotated[tuple[Clue, ...], Meta(max_length=4), asked(say("Under an agent"), CLUES)] = ()

    @property
    def label(self) -> Text:
        return say("{category} {level}", category=CATEGORIES[self.category], level=self.level)

    @property
    def cost(self) -> Counter[Clue]:
        return +Counter({clue: getattr(self, clue) for clue in CLUES})


class ClueCard(Card, frozen=True, tag="clue"):
    title = say("Clue")
    clue: Annotated[Clue, asked(title, CLUES)]

    @property
    def label(self) -> Text:
        return CLUES[self.clue]


class Terms(Frozen, frozen=True, omit_defaults=True):
    """What one result of an objective costs and gives."""

    military: Annotated[Count, _cost(INFLUENCES["military"])] = 0
    science: Annotated[Count, _cost(INFLUENCES["science"])] = 0
    politics: Annotated[Count, _cost(INFLUENCES["politics"])] = 0
    points: Annotated[Count, asked(say("Domination"))] = 0
    apollo: Annotated[Count, asked(say("Apollo symbols"), faction="usa")] = 0
    marker: Annotated[Marker | None, asked(say("Marker"), MARKERS, faction="cccp")] = None
    captures: Annotated[bool, asked(say("It grants a capture"))] = False


class ObjectiveCard(Card, frozen=True, tag="objective"):
    title = say("Objective")
    needs_a_name = True
    faction: Annotated[Faction | None, asked(say("Faction"), FACTIONS)] = None
    success: Annotated[Terms | None, asked(RESULTS["success"])] = None
    triumph: Annotated[Terms | None, asked(RESULTS["triumph"])] = None

    def objective(self, name: str | None, result: Outcome) -> Objective:
        terms = getattr(self, result) or Terms()
        return Objective(result, name=name and name[:LONGEST_NAME], **asdict(terms))


DECK = Catalogue((FugitiveCard, ClueCard, ObjectiveCard), {clue: ClueCard(clue) for clue in CLUES})
