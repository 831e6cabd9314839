"""Putting a track right by hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from companion.engine.rules import Track
from companion.i18n import Refusal, Text, dotted, number_text, say
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, Check, Figure, nudge
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER, PLAIN
from ui.touch.kit.numberpad import digit_keys, with_key

_PER_PAGE = 15
_MOST_TYPED = 999_999_999
_LINGER_SECONDS = 2.5


def track_name(track: Track) -> str:
    return track.name if track.seat is None else f"{track.name} of {track.seat}"


def correct(game: LiveGame[Any], name: str, seat: int | None = None) -> None:
    track = game.track(name, seat)
    own = game.keypad if track.scale > 1 else None
    game.open(own(track) if own else TrackPad(game, track), seat)


def corrector(game: LiveGame[Any], track: Track, *, named: bool = False) -> Element:
    """A row for a dialog: minus, plus, and between them the number, which opens the keypad."""
    label: Text = track.label
    if named and track.seat is not None:
        label = game.spell(say("{who}: {what}", who=track.seat, what=track.label))
    minus, plus = minus_and_plus(track, partial(game.adjust, track))
    keypad = partial(correct, game, track.name, track.seat)
    number = Figure(
        track_name(track), number_text(track.value), keypad, BOLD.font_size(theme.TITLE)
    )
    parts = (
        minus.sized(theme.BAR),
        number.sized(64 if track.unit < 1000 else 160),
        plus.sized(theme.BAR),
    )
    return Row(Label(label, PLAIN.left), *parts, gap=4).sized(theme.TARGET)


class TrackPad(Dialog):
    """Plus and minus act at once, and it then closes by itself. Digits wait for their sign."""

    breadth = 700

    def __init__(self, game: LiveGame[Any], track: Track, remark: Text = "") -> None:
        whose = None if track.seat is None else game.names[track.seat]
        super().__init__(dotted(whose, track.label))
        self._game, self._track, self._remark = game, track, remark
        self._typed = self.watch("")
        self._nudges = 0

    def rows(self) -> Sequence[Child]:
        track, typed = self._game.as_it_stands(self._track), self._typed.value
        keys = digit_keys(self.type, "00 000" if track.unit > 1000 else "00")
        amount = number_text(int(typed)) if typed else "…"

        def applies(symbol: str, name: str, by: int) -> Element:
            do = self.then_close(partial(self._apply, by))
            style = BOLD.font_size(theme.KEY)
            return Button(
                f"{symbol} {amount}",
                do,
                name=name,
                style=style,
                fill=self._game.colour if typed else None,
                idle=not typed,
            )

        number = int(typed or 0)
        ways = Column(
            applies("+", "add", number),
            applies("−", "take", -number),
            applies("=", "set", number - track.value),
        )
        minus, plus = minus_and_plus(track, self._nudge)
        shown = Label(number_text(track.value), NUMBER.font_size(84))
        return [
            Row(minus.sized(110), shown, plus.sized(110)).sized(84),
            Label(self._remark, CAPTION.font_size(theme.BODY)) if self._remark else None,
            Row(Column(*grid(keys, 3, theme.TARGET + 4)).weighted(1.5), ways),
        ]

    def type(self, text: str) -> None:
        self._typed.set(with_key(self._typed.value, text, most=_MOST_TYPED))

    def _apply(self, by: int) -> None:
        if not self._typed.value:
            raise Refusal(say("Type a number."))
        track = self._game.as_it_stands(self._track)
        if by and track.bounded(track.value + by) == track.value:
            raise Refusal(say("{what}: it can go no further", what=track.label))
        self._game.adjust(self._track, by)

    def _nudge(self, by: int) -> None:
        self._nudges += 1
        self._game.adjust(self._track, by)
        self.later(_LINGER_SECONDS, partial(self._close_if_idle, self._nudges))

    def _close_if_idle(self, nudges: int) -> None:
        if nudges == self._nudges and not self._typed.value:
            self.close()


class Corrections(Dialog):
    """One player's tracks at a time. The shared ones are on everyone's page."""

    breadth = 784

    def __init__(self, game: LiveGame[Any]) -> None:
        super().__init__(say("Corrections"))
        self._game, self._seat = game, self.watch(game.turn)
        seats = len(game.names)
        self._columns = seats if seats <= 4 else 3 if seats <= 6 else 4
        self._pager = Pager(lambda _: self._tracks(), _PER_PAGE if seats <= 4 else 9, self.refresh)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        game, everyone = self._game, range(len(self._game.names))
        tabs = seat_buttons(game, self._seat.set, everyone, self._seat.value, columns=self._columns)
        tiles = grid(list(map(self._tile, self._pager.items())), 3, theme.TARGET + 4, gap=6)
        # As tall for each player, so that the names stay under the finger.
        page = Column(*tiles, Element(), gap=6).sized(290 if len(tabs) == 1 else 174)
        return [*(tabs if len(everyone) > 1 else ()), page]

    def _tracks(self) -> list[Track]:
        own = (track for track in self._game.tracks() if track.seat in (self._seat.value, None))
        return sorted(own, key=lambda track: track.minor)

    def _tile(self, track: Track) -> Element:
        game = self._game
        if track.is_switch:
            tile: Button = Check(
                track.label,
                partial(game.toggle, track),
                on=bool(track.value),
                colour=game.colour,
            )
        else:
            keypad = partial(correct, game, track.name, track.seat)
            tile = Button(
                number_text(track.value, track.scale),
                keypad,
                note=track.label,
                style=BOLD.font_size(theme.LARGE),
            )
        tile.name = tile.meaning = track_name(track)
        return tile


def minus_and_plus(track: Track, change: Callable[[int], object]) -> tuple[Element, Element]:
    name = track_name(track)
    return (
        nudge(name, -track.unit, change, possible=track.value > track.least),
        nudge(name, track.unit, change, possible=track.value != track.most),
    )
