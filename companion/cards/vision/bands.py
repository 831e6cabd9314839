"""Filters that keep what is printed on a card and drop how it is lit."""

from functools import cache
from typing import Any

import cv2
import numpy as np

from companion.cards.vision.geometry import Image, Size, resized, size_of


def grey(image: Image) -> Image:
    return cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)


def blurred(image: Image, sigma: float) -> Image:
    if sigma <= 0:
        return image
    if sigma < 3:
        side = 2 * round(2.2 * sigma) + 1
        return cv2.GaussianBlur(image, (side, side), sigma)
    width, height = size_of(image)
    half = resized(image, (width // 2, height // 2))
    return cv2.resize(blurred(half, sigma / 2), (width, height))


def band(image: Image, finest: float, widest: float) -> Image:
    floats = image.astype(np.float32, copy=False)
    return blurred(floats, finest) - blurred(floats, widest)


def pattern(grey: Image) -> Image:
    """The print, with the same contrast in glare as in shade. Blank paper stays blank."""
    detail = band(grey, 0.8, 2.5)
    energy = blurred(detail * detail, 5)
    return detail / np.sqrt(energy + (0.2 * cv2.mean(energy)[0] + 1))


@cache
def inside(size: Size) -> Image:
    """1, but 0 on the rim, where a sleeve or the mat may show."""
    rim = round(size[0] / 17)
    return np.pad(np.ones((size[1] - 2 * rim, size[0] - 2 * rim), np.float32), rim)


def unit(image: Image, seen: Image | None = None) -> Image:
    """What is seen of it, or else what is inside the rim, as a vector of length 1."""
    flat = (image * (inside(size_of(image)) if seen is None else seen)).ravel()
    return flat / (float(np.sqrt(flat @ flat)) + 1e-6)


def printed(flat: Image) -> Image:
    """Where there is ink, rather than the grain of a table."""
    light = grey(flat)
    return np.abs(band(light, 0.7, 2.5)) > 0.05 * quantile(light[::4, ::4].ravel(), 0.98) + 1


def trimmed(image: Image, margin: int = 0) -> Image:
    """Its outermost pixels, where the mat may show, give way to those just inside."""
    return framed(image[1:-1, 1:-1], margin + 1, cv2.BORDER_REPLICATE)


def framed(image: Image, width: int, border: int = cv2.BORDER_CONSTANT) -> Image:
    return cv2.copyMakeBorder(image, width, width, width, width, border)


def quantile(values: Image, share: float) -> Any:
    """Of each column. On a card's few values, NumPy's own spends ten times as long setting up."""
    rank = int(share * (len(values) - 1))
    return np.partition(values, rank, axis=0)[rank]
