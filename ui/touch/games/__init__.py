"""The screens of every game, in the order of the home screen."""

from typing import Any

from ui.touch.games.free_table.look import FREE_TABLE
from ui.touch.games.gang.look import GANG
from ui.touch.games.la_traque.look import LA_TRAQUE
from ui.touch.games.le_traqueur.look import LE_TRAQUEUR
from ui.touch.games.nuclear_war.look import NUCLEAR_WAR
from ui.touch.games.traque.look import TRAQUE
from ui.touch.look import Look

LOOKS: dict[str, Look[Any]] = {
    look.rules.id: look for look in (TRAQUE, LA_TRAQUE, GANG, NUCLEAR_WAR, LE_TRAQUEUR, FREE_TABLE)
}
