"""An open store: one connection that reads, and one writer."""

from pathlib import Path
from typing import Self

from companion.store.database import connect, opening
from companion.store.games import SavedGames
from companion.store.library import Library
from companion.store.writer import Writer


class Store:
    def __init__(self, path: Path) -> None:
        self._db = connect(path)
        self.writer = Writer(connect(path))
        self.games = SavedGames(self._db, self.writer)
        with opening(path):
            self.library = Library(self._db, self.writer)

    def close(self) -> None:
        self._db.close()
        self.writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
