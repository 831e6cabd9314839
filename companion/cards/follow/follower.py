"""Turns frames into events, at a cost that depends on what changes and not on what lies there."""

from collections.abc import Callable
from operator import is_

import numpy as np

from companion.cards.follow.events import WHOLE, CameraArea, Event, Shown
from companion.cards.follow.glance import grown, patches_with, without_specks
from companion.cards.follow.rereading import Agenda, could_be_a_card, read_around
from companion.cards.follow.spread import Spread
from companion.cards.follow.stay import State
from companion.cards.follow.tabletop import Tabletop
from companion.cards.vision.geometry import Image, Size, size_of
from companion.cards.vision.reader import Reader

_IDLE_SECONDS, _DOZING_SECONDS = 0.15, 0.28
"""Frames closer together than this are not looked at: while nothing happens, and once it lasts."""
_DOZES_AFTER_SECONDS = 3
_GAP_SECONDS = 5
"""Frames further apart than this have others missing between them."""


class Follower:
    """Use it from one thread. Another may ask for `cards`, `is_settled` and `wants_a_frame`."""

    _top: Tabletop
    _agenda: Agenda
    _spread: Spread
    _window: tuple[slice, slice]

    def __init__(self, reader: Callable[[], Reader], area: CameraArea = WHOLE) -> None:
        self.cards: tuple[Shown, ...] = ()
        """From left to right. It is the same tuple while nothing changes."""
        self.is_settled = False
        """Nothing moves, and nothing waits to be read or announced."""
        self._reader, self._area = reader, area
        self._read_by: Reader | None = None
        self._frame_size: Size | None = None
        self._has_missed_frames = False
        self._busy_at = self._next_task_at = 0.0

    def see(self, frame: Image, now: float) -> list[Event]:
        """`now` is in seconds, on any clock that goes forwards."""
        if size_of(frame) != self._frame_size:
            self._begin(frame, now)
        frame, reader = frame[self._window], self._reader()
        if reader is not self._read_by:
            self._read_by, self._has_missed_frames = reader, True
            for stay in self._spread.stays:
                stay.reads = [stay.name] if stay.state is not State.SEEN else []
        if not self.wants_a_frame(now):
            return []
        has_missed_frames = self._has_missed_frames or now > self._top.now + _GAP_SECONDS
        is_idle = self._is_idle(now) and not has_missed_frames
        if not self._watch(frame, now) and is_idle:
            return []
        if has_missed_frames:
            self._doubt_everything()
        self._check(frame)
        for patch in self._agenda.ready(self._spread.awaited()):
            self._read(reader, frame, patch)
        events = self._spread.judge(frame, self._agenda.unread(), self._agenda.unexplained())
        self._sum_up()
        return events

    def wants_a_frame(self, now: float) -> bool:
        """One that it would not look at need not be taken."""
        pause = _DOZING_SECONDS if now > self._busy_at + _DOZES_AFTER_SECONDS else _IDLE_SECONDS
        return not self._is_idle(now) or now >= self._top.now + pause

    def forget(self) -> None:
        """Frames have been missed, so anything may have happened. Cards still there stay."""
        self._has_missed_frames, self.is_settled = True, False

    def _is_idle(self, now: float) -> bool:
        return self.is_settled and now < self._next_task_at and not self._has_missed_frames

    def _begin(self, frame: Image, now: float) -> None:
        """With the first frame, or the first of another size."""
        size = size_of(frame)
        start, end = (np.reshape(self._area, (2, 2)).clip(0, 1) * size).round().astype(int)
        start = np.minimum(start, np.subtract(size, 1))
        end = np.maximum(end, start + 1)
        self._window = np.s_[start[1] : end[1], start[0] : end[0]]
        top = Tabletop(frame[self._window], now)
        spread = Spread(top, start.astype(np.float32))
        if self._frame_size:
            spread.stays = self._spread.stays
            for stay in spread.stays:
                stay.lay((stay.corners * size / self._frame_size).astype(np.float32), top)
                stay.wake = top.cells([])
        self._top, self._agenda, self._spread = top, Agenda(top), spread
        self._frame_size, self._has_missed_frames = size, True

    def _doubt_everything(self) -> None:
        self._has_missed_frames = False
        self._agenda.add_all()
        for stay in self._spread.lying():
            stay.state, stay.upsets = State.STIRRED, max(1, stay.upsets)

    def _watch(self, frame: Image, now: float) -> bool:
        """Notes what has changed since the last frame, if anything has."""
        top, before, then = self._top, self._top.foreign, self._top.now
        cards = self._spread.places()
        if not top.see(frame, now, cards):
            return False
        self._agenda.withdraw(before & ~top.foreign & ~cards)
        moved, appeared = top.moved_since(then), top.foreign & ~before
        self._agenda.add((top.foreign & moved) | without_specks(appeared))
        for stay in self._spread.stays:
            stay.feel(top.stirred | appeared, moved)
        return True

    def _check(self, frame: Image) -> None:
        """A card that something has passed over is read again only if it looks different."""
        top, spread = self._top, self._spread
        for stay in spread.lying():
            is_due = stay.state is State.STIRRED or stay.check_at <= top.now
            if not (is_due and top.is_still(stay.face)):
                continue
            is_news = stay.check(frame, top)
            if not stay.needs_reading:
                self._agenda.drop(grown(stay.place, 1))
            elif is_news:
                self._agenda.add(stay.place)
            if stay.is_settled and not stay.is_missing:
                top.accept(stay.place & ~patches_with(top.hands, ~stay.place), spread.places())

    def _read(self, reader: Reader, frame: Image, patch: Image) -> None:
        """What is neither a named card, the mat nor a hand is read again a little later."""
        top, agenda, spread = self._top, self._agenda, self._spread
        known, has_changed = spread.known(), agenda.has_seen(patch)
        novel = patch & ~grown(known, 1)
        if has_changed:
            novel &= grown(~top.bare() | spread.places(spread.in_view()), 1)
        seen = read_around(reader, frame, top, novel, known) if could_be_a_card(novel) else []
        still = [each for each in seen if top.is_still(top.cells([each.corners]))]
        spread.take_in(still, patch, frame)

        doubtful = spread.places(each for each in spread.in_view() if each.needs_reading)
        again = doubtful & (patch | top.cells(each.corners for each in still))
        rest = novel & ~grown(spread.places(spread.in_view()), 3) & ~top.hands
        agenda.put_off(patch, again | rest if has_changed and could_be_a_card(rest) else again)
        agenda.drop(spread.known() & ~doubtful)
        if len(still) < len(seen):
            agenda.add(top.cells(each.corners for each in seen) & ~spread.places())

    def _sum_up(self) -> None:
        top, spread = self._top, self._spread
        waiting = top.moving() | self._agenda.unread()
        if top.foreign.any():
            in_doubt = spread.places(each for each in spread.lying() if not each.is_settled)
            understood = top.foreign & ~patches_with(top.foreign, top.hands | waiting | in_doubt)
            top.accept(understood, spread.places(spread.lying()))
        self.is_settled = not waiting.any() and all(each.is_settled for each in spread.stays)
        if not self.is_settled:
            self._busy_at = top.now
        self._next_task_at = min([self._agenda.next_at, *(each.check_at for each in spread.stays)])
        shown = (each.shown for each in spread.stays if each.shown)
        cards = sorted(shown, key=lambda card: card.corners[:, 0].mean())
        if len(cards) != len(self.cards) or not all(map(is_, cards, self.cards)):
            self.cards = tuple(cards)
