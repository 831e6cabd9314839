"""An open store."""

from pathlib import Path
from typing import Self

from companion.store.cards import Cards
from companion.store.database import opening
from companion.store.games import SavedGames
from companion.store.history import History
from companion.store.library import Library
from companion.store.writer import Writer


class Store:
    def __init__(self, path: Path) -> None:
        with opening(path):
            self.writer = Writer(path)
            self.library = Library(self.writer)
        self.games = SavedGames(self.writer)
        self.history = History(self.writer, self.games)
        self.cards = Cards(self.writer, self.library)

    def close(self) -> None:
        self.writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
