"""What phones and the TV show of a game from the shelf."""

from companion.engine import pictures
from companion.engine.rules import Frozen
from companion.engine.situation import Prompt
from companion.engine.spinner import resting_angle, sector_of
from companion.games.shelf.entries import sealed
from companion.games.shelf.fields import as_shown, figure
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.offers import own_asks
from companion.games.shelf.sheet import Cell, Sheet, is_a_turn, leaders, sheet_of
from companion.games.shelf.state import State, Values
from companion.games.shelf.turns import dice_line
from companion.i18n import Text, dotted, say


class Sealed(Frozen, frozen=True):
    values: Values


_latest: tuple[GameFile, State, Sheet] | None = None


def _sheet(game: GameFile, state: State) -> Sheet:
    """Every viewer asks for it after each step, and a state cannot be the key of a `cache`."""
    global _latest
    if _latest is None or _latest[0] is not game or _latest[1] is not state:
        _latest = game, state, sheet_of(game, state)
    return _latest[2]


def picture(game: GameFile, state: State) -> pictures.Picture | None:
    if game.kind == "counters":
        return _wheel(game, state) if game.spinner else None
    sheet = _sheet(game, state)
    lines = [
        pictures.Line(row.label, tuple(map(_cell, row.cells)), is_total=row.kind == "subtotal")
        for row in sheet.rows
    ]
    totals = tuple(pictures.Cell(figure(column.total)) for column in sheet.columns)
    return pictures.ScoreSheet(
        tuple(column.seats for column in sheet.columns),
        (*lines, pictures.Line(say("Total"), totals, is_total=True)),
    )


def _cell(cell: Cell) -> pictures.Cell:
    return pictures.Cell(cell.text, cell.note if cell.offer is None else figure(cell.offer))


def _wheel(game: GameFile, state: State) -> pictures.Wheel:
    wedges = tuple(pictures.Wedge(sector.label, sector.weight) for sector in game.spinner)
    if state.spin is None:
        return pictures.Wheel(wedges)
    where = game.weights, state.spin
    return pictures.Wheel(wedges, resting_angle(*where), sector_of(*where))


def remark(game: GameFile, state: State, seat: int) -> Text:
    column = state.column_of(seat)
    if column in state.out:
        return say("out")
    deals = game.dealer != "none" and seat == state.turn
    leads = column in leaders(state)
    return (
        dotted(say("leads") if leads else "", say("deals") if deals else "")
        if state.is_in_play
        else ""
    )


def secret(state: State, seat: int) -> Sealed | None:
    entered = state.open.entries[state.column_of(seat)]
    values = {name: entered[name] for name in sealed(state) if name in entered}
    return Sealed(values) if values else None


def prompt(game: GameFile, state: State, seat: int) -> Prompt:
    if not state.is_in_play or seat not in state.alive:
        return Prompt()
    if seat in state.beaten:
        return Prompt(say("Are you out?"), is_awaited=True)
    dice = dice_line(state.roll) if state.roll else ""
    if is_a_turn(game, state) and seat == state.turn:
        return Prompt(say("Your turn"), dice, is_awaited=True)
    if game.kind == "counters" or is_a_turn(game, state):
        return Prompt(detail=dice)
    sheet = _sheet(game, state)
    asks = sheet.asks
    is_first = any(ask.is_due and ask.field.first for ask in asks)
    late = {ask.seat for ask in asks if ask.is_due and (ask.field.first or not is_first)} - {None}
    is_awaited = any(ask.is_due for ask in own_asks(state, asks, seat))
    own, fields = secret(state, seat), game.player
    hidden = [
        say("{name} {what}", name=fields[name].label, what=as_shown(fields[name], value))
        for name, value in (own.values if own else {}).items()
    ]
    done = say(
        "{n} of {most} have entered theirs",
        n=len(state.playing) - len(late),
        most=len(state.playing),
    )
    return Prompt(
        say("Your entry is awaited") if is_awaited else "",
        detail=dotted(*sheet.warnings),
        note=done if late else "",
        secret=dotted(*hidden),
        is_awaited=is_awaited,
    )
