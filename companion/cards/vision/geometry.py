"""Quadrilaterals in a picture, and the flat rectangles that they are views of."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Image: TypeAlias = NDArray[Any]
"""Rows of BGR bytes, or of one float a pixel."""
Quad: TypeAlias = NDArray[Any]
"""Four corners, clockwise on screen. Once a card is named, its own top left comes first."""
Size: TypeAlias = tuple[int, int]

# Whatever its shape, a card is compared upright at these sizes.
FINE: Size = (192, 272)
MAP: Size = (96, 136)
ROUGH: Size = (48, 68)


def size_of(image: Image) -> Size:
    return image.shape[1], image.shape[0]


def rectangle(size: Size) -> Quad:
    """The outer edges of the pixels, whose centres are at whole numbers."""
    width, height = size
    return np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - 0.5


def mapping(source: Quad, target: Quad) -> NDArray[Any]:
    return cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))


def mapped(points: NDArray[Any], matrix: NDArray[Any]) -> NDArray[Any]:
    return cv2.perspectiveTransform(points.astype(np.float32)[None], matrix)[0]


def turned(quad: Quad, quarters: int) -> Quad:
    return quad[np.arange(quarters, quarters + 4) % 4]


def sides(quad: Quad) -> NDArray[Any]:
    return np.hypot(*(turned(quad, 1) - quad).T)


def extent(quad: Quad) -> tuple[float, float]:
    """Width and height, as seen."""
    top, right, bottom, left = sides(quad)
    return float(top + bottom) / 2, float(left + right) / 2


def area(quad: Quad) -> float:
    return cv2.contourArea(quad.astype(np.float32))


def widened(quad: Quad, size: Size, margin: float) -> Quad:
    """With a margin all round, in the pixels of its flat view at this size."""
    outer = rectangle(size) + margin * np.sign(rectangle(size))
    return mapped(outer, mapping(rectangle(size), quad))


def bordered(panel: Quad, share: float) -> Quad:
    """With a border of this share of its shorter side. Below 0, it loses one."""
    width, height = map(round, extent(panel))
    return widened(panel, (width, height), share * min(width, height))


def share_inside(quad: Quad, other: Quad) -> float:
    common, _ = cv2.intersectConvexConvex(np.asarray(quad, "f"), np.asarray(other, "f"))
    return common and common / max(area(quad), 1)


def overlap(one: Quad, other: Quad) -> float:
    """The share of the smaller that lies in the larger."""
    share = share_inside(one, other)
    return share and max(share, share_inside(other, one))


def holds(quad: Quad, point: NDArray[Any]) -> bool:
    return cv2.pointPolygonTest(np.asarray(quad, "f"), point.tolist(), measureDist=False) > 0


def squareness(quad: Quad) -> float:
    """The sine of the worst corner: 1 for a rectangle, and below 0 if it is mirrored or folded."""
    edges = (turned(quad, 1) - quad) @ (1, 1j)
    return float(np.sin(np.angle(turned(edges, 1) * edges.conj())).min())


def is_flat_view(quad: Quad) -> bool:
    """A rectangle could look like this, face up, from a camera that is above the table."""
    lengths = sides(quad)
    if not (lengths.min() > 8 and lengths.max() < 10_000):
        return False
    return squareness(quad) > 0.7 and bool((lengths / turned(lengths, 2)).max() < 1.7)


def shrunk(image: Image, longest: int) -> tuple[Image, float]:
    """No larger than this, and the scale that it took."""
    scale = longest / max(image.shape[:2])
    if scale >= 1:
        return image, 1
    width, height = size_of(image)
    return resized(image, (max(1, round(width * scale)), max(1, round(height * scale)))), scale


def resized(image: Image, size: Size) -> Image:
    """Halving is quick and does not alias. Nor does the last step, in a picture of card size."""
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        height, width = image.shape[0] // 2, image.shape[1] // 2
        image = cv2.resize(image, (width, height), interpolation=cv2.INTER_LINEAR)
    is_fine = 1.15 * size[0] < image.shape[1] < 500 and size[0] > MAP[0]
    way = cv2.INTER_AREA if is_fine else cv2.INTER_LINEAR
    return image if size_of(image) == size else cv2.resize(image, size, interpolation=way)


def flattened(image: Image, quad: Quad, size: Size) -> Image:
    """What lies in the quad, seen square on."""
    finer = min(4, max(1, round(max(extent(quad)) / max(size) + 0.35)))
    large = size[0] * finer, size[1] * finer
    matrix = mapping(quad, rectangle(large))
    flat = cv2.warpPerspective(image, matrix, large, borderMode=cv2.BORDER_REPLICATE)
    return flat if finer == 1 else cv2.resize(flat, size, interpolation=cv2.INTER_AREA)


def outside(size: Size, quads: Iterable[Quad]) -> Image:
    """A mask of all but these, and their edges."""
    mask = np.full(size[::-1], 255, np.uint8)
    for quad in quads:
        centre = quad.mean(axis=0)
        cv2.fillConvexPoly(mask, (centre + 1.1 * (quad - centre)).astype(np.int32), (0,))
    return mask


def portrait(picture: Image) -> Image:
    width, height = size_of(picture)
    return cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE) if width > height else picture
