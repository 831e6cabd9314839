"""Lays a taught card over what is seen: first as a flat rectangle, then as a card that bends."""

from functools import cache
from operator import itemgetter
from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.bands import blurred, inside, likeness, pattern, trimmed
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
)

_MARGIN = 8
_AROUND: Size = (ROUGH[0] + 2 * _MARGIN, ROUGH[1] + 2 * _MARGIN)
_CORNERS = rectangle(ROUGH)
_GRID: Size = (12, 17)
_HOPELESS, _GOOD = 0.4, 0.8


def settle(grey: Image, quad: Quad, taught: Image, *, outlined: bool) -> tuple[Quad, float]:
    """The nearby pose at which a frame looks most like a rough `pattern`, and how like it is."""
    like = 0.0
    for attempt in range(4):
        moved, moved_like = _nudge(grey, quad, taught, alone=outlined and not attempt)
        if moved_like <= like or not is_flat_view(moved):
            break
        far = abs(moved - quad).max() > 0.02 * max(extent(moved))
        quad, like = moved, moved_like
        if not far or like < _HOPELESS or (outlined and like > 0.85):
            break
    return quad, like


def bend(seen: Image, taught: Image, flow: Image | None = None, reach: float = 1.2) -> Image:
    """A smooth field of shifts, as shares of the width, that lays one pattern on another.

    This is Lucas and Kanade's method, with a window too wide to turn one digit into another.
    """
    flow = np.zeros((_GRID[1], _GRID[0], 2), np.float32) if flow is None else flow
    along, down = _slopes(seen)
    xx, xy, yy = (_pooled(each, reach) for each in (along * along, along * down, down * down))
    damping = 0.05 * float((xx + yy).mean()) + 1e-6
    xx, yy = xx + damping, yy + damping
    step = 1.2 / ((xx * yy - xy * xy) * seen.shape[1])
    for _ in range(2):
        difference = seen - bent(taught, flow)
        x, y = _pooled(along * difference, reach), _pooled(down * difference, reach)
        flow = flow + cv2.merge([(yy * x - xy * y) * step, (xx * y - xy * x) * step])
    return flow


def bent(image: Image, flow: Image) -> Image:
    size = size_of(image)
    where = cv2.resize(flow * size[0], size) + _pixels(size)
    return cv2.remap(image, where, cast(Image, None), cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)


def _nudge(grey: Image, quad: Quad, taught: Image, *, alone: bool) -> tuple[Quad, float]:
    """`alone` hides what is around the quad, lest a printed frame slide onto the card's edge."""
    to_frame = mapping(_CORNERS, quad)
    if alone:
        seen = pattern(trimmed(flattened(grey, quad, ROUGH), _MARGIN))
    else:
        seen = pattern(flattened(grey, mapped(rectangle(_AROUND) - _MARGIN, to_frame), _AROUND))
    like, moves = _descend(seen, taught, np.zeros((4, 2)))
    if like < _GOOD:
        _, start = _descend(blurred(seen, 1.5), blurred(taught, 1.5), np.zeros((4, 2)))
        like, moves = max((like, moves), _descend(seen, taught, start), key=itemgetter(0))
    return mapped(_CORNERS + moves, to_frame), like


def _descend(seen: Image, taught: Image, moves: Quad) -> tuple[float, Quad]:
    """Gauss-Newton on the four corners, each tied to where it began: a lone symbol says little."""
    (across, below), (along, down) = _corner_effects(), _slopes(taught)
    slopes = across * along.ravel() + below * down.ravel()
    normal = slopes @ slopes.T
    tie = 0.001 * np.trace(normal) + 1e-3
    inverse = np.linalg.inv(normal + tie * np.eye(8))
    for _ in range(8):
        laid = cv2.warpPerspective(seen, mapping(_CORNERS + moves + _MARGIN, _CORNERS), ROUGH)
        step = inverse @ (slopes @ (laid - taught).ravel() + tie * moves.ravel())
        moves = moves - 1.3 * step.reshape(4, 2)
        if abs(step).max() < 0.06:
            break
    return likeness(laid, taught), moves


@cache
def _corner_effects() -> tuple[NDArray[Any], NDArray[Any]]:
    """How far each pixel moves, in x and in y, for each corner's x and y."""
    pixels = _pixels(ROUGH).reshape(-1, 2)
    nudges = 0.1 * np.eye(8).reshape(8, 4, 2)
    moves = np.array([mapped(pixels, mapping(_CORNERS, _CORNERS + by)) - pixels for by in nudges])
    return moves[..., 0] * 10, moves[..., 1] * 10


def _pooled(values: Image, reach: float) -> Image:
    return cv2.GaussianBlur(cv2.resize(values, _GRID, interpolation=cv2.INTER_AREA), (0, 0), reach)


def _slopes(image: Image) -> tuple[Image, Image]:
    along, down = (cv2.Sobel(image, -1, x, 1 - x, ksize=1, scale=0.5) for x in (1, 0))
    return along * inside(size_of(image)), down * inside(size_of(image))


@cache
def _pixels(size: Size) -> Image:
    return np.dstack(np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size)))
