"""A free table's counters: a row for each player, and cards for the shared ones."""

from functools import partial

from companion.engine.rules import Track
from companion.engine.timer import clock_text
from companion.games.free_table.options import FARTHEST, Counter
from companion.games.free_table.state import State
from companion.i18n import Message, Text, joined, say, signed
from ui.touch import theme
from ui.touch.frame.corrections import track_name
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, Figure, nudge
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.seats import SeatButton

_NAME = 180
_ROOM_FOR_BUTTONS = 152
_STEPS = (-10, -5, -1, 1, 5, 10)


def player_rows(game: LiveGame[State], width: float) -> Element:
    """`width` is about what it will have: plus and minus appear if they fit."""
    names = [counter.name for counter in game.state.options.counters if not counter.shared]
    roomy = (width - _NAME) >= _ROOM_FOR_BUTTONS * len(names)
    titles = Row(
        Element().sized(_NAME),
        *(Label(name, CAPTION.font_size(theme.BODY)) for name in names),
        gap=0,
    )
    rows = [game.facing(seat, _player(game, seat, names, roomy)) for seat in range(len(game.names))]
    return Column(titles.fitted() if names else None, *rows, gap=4)


def shared_cards(game: LiveGame[State], *, roomy: bool) -> list[Element]:
    tracks = [track for track in game.tracks() if track.seat is None]
    stacked = roomy or len(tracks) <= 2

    def card(track: Track) -> Element:
        heading = Heading(track.name).announce(signed(game.change(track)))
        return Panel(heading, _cell(game, track, stacked), gap=2, padding=6)

    return grid(list(map(card, tracks)), 1 if len(tracks) <= 2 else 2, gap=6) if tracks else []


def _player(game: LiveGame[State], seat: int, names: list[str], roomy: bool) -> Element:
    state = game.state
    acts = state.options.turns and seat == state.turn
    player = SeatButton(
        seat,
        game.names[seat],
        partial(game.take_turn, seat),
        note=_note(game, seat),
        ground=None,
    )
    cells = [_cell(game, game.track(name, seat), roomy) for name in names]
    row = Row(player.sized(_NAME - 2) if cells else player, *cells, gap=4)
    return Panel(row, outline=theme.SEATS[seat].colour if acts else None, padding=2)


def _note(game: LiveGame[State], seat: int) -> Text:
    state = game.state
    if seat not in state.alive:
        return say("eliminated")
    changes = [game.change(track) for track in game.tracks() if track.seat == seat]
    waiting = state.options.timer == "bank" and seat != state.turn
    bank = clock_text(game.table.timer.left_in(state.bank(seat))) if waiting else ""
    return "   ".join(filter(None, (bank, signed(next(filter(None, changes), 0)))))


def stakes(counter: Counter) -> list[Message]:
    marks = ((say("wins at {n}"), counter.win), (say("loses at {n}"), counter.lose))
    return [text.given(n=mark) for text, mark in marks if mark is not None]


def _number(value: int) -> str:
    return str(say("{n}", n=value)).replace("-", "−")


def _cell(game: LiveGame[State], track: Track, roomy: bool) -> Element:
    name, adjust = track_name(track), partial(game.adjust, track)
    out = track.seat is not None and track.seat not in game.state.alive
    style = NUMBER.font_size(120).inked(theme.MUTED if out else theme.INK)
    figure = Figure(name, _number(track.value), partial(_ask, game, track), style)
    if not roomy:
        return figure
    minus = nudge(name, -1, adjust, possible=track.value > track.least)
    plus = nudge(name, +1, adjust, possible=track.value != track.most)
    return Row(minus.sized(theme.TARGET), figure, plus.sized(theme.TARGET), gap=0)


def _ask(game: LiveGame[State], track: Track) -> None:
    counter = next(each for each in game.state.options.counters if each.name == track.name)

    def typed(sign: int) -> Element:
        symbol = signed(sign)[0]
        pad = partial(
            NumberPad,
            f"{track.name} {symbol}",
            lambda n: game.adjust(track, sign * n),
            game.colour,
        )
        return Button(
            f"{symbol}…",
            lambda: game.open(pad(most=FARTHEST), track.seat),
            style=BOLD.font_size(theme.KEY),
        )

    def rows() -> list[Child]:
        value = game.track(track.name, track.seat).value
        steps = [
            Button(signed(by), partial(game.adjust, track, by), style=BOLD.font_size(theme.KEY))
            for by in _STEPS
        ]
        return [
            Label(_number(value), NUMBER).sized(90),
            Label(joined(stakes(counter)), CAPTION.font_size(theme.BODY)).fitted()
            if stakes(counter)
            else None,
            Row(typed(-1), *steps, typed(1)).sized(theme.TILE),
        ]

    title = track.name if track.seat is None else f"{game.names[track.seat]} · {track.name}"
    dialog = Dialog(title, rows, breadth=720)
    game.open(dialog, track.seat)
