"""The cards of Le Gang des Tractions-Avant, for the camera."""

from typing import Annotated, Literal, TypeAlias

from companion.engine.cards import Card, Catalogue, asked
from companion.i18n import Text, say

Trick: TypeAlias = Literal["traction", "colt", "dodge", "sten", "coup-de-force", "implantation"]

_TRICKS: dict[Trick, Text] = {
    "traction": say("Traction"),
    "colt": say("Colt"),
    "dodge": say("Dodge"),
    "sten": say("Sten"),
    "coup-de-force": "Coup de force",
    "implantation": "Implantation",
}


class TrickCard(Card, frozen=True, tag="trick"):
    title = say("Trick")
    trick: Annotated[Trick, asked(title, _TRICKS)]

    @property
    def label(self) -> Text:
        return _TRICKS[self.trick]


DECK = Catalogue((TrickCard,), {trick: TrickCard(trick) for trick in _TRICKS})
