"""One card, from its first sighting until it leaves."""

from enum import Enum, auto
from math import inf

from companion.cards.follow.events import Shown
from companion.cards.follow.glance import patches_with, share, worn
from companion.cards.follow.look import Likeness, Look
from companion.cards.follow.tabletop import Tabletop
from companion.cards.vision.geometry import Image, Quad, share_inside, turned
from companion.cards.vision.lineup import Sighting

_AGREEING_READS = 2
_DOUBTFUL_READS = 4
_TREMBLING_SECONDS = 0.5


class State(Enum):
    SEEN = auto()
    """It lies as it was read."""
    STIRRED = auto()
    """Something has happened there, and it has not been looked at since."""
    ALTERED = auto()
    """Some of it shows, but not as it was."""
    HIDDEN = auto()
    """Next to none of it shows. It may be under a hand."""
    LIFTED = auto()
    """It is no longer there, but the hand that took it may yet put it down."""


class Stay:
    def __init__(self, sighting: Sighting, frame: Image, top: Tabletop) -> None:
        self.shown: Shown | None = None
        """None until it has arrived."""
        self.reads = [sighting.name]
        self.beneath: set[str | None] = set()
        """The cards that it has covered."""
        self.since = top.now
        """When it was first seen, or lifted."""
        self.wake = top.cells([])
        """Where whatever touched it has gone since."""
        self.may_be_swapped = False
        self.check_at = inf
        """When it is next compared with how it looked, if it has only trembled."""
        self._checked_at, self._checked_as = top.now, State.SEEN
        self.read_as(sighting, frame, top)

    @property
    def name(self) -> str | None:
        """Reads that contradict each other give none."""
        names = set(self.reads) - {None}
        return names.pop() if len(names) == 1 else None

    @property
    def is_sure(self) -> bool:
        is_confirmed = self.name is not None and self.reads.count(self.name) >= _AGREEING_READS
        return is_confirmed or len(self.reads) >= _DOUBTFUL_READS

    @property
    def needs_reading(self) -> bool:
        return not (self.state is State.SEEN and self.is_sure and self.name)

    @property
    def is_missing(self) -> bool:
        return self.state in (State.ALTERED, State.HIDDEN)

    @property
    def is_settled(self) -> bool:
        is_known = self.state is State.ALTERED or (self.state is State.SEEN and self.is_sure)
        return is_known and self.shown is not None

    def note(self, name: str | None) -> None:
        """What one more read has made of it."""
        self.reads = [*self.reads[-_DOUBTFUL_READS:], name]

    def read_as(self, sighting: Sighting, frame: Image, top: Tabletop) -> None:
        self.resembles, self.state, self.read_at = sighting.resembles, State.SEEN, top.now
        self._look, self.wake = Look(frame, sighting.corners), top.cells([])
        self._checked_as, self.upsets = State.SEEN, 0
        """In how many frames much of it has changed, since it was last seen as it was."""
        self.lay(sighting.corners, top)

    def lay(self, corners: Quad, top: Tabletop) -> None:
        self.corners, self.place = corners, top.cells([corners])
        self.face = worn(self.place, 1)
        """Less the rim, which a neighbour or its shadow may stir."""

    def lies_at(self, corners: Quad) -> bool:
        return min(share_inside(corners, self.corners), share_inside(self.corners, corners)) > 0.8

    def feel(self, touched: Image, moved: Image) -> None:
        """These cells differ from the last frame, and those by more than a tremble."""
        if self.state is State.LIFTED or not (touched & self.face).any():
            return
        self.check_at = self._checked_at + _TREMBLING_SECONDS
        if (upset := share(moved, of=self.face)) > 0.02:
            self.state = State.STIRRED
            self.upsets += upset > 0.15

    def check(self, frame: Image, top: Tabletop) -> bool:
        """Compares it with how it looked, and keeps up with a nudge. True if there is news."""
        has_moved = share(top.moved_since(self._checked_at), of=self.face) > 0.1
        likeness = self._look.against(Look(frame, self.corners))
        if not likeness.is_same:
            corners = self._look.found_near(frame, self.corners)
            nudged = self._look.against(Look(frame, corners))
            if nudged.is_same or nudged.shows > max(0.5, likeness.shows):
                likeness = nudged
                self.lay(corners, top)
        self.may_be_swapped = self._is_unlike(likeness)
        if likeness.is_same:
            self.state, self.upsets, self.wake = State.SEEN, 0, top.cells([])
        else:
            self.state = State.ALTERED if likeness.shows > 0.25 else State.HIDDEN
        is_news = has_moved or self.state is not self._checked_as
        self._checked_at, self._checked_as, self.check_at = top.now, self.state, inf
        return is_news

    def corners_as(self, other: "Stay", frame: Image) -> Quad | None:
        """Where this card lies if the other is this card, whichever way round."""
        if self.name and other.name:
            return other.corners if self.name == other.name else None
        ways = (turned(other.corners, quarters) for quarters in range(4))
        best = max(ways, key=lambda way: self._look.against(Look(frame, way)).shows)
        corners = self._look.found_near(frame, best)
        return None if self._is_unlike(self._look.against(Look(frame, corners))) else corners

    def follow_wake(self, astir: Image) -> None:
        seeds = self.wake if self.state is State.LIFTED else self.wake | self.place
        self.wake = patches_with(astir, seeds)

    def _is_unlike(self, likeness: Likeness) -> bool:
        """By more than a token or a shadow would make it. A twin does not come by itself."""
        return likeness.shows < 0.65 or (likeness.is_reprinted and self.upsets > 0)
