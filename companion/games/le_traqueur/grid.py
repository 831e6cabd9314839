"""The six by six grid. A square is "B3"; a slot is "B3-B4", or "C1" for that square's entrance."""

from collections import deque
from collections.abc import Callable

from companion.i18n import Refusal, say

ROWS, COLUMNS = "ABCDEF", "123456"
OUT = "out"
SQUARES = tuple(row + column for row in ROWS for column in COLUMNS)


def _beside(square: str) -> dict[str, str]:
    row, column = ROWS.index(square[0]), COLUMNS.index(square[1])
    around = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
    others = [ROWS[r] + COLUMNS[c] for r, c in around if 0 <= r < 6 and 0 <= c < 6]
    slots = {other: "-".join(sorted((square, other))) for other in others}
    return slots if column else {**slots, OUT: square}


WAYS = {square: _beside(square) for square in SQUARES} | {
    OUT: {f"{row}1": f"{row}1" for row in ROWS}
}
"""From each place to its neighbours, with the slot between."""
SLOTS = tuple(sorted({slot for ways in WAYS.values() for slot in ways.values()}))


def read_place(text: str) -> str:
    place = OUT if text.strip().lower() == OUT else text.strip().upper()
    if place not in WAYS:
        raise Refusal(
            say("“{text}” is not a square from A1 to F6.", text=" ".join(text[:20].split()))
        )
    return place


def read_slot(text: str) -> str:
    slot = "-".join(sorted(part.strip().upper() for part in text.split("-", 2)))
    if slot not in SLOTS:
        reason = say(
            "“{text}” is neither two neighbouring squares nor an entrance in column 1.",
            text=" ".join(text[:20].split()),
        )
        raise Refusal(reason)
    return slot


def distances(start: str, passable: Callable[[str], bool]) -> dict[str, int]:
    """To every place that can be reached. Leaving the grid ends a walk."""
    found, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there, slot in WAYS[here].items():
            if there not in found and passable(slot):
                found[there] = found[here] + 1
                if there != OUT:
                    queue.append(there)
    return found
