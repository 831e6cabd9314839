"""One counter on screen: a number to tap or slide, a title to take, or a count for each rival."""

from functools import partial
from typing import Literal, NamedTuple

from companion.engine.rules import Track
from companion.games.shelf import options
from companion.games.shelf.counters import Gauge, gauges
from companion.games.shelf.game_file import Counter, GameFile
from companion.games.shelf.rules import SCORE
from companion.games.shelf.state import State
from companion.i18n import Message, Text, dotted, joined, say
from ui.touch import theme
from ui.touch.frame.corrections import TrackPad, minus_and_plus, track_name
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import look
from ui.touch.games.shelf.slider import Slider
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION, ICON, NUMBER
from ui.touch.kit.seats import seat_heading


class Face(NamedTuple):
    track: Track
    kind: Literal["number", "total", "title", "opponents"]
    counter: Counter | None = None
    rivals: tuple[Gauge, ...] = ()
    """Behind an opponents' face, which shows the highest of them."""

    @property
    def label(self) -> Message:
        return self.counter.label if self.counter else self.track.label


def faces_of(game: LiveGame[State], file: GameFile) -> dict[int | None, list[Face]]:
    """By seat, and under None those that are shared. A total that is worked out comes first."""
    state = game.state
    faces: dict[int | None, dict[str, Face]] = {seat: {} for seat in (None, *range(state.players))}
    for track in game.tracks() if file.score else ():
        if track.name == SCORE:
            faces[track.seat][SCORE] = Face(track, "total")
    for gauge in gauges(file, state):
        own, track = faces[gauge.track.seat], gauge.track
        if gauge.opponent is None:
            own[gauge.name] = Face(track, "title" if track.is_switch else "number", gauge.counter)
        else:
            rivals = (*own[gauge.name].rivals, gauge) if gauge.name in own else (gauge,)
            worst = max((each.track for each in rivals), key=lambda track: track.value)
            own[gauge.name] = Face(worst, "opponents", gauge.counter, rivals)
    return {seat: list(own.values()) for seat, own in faces.items()}


def stakes(counter: Counter | options.Counter) -> list[Message]:
    marks = (
        (say("wins at {n}"), counter.win),
        (say("loses at {n}"), counter.lose),
        (say("ends at {n}"), counter.end),
    )
    return [text.given(n=mark) for text, mark in marks if mark is not None]


def face_figure(
    game: LiveGame[State], face: Face, *, is_headed: bool = False, size: float = 120
) -> Element:
    track, heading = face.track, face.label if is_headed else ""
    if face.kind == "title":
        return _Title(game, track, heading)
    is_out = track.seat is not None and track.seat not in game.state.alive
    ink = theme.MUTED if is_out else game.colour if face.kind == "total" else theme.INK
    style = NUMBER.font_size(size).inked(ink)
    if face.kind == "opponents":
        ask = partial(_ask_rival, game, face)
        slider = Slider(track, style, lambda _: ask(), ask, heading)
        slider.name = slider.meaning = f"{face.rivals[0].name} of {track.seat}"
        return slider
    return Slider(track, style, partial(game.adjust, track), partial(_ask, game, face), heading)


def face_buttons(game: LiveGame[State], track: Track) -> tuple[Element, Element]:
    return minus_and_plus(track, partial(game.adjust, track))


def between_buttons(game: LiveGame[State], face: Face, number: Element, span: float) -> Element:
    minus, plus = face_buttons(game, face.track)
    return Row(minus.sized(span), number, plus.sized(span), gap=0)


def _remark(face: Face) -> Text:
    marks = stakes(face.counter) if face.counter else []
    return joined(marks) if marks else ""


def _ask(game: LiveGame[State], face: Face) -> None:
    game.open(TrackPad(game, face.track, _remark(face)), face.track.seat)


def _ask_rival(game: LiveGame[State], face: Face) -> None:
    seat = face.track.seat
    assert seat is not None

    def rival(gauge: Gauge) -> Element:
        own = Face(game.as_it_stands(gauge.track), "number", gauge.counter)
        name = seat_heading(game.badges[gauge.opponent or 0], size=theme.READABLE)
        cell = between_buttons(game, own, face_figure(game, own), theme.BAR)
        return Panel(name, cell.sized(theme.TILE), gap=4, padding=6, outline=theme.palette.raised)

    def rows() -> list[Element]:
        return grid(list(map(rival, face.rivals)), min(3, len(face.rivals)), 114)

    title = dotted(game.names[seat], face.label, _remark(face))
    game.open(Dialog(title, rows, breadth=760), seat)


class _Title(Control):
    """Taking it takes it from whoever had it."""

    def __init__(self, game: LiveGame[State], track: Track, heading: Text) -> None:
        super().__init__(track_name(track), partial(game.toggle, track))
        self._heading = str(heading)
        self._fill = game.colour if track.value else None

    def draw(self, area: Area) -> None:
        ink = theme.DARK_INK if self._fill else theme.MUTED
        area = area.inset(1, 0)
        paint.box(area, self._fill or theme.palette.control)
        if self._heading:
            self.write(area.top(19), self._heading, CAPTION.inked(ink))
            area = area.cut(top=19)
        self.write(area, look.TITLE if self._fill else look.NO_TITLE, ICON.inked(ink))
