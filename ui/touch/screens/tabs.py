"""A tab for each game."""

from collections.abc import Callable
from functools import partial

from ui.touch.games import LOOKS
from ui.touch.kit.controls import choice
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD


def game_tabs(chosen: str | None, choose: Callable[[str], object]) -> list[Element]:
    return [
        choice(
            look.title,
            partial(choose, game),
            chosen=game == chosen,
            colour=look.colour,
            name=game,
            style=BOLD.sized(16),
        )
        for game, look in LOOKS.items()
    ]
