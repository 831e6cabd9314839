"""What a game must say about itself for the engine to run it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct

from companion.engine.cues import Cue
from companion.words import Message

S = TypeVar("S")


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """One thing a player did. Without a seat, it is by the player whose turn it is."""

    seat: int | None = None


class Adjust(Action, frozen=True, tag="adjust"):
    """The correction by hand that every game has."""

    track: str
    by: Annotated[int, Meta(ge=-(10**12), le=10**12)]


class Track(Struct, frozen=True):
    """A number that the table may correct. A shared one has no seat."""

    name: str
    label: Message
    value: int
    most: int
    least: int = 0
    seat: int | None = None
    minor: bool = False


class Standing(Struct, frozen=True):
    turn: int
    over: bool = False
    winners: tuple[int, ...] = ()
    score: int | None = None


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
    title: ClassVar[str]
    players: ClassVar[range]
    options: ClassVar[type[Struct]]
    actions: ClassVar[tuple[type[Action], ...]]
    state: type[S]
    version: ClassVar[int] = 1
    """Of the state's stored form. Raise it together with `upgrade`."""
    gauge: ClassVar[str]
    """The track of the player in turn that the LEDs show."""

    @abstractmethod
    def start(self, players: int, options: Any) -> S: ...

    @abstractmethod
    def apply(self, state: S, action: Action, seat: int, report: Report) -> S:
        """The state after one of this game's actions. Raises a `Refusal` if it is illegal."""

    @abstractmethod
    def correct(self, state: S, track: Track, value: int, report: Report) -> S:
        """The state with a track set by hand, and all that this value would bring in play."""

    @abstractmethod
    def tracks(self, state: S) -> Iterator[Track]: ...

    @abstractmethod
    def standing(self, state: S) -> Standing: ...

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state stored as `version` into one of `version + 1`."""
        return stored
