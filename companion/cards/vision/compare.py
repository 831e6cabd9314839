"""Where, and by how much, two pictures of cards differ once they are laid on each other."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.bands import band, blurred, grey, inside
from companion.cards.vision.geometry import FINE, MAP, ROUGH, Image, resized

_CORE = np.s_[12 : FINE[1] - 12 : 2, 12 : FINE[0] - 12 : 2]
_CURVATURE = np.array([[1, -2, 1]], np.float32)
_OPPONENTS = np.array([[0, -0.71, 0.71], [0.82, -0.41, -0.41], [0.33, 0.33, 0.33]])
_WHITE = 245


class Print:
    """One picture of `FINE` size, in the forms in which it is compared."""

    def __init__(self, picture: Image) -> None:
        self.picture = picture
        self._grey = grey(picture)
        self._half = resized(picture, MAP)
        self._small = resized(self._half, ROUGH)
        self.detail = band(self._grey, 0.9, 3)

    @cached_property
    def sharpness(self) -> float:
        core = self.detail[_CORE]
        return float(-(cv2.Laplacian(self.detail, -1)[_CORE] * core).sum() / ((core**2).sum() + 1))

    @cached_property
    def boldness(self) -> Image:
        """The contrast of large shapes nearby."""
        return blurred(band(grey(self._half), 1.5, 4) ** 2, 2)

    @cached_property
    def blown(self) -> Image:
        """Glare that has left nothing to see. Paper that is white all over is not glare."""
        white = (np.maximum.reduce(cv2.split(self._half)) >= _WHITE).astype(np.uint8)
        if not 0 < white.mean() < 0.45:
            return np.zeros_like(white, bool)
        return cv2.dilate(cv2.erode(white, np.ones((5, 5))), np.ones((7, 7))) > 0

    @cached_property
    def ink(self) -> Image:
        """How much darker than the paper nearby. A shadow across the card is not ink."""
        small, square = self._small[3:-3, 3:-3], np.ones((13, 13))
        paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, square, borderType=cv2.BORDER_REPLICATE)
        held = 1 - (small + np.float32(8)) / (paper + np.float32(8))
        return np.pad(blurred(_summed(held), 1), 3)

    @cached_property
    def colour(self) -> Image:
        """Red against green, blue against yellow, and lightness, each less its surroundings'."""
        white = np.percentile(self._small[4:-4:2, 4:-4:2].reshape(-1, 3), 90, axis=0)
        logs = np.log(self._small / (white.astype(np.float32) + 1) + np.float32(0.14))
        opposed, mask = cv2.transform(logs, _OPPONENTS), cv2.merge([inside(ROUGH)] * 3)
        light = blurred(opposed * mask, 10) / blurred(mask, 10)
        return blurred((opposed - light) * mask, 0.8)

    @property
    def is_grey(self) -> bool:
        return float(abs(self.colour[..., :2]).max()) < 0.01


class Gap(NamedTuple):
    """Maps of `MAP` size."""

    mismatch: Image
    """0 for the same print, about 1 for unrelated prints."""
    printed: Image
    """There is detail here, in one picture or the other."""
    clash: Image
    """The mismatch where both have detail. A speck, a glint or a shadow's edge is in one only."""
    fine_clash: Image
    """The clash in small print. Beside a large shape, it may be wear."""


def gap(one: Print, other: Print, seen: Image) -> Gap:
    sharp, soft = sorted((one, other), key=lambda each: -each.sharpness)
    a, b = _softened(sharp.detail, soft.detail), soft.detail
    aa, bb, ab = (blurred(resized(each, MAP), 0.75) for each in (a * a, b * b, a * b))
    to_a, to_b = _gain(aa, seen), _gain(bb, seen)
    aa, bb, ab = aa * to_a, bb * to_b, ab * np.sqrt(to_a * to_b)
    energy = aa + bb
    mismatch = (energy - 2 * ab) / (energy + 0.6) * seen
    around_a, around_b = blurred(aa, 1.2) + 0.01, blurred(bb, 1.2) + 0.01
    clash = mismatch * np.sqrt(np.minimum(around_a, around_b) / np.maximum(around_a, around_b))
    bold = sharp.boldness * to_a + soft.boldness * to_b
    return Gap(mismatch, (energy > 0.4) & seen, clash, clash / (1 + bold / (energy + 0.6)))


def tone_gap(one: Print, other: Print, seen: Image) -> float:
    """Light and dark over wider areas than `detail` sees: a shape that is hatched, or empty."""
    mask = _rough(seen)
    a, b = one.ink[mask], other.ink[mask]
    return 1 - float(a @ b / (np.sqrt((a @ a) * (b @ b)) + 1e-6))


def colour_gap(one: Print, other: Print, seen: Image) -> Image:
    """A map of `ROUGH` size, on the scale of `Gap.mismatch`. Paler counts less than another hue."""
    mask = _rough(seen)
    (*hues_a, light_a), (*hues_b, light_b) = cv2.split(one.colour), cv2.split(other.colour)
    a, b = ((red + 1j * blue) * mask for red, blue in (hues_a, hues_b))
    power_a, power_b = (float((abs(each) ** 2).sum() / (mask.sum() + 1)) + 1e-4 for each in (a, b))
    gain = min(1.5, max(0.67, (power_b / power_a) ** 0.25))
    a, b = a * gain, b / gain
    # Near black, and under glare, a camera's colours mean little.
    doubtful = 0.06 * (light_a**2 + light_b**2) + 0.2 * (light_a - light_b) ** 2
    floor = (power_a * power_b) ** 0.5 + 0.003 + doubtful
    apart = abs(a - b) ** 2 - 0.5 * (abs(a) - abs(b)) ** 2
    return apart / (abs(a) ** 2 + abs(b) ** 2 + floor)


def _gain(energy: Image, seen: Image) -> Image:
    """What brings a picture's contrast to about 1, in glare as in shade."""
    overall = cv2.mean(energy, seen.view(np.uint8))[0]
    return 1 / (blurred(energy * seen, 4) + (overall + 0.5))


def _softened(sharp: Image, soft: Image) -> Image:
    """The sharper picture, given the blur of the softer one, which may be a smear."""
    smooth = blurred(sharp, 1)
    parts = [sharp, cv2.filter2D(smooth, -1, _CURVATURE), cv2.filter2D(smooth, -1, _CURVATURE.T)]
    rows = np.array([part[_CORE].ravel() for part in parts])
    own, *blurs = np.linalg.solve(rows @ rows.T + np.eye(3), rows @ soft[_CORE].ravel())
    across, down = (min(4, max(0, float(each / max(own, 1e-3)))) for each in blurs)
    return cv2.scaleAdd(parts[1], across, cv2.scaleAdd(parts[2], down, sharp))


def _rough(seen: Image) -> Image:
    return cv2.erode(seen[::2, ::2].astype(np.uint8), np.ones((3, 3))) > 0


def _summed(colours: Image) -> Image:
    return cv2.transform(colours, np.ones((1, 3)))
