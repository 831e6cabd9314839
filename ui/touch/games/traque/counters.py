"""The big counters: each player's Santé, and the Temps."""

from functools import partial

from companion.engine.rules import Track
from companion.games.traque.state import LOW_TIME, State
from companion.i18n import say, say_n, signed
from ui.touch import theme
from ui.touch.frame.corrections import correct, track_name
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.pending import Pending
from ui.touch.kit.controls import Control, Figure, nudge
from ui.touch.kit.labels import Gauge, Heading, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import HEADING
from ui.touch.theme import Colour


def counters(game: LiveGame[State], pending: Pending) -> Element:
    if game.state.solo:
        return Row(_solo_health(game, pending).weighted(0.8), _time(game, pending))
    return Row(
        _partner_health(game, pending, 0), _time(game, pending), _partner_health(game, pending, 1)
    )


def _solo_health(game: LiveGame[State], pending: Pending) -> Element:
    dice = say_n("{n} die per test", "{n} dice per test", game.state.test_dice(0))
    heading = Heading(caps(say("Health")), dice, HEADING.inked(theme.ORANGE))
    return _counter(game, pending, heading, game.track("health", 0), theme.ORANGE)


def _partner_health(game: LiveGame[State], pending: Pending, seat: int) -> Element:
    """The whole panel is a button that makes this player the one who acts."""
    colour = game.badges[seat].colour
    acts = seat == game.state.active
    heading = Heading(game.names[seat], say("Health"), HEADING.inked(colour), game.badges[seat])
    panel = _counter(
        game, pending, heading, game.track("health", seat), theme.ORANGE, colour if acts else None
    )
    take_turn = partial(game.take_turn, seat)
    return game.facing(seat, Control(f"seat {seat}", take_turn, panel))


def _time(game: LiveGame[State], pending: Pending) -> Element:
    low = game.state.time <= LOW_TIME
    colour = theme.RED if low else theme.BLUE
    heading = Heading(caps(say("Time")), say("Running out!") if low else "", HEADING.inked(colour))
    panel = _counter(game, pending, heading, game.track("time"), colour, colour if low else None)
    return game.facing(game.state.active, panel)


def _counter(
    game: LiveGame[State],
    pending: Pending,
    heading: Heading,
    track: Track,
    colour: Colour,
    outline: Colour | None = None,
) -> Element:
    name = track_name(track)
    adjust = partial(game.adjust, track)
    minus = nudge(name, -1, adjust, possible=track.value > track.least)
    plus = nudge(name, +1, adjust, possible=track.value != track.most)
    # The other player's number is the middle of their panel, where a finger goes to pass the turn.
    if track.seat in (None, game.state.active):
        tapped = partial(correct, game, track.name, track.seat)
    else:
        tapped = partial(game.take_turn, track.seat)
    figure = Figure(name, str(track.value), tapped)
    heading.announce(signed(game.change(track)))
    if pending.counting:
        body: Element = Column(figure, Row(minus, plus).sized(64))
    else:
        width = 68 if game.state.solo else 48
        body = Row(minus.sized(width), figure, plus.sized(width), gap=6)
    return Panel(heading, body, Gauge(track.value, track.most or 0, colour), outline=outline, gap=6)
