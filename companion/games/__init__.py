"""The rules of every game, by the id that records use."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import Any

from companion.engine.rules import Rules
from companion.games.shelf.shipped import shipped_ids, shipped_text

FREE_TABLE = "free-table"

_CLASSES = {
    "traque": "traque.rules:Traque",
    "la-traque": "la_traque.rules:LaTraque",
    "gang": "gang.rules:LeGang",
    "nuclear-war": "nuclear_war.rules:NuclearWar",
    "le-traqueur": "le_traqueur.rules:LeTraqueur",
    FREE_TABLE: "shelf.free_table:FreeTable",
}


class _Games(Mapping[str, Rules[Any]]):
    def __getitem__(self, game: str) -> Rules[Any]:
        return _loaded(game)

    def __contains__(self, game: object) -> bool:
        return game in _CLASSES

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


GAMES = _Games()
"""Those that need no game file. Each is loaded when it is first asked for."""


def shipped_games() -> tuple[str, ...]:
    return (*GAMES, *shipped_ids())


def rules_of(game: str, file: str | None = None) -> Rules[Any]:
    """Those of the game file's text, if there is one, or else of a game that is shipped."""
    if file is None and game in GAMES:
        return GAMES[game]
    from companion.games.shelf.loading import rules_from

    return rules_from(shipped_text(game) if file is None else file)


def players_of(game: str) -> range:
    """How many can play a game that has a package of its own, without loading its rules."""
    players: range = resolve_name(f"{__name__}.{game.replace('-', '_')}:PLAYERS")
    return players


@cache
def _loaded(game: str) -> Rules[Any]:
    rules: Rules[Any] = resolve_name(f"{__name__}.{_CLASSES[game]}")()
    return rules
