"""The dial follows the Table: it shows the game between spins, and holds a spin's result."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from companion.engine.cues import Cue
from companion.engine.timer import TimerReading
from companion.people import PawnColour
from companion.table.moment import Hold
from companion.table.table import Subscriber, Table
from hardware.dial import faces
from hardware.dial.dial import Dial
from hardware.dial.faces import Colour, DialFace


class DialColours(NamedTuple):
    pawns: Mapping[PawnColour | None, Colour]
    level: Colour
    low_level: Colour


class DialDisplay(Subscriber):
    def __init__(self, dial: Dial, colours: DialColours) -> None:
        self._dial, self._colours = dial, colours
        self._table: Table[Any] | None = None
        self._borrowed: DialFace = None

    def borrow(self, face: DialFace) -> None:
        """For the tools and the builder's trial. None gives the dial back to the game."""
        if face != self._borrowed:
            self._borrowed = face
            self._update()

    def lead_up_to(self, hold: Hold[Any]) -> None:
        if hold.spin and self._dial.spin(hold.spin.dial_angle, lambda _: hold.let_go(self)):
            hold.keep(self)

    def show(self, table: Table[Any], cues: Sequence[Cue]) -> None:
        self._table = table
        self._update()

    def timer_changed(self, table: Table[Any], warning: Cue | None) -> None:
        self._update()

    def closed(self) -> None:
        self._table = None
        self._update()

    def _update(self) -> None:
        game = self._face(self._table) if self._table else None
        self._dial.show(self._borrowed or game)

    def _face(self, table: Table[Any]) -> DialFace:
        """The game's level if it has one, or else the sand, or else whose turn it is."""
        view, colours = table.moment.view, self._colours
        if view.over:
            return None
        if level := table.situation.dial:
            colour = colours.low_level if level.is_low else colours.level
            return faces.Gauge(level.value, level.most, colour)
        colour = colours.pawns[table.people[view.turn].colour]
        return sand_face(table.timer.reading, colour) or faces.Turn(
            view.turn, len(view.players), colour
        )


def sand_face(timer: TimerReading | None, colour: Colour | None = None) -> faces.Timer | None:
    return faces.Timer(timer.left, timer.seconds, timer.running, colour) if timer else None
