"""Where things move, what lies on the table that was not there before, and which of it is a hand.

No skin colour is looked for. A hand is whatever reaches in from the edge of the picture.
"""

from collections.abc import Iterable

import cv2
import numpy as np

from companion.cards.follow.glance import (
    count_of,
    edges,
    filled,
    glance_at,
    glance_size,
    grown,
    in_logs,
    patches,
    patches_with,
    share,
    strongest,
    tint,
    without_specks,
    worn,
)
from companion.cards.vision.bands import blurred
from companion.cards.vision.geometry import Image, Quad, size_of

STILL_SECONDS = 0.18
_NOISE_LEVELS = 11
_DARK = 24
_STIRRED, _FOREIGN, _LEAP = 0.08, 0.13, 0.4
"""Differences of logs: 0.1 is about 10 % more light."""
_OUTLINE = 0.08
_SMALLEST_HAND = 60
_WIDER_THAN_A_HAND = 45
_CUFF = 6
"""In cells."""
_FURNITURE_SECONDS = 20
_DAZZLED_SECONDS = 1


class Tabletop:
    """Its masks and pictures have the size of a glance."""

    def __init__(self, frame: Image, now: float) -> None:
        self.size = glance_size(frame)
        self.scale = np.divide(self.size, size_of(frame))
        self._glance = glance_at(frame, self.size)
        self._logs = in_logs(self._glance)
        self._at_rest = self._logs.copy()
        """The table as it was last understood, kept in today's light."""
        self._mat = self._logs.copy()
        """The same without its cards."""
        self._rim = ~filled([np.array([(2, 2), (-3, 2), (-3, -3), (2, -3)]) % self.size], self.size)
        self._moved_at = np.full(self.size[::-1], now)
        self._leapt_at = -np.inf
        self.now = now
        self._outlined = self.cells([])
        self.stirred = self.foreign = self.hands = self.cells([])
        """Cells that differ from the last frame; from the table at rest; and the hands in those."""

    def see(self, frame: Image, now: float, cards: Image) -> bool:
        """Whether anything differs from the last frame in which something did."""
        self.now, glance = now, glance_at(frame, self.size)
        if _only_the_light_differs(glance, self._glance):
            return False
        before, self._glance, self._logs = self._logs, glance, in_logs(glance)
        self._find_motion(before)
        self._find_foreign(cards)
        self._find_hands(cards)
        return True

    def cells(self, quads: Iterable[Quad]) -> Image:
        return filled(((quad + 0.5) * self.scale - 0.5 for quad in quads), self.size)

    def moving(self, seconds: float = STILL_SECONDS) -> Image:
        return self.moved_since(self.now - seconds)

    def moved_since(self, then: float) -> Image:
        return self._moved_at > then

    def is_still(self, place: Image, seconds: float = STILL_SECONDS) -> bool:
        return share(self.moving(seconds), of=place) < 0.02

    def bare(self) -> Image:
        """Where the mat shows, if perhaps in shadow."""
        apart = self._logs - self._mat
        is_marked = edges(self._logs) > edges(self._mat) + 0.12
        unlike = (tint(apart) > 0.1) | (apart[..., 1] > 0.25) | (apart[..., 1] < -0.7) | is_marked
        return ~without_specks(unlike)

    def is_bare(self, place: Image) -> bool:
        return share(self.bare(), of=worn(place, 2)) > 0.85

    def is_dazzled(self) -> bool:
        """The light is off or has just leapt, or the lens is covered: cards may only seem gone."""
        return self.now < self._leapt_at + _DAZZLED_SECONDS or int(self._glance.max()) < _DARK

    def live_hands(self) -> Image:
        """What has not stirred for long is a box or a bottle."""
        return patches_with(self.hands, self.moving(_FURNITURE_SECONDS))

    def is_touched(self, place: Image, cards: Image) -> bool:
        """A hand reaches this card, without counting the other cards as its arm."""
        if not (self.hands & place).any():
            return False
        arms = grown(worn(self.live_hands() & ~grown(cards, 1), 1), 1)
        arm = patches_with(patches_with(arms, grown(self._rim, _CUFF)), grown(place, 3))
        is_thick = count_of(worn(arm, 2)) > 0.04 * count_of(place)
        return is_thick and count_of(arm & self._outlined & grown(place, 10) & ~grown(cards, 2)) > 8

    def accept(self, place: Image, cards: Image) -> None:
        """What shows there is from now on the table at rest.

        It is the mat too, unless it is a card or brings an outline that the mat did not have.
        """
        np.copyto(self._at_rest, self._logs, where=place[..., None])
        if (uncovered := place & self.foreign & ~grown(cards, 2)).any():
            gained = edges(self._logs) - edges(self._mat)
            for patch in patches(uncovered, _SMALLEST_HAND):
                if _is_outlined(patch, gained, cards):
                    uncovered &= ~patch
            np.copyto(self._mat, self._logs, where=uncovered[..., None])
        self.foreign, self.hands = self.foreign & ~place, self.hands & ~place

    def guess_mat_under(self, place: Image) -> None:
        """If a card was there from the start, the mat is taken to be as it is beside it."""
        if share(strongest(self._logs - self._mat) > _FOREIGN, of=place) < 0.3:
            wider = grown(place, 2)
            if (beside := grown(wider, 1) & ~wider).any():
                self._mat[wider] = _typical(self._logs[beside])[:3]

    def _find_motion(self, before: Image) -> None:
        """Neither a change of light is motion, nor a soft shadow, nor an edge that trembles."""
        step = self._logs - before
        step = cv2.subtract(step, _typical(step[::4, ::4].reshape(-1, 3)))
        size = strongest(step)
        least = max(_STIRRED, 4 * float(np.percentile(size[::4, ::4], 30)))
        self.stirred = size > least
        if self.stirred.any():
            sharp = strongest(step - cv2.blur(step, (9, 9))) > least / 2
            moved = sharp & (size > least + 0.35 * edges(before))
            self._moved_at[grown(without_specks(moved), 1)] = self.now

    def _find_foreign(self, cards: Image) -> None:
        """The table at rest keeps up with the light, as it shows on the open mat."""
        apart = self._logs - self._at_rest
        free = ~(self.foreign | cards)[::4, ::4]
        overall = _typical(apart[::4, ::4][free | (free.mean() < 0.1)])
        if abs(overall).max() > _LEAP:
            self._leapt_at = self.now
        apart = cv2.subtract(apart, overall)
        unlike = strongest(apart) > _FOREIGN
        self.foreign = worn(grown(without_specks(unlike), 1), 1)
        clear = cv2.merge([(~grown(self.foreign | cards, 2)).astype(np.float32)] * 3)
        local = blurred(apart * clear, 7) / (blurred(clear, 7) + 0.05)
        light = cv2.add(local / 2, overall)
        self._at_rest += light
        self._mat += light

    def _find_hands(self, cards: Image) -> None:
        """A cuff may be of the mat's colour, so a hand once found need only stay near the edge."""
        before, self.hands = self.hands, self.cells([])
        if not (self.foreign & grown(self._rim, _CUFF)).any():
            return
        solid = grown(worn(self.foreign & ~self._wide_shadows(), 1), 1)
        reaching = patches_with(solid, self._rim | (before & grown(self._rim, _CUFF) & ~cards))
        if count_of(reaching) < _SMALLEST_HAND:
            return
        gained = edges(self._logs) - edges(self._at_rest)
        self._outlined = gained > _OUTLINE
        for patch in patches(reaching, _SMALLEST_HAND):
            if _is_outlined(patch, gained, cards):
                self.hands |= patch

    def _wide_shadows(self) -> Image:
        """A brown hand on wood is also darker and of the same tint, but it is narrower."""
        apart = self._logs - self._at_rest
        darker = self.foreign & (apart[..., 1] < 0) & (apart[..., 1] > -0.8) & (tint(apart) < 0.05)
        around = cv2.blur(darker.astype(np.float32), (_WIDER_THAN_A_HAND,) * 2)
        return grown(patches_with(darker, around > 0.8), 1)


def _only_the_light_differs(glance: Image, before: Image) -> bool:
    """This is all that a still table costs."""
    if cv2.norm(glance, before, cv2.NORM_INF) < _NOISE_LEVELS:
        return True
    gains = (np.add(cv2.mean(before), 1) / np.add(cv2.mean(glance), 1))[:3].clip(0.8, 1.25)
    return cv2.norm(cv2.transform(glance, np.diag(gains)), before, cv2.NORM_INF) < _NOISE_LEVELS


def _is_outlined(patch: Image, gained: Image, cards: Image) -> bool:
    """A thing brings an outline of its own. The place that it has left loses one."""
    outline = gained[patch & ~worn(patch, 2) & ~grown(cards, 2)]
    new, lost = count_of(outline > _OUTLINE), count_of(outline < -_OUTLINE)
    return new > 1.3 * lost + 0.08 * len(outline)


def _typical(colours: Image) -> Image:
    """That of the most alike quarter, since cards may cover more than half. As OpenCV takes it."""
    ranked = colours[colours.sum(axis=1).argsort()]
    lights, quarter = ranked.sum(axis=1), len(ranked) // 4
    first = int((lights[quarter:] - lights[: len(lights) - quarter]).argmin())
    return np.array([*np.median(ranked[first : first + quarter + 1], axis=0), 0], np.float64)
