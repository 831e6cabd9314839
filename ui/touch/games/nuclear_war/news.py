"""The strip that says what has just happened and, in bold, what to do with the cards."""

from companion.games.nuclear_war import offers
from companion.games.nuclear_war.actions import Intercept, PlayEffect, PlaySecret, Propaganda
from companion.games.nuclear_war.state import State
from companion.i18n import Text, dotted
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.nuclear_war import icons
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.layout import Element, Row
from ui.touch.kit.lettering import BOLD, ICON, PLAIN, height_of
from ui.touch.theme import Icon

_CARDS = (Intercept, Propaganda, PlaySecret, PlayEffect)
_HEADLINE = PLAIN.font_size(theme.READABLE).left
_INSTRUCTION = BOLD.font_size(theme.READABLE).left
_ICON_WIDTH, _MARGIN = 48, 6


def news(game: LiveGame[State]) -> Element:
    """With the button that moves play on, which is kept well away from the coloured one."""
    state, strip = game.state, game.facing(game.turn, _Strip(game))
    if not (state.begun or state.avengers):
        return strip
    move_on = offers.END_RETALIATION if state.avengers else offers.NEXT_PLAYER
    button = choice_button(game, move_on, style=BOLD.font_size(theme.COMPACT))
    button.meaning = button.name, game.turn
    width = 116 if state.avengers else 100
    return Row(strip, game.facing(game.turn, button.sized(width)), gap=6)


class _Strip(Element):
    """It is lit when a card has had an effect, and dark when it only recalls the routine."""

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__()
        now, state = game.situation, game.state
        self._headline = game.spell(_card_played(game) or now.headline)
        self._instruction = " ".join(map(game.spell, now.instructions))
        # Between the panels of a flat screen, the words need all the room.
        self._icon = "" if game.is_flat else _icon(state)
        self._indent = _ICON_WIDTH if self._icon else theme.PADDING
        self._is_lit = state != state.without_news()

    def natural_height(self, width: float, scale: float) -> float:
        return sum(self._heights(width, scale)) + _MARGIN

    def draw(self, area: Area) -> None:
        ink = theme.DARK_INK if self._is_lit else theme.INK
        paint.box(area, theme.INK if self._is_lit else theme.palette.panel)
        self.write(area.left(self._indent), self._icon, ICON.inked(ink))
        above, below = self._heights(area.width, area.scale)
        words = area.middle(area.width, min(area.height, above + below))
        words = words.cut(left=self._indent, right=_MARGIN)
        if above + below > area.height:  # The headline gives up its own line, not its size.
            self.write(words, dotted(self._headline, self._instruction), _INSTRUCTION.inked(ink))
            return
        self.write(words.top(above), self._headline, _HEADLINE.inked(ink))
        self.write(words.cut(top=above), self._instruction, _INSTRUCTION.inked(ink))

    def _heights(self, width: float, scale: float) -> tuple[float, float]:
        width -= self._indent + _MARGIN
        return (
            height_of(self._headline, _HEADLINE, width, scale),
            height_of(self._instruction, _INSTRUCTION, width, scale),
        )


def _card_played(game: LiveGame[State]) -> Text:
    """Unless the instruction already tells of it, as a payment."""
    moment = game.moment
    is_untold = isinstance(moment.action, _CARDS) and not game.state.payment
    return moment.step.log[0] if is_untold else ""


def _icon(state: State) -> str:
    signs = (
        (state.avengers, icons.SKULL),
        (state.peace_restored, icons.PEACE),
        (state.impact, icons.RADIOACTIVE),
        (state.intercepted, icons.SHIELD),
        (state.payment, icons.BANK),
        (state.missed, icons.LOST_TURN),
    )
    return next((icon for applies, icon in signs if applies), Icon.CARDS)
