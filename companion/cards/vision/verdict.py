"""Whether the pixels vouch for a name. A wrong name is far worse than none.

The cleaner the rest of a card matches, the smaller the difference that is held against it: on a
clear picture one digit is enough, while on foil a whole line of text may differ.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import cv2
import numpy as np

from companion.cards.vision.bands import blurred, inside, quantile
from companion.cards.vision.colours import Hues, colour_gap, hues, tint_gap, tone_gap
from companion.cards.vision.compare import Gap, Print, fill_gap, gap
from companion.cards.vision.cover import roughly
from companion.cards.vision.geometry import MAP, Image

_AGREES = 0.2
_RICH = 0.27
"""With matching detail over this share of its face, a card may be partly covered or washed out."""

# The most that each measure may reach, at each of these levels of noise.
_NOISE = (0.004, 0.009, 0.028)
_MOST_FINE_CLASH = (0.10, 0.34, 1.7)
_MOST_CLASH = (0.2, 0.32, 1.7)
_MOST_SPARSE_CLASH = 0.28
_MOST_MISMATCH = (0.5, 0.65, 1.7)
_MOST_COLOUR = (0.55, 0.8, 1.1)
_MOST_INK_COLOUR = (0.3, 0.35, 0.55)


class Fit:
    """One taught picture, laid on what is seen."""

    def __init__(self, name: str, view: Print, taught: Print, seen: Image) -> None:
        self.name, self.view, self.taught = name, view, taught
        self._seen = seen & ~view.blown & ~taught.softly_blown
        self.gap = gap(view, taught, self._seen)
        self._agreeing = self.gap.printed & (self.gap.mismatch < _AGREES)
        self._density = np.count_nonzero(self._agreeing) / self._agreeing.size
        self.is_rich = self._density > _RICH

    def holds(self) -> bool:
        """Taken alone, with no look-alike considered."""
        return self._shows_enough() and self._agrees() and self._is_clean() and self._same_colours()

    def may_be_covered(self) -> bool:
        """Something is amiss near its edge, if too little to refuse it for."""
        return bool(blurred(self.gap.mismatch, 2)[_inwards() < 1].max() > 0.25)

    @cached_property
    def colours(self) -> Image:
        view, taught = self.view.swatch, self.taught.swatch
        telling = self._roughly_clear & (self.is_rich | view.is_coloured | taught.is_coloured)
        return telling * (colour_gap(view, taught, self._roughly_clear) if telling.any() else 0.0)

    @cached_property
    def tone(self) -> float:
        return tone_gap(self.view.swatch, self.taught.swatch, self._roughly_clear)

    @cached_property
    def hues(self) -> Hues:
        return hues(self.view.swatch, self.taught.swatch, self._roughly_clear)

    @cached_property
    def tint(self) -> float:
        return tint_gap(
            *(each.swatch.tint(self._roughly_clear) for each in (self.view, self.taught))
        )

    @cached_property
    def fill(self) -> float:
        return fill_gap(self.view, self.taught, self.clear)

    def most_fine_clash(self, times_the_rest: float, least: float) -> float:
        """However noisy the picture, one spot may not stand far out from all the others."""
        rest = self._fine_clash.copy()
        cv2.circle(rest, cv2.minMaxLoc(rest)[3], 9, (0,), cv2.FILLED)
        standing_out = max(least, times_the_rest * float(rest.max()))
        return min(self._most(_MOST_FINE_CLASH), standing_out)

    @cached_property
    def _fine_clash(self) -> Image:
        return self.gap.fine_clash * self.clear * _inwards()

    def _shows_enough(self) -> bool:
        detail = self.taught.detail[::2, ::2] ** 2 * inside(MAP)
        return bool(detail[self._seen].sum() > 0.45 * detail.sum())

    def _agrees(self) -> bool:
        share = self._agreement(self._seen)
        if not self.is_rich:
            return share > 0.88 and (self.tone < 0.012 or (self.tone < 0.09 and self.fill < 1))
        return share > 0.72 or (share > 0.55 and self._agreement(self.clear) > 0.93)

    def _is_clean(self) -> bool:
        weight = self.clear * _inwards()
        # On a card of few marks, wear or a speck stands out as a digit would on a busy one.
        sparseness = 1 - self._busyness
        speck = sparseness * np.interp(self._noise, (0.0015, 0.004), (0.12, 0.5))
        # Nor does noise excuse much there: a small club is nearly a spade.
        most_clash = min(self._most(_MOST_CLASH), _MOST_SPARSE_CLASH + 1.5 * self._busyness)
        return bool(
            self._fine_clash.max() < max(self.most_fine_clash(2.6, 0.15), float(speck))
            and blurred(self.gap.clash * weight, 2).max() < most_clash
            and blurred(self.gap.mismatch * weight, 2).max() < self._most(_MOST_MISMATCH)
        )

    def _same_colours(self) -> bool:
        view, taught = self.view.swatch, self.taught.swatch
        if self._busyness and (view.is_grey or taught.is_grey):
            return True  # A picture in black and white. On a card of few marks, it is black ink.
        # Foil and glare change colours, and show as noise.
        shine = self._busyness * float(np.interp(self._noise, _NOISE[1:], (0, 1)))
        cast, is_vivid, usual_turn, wide_turn, faded = self.hues
        if cast > 1 or usual_turn > 25 + 20 * shine:
            return False
        if shine < 0.3 and (wide_turn > 40 or faded > 0.4):
            return False
        colours = blurred(self.colours, 1)
        if self.is_rich:
            return bool(colours.max() < self._most(_MOST_COLOUR))
        inked = np.minimum(1, 2 * taught.ink / (taught.ink.max() + 1e-6))
        is_near = is_vivid or self.tint < 1
        return is_near and bool((colours * inked).max() < self._most(_MOST_INK_COLOUR))

    @cached_property
    def _busyness(self) -> float:
        """0 for a few symbols, and 1 for a card that is full of pictures or text."""
        return float(np.interp(self._density, (0.33, 0.42), (0, 1)))

    @cached_property
    def _roughly_clear(self) -> Image:
        return roughly(self.clear)

    def _agreement(self, where: Image) -> float:
        return float((self._agreeing & where).sum() / ((self.gap.printed & where).sum() + 1))

    def _most(self, limits: Sequence[float]) -> float:
        return float(np.interp(self._noise, _NOISE, limits))

    @cached_property
    def _noise(self) -> float:
        """Whatever covers a card also drags the fit of the rest a little."""
        least = 0 if (self.clear == self._seen).all() else 0.006
        agreeing = self.gap.mismatch[self._agreeing]
        return max(least, float(quantile(agreeing, 0.5))) if agreeing.size else 0

    @cached_property
    def clear(self) -> Image:
        """What is seen, less what another card or a finger covers."""
        if not self.is_rich or self._agreement(self._seen) > 0.93:
            return self._seen
        return self._seen & ~_covered(self.gap)


def favourite(fits: Sequence[Fit]) -> tuple[Fit, bool]:
    """And whether it is sure: it holds, and beats each look-alike where the two differ."""
    best, beaten = fits[0], set()
    for rival in fits[1:]:
        lead = _lead(best, rival)
        if lead < 0:
            best, beaten = rival, {best}
        elif lead > 0:
            beaten.add(rival)
    rivals = (each for each in fits if each.name != best.name and each not in beaten)
    return best, best.holds() and all(_lead(best, each) > 0 for each in rivals)


def _lead(fit: Fit, rival: Fit) -> float:
    """Above 0 for one, below for the other, and 0 if what is seen favours neither, or both."""
    clear = (fit.clear | rival.clear) & ~fit.taught.softly_blown & ~rival.taught.softly_blown
    leads = [0.0, *_leads_in_print(fit, rival, clear), *_leads_in_ink(fit, rival, roughly(clear))]
    return 0 if min(leads) < 0 < max(leads) else max(leads, key=abs)


def _leads_in_print(fit: Fit, rival: Fit, clear: Image) -> Iterator[float]:
    between = gap(fit.taught, rival.taught, clear)
    if between.fine_clash.max() > 0.07:
        # A third twin, never taught, is nearer to one of them but plainly neither.
        around = cv2.dilate(between.fine_clash, np.ones((7, 7))) > 0.5 * between.fine_clash.max()
        if any(
            each.gap.fine_clash[around].max() < each.most_fine_clash(2, 0.09)
            for each in (fit, rival)
        ):
            yield _margin(*_at(between.fine_clash, fit.gap.clash, rival.gap.clash), 0.07) / 0.25
    if (extra := blurred(between.mismatch, 2)).max() > 0.47:
        yield _margin(*_at(extra, fit.gap.mismatch, rival.gap.mismatch), 0.3) / 0.6


def _leads_in_ink(fit: Fit, rival: Fit, clear: Image) -> Iterator[float]:
    one, other = fit.taught.swatch, rival.taught.swatch
    if (colours := colour_gap(one, other, clear)).max() > 0.3:
        yield _margin(*_at(colours, fit.colours, rival.colours), 0.22) / 0.3
    if fit.hues.is_vivid and rival.hues.is_vivid:
        yield _margin(fit.hues.usual_turn, rival.hues.usual_turn, 14) / 25
    elif tint_gap(one.tint(clear), other.tint(clear)) > 1:
        yield _margin(fit.tint, rival.tint, 0.9) / 1.5
    yield _margin(fit.hues.faded, rival.hues.faded, 0.4) / 0.6
    if not fit.is_rich and tone_gap(one, other, clear) > 0.02:
        yield _margin(fit.tone, rival.tone, 0.03) / 0.05
        yield _margin(fit.fill, rival.fill, 0.9) / 1.5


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
