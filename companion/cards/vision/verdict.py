"""Whether the pixels vouch for a name. A wrong name is far worse than none.

The cleaner the rest of a card matches, the smaller the difference that is held against it: on a
clear picture one digit is enough, while on foil a whole line of text may differ.
"""

from collections.abc import Sequence
from functools import cache, cached_property

import cv2
import numpy as np

from companion.cards.vision.bands import blurred, inside
from companion.cards.vision.compare import Gap, Print, colour_gap, gap, tone_gap
from companion.cards.vision.geometry import MAP, Image

_AGREES = 0.2
_RICH = 0.27
"""With matching detail over this share of its face, a card may be partly covered or washed out."""

# The most that each measure may reach, at each of these levels of noise.
_NOISE = (0.004, 0.009, 0.028)
_MOST_FINE_CLASH = (0.10, 0.34, 1.7)
_MOST_CLASH = (0.2, 0.32, 1.7)
_MOST_MISMATCH = (0.5, 0.65, 1.7)
_MOST_COLOUR = (0.45, 0.8, 1.1)


class Fit:
    """One taught picture, laid on what is seen."""

    def __init__(self, name: str, view: Print, taught: Print, seen: Image) -> None:
        self.name, self.view, self.taught = name, view, taught
        self._seen = seen & ~view.blown & ~taught.blown
        self.gap = gap(view, taught, self._seen)
        self._agreeing = self.gap.printed & (self.gap.mismatch < _AGREES)
        self.is_rich = bool(self._agreeing.mean() > _RICH)

    def holds(self) -> bool:
        """Taken alone, with no look-alike considered."""
        return self._shows_enough() and self._agrees() and self._is_clean() and self._same_colours()

    @cached_property
    def colours(self) -> Image:
        return colour_gap(self.view, self.taught, self._clear)

    @cached_property
    def tone(self) -> float:
        return tone_gap(self.view, self.taught, self._clear)

    @property
    def most_fine_clash(self) -> float:
        return self._most(_MOST_FINE_CLASH)

    def _shows_enough(self) -> bool:
        detail = self.taught.detail[::2, ::2] ** 2 * inside(MAP)
        return bool(detail[self._seen].sum() > 0.45 * detail.sum())

    def _agrees(self) -> bool:
        share = self._agreement(self._seen)
        if not self.is_rich:
            return share > 0.88 and self.tone < 0.045
        return share > 0.72 or (share > 0.55 and self._agreement(self._clear) > 0.93)

    def _is_clean(self) -> bool:
        weight = self._clear * _inwards()
        # On a card of few marks, wear or a speck stands out as a digit would on a busy one.
        sparseness = np.interp(self._agreeing.mean(), (0.33, 0.42), (1, 0))
        speck = sparseness * np.interp(self._noise, (0.0015, 0.004), (0.12, 0.5))
        return bool(
            (self.gap.fine_clash * weight).max() < max(self.most_fine_clash, float(speck))
            and blurred(self.gap.clash * weight, 2).max() < self._most(_MOST_CLASH)
            and blurred(self.gap.mismatch * weight, 2).max() < self._most(_MOST_MISMATCH)
        )

    def _same_colours(self) -> bool:
        if self.view.is_grey or self.taught.is_grey:
            return True
        colours = blurred(self.colours, 1)
        if self.is_rich:
            return bool(colours.max() < self._most(_MOST_COLOUR))
        inked = np.minimum(1, 2 * self.taught.ink / (self.taught.ink.max() + 1e-6))
        return bool((colours * inked).max() < 0.3)

    def _agreement(self, where: Image) -> float:
        return float((self._agreeing & where).sum() / ((self.gap.printed & where).sum() + 1))

    def _most(self, limits: Sequence[float]) -> float:
        return float(np.interp(self._noise, _NOISE, limits))

    @cached_property
    def _noise(self) -> float:
        """Whatever covers a card also drags the fit of the rest a little."""
        least = 0 if (self._clear == self._seen).all() else 0.006
        agreeing = self.gap.mismatch[self._agreeing]
        return max(least, float(np.median(agreeing))) if agreeing.size else 0

    @cached_property
    def _clear(self) -> Image:
        """What is seen, less what another card or a finger covers."""
        if not self.is_rich or self._agreement(self._seen) > 0.93:
            return self._seen
        return self._seen & ~_covered(self.gap)


def winner(fits: Sequence[Fit]) -> Fit | None:
    """The one that holds, and that beats each look-alike where the two differ."""
    best, beaten = fits[0], set()
    for rival in fits[1:]:
        lead = _lead(best, rival)
        if lead < 0:
            best, beaten = rival, {best}
        elif lead > 0:
            beaten.add(rival)
    rivals = (each for each in fits if each.name != best.name and each not in beaten)
    return best if best.holds() and all(_lead(best, each) > 0 for each in rivals) else None


def _lead(fit: Fit, rival: Fit) -> float:
    """Above 0 for one, below for the other, and 0 if nothing that is seen tells them apart."""
    clear = (inside(MAP) > 0) & ~fit.taught.blown & ~rival.taught.blown
    between = gap(fit.taught, rival.taught, clear)
    colours = colour_gap(fit.taught, rival.taught, clear)
    extra = blurred(between.mismatch, 2)
    leads = [0.0]
    if between.fine_clash.max() > 0.07:
        # A third twin, never taught, is nearer to one of them but plainly neither.
        around = cv2.dilate(between.fine_clash, np.ones((7, 7))) > 0.5 * between.fine_clash.max()
        is_either = any(
            each.gap.fine_clash[around].max() < each.most_fine_clash for each in (fit, rival)
        )
        clashes = _at(between.fine_clash, fit.gap.clash, rival.gap.clash)
        leads.append(is_either * _margin(*clashes, 0.07) / 0.25)
    if extra.max() > 0.47:
        leads.append(_margin(*_at(extra, fit.gap.mismatch, rival.gap.mismatch), 0.3) / 0.6)
    if colours.max() > 0.3:
        leads.append(_margin(*_at(colours, fit.colours, rival.colours), 0.22) / 0.3)
    if not fit.is_rich and tone_gap(fit.taught, rival.taught, clear) > 0.03:
        leads.append(_margin(fit.tone, rival.tone, 0.03) / 0.05)
    return max(leads, key=abs)


def _at(telling: Image, one: Image, other: Image) -> tuple[float, float]:
    """The means of two maps where a third is at its highest."""
    weights = telling * (telling > 0.5 * telling.max())
    return float(np.average(one, weights=weights)), float(np.average(other, weights=weights))


def _margin(own: float, rival: float, least: float) -> float:
    """Only a clear one counts: the loser must be plainly wrong, and twice as wrong."""
    return rival - own if max(own, rival) > max(least, 2 * min(own, rival)) else 0


def _covered(gap: Gap) -> Image:
    """The largest mismatch, if it comes in from the edge."""
    wrong = (blurred(gap.mismatch, 2) > 0.17).astype(np.uint8)
    contours = cv2.findContours(wrong, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cover = np.zeros_like(wrong)
    if contours:
        cv2.fillConvexPoly(cover, cv2.convexHull(max(contours, key=cv2.contourArea)), (1,))
    edge = (_inwards() > 0) & (_inwards() < 0.3)
    if cover.mean() < 0.03 or cover[edge].mean() < 0.06:
        cover[:] = 0
    return cv2.dilate(cover, np.ones((11, 11))) > 0


@cache
def _inwards() -> Image:
    """From 0 on the rim to 1 a little way in: sleeves glint at their edges."""
    inner = np.pad(np.ones((MAP[1] - 10, MAP[0] - 10), np.uint8), 5)
    return np.minimum(cv2.distanceTransform(inner, cv2.DIST_C, 3) / 6, 1)
