"""The covers of the home screen, and each game's screens, which are loaded when first needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.games import rules_of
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
}
"""In the order of the home screen. Each drawing is `ui/art/ID/cover.svg`."""
SHELF = Cover(say("The shelf"), say("Score sheets for other games"))
"""The last tile, behind which are the game files and the free table."""


def game_ui_of(game: str, file: str | None = None) -> "GameUi[Any]":
    """`file` is the text of a game file, which one that is not shipped needs."""
    package = game.replace("-", "_") if game in COVERS else "shelf"
    module = import_module(f"{__name__}.{package}.game_ui")
    game_ui: GameUi[Any] = (
        module.GAME_UI if game in COVERS else module.shelf_ui(rules_of(game, file))
    )
    return game_ui
