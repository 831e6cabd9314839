"""A game of boxes: everyone's total, over the card of one player."""

from functools import partial
from math import ceil

from companion.games.shelf import sheet as sheets
from companion.games.shelf.actions import Enter
from companion.games.shelf.sheet import Sheet
from companion.games.shelf.state import State
from companion.i18n import Refusal, number_text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import heads
from ui.touch.games.shelf.cells import Chip
from ui.touch.games.shelf.pen import Pen
from ui.touch.kit.controls import Control
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD

_MOST_ROWS = 4


class ScoreCard:
    """That of the player in turn, unless another's total has been tapped."""

    def __init__(self, game: LiveGame[State], pen: Pen) -> None:
        self._game, self._pen = game, pen
        self.looked_at: int | None = None

    def build(self, sheet: Sheet, foot: Element | None) -> Element:
        game = self._game
        shown = game.state.column_of(game.turn) if self.looked_at is None else self.looked_at
        tops = (
            Control(
                f"seat {at}",
                partial(self.look_at, at),
                heads.Head(game, sheet, each, is_lit=at == shown),
            )
            for at, each in enumerate(sheet.columns)
        )
        boxes = [self._box(row, shown) for row in sheet.rows]
        columns = max(4, ceil(len(boxes) / _MOST_ROWS))
        return Panel(
            Row(*tops, gap=0).sized(heads.HEIGHT),
            Column(*grid(boxes, columns, gap=3), gap=3),
            foot,
            gap=3,
            padding=3,
        )

    def look_at(self, column: int | None) -> None:
        self.looked_at = None if column == self._game.state.column_of(self._game.turn) else column
        self._pen.lift()
        self._game.stage.refresh()

    def _box(self, row: sheets.Row, column: int) -> Element:
        game, pen, cell = self._game, self._pen, row.cells[column]
        text, style = game.spell(cell.text), BOLD.font_size(theme.KEY)
        if cell.offer is not None:
            text = f"+{number_text(cell.offer)}" if cell.offer > 0 else number_text(cell.offer)
            style = style.inked(game.colour if cell.offer else theme.MUTED)
        waits = row.field is not None and not cell.text
        name, do = row.field or str(row.label), partial(self._tap, row, column)
        box = Chip(name, do, text, row.label, style, waits=waits)
        box.meaning = name, game.state.turns
        if pen.ask and pen.ask.name == row.field:
            box.hold(pen, game.colour)
        return box

    def _tap(self, row: sheets.Row, column: int) -> None:
        game, cell = self._game, row.cells[column]
        is_in_turn = column == game.state.column_of(game.turn) and game.state.is_in_play
        asks = self._pen.asks_at(None, game.turn if is_in_turn else column)
        ask = next((ask for ask in asks if ask.name == row.field), None)
        if ask is None:
            raise Refusal(say("Nothing is entered there."))
        if not (ask.is_filled or is_in_turn):
            raise Refusal(say("{who} to play", who=game.turn))
        self._pen.lift()  # A number meant for one box must not end the turn as another is tapped.
        if cell.offer is None:
            self._pen.go_to(ask)
        else:
            game.play(Enter({ask.name: cell.offer}, seat=ask.seat))
