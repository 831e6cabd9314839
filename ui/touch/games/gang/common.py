"""Pieces that Le Gang's panels and dialogs have in common."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias

from companion.engine.rules import with_item
from companion.games.gang.leaders import POWERS, Leader
from companion.games.gang.state import PAWNS, State
from companion.i18n import Message
from ui.touch.frame.board import Board
from ui.touch.kit.controls import stepper
from ui.touch.kit.layout import Column, Element, grid
from ui.touch.kit.seats import seat_heading

GangTable: TypeAlias = Board[State]

WIDE = 760


def powers(state: State, *leaders: Leader) -> list[Message]:
    """The reminders of those of these leaders who are in play."""
    seats = {leader: state.seat_of(leader) for leader in leaders}
    return [POWERS[leader].given(who=seat) for leader, seat in seats.items() if seat is not None]


def pawn_counters(
    board: GangTable,
    pawns: tuple[int, ...],
    change: Callable[[tuple[int, ...]], object],
    among: Iterable[int],
) -> Sequence[Element]:
    def add(seat: int, by: int) -> None:
        change(with_item(pawns, seat, pawns[seat] + by))

    cards = [
        Column(
            seat_heading(seat, board.names[seat]),
            stepper(f"pawns of {seat}", "", pawns[seat], range(PAWNS + 1), partial(add, seat)),
            gap=4,
        )
        for seat in among
    ]
    return grid(cards, 3, 78, gap=24)
