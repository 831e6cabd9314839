"""Each player's Santé, and the Temps: large for one player, on a line for two."""

from collections.abc import Sequence
from functools import partial

from companion.engine.rules import Track
from companion.games.traque.state import LOW_TIME, State
from companion.i18n import say, signed
from ui.touch import theme
from ui.touch.frame.corrections import correct, track_name
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.track_bar import TrackBar
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Figure, nudge
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, HEADING
from ui.touch.theme import Colour

_KEY = 72


class Counter:
    """A track, in the shapes that the screens give it."""

    def __init__(self, game: LiveGame[State], name: str, seat: int | None = None) -> None:
        self._game, self._track = game, game.track(name, seat)
        self._is_low = name == "time" and self._track.value <= LOW_TIME
        self._colour = _colour(self._track, is_low=self._is_low)
        self._outline = theme.RED if self._is_low else None
        self._warning = say("Running out!") if self._is_low else ""

    def large(self) -> Element:
        minus, figure, plus = self._keys()
        title = Label(caps(self._track.label), HEADING.inked(self._colour))
        change = Heading("", self._warning).announce(self._change)
        parts = title, change, minus, figure, plus, self._bar(10)
        return _LargeCounter(parts, self._outline, 104 if self._is_low else _KEY)

    def alone(self) -> Element:
        """As tall as the screen, for a table that only counts."""
        minus, figure, plus = self._keys()
        seat, style = self._track.seat, HEADING.inked(self._colour)
        heading = Heading(caps(self._track.label), self._warning, style)
        if seat is not None and not self._game.state.solo:
            heading = Heading(self._game.names[seat], "", style, self._game.badges[seat])
        keys, bar = Row(minus, plus).sized(64), self._bar(14).sized(14)
        return Panel(
            heading.announce(self._change), figure, keys, bar, outline=self._outline, gap=6
        )

    def shared(self) -> Element:
        """The Temps, between two players."""
        minus, figure, plus = self._keys()
        body = Row(minus.sized(52), figure, plus.sized(52), gap=2)
        return Panel(self._track_line(), body, outline=self._outline, gap=0, padding=3)

    def on_a_line(self) -> Element:
        """A player's Santé, after their name."""
        minus, figure, plus = self._keys()
        assert self._track.seat is not None
        badge = self._game.badges[self._track.seat]
        name = Heading(badge.name, "", BOLD.inked(badge.colour).left, badge)
        who = Column(Row(Element().sized(1), Element(name), gap=4), self._track_line(), gap=0)
        return Row(who, minus.sized(48), figure.sized(52), plus.sized(48), gap=4)

    @property
    def _change(self) -> str:
        return str(signed(self._game.change(self._track)))

    def _keys(self) -> tuple[Element, Element, Element]:
        game, track = self._game, self._track
        name, adjust = track_name(track), partial(game.adjust, track)
        return (
            nudge(name, -1, adjust, possible=track.value > track.least),
            Figure(name, str(track.value), partial(correct, game, track.name, track.seat)),
            nudge(name, +1, adjust, possible=track.value != track.most),
        )

    def _bar(self, thickness: float) -> Element:
        return TrackBar(self._track.value, self._track.most or 0, self._colour, thickness)

    def _track_line(self) -> Element:
        label = Label(self._track.label, HEADING.inked(self._colour))
        parts = Element().sized(1), label.fitted(), self._bar(10), Element().sized(1)
        return Row(*parts, gap=4).sized(20)


class _LargeCounter(Panel):
    """Places its six parts itself, which is quicker than rows within columns."""

    def __init__(self, parts: Sequence[Element], outline: Colour | None, remark: float) -> None:
        self._remark_width = remark
        super().__init__(*parts, outline=outline)

    def arrange(self, area: Area) -> None:
        title, remark, minus, figure, plus, bar = self.children
        area = area.inset(7)
        bar.place(area.bottom(10))
        body = area.cut(bottom=14)
        words, keys = body.top(21), body.cut(top=23)
        title.place(words.left(_KEY))
        remark.place(words.right(self._remark_width))
        minus.place(keys.left(_KEY))
        figure.place(body.cut(left=_KEY + 2, right=self._remark_width + 2))
        plus.place(keys.right(_KEY))


def _colour(track: Track, *, is_low: bool) -> Colour:
    if track.name == "health":
        return theme.ORANGE
    return theme.RED if is_low else theme.BLUE
