"""How a game asks for chance. It is handed a `Draw`, and has no random source of its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from companion.engine.actions import Action, DrawFirst

T = TypeVar("T")

Draw: TypeAlias = Callable[[int], int]
"""Gives a number from 0 to below the one it is given."""


class Chance(Action, frozen=True):
    """An action without its dice. The Table draws them, and only the whole action is recorded."""

    def drawn(self, state: Any, seat: int, draw: Draw) -> Action:
        raise NotImplementedError


class DrawLots(Chance, frozen=True, tag="first"):
    among: tuple[int, ...]

    def drawn(self, state: Any, seat: int, draw: Draw) -> Action:
        return DrawFirst(seat=pick(self.among, draw))


def pick(items: Sequence[T], draw: Draw) -> T:
    return items[draw(len(items))]


def throw(count: int, sides: int, draw: Draw) -> tuple[int, ...]:
    return tuple(draw(sides) + 1 for _ in range(count))


def shuffled(items: Iterable[T], draw: Draw) -> list[T]:
    left = list(items)
    return [left.pop(draw(len(left))) for _ in range(len(left))]
