"""Live counters: a row for each player, and cards for the shared ones."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeAlias

from companion.engine.timer import clock_text
from companion.games.shelf.state import State
from companion.i18n import Text, say, signed
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf.board import file_of
from ui.touch.games.shelf.faces import Face, between_buttons, face_buttons, face_figure
from ui.touch.kit.controls import Do
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Colour

Faces: TypeAlias = Mapping[int | None, Sequence[Face]]

_NAME, _SHORT_NAME = 180, 132
_ROOM_FOR_BUTTONS = 150
_WITHOUT_BUTTONS = 0.38
"""The share of a counter's width that a total or a title takes."""


def player_rows(game: LiveGame[State], faces: Faces, width: float) -> Element:
    """`width` is about what it will have: plus and minus appear if they fit."""
    weights = [1 if face.kind == "number" else _WITHOUT_BUTTONS for face in faces[0]]
    needed = _ROOM_FOR_BUTTONS * sum(weights)
    roomy = width - _SHORT_NAME >= needed
    margin = _SHORT_NAME if roomy and width - _NAME < needed else _NAME
    weights = weights if roomy else [1] * len(weights)

    def row(seat: int) -> Element:
        name = SeatButton(
            game.badges[seat], turn_taker(game, seat), note=_note(game, seat), bare=True
        )
        cells = [
            _cell(game, face, roomy).weighted(weight)
            for face, weight in zip(faces[seat], weights, strict=True)
        ]
        line = Row(name.sized(margin - 2) if cells else name, *cells, gap=4)
        return Panel(line, outline=outline_of(game, seat), padding=2)

    titles = (
        Label(face.label, CAPTION.font_size(theme.BODY)).weighted(weight)
        for face, weight in zip(faces[0], weights, strict=True)
    )
    heading = Row(Element().sized(margin), *titles, gap=4).fitted() if weights else None
    return Column(heading, *map(row, range(len(game.names))), gap=2 if len(game.names) > 5 else 4)


def shared_cards(game: LiveGame[State], faces: Sequence[Face], *, roomy: bool) -> list[Element]:
    stacked = roomy or len(faces) <= 2

    def card(face: Face) -> Element:
        heading = Heading(face.label).announce(signed(game.change(face.track)))
        return Panel(heading, _cell(game, face, stacked), gap=2, padding=6)

    return grid(list(map(card, faces)), 1 if len(faces) <= 2 else 2, gap=6)


def shared_tiles(game: LiveGame[State], faces: Sequence[Face], *, roomy: bool) -> list[Element]:
    """To go side by side."""

    def tile(face: Face) -> Element:
        number = face_figure(game, face, is_headed=True)
        if not roomy and len(faces) > 2:
            return Panel(number, padding=1)
        buttons = Row(*face_buttons(game, face.track), gap=2).sized(theme.TARGET)
        return Panel(number, buttons, gap=0, padding=1)

    return list(map(tile, faces))


def turn_taker(game: LiveGame[State], seat: int) -> Do:
    return partial(game.take_turn, seat) if file_of(game).turns else lambda: None


def outline_of(game: LiveGame[State], seat: int) -> Colour | None:
    if seat in game.state.beaten and seat in game.state.alive:
        return theme.RED
    return game.badges[seat].colour if file_of(game).turns and seat == game.turn else None


def remark_on(game: LiveGame[State], seat: int) -> Text:
    """How a counter has just moved, or else what is left of a bank that is not running."""
    state, limit = game.state, game.table.timer.limit
    if seat in state.beaten:
        return say("out?")
    if change := signed(_change(game, seat)):
        return change
    is_waiting = limit and limit.is_bank and seat != state.turn
    return clock_text(game.table.timer.left_in(state.bank(seat))) if is_waiting else ""


def _change(game: LiveGame[State], seat: int) -> int:
    """In the total, or else in the first of this player's counters that has moved."""
    before, state = game.before, game.state
    if before is None:
        return 0
    counters = zip(file_of(game).counter.values(), before.values, state.values, strict=True)
    moves = (new[seat] - old[seat] for each, old, new in counters if each.kind == "player")
    return state.totals[seat] - before.totals[seat] or next(filter(None, moves), 0)


def _note(game: LiveGame[State], seat: int) -> Text:
    return remark_on(game, seat) if seat in game.state.alive else say("eliminated")


def _cell(game: LiveGame[State], face: Face, roomy: bool) -> Element:
    number = face_figure(game, face)
    has_buttons = roomy and face.kind == "number"
    return between_buttons(game, face, number, theme.TARGET) if has_buttons else number
