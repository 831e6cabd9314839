"""Money is a whole number of Thunes, and is spoken of in briques."""

from companion.words import Message, say, say_n

BRIQUE = 1_000_000
NOTE = 100_000
"""Every amount in the rules is a multiple of this."""


def in_briques(amount: int) -> Message:
    """Just the figure, exactly: 11.2."""
    whole, fraction = _split(amount)
    return (
        say("{whole}.{fraction}", whole=whole, fraction=fraction)
        if fraction
        else say("{n}", n=whole)
    )


def in_thunes(amount: int) -> Message:
    return say("{n} bucks", n=amount)


def money(amount: int) -> Message:
    """As a player would say it."""
    whole, fraction = _split(amount)
    if not whole:
        return in_thunes(amount)
    if not fraction:
        return say_n("{n} brick", "{n} bricks", whole)
    if whole == 1:  # Singular in French, plural in English.
        return say("1.{fraction} bricks", fraction=fraction)
    return say("{amount} bricks", amount=in_briques(amount))


def _split(amount: int) -> tuple[int, str]:
    whole, rest = divmod(amount, BRIQUE)
    return whole, f"{rest:06}".rstrip("0")
