"""The screens of every game, in the order of the home screen."""

from typing import Any

from ui.touch.frame.game_ui import GameUi
from ui.touch.games.free_table.game_ui import FREE_TABLE
from ui.touch.games.gang.game_ui import GANG
from ui.touch.games.la_traque.game_ui import LA_TRAQUE
from ui.touch.games.le_traqueur.game_ui import LE_TRAQUEUR
from ui.touch.games.nuclear_war.game_ui import NUCLEAR_WAR
from ui.touch.games.traque.game_ui import TRAQUE

GAME_UIS: dict[str, GameUi[Any]] = {
    game_ui.rules.id: game_ui
    for game_ui in (TRAQUE, LA_TRAQUE, GANG, NUCLEAR_WAR, LE_TRAQUEUR, FREE_TABLE)
}
