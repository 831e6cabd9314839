"""What a game must say about itself for the engine to run it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.engine.cards import Catalogue
from companion.engine.cues import Cue
from companion.i18n import Message, Refusal, Text, say

S = TypeVar("S")
T = TypeVar("T")

LONGEST_NAME = 40


class Frozen(Struct, frozen=True):
    """The base of a game's state, and of its parts."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """One thing a player did. Without a seat, it is by the player whose turn it is."""

    seat: int | None = None


class Adjust(Action, frozen=True, tag="adjust"):
    """The correction by hand that every game has."""

    track: str
    by: Annotated[int, Meta(ge=-(10**12), le=10**12)]


class TakeTurn(Action, frozen=True, tag="turn"):
    """A seat was tapped: it is now the one who acts."""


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

    def bounded(self, value: int) -> int:
        return max(self.least, value if self.most is None else min(self.most, value))


class TimeLimit(Struct, frozen=True):
    """The time that the table has for what it is doing now."""

    key: str
    """Sand that has run is kept under this key, so a glass goes on where it was left."""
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
    """By seat, where a higher number is a better game."""
    level: str = ""
    """Scores are compared only with those of the same level."""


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


class Rules(ABC, Generic[S]):
    """A game, as pure functions over its immutable state `S`."""

    id: ClassVar[str]
    title: ClassVar[Text]
    players: ClassVar[range]
    options: ClassVar[type[Struct]]
    actions: ClassVar[tuple[type[Action], ...]]
    state: type[S]
    version: ClassVar[int] = 1
    """Of the state's stored form. Raise it together with `upgrade`."""
    gauge: ClassVar[str | None] = None
    """A track of the player in turn for the LEDs to show, rather than whose turn it is."""
    cards: ClassVar[Catalogue | None] = None
    """For a game whose cards the camera can read."""

    @abstractmethod
    def start(self, players: int, options: Any) -> S: ...

    @abstractmethod
    def apply(self, state: S, action: Action, seat: int, report: Report) -> S:
        """The state after one of this game's actions. Raises a `Refusal` if it is illegal."""

    def correct(self, state: S, track: Track, value: int, report: Report) -> S:
        """The state with a track set by hand, and all that this value would bring in play."""
        raise NotImplementedError("a game that has tracks must say how to correct them")

    @abstractmethod
    def tracks(self, state: S) -> Iterator[Track]: ...

    @abstractmethod
    def standing(self, state: S) -> Standing: ...

    def time_limit(self, state: S) -> TimeLimit | None:
        return None

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state stored as `version` into one of `version + 1`."""
        return stored


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or min(name) < " ":
        raise Refusal(say("A name is one line of 1 to {most} letters.", most=LONGEST_NAME))


def check_faces(faces: Iterable[int], sides: int) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise Refusal(say("A d{sides} cannot show {face}.", sides=sides, face=str(face)))
