"""The cards on the table, and the rules by which one arrives and leaves.

A card arrives once reads agree on it and no hand holds it. It leaves once the mat or another card
shows in its place, and the hand that took it has gone without putting it down elsewhere.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from companion.cards.follow.events import Change, Event, Shown
from companion.cards.follow.glance import count_of, grown, patches_with, share
from companion.cards.follow.stay import State, Stay
from companion.cards.follow.tabletop import STILL_SECONDS, Tabletop
from companion.cards.vision.geometry import Image, Quad, share_inside
from companion.cards.vision.lineup import Sighting
from companion.cards.vision.quality import flaw
from companion.cards.vision.strangers import cut_out

_COVERED, _STAYS_COVERED = 0.6, 0.55
"""Shares of a card's face. The gap keeps one that is on the limit from coming and going."""
_HELD_SECONDS = 2.5
"""A card that fingers hold still for so long is being shown, and arrives."""
_CARRIED_SECONDS = 6
"""How long a hand that stays in view may keep a card before it has left."""
_UNCOVERING_SECONDS = 0.7
"""How long a card waits for an arm to draw back from the place that it may have come from."""
_SHADOW_SECONDS = 2
"""What has the mat's tint, and lies quite still for so long, is a shadow and not a hand."""

_identities = count(1)


class Spread:
    def __init__(self, top: Tabletop, origin: Quad) -> None:
        self.top, self.origin = top, origin
        self.stays: list[Stay] = []
        """In the order in which they were laid."""

    def lying(self) -> list[Stay]:
        return [each for each in self.stays if each.state is not State.LIFTED]

    def in_view(self) -> list[Stay]:
        return [each for each in self.stays if each.state in (State.SEEN, State.ALTERED)]

    def places(self, stays: Iterable[Stay] | None = None) -> Image:
        return self.top.cells(each.corners for each in (self.stays if stays is None else stays))

    def known(self) -> Image:
        return self.places(each for each in self.stays if not each.needs_reading)

    def awaited(self) -> Image:
        """Where a card lies free, and only another read keeps it from arriving."""
        return self.places(
            each
            for each in self.stays
            if each.state is State.SEEN and not each.is_sure
            if not self.top.is_touched(each.place, self.places())
        )

    def take_in(self, seen: Sequence[Sighting], patch: Image, frame: Image) -> None:
        """What a read of this patch has found. A card that it has not found is judged later."""
        found = [self._take_one(sighting, frame) for sighting in seen]
        within = [each for each in self.stays if share(patch, of=each.face) > 0.5]
        for stay in (each for each in within if each not in found):
            if not stay.shown and (stay.is_missing or not stay.name):
                self.stays.remove(stay)
            elif stay.state is State.SEEN and stay.needs_reading:
                stay.note(None)

    def judge(self, frame: Image, unread: Image, unexplained: Image) -> list[Event]:
        """`unread` has changed since it was read. `unexplained` may yet turn out to be a card."""
        unsettled = [each for each in self.stays if each.shown and each.state is not State.SEEN]
        if unsettled:
            newcomers = self.places(each for each in self.stays if not each.shown)
            astir = self.top.moving(2 * STILL_SECONDS) | self.top.live_hands() | newcomers
            astir = grown(astir | unexplained, 1)
            for stay in unsettled:
                stay.follow_wake(astir)
                if stay.is_missing and share(unread, of=stay.face) < 0.2 and self._is_gone(stay):
                    self._lift(stay)
        return [*self._arrivals(frame), *self._namings(frame), *self._departures()]

    def _take_one(self, sighting: Sighting, frame: Image) -> Stay | None:
        top, place = self.top, self.top.cells([sighting.corners])
        lying = self.lying()
        for stay in reversed([each for each in lying if each.lies_at(sighting.corners)]):
            if stay.state is State.SEEN:
                if stay.needs_reading:
                    stay.note(sighting.name)
                    if sighting.name or not stay.name:
                        stay.read_as(sighting, frame, top)
                return stay
            if not stay.shown:
                self.stays.remove(stay)
            elif sighting.name and sighting.name == stay.name:
                if not top.is_touched(place, self.places() | place):
                    stay.read_as(sighting, frame, top)
                return stay
        showing = [each for each in lying if each.state is State.SEEN]
        if not sighting.name:  # The picture on a card, or a card under a token, is no new card.
            showing += [
                each
                for each in lying
                if each.shown and each.state is State.ALTERED and not each.may_be_swapped
                if each.name or not each.lies_at(sighting.corners)
            ]
        if share(self.places(showing), of=place) > _STAYS_COVERED:
            return None
        top.guess_mat_under(place)
        self.stays.append(Stay(sighting, frame, top))
        return self.stays[-1]

    def _is_gone(self, stay: Stay) -> bool:
        top = self.top
        if top.is_dazzled() or not top.is_still(stay.face):
            return False
        others = self.places(each for each in self.lying() if each is not stay)
        if share(others, of=stay.place) > _COVERED:  # Their arrival decides.
            return False
        own, is_touched = stay.place & ~grown(others, 1), top.is_touched(stay.place, self.places())
        if top.is_bare(own) and stay.state is State.HIDDEN:
            return not is_touched or top.is_still(grown(stay.place, 4), _SHADOW_SECONDS)
        if is_touched or stay.state is State.ALTERED or share(top.foreign, of=own) < 0.25:
            return False
        # What lies there is not known. Were it a hand, it would stick out.
        beyond = patches_with(top.foreign, own) & ~grown(self.places(), 2) & ~top.bare()
        is_small = count_of(beyond) < 0.5 * count_of(stay.place)
        return is_small and top.is_still(stay.face, 3 * STILL_SECONDS)

    def _lift(self, stay: Stay) -> None:
        stay.state, stay.since = State.LIFTED, self.top.now

    def _arrivals(self, frame: Image) -> Iterator[Event]:
        top = self.top
        newcomers = (each for each in self.stays if not each.shown and each.state is State.SEEN)
        for new in sorted(newcomers, key=lambda each: each.corners[:, 0].mean()):
            showing = [each for each in self.stays if each.shown and each.state is State.SEEN]
            if share(self.places(showing), of=new.place) > 0.8:
                self.stays.remove(new)
                continue
            if self._rejoin(new, frame) or not new.is_sure or self._must_wait(new):
                continue
            for covered in self._covered_by(new):
                new.beneath |= {covered.name, *covered.beneath}
                if new.name in covered.beneath:  # It was slid off the pile, or taken.
                    self._lift(covered)
                else:
                    yield self._leave(covered)
            top.accept(grown(new.place, 1), self.places())
            new.shown = self._shown(new, next(_identities), frame)
            yield Event(top.now, Change.ARRIVED, new.shown)

    def _rejoin(self, new: Stay, frame: Image) -> bool:
        """Whether this is a card that has only moved, in which case it takes this place."""
        missed = [each for each in self.stays if each.shown and self._has_moved(each, to=new)]
        for old in sorted(missed, key=lambda each: abs(each.corners - new.corners).sum()):
            if (corners := old.corners_as(new, frame)) is not None:
                if new.name and not old.name:
                    old.reads, corners = new.reads, new.corners
                old.read_as(Sighting(old.name, corners, new.resembles), frame, self.top)
                self.stays.remove(old)
                self.stays[self.stays.index(new)] = old
                for covered in self._covered_by(old):
                    old.beneath |= {covered.name, *covered.beneath}
                    self._lift(covered)
                return True
        return False

    def _has_moved(self, old: Stay, to: Stay) -> bool:
        """It is not where it was, unless that is where the new card lies."""
        if old.upsets < 2 and share_inside(old.corners, to.corners) < 0.5:
            return False  # Nothing was seen to carry it, so this is another copy.
        if not old.is_missing:
            return old.state is State.LIFTED
        if old.lies_at(to.corners):
            return True
        top, rest = self.top, old.place & ~grown(to.place, 1)
        if share_inside(old.corners, to.corners) > 0.1:
            is_bare = top.is_bare(rest) or share(top.bare(), of=rest) > 0.9  # It may be thin.
            return is_bare or share(top.foreign, of=rest) > 0.5
        return old.state is State.HIDDEN and not top.is_touched(old.place, self.places())

    def _must_wait(self, new: Stay) -> bool:
        top = self.top
        if not new.name and (top.live_hands() & new.face).any() and self._covered_by(new):
            return True  # It may be the same card, which fingers make hard to read.
        if top.is_touched(new.place, self.places()):
            return top.now < new.since + _HELD_SECONDS
        return top.now < new.since + _UNCOVERING_SECONDS + _HELD_SECONDS and any(
            each.shown and each.name == new.name and self._may_have_been_slid(each, to=new)
            for each in self.stays
        )

    def _may_have_been_slid(self, old: Stay, to: Stay) -> bool:
        """The arm that would have done it still hides the old place, or is drawing back."""
        if old.state is State.HIDDEN:
            return self.top.is_touched(old.place, self.places())
        is_drawing_back = not self.top.is_still(grown(to.place, 3), _UNCOVERING_SECONDS)
        return old.state is State.STIRRED and is_drawing_back

    def _covered_by(self, new: Stay) -> list[Stay]:
        lying = [each for each in self.lying() if each.shown]
        return [
            each
            for rank, each in enumerate(lying)
            if each is not new and each.state is not State.SEEN and (each.face & new.place).any()
            if share(self.places([*lying[rank + 1 :], new]), of=each.place) > _COVERED
        ]

    def _namings(self, frame: Image) -> Iterator[Event]:
        for stay in self.stays:
            if not stay.shown or stay.state is not State.SEEN:
                continue
            if stay.is_sure and stay.name != stay.shown.name:
                stay.shown = self._shown(stay, stay.shown.identity, frame)
                yield Event(self.top.now, Change.NAMED, stay.shown)
            elif stay.is_sure and self._is_outdated(stay, stay.shown, frame):
                stay.shown = self._shown(stay, stay.shown.identity, frame)

    def _is_outdated(self, stay: Stay, shown: Shown, frame: Image) -> bool:
        """It has moved, or it is still to be taught and has just given another picture."""
        if not shown.name and stay.read_at == self.top.now:
            return flaw(cut_out(frame, stay.corners)) != shown.flaw
        return bool(abs(stay.corners + self.origin - shown.corners).max() > 4)

    def _departures(self) -> Iterator[Event]:
        for stay in [each for each in self.stays if each.state is State.LIFTED]:
            if not stay.wake.any() or self.top.now > stay.since + _CARRIED_SECONDS:
                yield self._leave(stay)

    def _leave(self, stay: Stay) -> Event:
        assert stay.shown
        self.stays.remove(stay)
        return Event(self.top.now, Change.LEFT, stay.shown)

    def _shown(self, stay: Stay, identity: int, frame: Image) -> Shown:
        picture = cut_out(frame, stay.corners)
        corners = stay.corners + self.origin
        return Shown(identity, stay.name, corners, stay.resembles, picture, flaw(picture))
