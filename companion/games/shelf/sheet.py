"""What to draw for any game file. It is public: it holds nothing that is still secret."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from companion.engine.rules import Frozen
from companion.games.shelf.asks import Ask, applies, asks_in, public
from companion.games.shelf.entries import line_name
from companion.games.shelf.fields import as_shown, figure
from companion.games.shelf.formulas import Formula
from companion.games.shelf.game_file import Field, GameFile
from companion.games.shelf.scope import Failure, Scope, fields_in
from companion.games.shelf.scoring import cautions, explained, scope_of, scored
from companion.games.shelf.state import Line, State
from companion.i18n import Message, Refusal, Text, dotted, say

SEALED = "•"


class Column(Frozen, frozen=True, kw_only=True):
    seats: tuple[int, ...]
    """One, or a team."""
    total: int
    """On a sheet of categories, it grows as they are entered."""
    rank: int
    leads: bool
    is_out: bool


class Cell(Frozen, frozen=True, kw_only=True):
    text: Text = ""
    note: Text = ""
    """A mark such as ×2, or what a category's number is worth."""
    line: int | None = None
    """For `asks_in` and `explanation`: its place in `State.lines`, or None in the open one."""
    is_editable: bool = False
    offer: int | None = None
    """What the dice would score in this empty box."""


class Row(Frozen, frozen=True, kw_only=True):
    kind: Literal["scored", "open", "field", "subtotal", "correction"]
    label: Text
    cells: tuple[Cell, ...]
    """By column."""
    field: str | None = None


class Sheet(Frozen, frozen=True, kw_only=True):
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    dealer: int | None
    player: int | None
    """Whose turn it is, in a game played by turns."""
    asks: tuple[Ask, ...]
    """The open line's, in order. In a game of boxes, those of the player whose turn it is."""
    notes: tuple[Message, ...]
    """The arithmetic of the open line once it is complete, or else of the last one."""
    warnings: tuple[Message, ...]
    rolls_left: int


def sheet_of(game: GameFile, state: State) -> Sheet:
    asks = asks_in(game, state) if state.is_in_play and game.kind != "counters" else []
    state = public(state)
    is_begun = any(ask.is_filled for ask in asks)
    missing = {ask.name for ask in asks if ask.is_due}
    is_live = is_begun and game.kind != "boxes" and (game.kind == "categories" or not missing)
    notes, warnings = _words(game, state, missing, is_begun=is_begun)
    try:
        shown = scored(game, state, state.open, is_partial=bool(missing)) if is_live else None
    except Refusal as refusal:
        shown, warnings = None, warnings if missing else [refusal.reason]
    by_field = game.kind in ("categories", "boxes")
    rows = _field_rows(game, state, asks) if by_field else _line_rows(game, state, asks, shown)
    totals = state.totals
    if shown and game.kind == "categories":
        begun = {ask.seat for ask in asks if ask.is_filled}
        totals = tuple((shown.totals if c in begun else totals)[c] for c in state.columns)
    return Sheet(
        columns=tuple(_columns(state, totals)),
        rows=tuple(rows),
        dealer=state.turn if game.dealer != "none" and state.is_in_play else None,
        player=state.turn if is_a_turn(game, state) else None,
        asks=tuple(asks),
        notes=tuple(notes),
        warnings=tuple(warnings),
        rolls_left=game.dice.rolls - state.rolls if game.dice else 0,
    )


def is_a_turn(game: GameFile, state: State) -> bool:
    return game.is_by_turns and state.is_in_play and state.open.kind != "final"


def explanation(game: GameFile, state: State, line: int) -> list[Message]:
    """The arithmetic of a line that has been scored."""
    try:
        return explained(scope_of(game, state, line))
    except Failure as failure:
        return [failure.reason]


def leaders(state: State) -> list[int]:
    """Columns. During play, a shared first place is no lead."""
    first = [column for column in state.columns if state.ranks[column] == 1]
    is_ranked = state.winners is not None or (state.terms.is_a_race and len(first) == 1)
    return first if is_ranked and len(first) < len(state.columns) else []


def dice_offers(game: GameFile, state: State) -> dict[str, int]:
    """By empty box, what the dice on the table would score for the player whose turn it is."""
    column, offers = state.column_of(state.turn), {}
    if state.roll and is_a_turn(game, state):
        scope = scope_of(game, state).of(column)
        for name, field in game.player.items():
            if field.dice and name not in state.open.entries[column]:
                with suppress(Failure):
                    offers[name] = scope.value(field.dice)
    return offers


def _columns(state: State, totals: tuple[int, ...]) -> Iterator[Column]:
    leading = leaders(state)
    for column in state.columns:
        yield Column(
            seats=tuple(state.seats_of(column)),
            total=totals[column],
            rank=state.ranks[column],
            leads=column in leading,
            is_out=column in state.out,
        )


def _words(
    game: GameFile, state: State, missing: set[str], *, is_begun: bool
) -> tuple[list[Message], list[Message]]:
    """Until a round is begun, they are those of the last one."""
    if game.is_live or not (is_begun or state.lines):
        return [], []
    missing = missing if is_begun else set()
    try:
        scope = scope_of(game, state, None if is_begun else len(state.lines) - 1)
        return [] if missing else explained(scope), cautions(scope, missing=missing)
    except Failure as failure:
        return [], [] if missing else [failure.reason]


# A row for each round


def _line_rows(game: GameFile, state: State, asks: list[Ask], shown: Line | None) -> Iterator[Row]:
    """The turns that the players had for the nth time share a row."""
    rows: dict[tuple[str, int], Row] = {}
    empty = (Cell(),) * len(state.columns)

    def write(line: Line, index: int, cells: dict[int, Cell]) -> None:
        key = line.kind, line.number if line.kind == "turn" else index
        is_numbered = line.kind in ("round", "turn")
        row = rows.get(key) or Row(
            kind="correction" if line.kind == "correction" else "scored",
            label=str(line.number) if is_numbered else line_name(game, line),
            cells=empty,
        )
        row = row.but(cells=tuple(cells.get(at, cell) for at, cell in enumerate(row.cells)))
        rows[key] = row.but(kind="open") if line is state.open else row

    for index, line in enumerate(state.lines):
        write(line, index, _scored_cells(game, line, index))
    if asks:
        write(state.open, len(state.lines), _open_cells(game, state, asks, shown))
    return iter(rows.values())


def _scored_cells(game: GameFile, line: Line, index: int | None) -> dict[int, Cell]:
    marks: dict[int, Text] = {}
    for column, place in line.marks:
        marks[column] = dotted(marks.get(column), game.note[place].mark)
    is_editable = line.kind != "correction"
    return {
        column: Cell(
            text=figure(score), note=marks.get(column, ""), line=index, is_editable=is_editable
        )
        for column, score in enumerate(line.scores)
        if score is not None
    }


def _open_cells(
    game: GameFile, state: State, asks: list[Ask], shown: Line | None
) -> dict[int, Cell]:
    """What each player has entered. If they enter nothing, what the round would score."""
    if not fields_in(game, state.open):
        return _scored_cells(game, shown, None) if shown else {}
    entered: dict[int, list[Text]] = {}
    for ask in asks:
        if ask.seat is not None:
            texts = entered.setdefault(state.column_of(ask.seat), [])
            texts += [SEALED if ask.is_sealed else ask.shown] if ask.is_filled else []
    return {
        column: Cell(text=dotted(*texts), is_editable=True) for column, texts in entered.items()
    }


# A row for each field


def _field_rows(game: GameFile, state: State, asks: list[Ask]) -> Iterator[Row]:
    closed = (index for index, line in enumerate(state.lines) if line.kind == "round")
    index, offers = next(closed, None), dice_offers(game, state)
    scope = scope_of(game, state, index)
    hidden = {(ask.seat, ask.name) for ask in asks if ask.is_sealed}
    last = list(game.player)[-1]

    def cell(column: int, name: str, field: Field) -> Cell:
        if not applies(scope.of(column), field):
            return Cell()
        found = _field_cell(scope.of(column), name, field)
        return found.but(
            text=SEALED if (column, name) in hidden else found.text,
            line=index,
            is_editable=True,
            offer=offers.get(name) if column == state.column_of(state.turn) else None,
        )

    for name, field in game.player.items():
        cells = tuple(cell(column, name, field) for column in state.columns)
        if any(each.is_editable for each in cells):
            yield Row(kind="field", label=field.label, cells=cells, field=name)
        for subtotal in game.subtotal.values():
            if (subtotal.after or last) == name:
                sums = (Cell(text=_worked_out(scope.of(c), subtotal.score)) for c in state.columns)
                yield Row(kind="subtotal", label=subtotal.label, cells=tuple(sums))
    for place, line in enumerate(state.lines):
        if line.kind == "correction":
            by = _scored_cells(game, line, place)
            corrections = tuple(by.get(column, Cell()) for column in state.columns)
            yield Row(kind="correction", label=line_name(game, line), cells=corrections)


def _field_cell(scope: Scope, name: str, field: Field) -> Cell:
    value = scope.line.entries[scope.column].get(name)
    if value is None:
        return Cell()
    counts_apart = field.score and field.score.names
    worth = _worked_out(scope, field.score) if field.score and counts_apart else ""
    return Cell(text=as_shown(field, value), note=worth and say("{what} pt", what=worth))


def _worked_out(scope: Scope, formula: Formula) -> Text:
    try:
        return figure(scope.value(formula)) if scope.line.entries[scope.column] else ""
    except Failure:
        return "?"
