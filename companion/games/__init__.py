"""The rules of every game, by the id that records use."""

from typing import Any

from companion.engine.rules import Rules
from companion.games.free_table.rules import FreeTable
from companion.games.gang.rules import LeGang
from companion.games.la_traque.rules import LaTraque
from companion.games.le_traqueur.rules import LeTraqueur
from companion.games.nuclear_war.rules import NuclearWar
from companion.games.traque.rules import Traque

GAMES: dict[str, Rules[Any]] = {
    rules.id: rules
    for rules in (Traque(), LaTraque(), LeGang(), NuclearWar(), LeTraqueur(), FreeTable())
}
