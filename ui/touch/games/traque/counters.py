"""The big counters: each player's Santé, and the Temps."""

from functools import partial

from companion.engine.rules import Track
from companion.games.traque.state import LOW_TIME
from companion.i18n import say, say_n, signed
from ui.touch import theme
from ui.touch.frame.board import track_name
from ui.touch.games.traque.base import Base
from ui.touch.kit.controls import Control, Figure, nudge
from ui.touch.kit.labels import Gauge, Heading, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import HEADING
from ui.touch.theme import Colour


def counters(board: Base) -> Element:
    if board.state.solo:
        return Row(_solo_health(board).weighted(0.8), _time(board))
    return Row(_partner_health(board, 0), _time(board), _partner_health(board, 1))


def _solo_health(board: Base) -> Element:
    dice = say_n("{n} die per test", "{n} dice per test", board.state.test_dice(0))
    heading = Heading(caps(say("Health")), dice, HEADING.inked(theme.ORANGE))
    return _counter(board, heading, board.track("health", 0), theme.ORANGE)


def _partner_health(board: Base, seat: int) -> Element:
    """The whole panel is a button that makes this player the one who acts."""
    colour = theme.SEATS[seat].colour
    acts = seat == board.seat
    heading = Heading(board.names[seat], say("Health"), HEADING.inked(colour), seat)
    panel = _counter(
        board, heading, board.track("health", seat), theme.ORANGE, colour if acts else None
    )
    take_turn = partial(board.take_turn, seat)
    return board.facing(seat, Control(f"seat {seat}", take_turn, panel))


def _time(board: Base) -> Element:
    low = board.state.time <= LOW_TIME
    colour = theme.RED if low else theme.BLUE
    heading = Heading(caps(say("Time")), say("Running out!") if low else "", HEADING.inked(colour))
    panel = _counter(board, heading, board.track("time"), colour, colour if low else None)
    return board.facing(board.seat, panel)


def _counter(
    board: Base, heading: Heading, track: Track, colour: Colour, outline: Colour | None = None
) -> Element:
    name = track_name(track)
    adjust = partial(board.adjust, track)
    minus = nudge(name, -1, adjust, possible=track.value > track.least)
    plus = nudge(name, +1, adjust, possible=track.value != track.most)
    # The other player's number is the middle of their panel, where a finger goes to pass the turn.
    if track.seat in (None, board.seat):
        tapped = partial(board.correct, track.name, track.seat)
    else:
        tapped = partial(board.take_turn, track.seat)
    figure = Figure(name, str(track.value), tapped)
    heading.announce(signed(board.change(track)))
    if board.counting:
        body: Element = Column(figure, Row(minus, plus).sized(64))
    else:
        width = 68 if board.state.solo else 48
        body = Row(minus.sized(width), figure, plus.sized(width), gap=6)
    return Panel(heading, body, Gauge(track.value, track.most or 0, colour), outline=outline, gap=6)
