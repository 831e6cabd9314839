"""Where, and by how much, two pictures of cards differ once they are laid on each other."""

from functools import cached_property
from typing import NamedTuple, Self

import cv2
import numpy as np

from companion.cards.vision.bands import band, blurred, grey, inside
from companion.cards.vision.colours import Swatch
from companion.cards.vision.geometry import FINE, MAP, ROUGH, Image, resized

_CORE = np.s_[12 : FINE[1] - 12 : 2, 12 : FINE[0] - 12 : 2]
_CURVATURE = np.array([[1, -2, 1]], np.float32)
_WHITE = 245


class Print:
    """One picture of `FINE` size, in the forms in which it is compared."""

    def __init__(self, light: Image, half: Image) -> None:
        """Its colours are needed only at `MAP` size."""
        self.half, self.swatch = half, Swatch(resized(half, ROUGH))
        self.detail = band(light, 0.9, 3)

    @classmethod
    def of(cls, picture: Image) -> Self:
        return cls(grey(picture), resized(picture, MAP))

    @cached_property
    def sharpness(self) -> float:
        core = self.detail[_CORE].ravel()
        return float(-cv2.Laplacian(self.detail, -1)[_CORE].ravel() @ core / (core @ core + 1))

    @cached_property
    def curvatures(self) -> tuple[Image, Image]:
        """What a little blur adds to `detail`: across, and down."""
        smooth = blurred(self.detail, 1)
        return cv2.filter2D(smooth, -1, _CURVATURE), cv2.filter2D(smooth, -1, _CURVATURE.T)

    @cached_property
    def boldness(self) -> Image:
        """The contrast of large shapes nearby."""
        return blurred(band(grey(self.half), 1.5, 4) ** 2, 2)

    @cached_property
    def shapes(self) -> tuple[Image, Image]:
        """Masks of what its bold lines enclose, and of the paper just around them."""
        darkness = -self.detail[::2, ::2] * inside(MAP)
        lines = (darkness > 0.25 * darkness.max()).astype(np.uint8)
        contours = cv2.findContours(lines, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        filled = cv2.drawContours(lines, contours, -1, (1,), cv2.FILLED)
        within = cv2.erode(filled, np.ones((7, 7)))
        near, touching = cv2.dilate(within, np.ones((19, 19))), cv2.dilate(filled, np.ones((5, 5)))
        return within, cv2.subtract(near, touching)

    @cached_property
    def blown(self) -> Image:
        """Glare that has left nothing to see. Paper that is white all over is not glare."""
        white = cv2.bitwise_not(cv2.inRange(self.half, np.zeros(3), np.full(3, _WHITE - 1.0)))
        if not 0 < cv2.countNonZero(white) < 0.45 * white.size:
            return np.zeros_like(white, bool)
        return cv2.dilate(cv2.erode(white, np.ones((5, 5))), np.ones((7, 7))) > 0

    @cached_property
    def softly_blown(self) -> Image:
        """For a taught picture, which may be a scan: there, white with a crisp edge is paper."""
        if not self.blown.any():
            return self.blown
        edge = (cv2.dilate(self.blown.view(np.uint8), np.ones((3, 3))) > 0) & ~self.blown
        is_crisp = np.count_nonzero(grey(self.half)[edge] < 190) > 0.6 * edge.sum()
        return self.blown & (not is_crisp)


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
    a, b = _softened(sharp, soft.detail), soft.detail
    aa, bb, ab = (blurred(resized(each, MAP), 0.75) for each in (a * a, b * b, a * b))
    to_a, to_b = _gain(aa, seen), _gain(bb, seen)
    aa, bb, ab = aa * to_a, bb * to_b, ab * np.sqrt(to_a * to_b)
    energy = aa + bb
    mismatch = (energy - 2 * ab) / (energy + 0.6) * seen
    around_a, around_b = blurred(aa, 1.2) + 0.01, blurred(bb, 1.2) + 0.01
    clash = mismatch * np.sqrt(np.minimum(around_a, around_b) / np.maximum(around_a, around_b))
    bold = sharp.boldness * to_a + soft.boldness * to_b
    return Gap(mismatch, (energy > 0.4) & seen, clash, clash / (1 + bold / (energy + 0.6)))


def fill_gap(view: Print, taught: Print, seen: Image) -> float:
    """Above 1 if the shapes are hatched or tinted in one picture, and empty in the other."""
    within, around = (each * seen for each in taught.shapes)
    if min(within.sum(), around.sum()) < 60:
        return 0
    fills = (
        1 - (cv2.mean(each.half, within)[1] + 1) / (cv2.mean(each.half, around)[1] + 1)
        for each in (view, taught)
    )
    emptier, fuller = sorted(fills)
    return (fuller - emptier) / (0.03 + 0.35 * abs(fuller) + 0.8 * abs(emptier))


def _gain(energy: Image, seen: Image) -> Image:
    """What brings a picture's contrast to about 1, in glare as in shade."""
    overall = cv2.mean(energy, seen.view(np.uint8))[0]
    return 1 / (blurred(energy * seen, 4) + (overall + 0.5))


def _softened(sharp: Print, soft: Image) -> Image:
    """The sharper picture, given the blur of the softer one, which may be a smear."""
    parts = [sharp.detail, *sharp.curvatures]
    rows = np.array([part[_CORE].ravel() for part in parts])
    own, *blurs = np.linalg.solve(rows @ rows.T + np.eye(3), rows @ soft[_CORE].ravel())
    across, down = (min(4, max(0, float(each / max(own, 1e-3)))) for each in blurs)
    return cv2.scaleAdd(parts[1], across, cv2.scaleAdd(parts[2], down, sharp.detail))
