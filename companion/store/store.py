"""An open store."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self

from companion.paths import Paths
from companion.store.cards import Cards
from companion.store.database import opening
from companion.store.games import SavedGames
from companion.store.history import History
from companion.store.library import Library
from companion.store.people import People
from companion.store.writer import Mend, Writer


class Store:
    def __init__(self, path: Path, mend: Mend | None = None) -> None:
        with opening(path), ExitStack() as on_failure:
            self.writer = Writer(path, mend)
            on_failure.callback(self.writer.close)
            self.library = Library(self.writer)
            on_failure.pop_all()
        self.people = People(self.library)
        self.games = SavedGames(self.writer, self.people)
        self.history = History(self.games, self.people)
        self.cards = Cards(self.writer, self.library)

    def close(self) -> None:
        self.writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def own_game_files() -> dict[str, str]:
    """For a record that names one. Where there is no store, none is made."""
    from companion.store.shelf import own_files

    if not Paths.find().store.exists():
        return {}
    with Store(Paths.find().store) as store:
        return own_files(store.library)
