"""A tab for each game."""

from collections.abc import Callable
from functools import partial

from ui.touch import theme
from ui.touch.games import COVERS, game_ui_of
from ui.touch.kit.controls import choice
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD


def game_tabs(chosen: str | None, choose: Callable[[str], object]) -> list[Element]:
    return [
        choice(
            cover.title,
            partial(choose, game),
            chosen=game == chosen,
            colour=game_ui_of(game).colour,
            name=game,
            style=BOLD.font_size(theme.COMPACT),
        )
        for game, cover in COVERS.items()
    ]
