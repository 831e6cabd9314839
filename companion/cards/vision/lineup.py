"""Names the card at a given place: thumbnails draw up a short list, and pixels go through it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.align import bend, bent, settle
from companion.cards.vision.bands import inside, likeness
from companion.cards.vision.compare import Print
from companion.cards.vision.face import THUMB, CardFace, Flat, thumbnail
from companion.cards.vision.geometry import (
    FINE,
    MAP,
    Image,
    Quad,
    flattened,
    mapped,
    mapping,
    rectangle,
    share_inside,
    size_of,
    turned,
)
from companion.cards.vision.verdict import Fit, winner

MOST_LOOK_ALIKES = 32
_FLATS_KEPT = 64


class Sighting(NamedTuple):
    name: str | None
    """None for a card that is not vouched for."""
    corners: Quad
    resembles: tuple[str, ...] = ()
    """The taught cards that are most like it, the nearest first."""


class _Laid(NamedTuple):
    likeness: float
    face: CardFace
    upside_down: bool
    flow: Image


class Lineup:
    def __init__(self, faces: Sequence[CardFace]) -> None:
        self._faces: list[CardFace] = []
        self._thumbnails = self._room = np.empty((0, THUMB[0] * THUMB[1]), np.float32)
        self._flat = lru_cache(_FLATS_KEPT)(Flat.of)
        self.extend(faces)

    def extend(self, faces: Sequence[CardFace]) -> None:
        """The room for thumbnails doubles, so that adding one does not copy all the others."""
        before = len(self._faces)
        self._faces += faces
        if len(self._faces) > len(self._room):
            self._room = np.resize(self._room, (before + len(self._faces), self._room.shape[1]))
        self._thumbnails = self._room[: len(self._faces)]
        for row, face in enumerate(faces, before):
            self._thumbnails[row] = face.index.thumbnail

    def pose_in(self, grey: Image, outline: Quad) -> Quad | None:
        """Where the card that looks most like this outline would lie, if any looks like it."""
        square = flattened(grey, outline, (2 * THUMB[1],) * 2)
        upright, sideways = thumbnail(square), thumbnail(np.rot90(square).copy())
        scores = self._thumbnails @ np.array([upright, sideways, upright[::-1], sideways[::-1]]).T
        if scores.max(initial=0) < 0.5:
            return None
        card, quarters = divmod(int(scores.argmax()), 4)
        return self.pose_near(grey, turned(outline, quarters), card, outlined=True)

    def pose_near(self, grey: Image, quad: Quad, card: int, *, outlined: bool) -> Quad | None:
        taught = self._flat(self._faces[card], False).rough
        quad, like = settle(grey, quad, taught, outlined=outlined)
        return quad if like > 0.55 else None

    def identify(self, frame: Image, pose: Quad, outline: Quad | None = None) -> Sighting | None:
        """None if this is not even a near miss."""
        view = Flat(flattened(frame, pose, FINE))
        laid = self._look_alikes(view)
        if laid[0].likeness < 0.6:
            return None
        seen, printed = _visible(frame, pose, outline), Print(view.picture)
        fits = {
            Fit(each.face.name, printed, self._closely(each, view), seen): each for each in laid
        }
        best = winner(list(fits))
        nearest = fits[best] if best else laid[0]
        corners = turned(pose, 2 * nearest.upside_down + nearest.face.index.is_landscape)
        resembles = dict.fromkeys(each.face.name for each in laid if each.likeness > 0.88)
        return Sighting(best.name if best else None, corners, tuple(resembles))

    def _look_alikes(self, view: Flat) -> list[_Laid]:
        """The nearest first. Each round looks closer than the last, at fewer cards."""
        near = self._short_list(view)
        roughly = [self._roughly(self._faces[each // 2], bool(each % 2), view) for each in near]
        laid = _near_the_best([self._fairly(each, view) for each in _near_the_best(roughly)])
        best_way_up = {each.face: each for each in reversed(laid)}
        return [each for each in laid if best_way_up[each.face] is each]

    def _short_list(self, view: Flat) -> list[int]:
        """Twice a card's number, plus 1 if upside down: the few nearest, and the first's family."""
        thumb = thumbnail(view.grey)
        scores = (self._thumbnails @ np.array([thumb, thumb[::-1]]).T).ravel()
        order = np.argsort(-scores)[: 2 * MOST_LOOK_ALIKES]
        near = order[scores[order] > scores.max() - 0.18]
        kinship = self._thumbnails[near // 2] @ self._thumbnails[near[0] // 2]
        few = 8 if scores.max() > 0.8 else 4
        return near[(np.arange(len(near)) < few) | (kinship > 0.86)].tolist()

    def _roughly(self, face: CardFace, upside_down: bool, view: Flat) -> _Laid:
        rough = self._flat(face, upside_down).rough
        flow = bend(view.rough, rough, reach=2.5)
        return _Laid(likeness(view.rough, bent(rough, flow)), face, upside_down, flow)

    def _fairly(self, laid: _Laid, view: Flat) -> _Laid:
        middling = self._flat(laid.face, laid.upside_down).middling
        flow = bend(view.middling, middling, laid.flow)
        return laid._replace(likeness=likeness(view.middling, bent(middling, flow)), flow=flow)

    def _closely(self, laid: _Laid, view: Flat) -> Print:
        flat = self._flat(laid.face, laid.upside_down)
        return Print(bent(flat.picture, bend(view.fine, flat.fine, laid.flow)))


def _near_the_best(laid: Sequence[_Laid]) -> list[_Laid]:
    ranked = sorted(laid, key=lambda each: -each.likeness)
    return [each for each in ranked if each.likeness > ranked[0].likeness - 0.12]


def _visible(frame: Image, pose: Quad, outline: Quad | None) -> Image:
    """The part of the card that is in the frame, and in its outline if that is the card's own."""
    seen = inside(MAP) > 0
    own = [outline] if outline is not None and share_inside(pose, outline) > 0.9 else []
    for bounds in (rectangle(size_of(frame)), *own):
        area, common = cv2.intersectConvexConvex(bounds.astype(np.float32), pose)
        mask = np.zeros(seen.shape, np.uint8)
        if area > 0:
            corners = mapped(common.reshape(-1, 2), mapping(pose, rectangle(MAP)))
            cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1,))
        seen &= cv2.erode(mask, np.ones((9, 9))) > 0
    return seen
