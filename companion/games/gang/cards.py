"""Phase 5: the cards that a gang may choose."""

from collections.abc import Iterable
from typing import NamedTuple

CAFE_PAWNS_A_CARD = 3


class CardsDue(NamedTuple):
    tricks: int
    super_tricks: int


def cards_due(hotel_pawns: int, cafe_pawns: Iterable[int]) -> CardsDue:
    """Each café is counted by itself."""
    return CardsDue(hotel_pawns, sum(pawns // CAFE_PAWNS_A_CARD for pawns in cafe_pawns))
