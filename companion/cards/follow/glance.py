"""A frame made small enough to be watched all the time, and masks of that size."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from companion.cards.vision.geometry import Image, Quad, Size, size_of

_CELLS = 160 * 90
_BLACK = 22
_PALER = 0.6 * np.eye(3) + 0.4 / 3
_LOGS = np.log(np.arange(256, dtype=np.float32) + _BLACK)


def glance_size(frame: Image) -> Size:
    width, height = size_of(frame)
    scale = min(1, (_CELLS / (width * height)) ** 0.5)
    return max(1, round(width * scale)), max(1, round(height * scale))


def glance_at(frame: Image, size: Size) -> Image:
    """Each cell is the mean of 16 pixels, which evens out noise without visiting them all."""
    return cv2.resize(cv2.resize(frame, (2 * size[0], 2 * size[1])), size)


def in_logs(picture: Image) -> Image:
    """A change of light then adds the same to a white card as to a dark mat.

    Colours are made paler first: the little blue that there is in a red mat is mostly noise.
    """
    return cv2.LUT(cv2.transform(picture, _PALER), _LOGS)


def strongest(differences: Image) -> Image:
    """Of the three colours."""
    blue, green, red = cv2.split(np.abs(differences))
    return cv2.max(cv2.max(blue, green), red)


def tint(differences: Image) -> Image:
    """What is left of them once lighter and darker count for nothing."""
    return strongest(cv2.transform(differences, np.eye(3) - 1 / 3))


def edges(logs: Image) -> Image:
    return strongest(cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, _square(1)))


def grown(mask: Image, cells: int) -> Image:
    return cv2.dilate(mask.view(np.uint8), _square(cells)).view(bool)


def worn(mask: Image, cells: int) -> Image:
    return cv2.erode(mask.view(np.uint8), _square(cells)).view(bool)


def without_specks(mask: Image) -> Image:
    return mask & (cv2.boxFilter(mask.view(np.uint8), -1, (5, 5), normalize=False) >= 5)


def patches(mask: Image, least: int = 1) -> Iterator[Image]:
    """Its connected parts, of at least so many cells."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    return (labels == each for each in range(1, count) if stats[each, cv2.CC_STAT_AREA] >= least)


def patches_with(mask: Image, seeds: Image) -> Image:
    """The connected parts of a mask that hold a seed."""
    count, parts = cv2.connectedComponents(mask.view(np.uint8))
    labels = np.asarray(parts, np.int32)
    is_seeded = np.zeros(count, bool)
    is_seeded[labels[seeds & mask]] = True
    return is_seeded.take(labels)


def filled(quads: Iterable[Quad], size: Size) -> Image:
    mask = np.zeros(size[::-1], np.uint8)
    for quad in quads:
        cv2.fillConvexPoly(mask, quad.round().astype(np.int32), (1,))
    return mask.view(bool)


def count_of(mask: Image) -> int:
    return int(np.count_nonzero(mask))


def share(mask: Image, of: Image) -> float:
    return count_of(mask & of) / max(1, count_of(of))


def _square(reach: int) -> Image:
    return np.ones((2 * reach + 1,) * 2, np.uint8)
