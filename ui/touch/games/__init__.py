"""The cover of every game, and its screens, which are in the package that is named after its id."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.i18n import Text, say

if TYPE_CHECKING:
    from ui.touch.frame.game_ui import GameUi


class Cover(NamedTuple):
    title: Text
    """Short enough for a tile."""
    caption: Text = ""
    """In place of the number of players."""


COVERS = {
    "traque": Cover("Traqué"),
    "la-traque": Cover("La Traque"),
    "gang": Cover("Le Gang"),
    "nuclear-war": Cover("La guerre nucléaire"),
    "le-traqueur": Cover("Le Traqueur", say("1–2 players, no box needed")),
    "free-table": Cover(say("Free table"), say("For any other game")),
}
"""In the order of the home screen. Each drawing is `ui/art/ID/cover.svg`."""


def game_ui_of(game: str) -> "GameUi[Any]":
    """Loaded when it is first needed, so that the home screen does not wait for every game."""
    package = "shelf" if game == "free-table" else game.replace("-", "_")
    module = import_module(f"{__name__}.{package}.game_ui")
    game_ui: GameUi[Any] = module.GAME_UI
    return game_ui
