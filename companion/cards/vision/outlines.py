"""Proposes card-shaped outlines, from contours under several thresholds."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import combinations_with_replacement
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.bands import quantile
from companion.cards.vision.geometry import (
    Image,
    Quad,
    area,
    extent,
    holds,
    is_flat_view,
    shrunk,
    size_of,
    turned,
)
from companion.cards.vision.sides import quads_along

_WORKING_SIZE = 640
_SMALLEST_SIDE = 28
_LONGEST_SHAPE = 2.4
_MOST_SHAPELESS = 12
_SQUARE = np.ones((3, 3), np.uint8)


class Outlines:
    """Each search costs more than the one before, and is made only when it is asked for."""

    def __init__(self, frame: Image) -> None:
        self._small, self._scale = shrunk(frame, _WORKING_SIZE)
        self._grey = cv2.GaussianBlur(cv2.cvtColor(self._small, cv2.COLOR_BGR2GRAY), (3, 3), 0)
        self._unlike_the_mat = _unlike_the_mat(self._small)
        self._found: list[Quad] = []
        self._shapeless: list[NDArray[Any]] = []

    def plain(self) -> list[Quad]:
        """One threshold is enough on a plain mat. None are given if anything else lies on it."""
        mask = self._unlike_the_mat
        found: list[Quad] = []
        clutter, beyond = 0.0, 0.0
        contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
        for contour in sorted(contours, key=len, reverse=True):
            if found and beyond >= 0.6 * area(found[-1]):
                return []
            rough = _four_corners(contour)
            if rough is not None and (quad := _fitted(rough, contour)) is not None:
                found.append(quad)
            elif _reaches_the_edge(contour, mask):  # The floor or the stand, if no card fits in it.
                beyond = max(beyond, cv2.contourArea(contour))
            else:
                clutter += cv2.contourArea(contour)
        card = min(map(area, found), default=0)
        if clutter >= 0.15 * card or beyond >= 0.6 * card or self._has_a_faint_card(besides=found):
            return []
        return self._in_frame(found)

    def whole(self) -> list[Quad]:
        """The largest first. They may nest: a mat holds cards, and a card holds its picture."""
        return self._in_frame(self._traced(self._masks()))

    def faint(self, free: Image) -> list[Quad]:
        """Those that `whole` missed, as of a white border on a pale table, or the panel in it.

        `free` masks the part of the frame that is still worth searching, at any scale.
        """
        free = cv2.resize(free, size_of(self._small))
        return self._in_frame(self._traced([self._faint_edges & free, _panels(self._small, free)]))

    def broken(self, free: Image, shown: float, least_area: float = 0) -> list[Quad]:
        """From the contours that `whole` and `faint` could make nothing of, if they follow this
        share of an outline."""
        free, found = cv2.resize(free, size_of(self._small)), len(self._found)
        least = least_area * self._scale**2
        large = (each for each in self._shapeless if cv2.contourArea(each) > least)
        left = (each for each in large if free[each[::8, 0, 1], each[::8, 0, 0]].mean() > 128)
        for contour in sorted(left, key=cv2.contourArea, reverse=True)[:_MOST_SHAPELESS]:
            for quad in [each for each in quads_along(contour, shown) if _is_card_shaped(each)][:3]:
                if not _is_the_frame(quad, self._grey) and not _is_among(quad, self._found):
                    self._found.append(quad)
        return self._in_frame(self._found[found:])

    def _traced(self, masks: Iterable[Image]) -> list[Quad]:
        found, boxes = len(self._found), set[tuple[int, ...]]()
        for mask in masks:
            for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
                if not _is_large(contour):
                    continue
                box = tuple(each // 3 for each in cv2.boundingRect(contour))
                if box in boxes:  # Most cards show under most thresholds.
                    continue
                rough = _four_corners(contour)
                if rough is not None and _is_the_frame(rough, mask):
                    continue
                if rough is not None and _is_among(rough, self._found):
                    boxes.add(box)
                elif rough is None or (quad := _fitted(rough, contour)) is None:
                    self._shapeless.append(contour)
                elif not _is_among(quad, self._found):
                    self._found.append(quad)
                    boxes.add(box)
        return self._found[found:]

    def _masks(self) -> Iterator[Image]:
        level, bright = cv2.threshold(self._grey, 0, 255, cv2.THRESH_OTSU)
        yield cv2.morphologyEx(bright, cv2.MORPH_OPEN, _SQUARE)
        for share in (0.6, 1.35):
            mask = cv2.threshold(self._grey, level * share, 255, cv2.THRESH_BINARY)[1]
            yield cv2.morphologyEx(mask, cv2.MORPH_OPEN, _SQUARE)
        yield self._unlike_the_mat
        edges = cv2.Canny(self._grey, 0.35 * level, 0.8 * level)
        yield cv2.morphologyEx(edges, cv2.MORPH_CLOSE, _SQUARE)

    @cached_property
    def _faint_edges(self) -> Image:
        return cv2.morphologyEx(cv2.Canny(self._grey, 12, 36), cv2.MORPH_CLOSE, _SQUARE)

    def _has_a_faint_card(self, besides: Sequence[Quad]) -> bool:
        """Beside a bright card, one of the mat's own shade falls under the threshold."""
        contours = cv2.findContours(self._faint_edges, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
        return any(
            (quad := _four_corners(contour)) is not None
            and not any(holds(each, quad.mean(axis=0)) for each in besides)
            for contour in contours
        )

    def _in_frame(self, quads: Iterable[Quad]) -> list[Quad]:
        return sorted(((quad + 0.5) / self._scale - 0.5 for quad in quads), key=area, reverse=True)


def _panels(small: Image, free: Image) -> Image:
    """Areas of strong colour, each joined to its neighbours across the paler print between."""
    planes = cv2.split(small)
    chroma = (reduce(cv2.max, planes) - reduce(cv2.min, planes)) & free
    level = max(20, 0.55 * quantile(chroma[::8, ::8].ravel(), 0.99))
    vivid = cv2.threshold(chroma, level, 255, cv2.THRESH_BINARY)[1]
    vivid = cv2.morphologyEx(vivid, cv2.MORPH_OPEN, _SQUARE)
    pieces = cv2.findContours(vivid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    panels = np.zeros_like(vivid)
    hulls = [cv2.convexHull(each) for each in pieces if cv2.contourArea(each) > _SMALLEST_SIDE**2]
    for one, other in combinations_with_replacement(hulls[:_MOST_SHAPELESS], 2):
        both = cv2.convexHull(np.vstack([one, other]))
        if cv2.contourArea(both) < 2 * (cv2.contourArea(one) + cv2.contourArea(other)):
            cv2.fillConvexPoly(panels, both, (255,))
    return panels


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


def _is_large(contour: NDArray[Any]) -> bool:
    return len(contour) > 3 * _SMALLEST_SIDE and cv2.contourArea(contour) >= _SMALLEST_SIDE**2


def _is_card_shaped(quad: Quad) -> bool:
    short, long = sorted(extent(quad))
    return is_flat_view(quad) and short > _SMALLEST_SIDE * 0.7 and long < _LONGEST_SHAPE * short


def _four_corners(contour: NDArray[Any]) -> Quad | None:
    if not _is_large(contour):
        return None
    hull = cv2.convexHull(contour)
    if cv2.contourArea(contour) < 0.7 * cv2.contourArea(hull):
        return None
    rough = cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, closed=True), closed=True)
    return rough[:, 0].astype(np.float32) if len(rough) == 4 else None


def _fitted(rough: Quad, contour: NDArray[Any]) -> Quad | None:
    quad = _squared_off(rough, contour[::2, 0].astype(np.float32))
    if quad is None or not _is_card_shaped(quad):
        return None
    return quad if 0.9 < cv2.contourArea(cv2.convexHull(contour)) / area(quad) < 1.1 else None


def _squared_off(rough: Quad, points: NDArray[Any]) -> Quad | None:
    """Corners are round, so they are found where the straight parts of the sides would meet."""
    lines = []
    for start, (dx, dy) in zip(rough, (turned(rough, 1) - rough).tolist(), strict=True):
        along, across = (
            (points - start) @ (np.array([[dx, dy], [dy, -dx]], "f") / (dx**2 + dy**2))
        ).T
        straight = points[(abs(along - 0.5) < 0.4) & (abs(across - 0.02) < 0.06)]
        if len(straight) < 0.15 * max(abs(dx), abs(dy)):
            return None
        vx, vy, x, y = cv2.fitLine(straight, cv2.DIST_L2, 0, 0.01, 0.01).ravel().tolist()
        lines.append((vy, -vx, vx * y - vy * x))
    corners = []
    for (a, b, c), (d, e, f) in zip((lines[-1], *lines), lines, strict=False):
        if abs(sine := a * e - b * d) < 0.1:
            return None
        corners.append(((b * f - c * e) / sine, (c * d - a * f) / sine))
    return np.array(corners, np.float32)


def _is_the_frame(quad: Quad, mask: Image) -> bool:
    return area(quad) > 0.97 * mask.size


def _reaches_the_edge(contour: NDArray[Any], mask: Image) -> bool:
    x, y, width, height = cv2.boundingRect(contour)
    return 0 in (x, y, mask.shape[1] - x - width, mask.shape[0] - y - height)


def _is_among(quad: Quad, others: Sequence[Quad]) -> bool:
    if not others:
        return False
    corners, known = (
        quad.view(np.complex64),
        np.concatenate(others).view(np.complex64).reshape(-1, 4),
    )
    apart = abs(corners[:, None] - known).min(axis=2).max(axis=0)
    return bool(apart.min() < 0.035 * max(cv2.boundingRect(quad)[2:]))
