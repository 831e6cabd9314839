"""The exact chance of bringing down every target in one throw."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

from companion.games.traque.combat import GRENADE_SIDES
from companion.games.traque.dice import TOKEN_BONUS
from companion.i18n import Message, say


def chance(targets: Iterable[int], dice: int, sides: int = 6, tokens: int = 0) -> Fraction:
    """With one die a target, and up to `tokens` Récupérer spent as well as can be."""
    return _chance(tuple(sorted(targets)), dice, sides, tokens)


def grenade_chance(targets: Iterable[int], tokens: int = 0) -> Fraction:
    return chance([sum(targets)], dice=1, sides=GRENADE_SIDES, tokens=tokens)


@lru_cache(maxsize=512)
def _chance(targets: tuple[int, ...], dice: int, sides: int, tokens: int) -> Fraction:
    if dice < len(targets):
        return Fraction(0)
    # Only the best dice matter, as many as there are targets: at worst 2,002 cases, not 10⁸.
    bests = combinations_with_replacement(range(1, sides + 1), len(targets))
    wins = sum(_throws(best, dice) for best in bests if _tokens_needed(best, targets) <= tokens)
    return Fraction(wins, sides**dice)


def _throws(best: tuple[int, ...], dice: int) -> int:
    """How many throws of `dice` dice have these, in rising order, as their best."""
    (lowest, needed), *higher = Counter(best).items()
    ways, free = 1, dice
    for _, count in higher:
        ways *= comb(free, count)
        free -= count
    ties = range(needed, free + 1)
    return ways * sum(comb(free, tied) * int((lowest - 1) ** (free - tied)) for tied in ties)


@lru_cache(maxsize=8192)
def _tokens_needed(dice: tuple[int, ...], targets: tuple[int, ...]) -> int:
    # Pairing in order is not always cheapest: (3, 4) against (4, 5) needs one token, crosswise.
    if not targets:
        return 0
    return min(
        max(0, -((die - targets[0]) // TOKEN_BONUS))
        + _tokens_needed(dice[:index] + dice[index + 1 :], targets[1:])
        for index, die in enumerate(dice)
    )


def percent(chance: Fraction) -> Message:
    """Never rounded to a certainty that it is not."""
    whole = round(chance * 100)
    if 0 < chance < 1 and whole in (0, 100):
        return say("{n}%", n=">99" if whole else "<1")
    return say("{n}%", n=whole)
