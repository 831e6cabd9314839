"""What a game must say about itself for the engine to run it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.cards import Catalogue, Named
from companion.engine.chance import Draw
from companion.engine.cues import Cue
from companion.engine.offers import Choice, Reading
from companion.engine.pictures import Look, Picture
from companion.engine.situation import Prompt, Situation
from companion.engine.spinner import SpinResult
from companion.i18n import Message, Refusal, Text, say

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)
T = TypeVar("T")

LONGEST_NAME = 40


class Frozen(Struct, frozen=True):
    """The base of a game's state, and of its parts."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


class Track(Struct, frozen=True):
    """A number that the table may correct. A shared one has no seat."""

    name: str
    label: Message
    value: int
    most: int | None = None
    least: int = 0
    seat: int | None = None
    minor: bool = False
    unit: int = 1
    """What one tap on plus or minus is worth."""
    is_switch: bool = False
    """It is a yes or a no, held as 1 or 0."""
    scale: int = 1
    """It is shown divided by this, as money is in millions."""
    is_prompted: bool = False
    """The seat's prompt gives it whenever it matters, so a page does not list it."""

    def bounded(self, value: int) -> int:
        return max(self.least, value if self.most is None else min(self.most, value))


class TimeLimit(Struct, frozen=True):
    """The time that the table has for what it is doing now."""

    key: str
    """Sand that has run is kept under this key, so that it goes on where it was left."""
    seconds: int
    is_bank: bool = False
    """It lasts the whole game: no undo ever refills it."""


class Standing(Struct, frozen=True):
    turn: int
    over: bool = False
    winners: tuple[int, ...] = ()
    score: int | None = None
    """The table's, in a game that is won together."""
    scores: tuple[int, ...] = ()
    """By seat, where a higher number is a better game, unless the lowest wins."""
    level: str = ""
    """Scores are compared only with those of the same level."""
    lowest_wins: bool = False


@dataclass
class Report:
    """What the rules have to tell of one action. Its first line names the action."""

    log: list[Message] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    reveals: bool = False
    """The action showed something that cannot be unseen, so undoing it asks first."""

    def tell(self, line: Message, *cues: Cue) -> None:
        self.log.append(line)
        self.cues.extend(cues)

    def tell_first_player(self, seat: int) -> None:
        self.tell(say("{who} is drawn as first player", who=seat), Cue.TURN)
        self.reveals = True


Plays: TypeAlias = Mapping[type[Action], Callable[[S, Any, int, Report], S]]
"""For each kind of action, the function that plays it: state, action, seat, report."""


class Opponent(Protocol[S_contra]):
    """The companion as a player."""

    @property
    def seat(self) -> int: ...

    def choose(self, state: S_contra, draw: Draw) -> Action: ...


class Rules(ABC, Generic[S]):
    """A game, as pure functions over its immutable state `S`."""

    id: str
    title: Text
    players: range
    options: type[Struct]
    state: type[S]
    plays: Plays[S]
    version: ClassVar[int] = 1
    """Of the state's stored form. Raise it together with `upgrade`."""
    file: str | None = None
    """The text of the game file that these rules play. Records and saved games carry it."""
    tells_bounds: ClassVar[bool] = False
    """The log says so when a bound stops a correction."""
    cards: ClassVar[Catalogue | None] = None
    """For a game whose cards the camera can read."""
    sent_at_any_time: ClassVar[tuple[type[Action], ...]] = ()
    """What a seat may send for itself. The touchscreen may send anything."""
    sent_in_turn: ClassVar[tuple[type[Action], ...]] = ()
    """What it may send only while it is the one who acts."""

    @property
    def actions(self) -> tuple[type[Action], ...]:
        return tuple(self.plays)

    # Playing

    @abstractmethod
    def start(self, players: int, options: Any) -> S: ...

    def apply(self, state: S, action: Action, seat: int, report: Report) -> S:
        """The state after one of this game's actions. Raises a `Refusal` if it is illegal."""
        return self.plays[type(action)](state, action, seat, report)

    def correct(self, state: S, track: Track, value: int, report: Report) -> S:
        """The state with a track set by hand, and all that this value would bring in play."""
        raise NotImplementedError("a game that has tracks must say how to correct them")

    def actor(self, state: S, action: Action) -> int:
        """Whose action this is, when it names no seat."""
        return self.standing(state).turn

    def is_under_way(self, state: S) -> bool:
        """An event of several steps, such as a fight, has begun and is not over."""
        return False

    def opponent(self, options: Any) -> Opponent[S] | None:
        return None

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state stored as `version` into one of `version + 1`."""
        return stored

    # What everyone may know

    @abstractmethod
    def tracks(self, state: S) -> Iterator[Track]: ...

    @abstractmethod
    def standing(self, state: S) -> Standing: ...

    @abstractmethod
    def situation(self, state: S, options: Any) -> Situation: ...

    @abstractmethod
    def summary(self, state: S) -> Text:
        """Where the game stands or how it ended, in one line."""

    def verdict(self, state: S) -> Text:
        """How a finished game ended, to stand under its winners' names without repeating them."""
        return say("Victory!") if self.standing(state).winners else ""

    @abstractmethod
    def round_name(self, state: S) -> Message:
        """The heading under which the log puts a step that is played now."""

    def roles(self, players: int, options: Any) -> Sequence[Text]:
        """By seat, the faction or the leader that is played, in a game that has them."""
        return ()

    def first_player(self, state: S) -> int | None:
        """Who began, in a game whose state remembers it."""
        return None

    def title_for(self, options: Any) -> Text:
        """For a game whose options may make it another."""
        return self.title

    def look(self, players: int, options: Any) -> Look:
        """For a game whose options choose its emblem or its colours."""
        return Look()

    def remark(self, state: S, seat: int) -> Text:
        """A few words for a page to put by this player's name."""
        return ""

    def picture(self, state: S) -> Picture | None:
        """For a page to draw beside the tracks."""
        return None

    def time_limit(self, state: S) -> TimeLimit | None:
        return None

    def spin_result(self, state: S, action: Action) -> SpinResult | None:
        """Where the needle must stop, if this action has just spun the game's spinner."""
        return None

    def read_cards(self, state: S, cards: Sequence[Named]) -> Reading:
        raise NotImplementedError("a game that has cards must say what they do")

    # One seat

    def secret(self, state: S, seat: int) -> Struct | None:
        """What this seat alone may know."""
        return None

    def private_tracks(self, state: S) -> Iterator[Track]:
        """Those that only their own seat may know for now. They are corrected like the others."""
        return iter(())

    def is_private(self, state: S, action: Action) -> bool:
        """This action holds the value of a private track, or one that is still secret."""
        return False

    def prompt(self, state: S, seat: int) -> Prompt:
        """What this seat's own page says to it."""
        standing = self.standing(state)
        is_its_turn = standing.turn == seat and not standing.over
        return Prompt(say("Your turn"), is_awaited=True) if is_its_turn else Prompt()

    @abstractmethod
    def offers(self, state: S, seat: int) -> Iterable[Choice]:
        """What this seat commonly does. The engine leaves out whatever would be refused now."""

    def may_send(self, state: S, action: Action, sender: int) -> bool:
        if action.seat != sender:
            return False
        in_turn = self.sent_in_turn if self.standing(state).turn == sender else ()
        return isinstance(action, self.sent_at_any_time + in_turn)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or min(name) < " ":
        raise Refusal(say("A name is one line of 1 to {most} letters.", most=LONGEST_NAME))


def check_faces(faces: Iterable[int], sides: int) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise Refusal(say("A d{sides} cannot show {face}.", sides=sides, face=str(face)))
