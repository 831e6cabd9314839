"""Lays a taught card over what is seen: first as a flat rectangle, then as a card that bends."""

from functools import cache
from operator import itemgetter
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.bands import blurred, inside, pattern, trimmed, unit
from companion.cards.vision.geometry import (
    ROUGH,
    Image,
    Quad,
    Size,
    extent,
    flattened,
    is_flat_view,
    mapped,
    mapping,
    rectangle,
    size_of,
    widened,
)

_MARGIN = 8
_AROUND: Size = (ROUGH[0] + 2 * _MARGIN, ROUGH[1] + 2 * _MARGIN)
_CORNERS = rectangle(ROUGH)
_GRID: Size = (12, 17)
_HOPELESS, _GOOD = 0.4, 0.8


def settle(
    grey: Image, quad: Quad, taught: Image, *, outlined: bool, seen: Image | None = None
) -> tuple[Quad, float]:
    """The nearby pose at which a frame looks most like a rough `pattern`, and how like it is."""
    like, seen = 0.0, inside(ROUGH) if seen is None else seen
    for attempt in range(4):
        moved, moved_like = _nudge(grey, quad, taught, seen, alone=outlined and not attempt)
        if moved_like <= like or not is_flat_view(moved):
            break
        far = abs(moved - quad).max() > 0.02 * max(extent(moved))
        quad, like = moved, moved_like
        if not far or like < _HOPELESS or (outlined and like > 0.85):
            break
    return quad, like


class Bender:
    """Lays patterns on the one that is seen, by smooth fields of shifts, as shares of the width.

    This is Lucas and Kanade's method, with a window too wide to turn one digit into another.
    """

    def __init__(self, view: Image, seen: Image, reach: float) -> None:
        self._view, self._seen, self._reach = view, seen, reach
        self._unit = unit(view, seen)
        along, down = self._slopes = _slopes(view, seen)
        xx, xy, yy = self._pooled(along * along, along * down, down * down)
        damping = 0.05 * cv2.mean(xx + yy)[0] + 1e-6
        xx, yy = xx + damping, yy + damping
        step = 1.2 / ((xx * yy - xy * xy) * view.shape[1])
        self._inverse = xx * step, xy * step, yy * step

    def bend(self, taught: Image, flow: Image | None, steps: int) -> tuple[float, Image]:
        """How alike they then are, from 0 if unrelated to 1, and the field."""
        xx, xy, yy = self._inverse
        laid = taught if flow is None else bent(taught, flow)
        flow = np.zeros((_GRID[1], _GRID[0], 2), np.float32) if flow is None else flow
        for _ in range(steps):
            difference = self._view - laid
            x, y = self._pooled(*(slope * difference for slope in self._slopes))
            flow = flow + cv2.merge([yy * x - xy * y, xx * y - xy * x])
            laid = bent(taught, flow)
        return float(self._unit @ unit(laid, self._seen)), flow

    def _pooled(self, *planes: Image) -> list[Image]:
        down, across = _pooling(size_of(self._view), self._reach)
        return [down @ each @ across for each in planes]


def bent(image: Image, flow: Image) -> Image:
    size = size_of(image)
    x, y = (
        cv2.scaleAdd(cv2.resize(shift, size), size[0], place)
        for shift, place in zip(cv2.split(flow), _pixels(size), strict=True)
    )
    return cv2.remap(image, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)


def _nudge(
    grey: Image, quad: Quad, taught: Image, seen: Image, *, alone: bool
) -> tuple[Quad, float]:
    """`alone` hides what is around the quad, lest a printed frame slide onto the card's edge."""
    if alone:
        view = pattern(trimmed(flattened(grey, quad, ROUGH), _MARGIN))
    else:
        view = pattern(flattened(grey, widened(quad, ROUGH, _MARGIN), _AROUND))
    like, moves = _descend(view, taught, seen, np.zeros((4, 2)))
    if like < _GOOD:
        _, start = _descend(blurred(view, 1.5), blurred(taught, 1.5), seen, np.zeros((4, 2)))
        like, moves = max((like, moves), _descend(view, taught, seen, start), key=itemgetter(0))
    return mapped(_CORNERS + moves, mapping(_CORNERS, quad)), like


def _descend(view: Image, taught: Image, seen: Image, moves: Quad) -> tuple[float, Quad]:
    """Gauss-Newton on the four corners, each tied to where it began: a lone symbol says little."""
    (across, below), (along, down) = _corner_effects(), _slopes(taught, seen)
    slopes = across * along.ravel() + below * down.ravel()
    normal = slopes @ slopes.T
    tie = 0.001 * np.trace(normal) + 1e-3
    inverse = np.linalg.inv(normal + tie * np.eye(8))
    for _ in range(8):
        laid = cv2.warpPerspective(view, mapping(_CORNERS + moves + _MARGIN, _CORNERS), ROUGH)
        step = inverse @ (slopes @ (laid - taught).ravel() + tie * moves.ravel())
        moves = moves - 1.3 * step.reshape(4, 2)
        if abs(step).max() < 0.1:
            break
    return float(unit(laid, seen) @ unit(taught, seen)), moves


@cache
def _corner_effects() -> tuple[NDArray[Any], NDArray[Any]]:
    """How far each pixel moves, in x and in y, for each corner's x and y."""
    pixels = np.dstack(_pixels(ROUGH)).reshape(-1, 2)
    nudges = 0.1 * np.eye(8).reshape(8, 4, 2)
    moves = np.array([mapped(pixels, mapping(_CORNERS, _CORNERS + by)) - pixels for by in nudges])
    return moves[..., 0] * 10, moves[..., 1] * 10


@cache
def _pooling(size: Size, reach: float) -> tuple[Image, Image]:
    """Two matrices, one for each side of a picture, that shrink it to `_GRID` and blur it."""
    across, down = (
        cv2.GaussianBlur(
            cv2.resize(np.eye(side, dtype=np.float32), (cells, side), interpolation=cv2.INTER_AREA),
            (0, 1),
            reach,
        )
        for side, cells in zip(size, _GRID, strict=True)
    )
    return down.T.copy(), across


def _slopes(image: Image, seen: Image) -> tuple[Image, Image]:
    along, down = (cv2.Sobel(image, -1, x, 1 - x, ksize=1, scale=0.5) for x in (1, 0))
    return along * seen, down * seen


@cache
def _pixels(size: Size) -> tuple[Image, ...]:
    return tuple(np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size)))
