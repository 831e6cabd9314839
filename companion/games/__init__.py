"""The rules of every game, by the id that records use."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from companion.engine.rules import Rules
from companion.games.gang.rules import LeGang
from companion.games.la_traque.rules import LaTraque
from companion.games.le_traqueur.rules import LeTraqueur
from companion.games.nuclear_war.rules import NuclearWar
from companion.games.shelf.shipped import shipped_ids, shipped_text
from companion.games.traque.rules import Traque

FREE_TABLE = "free-table"

_FIVE: dict[str, Rules[Any]] = {
    rules.id: rules for rules in (Traque(), LaTraque(), LeGang(), NuclearWar(), LeTraqueur())
}


class _Games(Mapping[str, Rules[Any]]):
    """The free table needs the shelf's rules, which start-up does not wait for."""

    def __getitem__(self, game: str) -> Rules[Any]:
        return _free_table() if game == FREE_TABLE else _FIVE[game]

    def __contains__(self, game: object) -> bool:
        return game == FREE_TABLE or game in _FIVE

    def __iter__(self) -> Iterator[str]:
        return iter((*_FIVE, FREE_TABLE))

    def __len__(self) -> int:
        return len(_FIVE) + 1


GAMES = _Games()
"""Those that need no game file."""


def shipped_games() -> tuple[str, ...]:
    return (*GAMES, *shipped_ids())


def rules_of(game: str, file: str | None = None) -> Rules[Any]:
    """Those of the game file's text, if there is one, or else of a game that is shipped."""
    if file is None and game in GAMES:
        return GAMES[game]
    from companion.games.shelf.loading import rules_from

    return rules_from(shipped_text(game) if file is None else file)


@cache
def _free_table() -> Rules[Any]:
    from companion.games.shelf.free_table import FreeTable

    return FreeTable()
