"""What the table must do by hand: the opening hands, maintenance, and a threshold's reward."""

from collections.abc import Sequence

from companion.engine.situation import Situation
from companion.games.la_traque.state import BoardStep, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.effects import BonusDialog
from ui.touch.games.la_traque.forms import WIDE
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Button, Control
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, ICON, PLAIN, height_of
from ui.touch.theme import Icon

_TWO_LINES = 52
_STYLE = BOLD.font_size(theme.READABLE).inked(theme.DARK_INK).left
_PER_PAGE = 6


def reminder(game: LiveGame[State]) -> Element | None:
    """It lies beside the game, and goes with the next thing that is played."""
    now, at = game.situation, game.state.unknown_bonus
    if not now.instructions:
        return None
    has_more = now.headline or now.instructions[1:]
    line = _Brief(game, now) if has_more else _Line(game.spell(now.instructions[0]))
    row = Row(line, _bonus_button(game, at) if at else None, gap=4).sized(_TWO_LINES)
    return game.facing(at.seat if at else game.turn, row)


def _bonus_button(game: LiveGame[State], at: BoardStep) -> Element:
    def ask() -> None:
        game.open(BonusDialog(game, at.seat, at.lane, at.step), at.seat)

    return Button(say("Enter a board bonus"), ask).sized(150)


class _Line(Element):
    def __init__(self, text: Text) -> None:
        super().__init__()
        self._text = text

    def draw(self, area: Area) -> None:
        paint.box(area, theme.INK)
        self.write(area.inset(12, 0), self._text, _STYLE)


class _Brief(Control):
    """As much as two large lines hold. A tap shows it all."""

    def __init__(self, game: LiveGame[State], now: Situation) -> None:
        super().__init__("by hand", lambda: game.open(_InFull(game, now)))
        lines = [now.headline] if now.headline else now.instructions
        self._lines = [game.spell(line) for line in lines]

    def draw(self, area: Area) -> None:
        paint.box(area, theme.INK)
        words, lines = area.cut(left=10, right=34), [*self._lines]
        while (
            lines[1:] and height_of("\n".join(lines), _STYLE, words.width, area.scale) > _TWO_LINES
        ):
            lines.pop()
        self.write(words, "\n".join(lines), _STYLE)
        if left_out := len(self._lines) - len(lines):
            self.write(area.right(32), f"+{left_out}", _STYLE)
        else:
            self.write(area.right(32), Icon.NEXT, ICON.inked(theme.DARK_INK))


class _InFull(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], now: Situation) -> None:
        super().__init__(say("On the table"))
        self._game, self._notes = game, now.reminders
        self._pager = Pager(lambda _: list(enumerate(now.instructions, 1)), _PER_PAGE, self.refresh)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        game = self._game
        number = BOLD.font_size(theme.READABLE).inked(game.colour)
        steps = [
            Row(
                Label(str(n), number).sized(24),
                Label(game.spell(step), PLAIN.font_size(theme.READABLE).left),
            )
            for n, step in self._pager.items()
        ]
        return [*steps, *(Label(note, PLAIN.inked(game.colour).left) for note in self._notes)]
