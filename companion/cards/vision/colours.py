"""Whether two pictures of a card have the same colours, whatever the light that each was in.

A colour is a complex number: its angle is the hue, and its length is how vivid it is. It is always
measured against the card's own paper, which a lamp tints just as it tints the ink.
"""

from functools import cache, cached_property
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.bands import blurred, framed, inside, quantile
from companion.cards.vision.geometry import ROUGH, Image

_OPPONENTS = np.array([[0, -0.71, 0.71], [0.82, -0.41, -0.41], [0.33, 0.33, 0.33]], np.float32)
_NEARBY = np.ones((13, 13), np.uint8)
_VIVID = 0.15
_WARM = np.exp(-1.16j)
"""The hue of a filament lamp. Daylight is opposite, and few lamps stray far to either side."""


class Swatch:
    """One picture of `ROUGH` size, in the forms in which its colours are compared."""

    def __init__(self, picture: Image) -> None:
        self.picture = picture

    @cached_property
    def absorbed(self) -> Image:
        """What ink takes from the paper nearby, in `_OPPONENTS`. A shadow is not ink."""
        small = self.picture[3:-3, 3:-3]
        paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, _NEARBY, borderType=cv2.BORDER_REPLICATE)
        held = 1 - (small + np.float32(8)) / (paper + np.float32(8))
        return framed(blurred(cv2.transform(held, _OPPONENTS), 1), 3)

    @property
    def ink(self) -> Image:
        return self.absorbed[..., 2]

    def tint(self, seen: Image) -> complex:
        """The colour of all its ink together, be the lines thin or thick. Black is about 0."""
        red, blue, dark = ((self.ink * seen) ** 2).ravel() @ self.absorbed.reshape(-1, 3)
        return complex(red, blue) / (float(dark) + 1e-6)

    @cached_property
    def is_coloured(self) -> Image:
        """Where the ink is surely not black, which cameras tint as they please."""
        red, blue, dark = cv2.split(self.absorbed)
        return cv2.magnitude(red, blue) > 0.3 * dark + 0.04

    @cached_property
    def contrasts(self) -> Image:
        """Red against green, blue against yellow, and lightness, each less its surroundings'."""
        white = quantile(self.picture[4:-4:2, 4:-4:2].reshape(-1, 3), 0.9).astype(np.float32)
        levels = cv2.transform(self.picture.astype(np.float32), np.diag(1 / (white + 1)))
        opposed = cv2.transform(np.log(levels + np.float32(0.14)), _OPPONENTS)
        mask, weight = _rimless()
        return blurred((opposed - blurred(opposed * mask, 10) / weight) * mask, 0.8)

    @cached_property
    def is_grey(self) -> bool:
        return float(abs(self.contrasts[..., :2]).max()) < 0.01


class Hues(NamedTuple):
    """How the areas of colour differ, once each picture is balanced on the same white."""

    cast: float
    """Between the two whites. Above 1, no lamp explains it: the paper is of another colour."""
    is_vivid: bool
    """Enough is vivid in both for a turn to be measured."""
    usual_turn: float
    """In degrees, over what is vivid in both."""
    wide_turn: float
    """The same, for the tenth that differs most."""
    faded: float
    """The share of what is very vivid in one that is black, grey or white in the other."""


def hues(one: Swatch, other: Swatch, seen: Image) -> Hues:
    if not seen.any():
        return Hues(0, False, 0, 0, 0)
    samples = np.flatnonzero(seen)[::2]
    a, b = (
        blurred(each.picture, 0.8).reshape(-1, 3).T.take(samples, axis=1) + np.float32(1)
        for each in (one, other)
    )
    pale_a, pale_b = a.min(axis=0), b.min(axis=0)
    paleness = np.minimum(pale_a / pale_a.mean(), pale_b / pale_b.mean())
    paper = (paleness >= quantile(paleness, 0.88)).astype(np.float32)
    white_a, white_b = (each @ paper / paper.sum() for each in (a, b))
    cast = complex(*_OPPONENTS[:2] @ np.log(white_a / white_b)) / _WARM
    a, b = _chroma(a / white_a[:, None]), _chroma(b / white_b[:, None])
    duller, brighter = np.minimum(abs(a), abs(b)), np.maximum(abs(a), abs(b))
    turns = abs(np.angle((a * b.conj())[duller > _VIVID], deg=True))
    # A few pixels say nothing: they are the fringes of black print.
    few = 0.005 * seen.size
    is_vivid = len(turns) > few
    usual, wide = (quantile(turns, each) if is_vivid else 0 for each in (0.5, 0.9))
    strong = brighter > 2 * _VIVID
    faded = (strong & (duller < 0.3 * brighter)).sum() / (strong.sum() + few)
    unlikely = float(np.hypot(cast.real / 0.8, cast.imag / 0.45))
    return Hues(unlikely, is_vivid, usual, wide, float(faded))


def tint_gap(one: complex, other: complex) -> float:
    """Above 1 for two inks. Paler counts less than another hue, and near black neither counts."""
    duller, brighter = sorted((abs(one), abs(other)))
    turn = max(0, abs(one - other) ** 2 - (brighter - duller) ** 2) ** 0.5
    return float(
        max(
            turn / (0.13 + 0.35 * (duller * brighter) ** 0.5),
            (brighter - duller) / (0.15 + 0.45 * brighter),
        )
    )


def tone_gap(one: Swatch, other: Swatch, seen: Image) -> float:
    """Light and dark over wide areas: a shape that is hatched, or empty."""
    a, b = one.ink[seen], other.ink[seen]
    return 1 - float(a @ b / (np.sqrt((a @ a) * (b @ b)) + 1e-6))


def colour_gap(one: Swatch, other: Swatch, seen: Image) -> Image:
    """A map, on the scale of `Gap.mismatch`, in which one symbol of another colour stands out."""
    (red_a, blue_a, light_a), (red_b, blue_b, light_b) = (
        cv2.split(each.contrasts) for each in (one, other)
    )
    a: Image
    b: Image
    a, b = cv2.magnitude(red_a, blue_a) * seen, cv2.magnitude(red_b, blue_b) * seen
    power_a, power_b = (float((each * each).sum() / (seen.sum() + 1)) + 1e-4 for each in (a, b))
    gain = min(1.5, max(0.67, (power_b / power_a) ** 0.25))
    a, b = a * gain, b / gain
    # Near black, and under glare, a camera's colours mean little.
    doubtful = 0.06 * (light_a**2 + light_b**2) + 0.2 * (light_a - light_b) ** 2
    floor = (power_a * power_b) ** 0.5 + 0.003 + doubtful
    both = a * a + b * b
    apart = both - 2 * (red_a * red_b + blue_a * blue_b) * seen - 0.5 * (a - b) ** 2
    return apart / (both + floor)


def _chroma(planes: Image) -> Image:
    red, blue = _OPPONENTS[:2] @ planes / (planes.max(axis=0) + 0.2)
    return red + 1j * blue


@cache
def _rimless() -> tuple[Image, Image]:
    mask = cv2.merge([inside(ROUGH)] * 3)
    return mask, blurred(mask, 10)
