"""The game as the touchscreen holds it: the moment on screen, and the way to act on it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple
from weakref import WeakKeyDictionary

from companion.engine.actions import Action, Adjust, TakeTurn
from companion.engine.cards import Named
from companion.engine.cues import Cue
from companion.engine.offers import Offer
from companion.engine.rules import S, Track
from companion.engine.situation import Situation
from companion.i18n import Text, spelt
from companion.people import spoken_names
from companion.store.cards import Cards
from companion.store.library import Library
from companion.table.table import Table
from hardware.signals import Signals
from ui.touch.cards.station import CardStation
from ui.touch.kit.badge import badges_of
from ui.touch.kit.controls import Do
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.facing import Facing, Side, sides_of
from ui.touch.kit.layout import Element
from ui.touch.kit.stage import Stage
from ui.touch.preferences import Preferences
from ui.touch.theme import Colour


class Equipment(NamedTuple):
    """What a game's panels and dialogs use besides the game."""

    stage: Stage
    signals: Signals
    preferences: Preferences
    library: Library
    """Values that the players entered once and want back."""
    cards: Cards
    station: CardStation
    linger: Callable[[], None]
    """Gives a quick disk the time to answer within the frame of the touch."""


class LiveGame(Generic[S]):
    def __init__(
        self,
        table: Table[S],
        equipment: Equipment,
        colour: Colour,
        form: "Callable[[LiveGame[S], Offer, Sequence[Named]], Dialog] | None" = None,
    ) -> None:
        self.table, self.equipment, self.colour, self.form = table, equipment, colour, form
        self.stage, self.library = equipment.stage, equipment.library
        self.names = spoken_names(table.people)
        self.badges = badges_of(table.people)
        self.keypad: Callable[[Track], Dialog] | None = None
        """A board sets it, to correct the tracks that have a scale."""
        self.opened_for: WeakKeyDictionary[Dialog, int | None] = WeakKeyDictionary()
        """The seat for which each open dialog acts, if for one."""
        self.moment = table.moment
        self.before: S | None = None
        """The state that was on screen, while the one after it is first being drawn."""

    @property
    def state(self) -> S:
        return self.moment.step.state

    @property
    def turn(self) -> int:
        return self.moment.view.turn

    @property
    def situation(self) -> Situation:
        return self.table.setup.rules.situation(self.state, self.table.setup.options)

    def spell(self, text: Text) -> str:
        """With the players' names in it."""
        return spelt(text, self.names)

    def play(self, action: Action) -> None:
        self.table.play(action, seen=self.moment.revision)
        self.equipment.linger()

    def plays(self, action: Action) -> Do:
        return partial(self.play, action)

    def take_turn(self, seat: int) -> None:
        if seat != self.turn:
            self.play(TakeTurn(seat=seat))

    def tracks(self) -> list[Track]:
        return list(self.table.setup.rules.tracks(self.state))

    def track(self, name: str, seat: int | None = None) -> Track:
        tracks = self.table.setup.rules.tracks(self.state)
        return next(each for each in tracks if (each.name, each.seat) == (name, seat))

    def as_it_stands(self, track: Track) -> Track:
        """The same track now, or as it last was if it has gone."""
        return self._in(self.state, track)

    def change(self, track: Track) -> int:
        """By how much a track has just moved."""
        return track.value - self._in(self.before, track).value if self.before else 0

    def adjust(self, track: Track, by: int) -> None:
        """Judged on the latest step, which quick taps may have taken beyond the screen."""
        now = self._in(self.table.latest.state, track)
        if now.bounded(now.value + by) != now.value:
            self.play(Adjust(track.name, by, seat=track.seat))

    def toggle(self, track: Track) -> None:
        """One that is a switch."""
        self.adjust(track, -1 if track.value else 1)

    def open(self, dialog: Dialog, seat: int | None = None) -> None:
        """Facing this seat, or else the player in turn."""
        dialog.far = self.side_of(self.turn if seat is None else seat) is Side.FAR
        self.opened_for[dialog] = seat
        self.stage.open(dialog)

    @property
    def is_flat(self) -> bool:
        return self.equipment.preferences.current.flat

    def side_of(self, seat: int) -> Side:
        """The companion, as an opponent, sits nowhere: nothing is turned towards it."""
        setup = self.table.setup
        is_shared = self.is_flat and setup.rules.opponent(setup.options) is None
        return sides_of(len(self.names))[seat] if is_shared else Side.NEAR

    def facing(self, seat: int, element: Element) -> Element:
        """Turned round for the far side. It is too wide to face the ends of the table."""
        return Facing(element, Side.FAR) if self.side_of(seat) is Side.FAR else element

    def tick(self) -> None:
        self.equipment.signals.play([Cue.TICK])

    def _in(self, state: S, like: Track) -> Track:
        tracks = self.table.setup.rules.tracks(state)
        return next((t for t in tracks if (t.name, t.seat) == (like.name, like.seat)), like)
