"""Revisions number the changes of a game, so that a late input can be told from a fresh one."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.actions import Action
from companion.i18n import Refusal, say

_REMEMBERED = 256


class Stale(Refusal):
    """The input answers a position that has passed."""


class Change(NamedTuple):
    """Undo and redo are the touchscreen's, and have no action."""

    action: Action | None = None
    sender: int | None = None
    reveals: bool = False

    def overtakes(self, action: Action, sender: int | None) -> bool:
        """It spoils an action whose sender had not seen it."""
        if self.action is not None and self.action.is_aside:
            return False
        is_expected = self.sender == sender and not self.reveals
        is_concurrent = self.action is not None and self.action.is_concurrent
        return not (action.is_concurrent and (is_expected or is_concurrent))


class Revisions:
    """Unlike a step's number, a revision never comes back after an undo."""

    def __init__(self, numbers: Iterator[int]) -> None:
        self._numbers = numbers
        self._changes: deque[tuple[int, Change]] = deque(maxlen=_REMEMBERED)
        self.add(Change())

    @property
    def latest(self) -> int:
        return self._changes[-1][0]

    def add(self, change: Change) -> None:
        self._changes.append((next(self._numbers), change))

    def check(self, seen: int, action: Action, sender: int | None) -> None:
        for revision, change in reversed(self._changes):
            if revision == seen:
                return
            if change.overtakes(action, sender):
                break
        raise Stale(say("The game has just moved on. Look again."))
