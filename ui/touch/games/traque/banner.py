"""The line that the whole table reads: what to do with the cards or, failing that, on screen."""

from companion.games.traque.state import State
from companion.i18n import Text
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.labels import Banner
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, PLAIN, height_of
from ui.touch.theme import Icon

_READABLE = BOLD.font_size(theme.READABLE)
_BANNER_MARGINS = 62


class Call(Banner):
    """A banner that grows a third line rather than shrink its words."""

    def __init__(self, text: Text, icon: str, colour: theme.Colour = theme.INK) -> None:
        super().__init__(text, icon, colour)
        self.fitted()

    def natural_height(self, width: float, scale: float) -> float:
        return (
            max(theme.TARGET, height_of(str(self.text), _READABLE, width - _BANNER_MARGINS, scale))
            + 2
        )


class Hint(Element):
    """In the banner's place, when nothing is due."""

    def __init__(self, text: Text) -> None:
        super().__init__()
        self.text = text
        self.fitted()

    def natural_height(self, width: float, scale: float) -> float:
        return theme.TARGET + 2

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.panel)
        self.write(area.inset(14, 0), self.text, PLAIN.font_size(theme.READABLE).left)


def banner(game: LiveGame[State], hint: Text, warning: Text = "") -> Element:
    """A `warning` is about what the player is about to do, so it comes before a mere hint."""
    now = game.situation
    if now.instructions or now.reminders or warning:
        words = filter(None, (*now.instructions, *(now.reminders or [warning])))
        text = " ".join(map(game.spell, words))
        return Call(text, Icon.CARDS) if now.instructions else Call(text, Icon.WARNING, theme.AMBER)
    return Hint(". ".join(map(game.spell, filter(None, (now.headline, hint)))))
