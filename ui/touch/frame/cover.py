"""The cover that gives one player the screen, while the others look away."""

from collections.abc import Callable
from typing import Any

from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, CAPTION, SYMBOL


def behind_a_cover(
    game: LiveGame[Any], seat: int, go_on: Text, secret: Callable[[], Dialog]
) -> None:
    """The secret dialog is made only once its player has tapped `go_on`."""
    _, _, colour, shape = game.badges[seat]

    def rows() -> list[Element]:
        uncover = cover.then_close(lambda: game.open(secret(), seat))
        return [
            Label(shape, SYMBOL.font_size(90).inked(colour)),
            Label(game.names[seat], BOLD.font_size(theme.HEADLINE)),
            Label(say("Everyone else looks away."), CAPTION.font_size(theme.READABLE)),
            primary(go_on, uncover, game.colour).sized(theme.BAR),
        ]

    cover = Dialog(say("Pass the screen to"), rows)
    game.open(cover, seat)
