"""Proposes card-shaped outlines, from contours under several thresholds."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.geometry import (
    Image,
    Quad,
    area,
    extent,
    holds,
    is_flat_view,
    shrunk,
    turned,
)

_WORKING_SIZE = 640
_SMALLEST_SIDE = 28
_LONGEST_SHAPE = 2.4
_SQUARE = np.ones((3, 3), np.uint8)


def outlines(frame: Image) -> list[Quad]:
    """The largest first. They may nest: a mat holds cards, and a card holds its picture."""
    small, scale = shrunk(frame, _WORKING_SIZE)
    found: list[Quad] = []
    for mask in _masks(small):
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            rough = _four_corners(contour)
            if rough is None or _is_the_frame(rough, mask) or _is_among(rough, found):
                continue
            if (quad := _fitted(rough, contour)) is not None and not _is_among(quad, found):
                found.append(quad)
    return sorted(((quad + 0.5) / scale - 0.5 for quad in found), key=area, reverse=True)


def plain_outlines(frame: Image) -> list[Quad]:
    """One threshold is enough on a plain mat. None are given if anything else lies on it."""
    small, scale = shrunk(frame, _WORKING_SIZE)
    mask = _unlike_the_mat(small)
    found, clutter, beyond = [], 0.0, 0.0
    for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        rough = _four_corners(contour)
        if rough is not None and (quad := _fitted(rough, contour)) is not None:
            found.append(quad)
        elif _reaches_the_edge(contour, mask):  # The floor or the stand, if no card fits in it.
            beyond = max(beyond, cv2.contourArea(contour))
        else:
            clutter += cv2.contourArea(contour)
    card = min(map(area, found), default=0)
    if clutter >= 0.15 * card or beyond >= 0.6 * card or _has_a_faint_card(small, besides=found):
        return []
    return [(quad + 0.5) / scale - 0.5 for quad in found]


def _has_a_faint_card(small: Image, besides: Sequence[Quad]) -> bool:
    """Beside a bright card, one of the mat's own shade falls under the threshold."""
    edges = cv2.morphologyEx(cv2.Canny(_soft_grey(small), 12, 36), cv2.MORPH_CLOSE, _SQUARE)
    return any(
        (quad := _four_corners(contour)) is not None
        and not any(holds(each, quad.mean(axis=0)) for each in besides)
        for contour in cv2.findContours(edges, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    )


def _soft_grey(small: Image) -> Image:
    return cv2.GaussianBlur(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), (3, 3), 0)


def _masks(small: Image) -> Iterator[Image]:
    grey = _soft_grey(small)
    level, bright = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)
    yield cv2.morphologyEx(bright, cv2.MORPH_OPEN, _SQUARE)
    for share in (0.6, 1.35):
        mask = cv2.threshold(grey, level * share, 255, cv2.THRESH_BINARY)[1]
        yield cv2.morphologyEx(mask, cv2.MORPH_OPEN, _SQUARE)
    yield _unlike_the_mat(small)
    edges = cv2.Canny(grey, 0.35 * level, 0.8 * level)
    yield cv2.morphologyEx(edges, cv2.MORPH_CLOSE, _SQUARE)


def _unlike_the_mat(small: Image) -> Image:
    """The mat is taken to have the picture's median colour."""
    mat = np.median(small[::16, ::16].reshape(-1, 3), axis=0)
    apart = [
        cv2.absdiff(plane, np.full_like(plane, level))
        for plane, level in zip(cv2.split(small), mat, strict=True)
    ]
    distance = cv2.blur(reduce(cv2.max, apart), (3, 3))
    level = cv2.threshold(distance, 0, 255, cv2.THRESH_OTSU)[0]
    return cv2.threshold(distance, 0.6 * level, 255, cv2.THRESH_BINARY)[1]


def _four_corners(contour: NDArray[Any]) -> Quad | None:
    covered = cv2.contourArea(contour) if len(contour) > 3 * _SMALLEST_SIDE else 0
    if covered < _SMALLEST_SIDE**2:
        return None
    hull = cv2.convexHull(contour)
    if covered < 0.7 * cv2.contourArea(hull):
        return None
    rough = cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, closed=True), closed=True)
    return rough[:, 0].astype(np.float32) if len(rough) == 4 else None


def _fitted(rough: Quad, contour: NDArray[Any]) -> Quad | None:
    quad = _squared_off(rough, contour[:, 0].astype(np.float32))
    if quad is None or not is_flat_view(quad):
        return None
    short, long = sorted(extent(quad))
    fits = 0.9 < cv2.contourArea(cv2.convexHull(contour)) / area(quad) < 1.1
    return quad if fits and long < _LONGEST_SHAPE * short else None


def _squared_off(rough: Quad, points: NDArray[Any]) -> Quad | None:
    """Corners are round, so they are found where the straight parts of the sides would meet."""
    lines = []
    for start, (dx, dy) in zip(rough, turned(rough, 1) - rough, strict=True):
        along, across = ((points - start) @ np.array([[dx, dy], [dy, -dx]]) / (dx**2 + dy**2)).T
        straight = points[(abs(along - 0.5) < 0.4) & (abs(across - 0.02) < 0.06)]
        if len(straight) < 0.3 * max(abs(dx), abs(dy)):
            return None
        vx, vy, x, y = cv2.fitLine(straight, cv2.DIST_L2, 0, 0.01, 0.01).ravel()
        lines.append((vy, -vx, vx * y - vy * x))
    meetings = np.cross(np.roll(lines, 1, axis=0), lines)
    if abs(meetings[:, 2]).min() < 0.1:
        return None
    return (meetings[:, :2] / meetings[:, 2:]).astype(np.float32)


def _is_the_frame(quad: Quad, mask: Image) -> bool:
    return area(quad) > 0.97 * mask.size


def _reaches_the_edge(contour: NDArray[Any], mask: Image) -> bool:
    x, y, width, height = cv2.boundingRect(contour)
    return 0 in (x, y, mask.shape[1] - x - width, mask.shape[0] - y - height)


def _is_among(quad: Quad, others: Sequence[Quad]) -> bool:
    if not others:
        return False
    apart = np.abs(quad[:, None] - np.array(others)[:, None]).max(axis=3).min(axis=2).max(axis=1)
    return bool(apart.min() < 0.03 * np.ptp(quad, axis=0).max())
