"""The cards of Traqué, whose values the players give, and what a row of them sets off."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from companion.engine.cards import Card, Catalogue, asked
from companion.engine.offers import Offer
from companion.engine.rules import LONGEST_NAME
from companion.games.traque.actions import Arm, DiceCount, Target
from companion.games.traque.combat import strength
from companion.games.traque.state import MOST_RELOADS, MOST_TARGETS, Sides, Weapon
from companion.i18n import Text, say, say_n

AMBUSH_NOISE = 2

Noise: TypeAlias = Annotated[int, Meta(ge=0, le=3), asked(say("Noise symbols"))]


class TerroristCard(Card, frozen=True, tag="terrorist"):
    title = say("Terrorist")
    targets: Annotated[
        tuple[Target, ...], Meta(min_length=1, max_length=MOST_TARGETS), asked(say("Targets"))
    ]
    takes_hostages: Annotated[bool, asked(say("Attacks hostages first"))] = False
    noise: Noise = 0

    @property
    def label(self) -> Text:
        return say("Terrorist {targets}", targets=" ".join(f"{each}+" for each in self.targets))


class WeaponCard(Card, frozen=True, tag="weapon"):
    title = say("Weapon")
    sides: Annotated[Sides, asked(say("Kind of dice"), {6: "d6", 8: "d8", 10: "d10"})]
    dice: Annotated[DiceCount, asked(say("Number of dice"))]
    reloads: Annotated[int, Meta(ge=0, le=MOST_RELOADS), asked(say("Reloads"))] = 0
    noise: Noise = 0

    @property
    def label(self) -> Text:
        return say("Gun {dice}d{sides}", dice=self.dice, sides=self.sides)

    def offer(self, label: Text, name: str) -> Offer:
        """To take this weapon, fully loaded."""
        name = name[:LONGEST_NAME]
        weapon = Weapon(name, self.sides, self.dice, self.dice, self.reloads)
        arm = Arm(name, self.sides, self.dice, self.reloads)
        return Offer(label, arm, weapon.ammunition, card=self)


class OtherCard(Card, frozen=True, tag="other"):
    title = say("Any other card")
    noise: Noise = 0

    @property
    def label(self) -> Text:
        return say_n("{n} Noise", "{n} Noises", self.noise) if self.noise else say("Quiet card")


RowCard: TypeAlias = TerroristCard | WeaponCard | OtherCard

DECK = Catalogue((TerroristCard, WeaponCard, OtherCard))


def noise_in(row: Sequence[RowCard]) -> int:
    return sum(card.noise for card in row)


def ambushers(row: Sequence[RowCard]) -> list[TerroristCard]:
    """The card to fight; several if the player may choose; none if there is no ambush."""
    terrorists = [card for card in row if isinstance(card, TerroristCard)]
    if len(terrorists) < 2 and noise_in(row) < AMBUSH_NOISE:
        return []
    strongest = max((strength(card.targets) for card in terrorists), default=None)
    return list(dict.fromkeys(card for card in terrorists if strength(card.targets) == strongest))
