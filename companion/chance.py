"""The one random source of the games: the operating system's generator."""

import secrets


def draw(outcomes: int) -> int:
    """From 0."""
    return secrets.randbelow(outcomes)
