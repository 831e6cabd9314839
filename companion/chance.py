"""Draws come from the operating system's generator, and reach the rules inside an action."""

import secrets
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def draw(outcomes: int) -> int:
    """From 0."""
    return secrets.randbelow(outcomes)


def throw(count: int, sides: int = 6) -> tuple[int, ...]:
    return tuple(draw(sides) + 1 for _ in range(count))


def shuffled(items: Iterable[T]) -> list[T]:
    deck = list(items)
    secrets.SystemRandom().shuffle(deck)
    return deck
