"""A sheet ruled in columns: the totals, a page of rounds or categories, and the line's fields."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from companion.games.shelf import sheet as sheets
from companion.games.shelf.asks import Ask
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.sheet import SEALED, Sheet
from companion.games.shelf.state import State
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import heads, look
from ui.touch.games.shelf.cells import NUMERALS, Cell, Chip
from ui.touch.games.shelf.pad import ticked_field
from ui.touch.games.shelf.pen import Pen
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Button
from ui.touch.kit.fitting import folded
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION

HEIGHT = 370
_LABELS = 112
_MOST_CHIPS = 8


class RuledSheet:
    """It keeps the pen's row in view, until an arrow turns the page."""

    def __init__(self, game: LiveGame[State], file: GameFile, pen: Pen) -> None:
        self._game, self._file, self._pen = game, file, pen
        self._top = 0
        self._followed: object = None

    def build(self, sheet: Sheet, foot: Element | None) -> Element:
        """`foot` is `sized`."""
        chips = self._chips()
        room = HEIGHT - heads.HEIGHT - ((foot and foot.span) or 0) - len(chips) * (theme.TARGET + 2)
        count = int(room // theme.TARGET)
        rows = self._page(sheet.rows, count)
        margin = _LABELS if self._file.kind == "categories" else theme.TARGET
        margin = min(margin, 600 - theme.TARGET * len(sheet.columns))
        tops = (
            heads.Head(self._game, sheet, column, is_lit=sheet.player in column.seats)
            for column in sheet.columns
        )
        arrows = self._arrows(len(sheet.rows), count)
        return Panel(
            Row(arrows.sized(margin), *tops, gap=0).sized(heads.HEIGHT),
            *(self._row(row, margin) for row in rows),
            *(Element() for _ in range(count - len(rows))),
            Column(*chips, gap=2).fitted() if chips else None,
            foot,
            gap=0,
            padding=2,
        )

    def _page(self, rows: Sequence[sheets.Row], count: int) -> Sequence[sheets.Row]:
        ask = self._pen.ask
        here = next((at for at, row in enumerate(rows) if self._held_in(row)), len(rows) - 1)
        if (followed := (here, len(rows), count, ask and ask.seat)) != self._followed:
            self._followed, self._top = followed, min(here, max(self._top, here + 1 - count))
        self._top = max(0, min(self._top, len(rows) - count))
        return rows[self._top :][:count]

    def _arrows(self, rows: int, count: int) -> Element:
        def turn(by: int) -> None:
            self._top += by
            self._game.stage.refresh()

        if rows <= count:
            return Element()
        ways = (
            ("up", look.UP, -count, self._top),
            ("down", look.DOWN, count, rows - count - self._top),
        )
        arrows = (
            Button("", partial(turn, by), name=name, icon=icon, idle=not more).sized(
                theme.TARGET + 4
            )
            for name, icon, by, more in ways
        )
        return Row(Column(*arrows, gap=4).sized(theme.TARGET), gap=0)

    def _held_in(self, row: sheets.Row) -> list[int]:
        """The columns in which the pen is."""
        ask, state = self._pen.ask, self._game.state
        if ask is None or row.kind in ("subtotal", "correction"):
            return []
        columns = state.columns if ask.seat is None else [state.column_of(ask.seat)]
        if row.field:
            return list(columns) if row.field == ask.name else []
        is_there = ask.line is not None or row.kind == "open"
        return [column for column in columns if is_there and row.cells[column].line == ask.line]

    def _row(self, row: sheets.Row, margin: float) -> Element:
        game, ask, held = self._game, self._pen.ask, self._held_in(row)
        is_whole = bool(held and ask and ask.seat is None)
        cells = [
            self._cell(row, at, is_held=at in held and not is_whole) for at in game.state.columns
        ]
        is_wordy = margin == theme.TARGET and not str(row.label).isdecimal()
        label = ("±" if row.kind == "correction" else "=") if is_wordy else row.label
        return _Line(label, margin, cells, is_lit=is_whole)

    def _cell(self, row: sheets.Row, column: int, *, is_held: bool) -> Element:
        game, pen, cell = self._game, self._pen, row.cells[column]
        if not (cell.text or cell.is_editable):
            return Element()
        text, note = game.spell(cell.text).replace(SEALED, SEALED * 3), game.spell(cell.note)
        style = NUMERALS.inked(theme.MUTED) if row.kind == "scored" else NUMERALS
        if is_held and pen.ask and pen.is_changing and not row.field:
            text, note, style = game.spell(pen.ask.shown), "", NUMERALS
        elif (
            is_held and not text and not pen.is_secret and type(pen.value) is int and not pen.typed
        ):
            text, style = str(pen.value), NUMERALS.inked(theme.MUTED)
        ticked = ticked_field(self._file, pen)
        if ticked and ticked.value == column and self._is_on(row, ticked):
            note = str(ticked.field.label)
        made = Cell(
            f"{row.field or row.label} of {column}",
            partial(self._tap, row, column),
            text,
            note,
            style,
        )
        made.mark = None if row.field else game.colour
        if is_held:
            made.hold(pen, game.colour)
        return made

    def _is_on(self, row: sheets.Row, ask: Ask) -> bool:
        return row.kind == "open" if ask.line is None else row.cells[0].line == ask.line

    def _tap(self, row: sheets.Row, column: int) -> None:
        cell, state = row.cells[column], self._game.state
        asks = self._pen.asks_at(cell.line, column) if cell.is_editable else []
        own = [ask for ask in asks if ask.seat is not None and state.column_of(ask.seat) == column]
        own = [ask for ask in own if row.field in (None, ask.name)]
        if not (own or (asks and not row.field)):
            raise Refusal(say("Nothing is entered there."))
        is_bidding = any(ask.is_due and ask.field.first for ask in asks)
        self._pen.go_to(min(own or asks, key=lambda ask: ask.field.first != is_bidding))

    def _chips(self) -> list[Element]:
        """The fields of the pen's player and of the round, when a cell alone cannot show them."""
        pen, here = self._pen, self._pen.ask
        if here is None:
            return []
        has_rows, ticked = self._file.kind == "categories", ticked_field(self._file, pen)
        seat = next((ask.seat for ask in (here, *pen.asks) if ask.seat is not None), None)
        asks = [
            ask
            for ask in pen.asks
            if ask is not ticked and (ask.seat is None or (ask.seat == seat and not has_rows))
        ]
        # As many places as the file could fill, so that a field which appears moves no other.
        places = len(self._file.round) if not self._file.player else len(asks)
        if places == 0 or (places == 1 and asks[0].seat is not None):
            return []
        if not self._file.player and len(asks) == 1 and here.is_due:
            return []  # The keypad's title asks for it, and earlier rounds need the room.
        chips = list(map(self._chip, asks))
        if len(chips) > _MOST_CHIPS:
            size = _MOST_CHIPS - 1
            start = asks.index(here) // size * size if here in asks else 0
            more = asks[start + size if start + size < len(asks) else 0]
            chips = [*chips[start:][:size], Button(say("More…"), partial(pen.go_to, more))]
        places = min(places, _MOST_CHIPS)
        chips += [Element() for _ in range(places - len(chips))]
        return grid(chips, places if places <= 4 else ceil(places / 2), theme.TARGET, gap=2)

    def _chip(self, ask: Ask) -> Element:
        game, pen = self._game, self._pen
        text = "" if ask.is_due else SEALED * 3 if ask.is_sealed else game.spell(ask.shown)
        style = BOLD.font_size(theme.READABLE).inked(theme.INK if ask.is_filled else theme.MUTED)
        chip = Chip(ask.name, partial(pen.go_to, ask), text, ask.field.label, style, waits=True)
        if ask is pen.ask:
            chip.hold(pen, game.colour)
        return chip


class _Line(Row):
    def __init__(self, label: Text, margin: float, cells: list[Element], *, is_lit: bool) -> None:
        super().__init__(Element().sized(margin), *cells, gap=0)
        self._label, self._margin, self._is_lit = str(label), margin, is_lit

    def draw(self, area: Area) -> None:
        if self._is_lit:
            paint.box(area.inset(0, 2), theme.palette.background)
        paint.box(area.top(1).inset(6, 0), theme.palette.control, radius=0)
        margin = area.left(self._margin).cut(left=6)
        style = CAPTION.font_size(theme.BODY)
        style = style.left if self._margin > theme.TARGET else style
        self.write(margin, folded(self._label, style, margin), style)
