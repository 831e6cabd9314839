"""Pieces that Le Gang's panels and dialogs have in common."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from companion.engine.rules import with_item
from companion.games.gang.state import PAWNS, State
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import stepper
from ui.touch.kit.layout import Column, Element, grid
from ui.touch.kit.seats import seat_heading

WIDE = 760


def pawn_counters(
    game: LiveGame[State],
    pawns: tuple[int, ...],
    change: Callable[[tuple[int, ...]], object],
    among: Iterable[int],
) -> Sequence[Element]:
    def add(seat: int, by: int) -> None:
        change(with_item(pawns, seat, pawns[seat] + by))

    cards = [
        Column(
            seat_heading(game.badges[seat]),
            stepper(f"pawns of {seat}", "", pawns[seat], range(PAWNS + 1), partial(add, seat)),
            gap=4,
        )
        for seat in among
    ]
    return grid(cards, 3, 78, gap=24)
