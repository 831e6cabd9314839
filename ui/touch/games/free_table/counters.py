"""A free table's counters: a row for each player, and cards for the shared ones."""

from functools import partial
from typing import TypeAlias

from companion.engine.rules import Track
from companion.games.free_table.rules import State
from companion.words import Text, say
from ui.touch import theme
from ui.touch.board import Board, track_name
from ui.touch.kit.controls import Button, Figure, nudge
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.hourglass import clock_text
from ui.touch.kit.labels import Heading, Label, signed
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER
from ui.touch.kit.seats import SeatButton

Free: TypeAlias = Board[State]

_NAME = 180
_ROOM_FOR_BUTTONS = 170
_STEPS = (-10, -5, -1, 1, 5, 10)


def player_rows(board: Free, width: float) -> Element:
    """`width` is about what it will have: plus and minus appear if they fit."""
    names = [counter.name for counter in board.state.options.counters if not counter.shared]
    roomy = (width - _NAME) >= _ROOM_FOR_BUTTONS * len(names)
    titles = Row(Element().sized(_NAME), *(Label(name, CAPTION.sized(17)) for name in names), gap=0)
    rows = [
        board.facing(seat, _player(board, seat, names, roomy)) for seat in range(len(board.names))
    ]
    return Column(titles.sized(22) if names else None, *rows, gap=4)


def shared_cards(board: Free, *, roomy: bool) -> list[Element]:
    tracks = [track for track in board.tracks() if track.seat is None]
    stacked = roomy or len(tracks) <= 2

    def card(track: Track) -> Element:
        heading = Heading(track.name).announce(signed(board.change(track)))
        return Panel(heading, _cell(board, track, stacked), gap=2, padding=6)

    return grid(list(map(card, tracks)), 1 if len(tracks) <= 2 else 2, gap=6) if tracks else []


def _player(board: Free, seat: int, names: list[str], roomy: bool) -> Element:
    state = board.state
    acts = state.options.turns and seat == state.turn
    player = SeatButton(
        seat,
        board.names[seat],
        partial(board.take_turn, seat),
        note=_note(board, seat),
        ground=None,
    )
    cells = [_cell(board, board.track(name, seat), roomy) for name in names]
    row = Row(player.sized(_NAME - 2) if cells else player, *cells, gap=4)
    return Panel(row, outline=theme.SEATS[seat].colour if acts else None, padding=2)


def _note(board: Free, seat: int) -> Text:
    state = board.state
    if seat not in state.alive:
        return say("eliminated")
    changes = [board.change(track) for track in board.tracks() if track.seat == seat]
    if change := next(filter(None, changes), 0):
        return signed(change)
    waiting = state.options.timer == "bank" and seat != state.turn
    return clock_text(board.table.timer.left_in(state.bank(seat))) if waiting else ""


def _cell(board: Free, track: Track, roomy: bool) -> Element:
    name, adjust = track_name(track), partial(board.adjust, track)
    figure = Figure(
        name, str(track.value).replace("-", "−"), partial(_ask, board, track), NUMBER.sized(120)
    )
    if not roomy:
        return figure
    minus = nudge(name, -1, adjust, possible=track.value > track.least)
    plus = nudge(name, +1, adjust, possible=track.value != track.most)
    return Row(minus.sized(52), figure, plus.sized(52), gap=2)


def _ask(board: Free, track: Track) -> None:
    def rows() -> list[Element]:
        value = board.track(track.name, track.seat).value
        steps = [
            Button(signed(by), partial(board.adjust, track, by), style=BOLD.sized(26))
            for by in _STEPS
        ]
        return [Label(str(value).replace("-", "−"), NUMBER).sized(90), Row(*steps).sized(72)]

    title = track.name if track.seat is None else f"{board.names[track.seat]} · {track.name}"
    board.open(Dialog(title, rows), track.seat)
