"""What a game brings to the touchscreen: its `Look` for home and set-up, its `Board` for play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from companion.engine.rules import Action, Adjust, Rules, S, Track
from companion.engine.step import Setup
from companion.table import Moment, Table
from companion.words import Message, Text, say
from ui.touch.kit.controls import Do, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Element, Facing
from ui.touch.shell import Shell
from ui.touch.theme import Colour


class Board(ABC, Generic[S]):
    """The middle of the game frame. It shows `moment`, and changes it only through `play`."""

    def __init__(self, shell: Shell, table: Table[S], colour: Colour) -> None:
        self.shell = shell
        self.table = table
        self.colour = colour
        self.names = table.setup.players
        self.moment = table.moment
        self.before: S | None = None
        """The state that was on screen, while the one after it is first being drawn."""

    @abstractmethod
    def build(self) -> Element: ...

    @abstractmethod
    def phase(self) -> Text: ...

    @abstractmethod
    def primary(self) -> tuple[Text, Do]: ...

    @abstractmethod
    def result(self) -> Element:
        """Takes the board's place once the game is over."""

    def menu(self) -> Sequence[Element]:
        """This game's own entries."""
        return ()

    def suspense(self, moment: Moment[S]) -> tuple[Element, float] | None:
        """An animation, and its seconds, to play before this moment is shown."""
        return None

    def moved(self) -> None:
        """A new moment is about to be drawn: forget what was half chosen."""

    @property
    def state(self) -> S:
        return self.moment.step.state

    def play(self, action: Action) -> None:
        self.table.play(action)

    def plays(self, action: Action) -> Do:
        return partial(self.play, action)

    def refresh(self) -> None:
        self.shell.stage.refresh()

    def open(self, dialog: Dialog, seat: int | None = None) -> None:
        """Facing this seat, or else the player in turn."""
        dialog.far = self.is_far(self.moment.view.turn if seat is None else seat)
        self.shell.stage.open(dialog)

    def is_far(self, seat: int) -> bool:
        return self.shell.settings.current.flat and seat >= len(self.names) / 2

    def facing(self, seat: int, part: Element) -> Element:
        return Facing(part, far=self.is_far(seat))

    def spell(self, message: Message) -> str:
        return message.render(self.names)

    def tracks(self) -> list[Track]:
        return list(self.table.setup.rules.tracks(self.state))

    def track(self, name: str, seat: int | None = None) -> Track:
        return next(each for each in self.tracks() if (each.name, each.seat) == (name, seat))

    def change(self, track: Track) -> int:
        """By how much a track has just moved."""
        earlier = self.table.setup.rules.tracks(self.before) if self.before else ()
        same = (each for each in earlier if (each.name, each.seat) == (track.name, track.seat))
        return track.value - next(same, track).value

    def adjust(self, track: Track, by: int) -> None:
        self.play(Adjust(track.name, by, seat=track.seat))

    def corrector(self, track: Track, *, named: bool = False) -> Element:
        label: Text = track.label
        if named and track.seat is not None:
            label = self.spell(say("{who}: {what}", who=track.seat, what=track.label))
        bounds = range(track.least, track.most + 1)
        name = track.name if track.seat is None else f"{track.name} of {track.seat}"
        return stepper(name, label, track.value, bounds, partial(self.adjust, track))

    def correct(self, name: str, seat: int | None = None) -> None:
        """Open one track for correction."""
        title = say("Correction") if seat is None else self.names[seat]
        self.open(Dialog(title, lambda: [self.corrector(self.track(name, seat))]), seat)


@dataclass(frozen=True)
class Look(Generic[S]):
    rules: Rules[S]
    colour: Colour
    icon: str
    blurb: Message
    board: Callable[[Shell, Table[S], Colour], Board[S]]
    options: Callable[[Shell, Setup[S], Callable[[Any], None]], Element]
    """The set-up's options, and how to replace them."""
    checklist: Callable[[Setup[S]], Sequence[Text]]
    reminder: Sequence[tuple[Message, Message]]
    """The rules at a glance: headings and paragraphs."""
    summary: Callable[[Setup[S], S], Text]
    """Where a game stands, in one line."""
