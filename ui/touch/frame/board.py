"""The middle of the game frame, which each game fills, and the dialogs that games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, TypeAlias

from companion.engine.cues import Cue
from companion.engine.rules import Action, Adjust, S, TakeTurn, Track
from companion.i18n import Message, Text, say
from companion.table import Moment, Table
from hardware.dial import faces
from ui.touch import theme
from ui.touch.cards.offers import Named, Reading
from ui.touch.kit.controls import Button, Do, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.hourglass import sand_face
from ui.touch.kit.layout import Child, Element, Facing, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import SeatButton
from ui.touch.shell import Shell
from ui.touch.theme import Colour

Offer: TypeAlias = tuple[Text, Text, Action]
"""A button's text, its note, and what it plays."""

_QUICK_DISK_SECONDS = 0.004
"""A step that is saved by then is drawn in the frame of its touch, not the next."""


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
        self.has_handed_on = False
        """The last step passed the turn by itself, and the table has not yet taken note."""

    @abstractmethod
    def build(self) -> Element: ...

    @abstractmethod
    def phase(self) -> Text: ...

    @abstractmethod
    def primary(self) -> tuple[Text, Do]: ...

    @abstractmethod
    def result(self) -> Element:
        """Takes the board's place once the game is over."""

    def is_urgent(self) -> bool:
        """The phase is shown in red."""
        return False

    def secondary(self) -> tuple[Text, Do] | None:
        """A smaller button beside the primary one."""
        return None

    def menu(self) -> Sequence[Element]:
        """This game's own entries."""
        return ()

    def animation(self, moment: Moment[S]) -> tuple[Element, float] | None:
        """An animation, and its seconds, to play before this moment is shown."""
        return None

    def face(self) -> faces.DialFace:
        """The dial shows the sand if it is running in this game, or else whose turn it is."""
        seat = self.moment.view.turn
        colour = theme.SEATS[seat].colour
        return sand_face(self.table.timer, colour) or faces.Turn(seat, len(self.names), colour)

    def read(self, cards: Sequence[Named], over: Dialog | None) -> Reading:
        """What could be done with the cards in view, given the dialog that was open."""
        raise NotImplementedError("a game that has cards must say what they do")

    def moved(self) -> None:
        """A new moment is about to be drawn: forget what was half chosen."""

    @property
    def state(self) -> S:
        return self.moment.step.state

    @property
    def is_stale(self) -> bool:
        """A later step is on its way to the disk, or behind an animation."""
        return self.table.latest is not self.moment.step

    def play(self, action: Action) -> None:
        if self.is_stale and self.table.latest.reveals:
            return  # Nobody can be answering a roll that has not been shown yet.
        self.table.play(action)
        self.shell.store.writer.linger(_QUICK_DISK_SECONDS)

    def plays(self, action: Action) -> Do:
        return partial(self.play, action)

    def take_note(self) -> tuple[Text, Do]:
        """In place of "end the turn", which out of habit would end the next player's."""

        def noted() -> None:
            self.has_handed_on = False
            self.refresh()

        return self.spell(say("Over to {who}", who=self.moment.view.turn)), noted

    def take_turn(self, seat: int) -> None:
        if seat != self.moment.view.turn:
            self.play(TakeTurn(seat=seat))

    def toggle_timer(self) -> None:
        timer = self.table.timer
        if timer.left:
            timer.pause(not timer.paused)
            self.refresh()

    def refresh(self) -> None:
        self.shell.stage.refresh()

    def open(self, dialog: Dialog, seat: int | None = None) -> None:
        """Facing this seat, or else the player in turn."""
        dialog.far = self.is_far(self.moment.view.turn if seat is None else seat)
        self.shell.stage.open(dialog)

    @property
    def can_scan(self) -> bool:
        has_camera = self.shell.settings.current.camera.lower() != "none"
        return has_camera and self.table.setup.rules.cards is not None and not self.moment.view.over

    def scan(self) -> None:
        from ui.touch.cards.scan import ScanDialog

        if isinstance(self.shell.stage.dialog, ScanDialog):
            self.shell.stage.dialog.close()
        elif not any(isinstance(each, ScanDialog) for each in self.shell.stage.dialogs):
            self.open(ScanDialog(self))

    def scan_button(self) -> Element | None:
        button = Button(say("Scan"), self.scan, style=BOLD.font_size(17)).sized(theme.BAR)
        return button if self.can_scan else None

    def is_far(self, seat: int) -> bool:
        return self.shell.settings.current.flat and seat >= len(self.names) / 2

    def facing(self, seat: int, part: Element) -> Element:
        return Facing(part, far=self.is_far(seat))

    def seat_buttons(
        self,
        pick: Callable[[int], object],
        among: Iterable[int],
        chosen: int | None = None,
        name: str = "pick",
        columns: int = 3,
    ) -> list[Element]:
        buttons = [
            SeatButton(
                seat, self.names[seat], partial(pick, seat), name=name, chosen=seat == chosen
            )
            for seat in among
        ]
        return grid(buttons, columns, theme.TARGET)

    def ask_seat(self, title: Text, action: Callable[[int], Action], among: Iterable[int]) -> None:
        """Ask which player, and play the action that this makes."""
        seats = list(among)

        def pick(seat: int) -> None:
            self.play(action(seat))
            dialog.close()

        dialog = Dialog(title, lambda: self.seat_buttons(pick, seats), breadth=700)
        self.open(dialog)

    def offer(
        self,
        title: Text,
        offers: Sequence[Offer],
        more: Callable[[], Sequence[Child]] = tuple,
        seat: int | None = None,
    ) -> None:
        """A dialog in which one tap plays one of these, with `more` rows below."""

        def rows() -> list[Child]:
            buttons = [
                Button(
                    text, dialog.then_close(self.plays(action)), note=note, style=BOLD.font_size(20)
                )
                for text, note, action in offers
            ]
            height = 76 if len(buttons) <= 12 else theme.TARGET + 4
            columns = len(buttons) if len(buttons) <= 4 else 3
            return [*grid(buttons, columns, height), *more()]

        dialog = Dialog(title, rows, breadth=560 if len(offers) <= 3 else 700)
        self.open(dialog, seat)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in range(len(self.names)) if other != seat]

    def tick(self) -> None:
        self.shell.signals.play([Cue.TICK])

    def spell(self, message: Message) -> str:
        return message.render(self.names)

    def tracks(self) -> list[Track]:
        return list(self.table.setup.rules.tracks(self.state))

    def track(self, name: str, seat: int | None = None) -> Track:
        tracks = self.table.setup.rules.tracks(self.state)
        return next(each for each in tracks if (each.name, each.seat) == (name, seat))

    def change(self, track: Track) -> int:
        """By how much a track has just moved."""
        earlier = self.table.setup.rules.tracks(self.before) if self.before else ()
        return track.value - _find(earlier, track).value

    def adjust(self, track: Track, by: int) -> None:
        """Judged on the latest step, which quick taps may have taken beyond the screen."""
        now = _find(self.table.setup.rules.tracks(self.table.latest.state), track)
        if now.bounded(now.value + by) != now.value:
            self.play(Adjust(track.name, by, seat=track.seat))

    def corrector(self, track: Track, *, named: bool = False) -> Element:
        label: Text = track.label
        if named and track.seat is not None:
            label = self.spell(say("{who}: {what}", who=track.seat, what=track.label))
        bounds = range(track.least, track.bounded(track.value + track.unit) + 1, track.unit)
        return stepper(track_name(track), label, track.value, bounds, partial(self.adjust, track))

    def correct(self, name: str, seat: int | None = None) -> None:
        """Open one track for correction."""
        title = say("Correction") if seat is None else self.names[seat]
        self.open(Dialog(title, lambda: [self.corrector(self.track(name, seat))]), seat)


def _find(tracks: Iterable[Track], like: Track) -> Track:
    return next((each for each in tracks if (each.name, each.seat) == (like.name, like.seat)), like)


def track_name(track: Track) -> str:
    return track.name if track.seat is None else f"{track.name} of {track.seat}"
