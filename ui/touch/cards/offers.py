"""What a game makes of the cards in view. A card does not say why it is shown, so it offers."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from companion.engine.cards import Card
from companion.i18n import Text
from ui.touch.kit.controls import Do

C = TypeVar("C", bound=Card)


class Named(NamedTuple):
    name: str
    label: Text
    card: Card


class Choice(NamedTuple):
    text: Text
    do: Do
    note: Text = ""
    seat: int | None = None
    """The player that it is aimed at, whose name is then its text."""
    only: Card | None = None
    """The one card that it uses up, if not all of them."""
    fills_in: bool = False
    """It plays nothing, and goes back to the dialog that was open."""


class Reading(NamedTuple):
    summary: Text
    choices: Sequence[Choice] = ()
    is_urgent: bool = False


def of_kind(cards: Sequence[Named], kind: type[C]) -> list[C]:
    return [each.card for each in cards if isinstance(each.card, kind)]
