"""A spinner is a list of weights. A roll, from 0 to their total less one, picks a sector."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple


class SpinResult(NamedTuple):
    weights: Sequence[int]
    roll: int

    @property
    def angle(self) -> float:
        return resting_angle(self.weights, self.roll)

    @property
    def dial_angle(self) -> float:
        return sector_middle(self.weights, sector_of(self.weights, self.roll))


def sector_of(weights: Sequence[int], roll: int) -> int:
    return bisect_right(list(accumulate(weights)), roll)


def first_roll(weights: Sequence[int], sector: int) -> int:
    return sum(weights[:sector])


def resting_angle(weights: Sequence[int], roll: int) -> float:
    """In degrees, clockwise from the top: the middle of this roll's share of the circle."""
    return 360 * (roll + 0.5) / sum(weights)


def sector_middle(weights: Sequence[int], sector: int) -> float:
    """In degrees, clockwise from the top: where a needle with play in its gears is aimed."""
    return 360 * (first_roll(weights, sector) + weights[sector] / 2) / sum(weights)
