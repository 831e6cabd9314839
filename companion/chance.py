"""Draws come from the operating system's generator, and reach the rules inside an action."""

import secrets


def draw(outcomes: int) -> int:
    """From 0."""
    return secrets.randbelow(outcomes)


def throw(count: int, sides: int = 6) -> tuple[int, ...]:
    return tuple(draw(sides) + 1 for _ in range(count))
