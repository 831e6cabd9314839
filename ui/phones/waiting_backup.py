"""A backup that a phone has sent, until no game would be lost by restoring it."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from companion.i18n import Message, Refusal
from companion.paths import Paths
from companion.table.room import Room
from companion.table.table import Table


class WaitingBackup:
    """On the Table's thread. A restart forgets it: the phone still has the file."""

    def __init__(self, room: Room, paths: Paths) -> None:
        self._room, self._folder = room, paths.data / "to-restore"
        self._waiting: tuple[Path, Future[list[Message]]] | None = None
        self._last_game: Table[Any] | None = None
        self._discard()

    def hand_in(self, file: Path) -> Future[list[Message]] | None:
        """What will come of it, unless it has a game to wait for."""
        self._discard()
        self._folder.mkdir(exist_ok=True)
        outcome: Future[list[Message]] = Future()
        outcome.set_running_or_notify_cancel()
        self._waiting = file.replace(self._folder / file.name), outcome
        self._last_game = self._room.table
        return None if self._last_game else outcome

    def is_due(self) -> bool:
        """A game that was only put aside is still to be finished."""
        if self._waiting is None:
            return False
        game = self._last_game = self._room.table or self._last_game
        return self._room.table is None and (game is None or game.moment.view.over)

    def restore(self, restore: Callable[[Path], list[Message]]) -> list[Message]:
        """Returns what to tell the table, which the phone hears too."""
        assert self._waiting is not None
        (file, outcome), self._waiting, self._last_game = self._waiting, None, None
        try:
            news = restore(file)
        except Refusal as refusal:
            outcome.set_exception(refusal)
            return [refusal.reason]
        finally:
            self._discard()
        outcome.set_result(news)
        return news

    def _discard(self) -> None:
        for file in self._folder.glob("*"):
            file.unlink()
