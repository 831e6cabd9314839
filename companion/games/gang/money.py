"""Money is a whole number of Thunes, and is spoken of in briques."""

from collections.abc import Iterable, Sequence

from companion.i18n import Message, say, say_n, scaled

BRIQUE = 1_000_000
NOTE = 100_000
"""Every amount in the rules is a multiple of this."""


def in_briques(amount: int) -> Message:
    """Just the figure, exactly: 11.2."""
    return scaled(amount, BRIQUE)


def money(amount: int) -> Message:
    """Always in briques, so that a screen never writes money in two ways."""
    whole, fraction = _split(amount)
    if not fraction:
        return say_n("{n} brick", "{n} bricks", whole)
    if whole < 2:  # Singular in French, plural in English.
        return say("{whole}.{fraction} bricks", whole=whole, fraction=fraction)
    return say("{amount} bricks", amount=in_briques(amount))


def pro_rata(pot: int, men: Sequence[int], order: Iterable[int]) -> tuple[int, ...]:
    """In whole notes, by seat. Odd ones go round in this order. With no men, nobody is paid."""
    shares = [pot * each // sum(men) // NOTE * NOTE if each else 0 for each in men]
    for seat in order:
        if men[seat]:
            shares[seat] += min(NOTE, pot - sum(shares))
    return tuple(shares)


def _split(amount: int) -> tuple[int, str]:
    whole, rest = divmod(amount, BRIQUE)
    return whole, f"{rest:06}".rstrip("0")
