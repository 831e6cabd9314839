"""The LEDs and the buzzer: they follow the Table, and turn cues into light and sound."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from companion.engine.cues import Cue
from companion.table.table import Subscriber, Table
from hardware.lights import COUNT
from hardware.parts import Parts
from hardware.patterns import PATTERNS, Lit, Tune
from hardware.sound import AUTO, SoundCard, route

T = TypeVar("T")
After: TypeAlias = Callable[[float, Callable[[], None]], object]
"""Makes a call after so many seconds."""

DARK: Lit = (False,) * COUNT


class Signals(Subscriber):
    """The LEDs hold a steady picture, which a cue's flashes cover for a moment."""

    def __init__(
        self,
        parts: Parts,
        after: After,
        speaker: Callable[[Tune, Sequence[SoundCard]], None],
        sound_cards: Callable[[], Sequence[SoundCard]],
    ) -> None:
        self.muted = False
        self.output = AUTO
        self._sound_cards = sound_cards
        self._buzzer = parts.buzzer
        self._speaker = speaker
        self._steady = DARK
        self._lights = _Channel(parts.lights.show, DARK, after)
        self._sound = _Channel(parts.buzzer.sound, 0, after)

    def show(self, table: Table[Any], cues: Sequence[Cue]) -> None:
        self._steady = steady(table)
        self.light(None)
        self.play(cues)

    def timer_changed(self, table: Table[Any], warning: Cue | None) -> None:
        self.play([warning] if warning else [])

    def closed(self) -> None:
        self._steady = DARK
        self.light(None)

    def light(self, lit: Lit | None) -> None:
        """For a trial of the LEDs. None gives them back to the game."""
        self._lights.rest_on(lit or self._steady)

    def play(self, cues: Sequence[Cue]) -> None:
        """One after the other, in place of any that are still playing."""
        patterns = [PATTERNS[cue] for cue in cues]
        tune = tuple(note for pattern in patterns for note in pattern.tune)
        if flashes := [frame for pattern in patterns for frame in pattern.flashes]:
            self._lights.play(flashes)
        if self.muted or not tune:
            return
        buzzer, cards = route(self.output, self._sound_cards(), has_buzzer=self._buzzer.works)
        if buzzer:
            self._sound.play(tune)
        if cards:
            self._speaker(tune, cards)


def steady(table: Table[Any]) -> Lit:
    """The game's level if it has one, or else the player in turn; at the end, the winners."""
    if level := table.situation.lights:
        return tuple(led < level.value for led in range(COUNT))
    view = table.moment.view
    seats = view.winners if view.over else (view.turn,)
    lit = {led for seat in seats for led in _leds_of(seat)}
    return tuple(led in lit for led in range(COUNT))


def _leds_of(seat: int) -> tuple[int, ...]:
    """The seventh seat is the last LED and the first, the eighth the last and the second…"""
    return (seat,) if seat < COUNT else (COUNT - 1, seat - COUNT)


class _Channel(Generic[T]):
    """Steps an output through timed values, then returns it to rest."""

    def __init__(self, output: Callable[[T], None], rest: T, after: After) -> None:
        self._output = output
        self._rest = rest
        self._after = after
        self._playing: list[tuple[T, float]] | None = None
        self._latest: Sequence[tuple[T, float]] = ()

    def rest_on(self, value: T) -> None:
        self._rest = value
        if self._playing is None:
            self._output(value)

    def play(self, values: Sequence[tuple[T, float]]) -> None:
        """Starting the same thing over would make quick taps flicker."""
        if self._playing is not None and values == self._latest:
            return
        self._latest = values
        self._playing = list(values)
        self._advance(self._playing)

    def _advance(self, remaining: list[tuple[T, float]]) -> None:
        if remaining is not self._playing:
            return
        if remaining:
            value, seconds = remaining.pop(0)
            self._output(value)
            self._after(seconds, partial(self._advance, remaining))
        else:
            self._playing = None
            self._output(self._rest)
