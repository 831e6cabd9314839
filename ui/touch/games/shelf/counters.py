"""A free table's counters: a row for each player, and cards for the shared ones."""

from functools import partial

from companion.engine.rules import Track
from companion.engine.timer import clock_text
from companion.games.free_table.options import Counter, Options
from companion.games.free_table.state import State
from companion.i18n import Message, Text, joined, say, signed
from ui.touch import theme
from ui.touch.frame.corrections import TrackPad, figure, track_name
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Do, Figure, nudge
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION, NUMBER, Style
from ui.touch.kit.seats import SeatButton

_NAME = 180
_ROOM_FOR_BUTTONS = 152


def is_furnished(options: Options) -> bool:
    """There is more to show than the players' own counters."""
    return options.timer != "none" or any(counter.shared for counter in options.counters)


def player_rows(game: LiveGame[State], width: float) -> Element:
    """`width` is about what it will have: plus and minus appear if they fit."""
    names = [counter.name for counter in game.state.options.counters if not counter.shared]
    roomy = (width - _NAME) >= _ROOM_FOR_BUTTONS * len(names)
    titles = Row(
        Element().sized(_NAME),
        *(Label(name, CAPTION.font_size(theme.BODY)) for name in names),
        gap=0,
    )
    rows = [_player(game, seat, names, roomy) for seat in range(len(game.names))]
    return Column(titles.fitted() if names else None, *rows, gap=4)


def shared_cards(game: LiveGame[State], *, roomy: bool) -> list[Element]:
    tracks = [track for track in game.tracks() if track.seat is None]
    stacked = roomy or len(tracks) <= 2

    def card(track: Track) -> Element:
        heading = Heading(track.name).announce(signed(game.change(track)))
        return Panel(heading, _cell(game, track, stacked), gap=2, padding=6)

    return grid(list(map(card, tracks)), 1 if len(tracks) <= 2 else 2, gap=6) if tracks else []


def shared_tiles(game: LiveGame[State], *, roomy: bool) -> list[Element]:
    """To go side by side."""
    tracks = [track for track in game.tracks() if track.seat is None]

    def tile(track: Track) -> Element:
        number = counter_figure(game, track, is_headed=True)
        if not roomy and len(tracks) > 2:
            return Panel(number, padding=1)
        buttons = Row(*counter_buttons(game, track), gap=2).sized(theme.TARGET)
        return Panel(number, buttons, gap=0, padding=1)

    return list(map(tile, tracks))


def _player(game: LiveGame[State], seat: int, names: list[str], roomy: bool) -> Element:
    state = game.state
    acts = state.options.turns and seat == state.turn
    player = SeatButton(
        game.badges[seat],
        partial(game.take_turn, seat),
        note=_note(game, seat),
        bare=True,
    )
    cells = [_cell(game, game.track(name, seat), roomy) for name in names]
    row = Row(player.sized(_NAME - 2) if cells else player, *cells, gap=4)
    return Panel(row, outline=game.badges[seat].colour if acts else None, padding=2)


def _note(game: LiveGame[State], seat: int) -> Text:
    if seat not in game.state.alive:
        return say("eliminated")
    return "   ".join(filter(None, (waiting_bank(game, seat), latest_change(game, seat))))


def waiting_bank(game: LiveGame[State], seat: int) -> str:
    """The bank of the player in turn is on the timer."""
    state = game.state
    waiting = state.options.timer == "bank" and seat != state.turn
    return clock_text(game.table.timer.left_in(state.bank(seat))) if waiting else ""


def latest_change(game: LiveGame[State], seat: int) -> str:
    changes = (game.change(track) for track in game.tracks() if track.seat == seat)
    return signed(next(filter(None, changes), 0))


def stakes(counter: Counter) -> list[Message]:
    marks = ((say("wins at {n}"), counter.win), (say("loses at {n}"), counter.lose))
    return [text.given(n=mark) for text, mark in marks if mark is not None]


def counter_figure(game: LiveGame[State], track: Track, *, is_headed: bool = False) -> Element:
    out = track.seat is not None and track.seat not in game.state.alive
    style = NUMBER.font_size(120).inked(theme.MUTED if out else theme.INK)
    parts = track_name(track), figure(track.value), partial(_ask, game, track), style
    return _HeadedFigure(track.name, *parts) if is_headed else Figure(*parts)


def counter_buttons(game: LiveGame[State], track: Track) -> tuple[Element, Element]:
    name, adjust = track_name(track), partial(game.adjust, track)
    return (
        nudge(name, -1, adjust, possible=track.value > track.least),
        nudge(name, +1, adjust, possible=track.value != track.most),
    )


class _HeadedFigure(Figure):
    def __init__(self, heading: str, name: str, text: Text, do: Do, style: Style) -> None:
        super().__init__(name, text, do, style)
        self._heading = heading

    def draw(self, area: Area) -> None:
        self.write(area.top(19), self._heading, CAPTION)
        self.write(area.cut(top=19).inset(3, 2), self.text, self.style)


def _cell(game: LiveGame[State], track: Track, roomy: bool) -> Element:
    number = counter_figure(game, track)
    if not roomy:
        return number
    minus, plus = counter_buttons(game, track)
    return Row(minus.sized(theme.TARGET), number, plus.sized(theme.TARGET), gap=0)


def _ask(game: LiveGame[State], track: Track) -> None:
    counter = next(each for each in game.state.options.counters if each.name == track.name)
    remark = joined(stakes(counter)) if stakes(counter) else ""
    game.open(TrackPad(game, track, remark), track.seat)
