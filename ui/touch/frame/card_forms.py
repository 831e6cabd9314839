"""Dialogs that have a Scan button of their own, and say what the cards are shown for."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.cards import Named
from companion.engine.offers import Reading
from companion.i18n import Text
from ui.touch.kit.controls import Do
from ui.touch.kit.dialog import Dialog


class CardsForm(Dialog):
    """What has been chosen in it changes what the cards offer."""

    def read_cards(self, cards: Sequence[Named]) -> Reading:
        raise NotImplementedError


class CardsTally(NamedTuple):
    summary: Text
    button: Text
    add: Do


class CardsCounter(Dialog):
    """The cards are added to what it is counting, and nothing is played."""

    def tally(self, cards: Sequence[Named]) -> CardsTally | None:
        """None if it counts none of these."""
        raise NotImplementedError
