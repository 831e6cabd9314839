"""Names the card at a given place: thumbnails draw up a short list, and pixels go through it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.align import Bender, bent, settle
from companion.cards.vision.bands import grey
from companion.cards.vision.colours import tint_gap
from companion.cards.vision.compare import Print
from companion.cards.vision.cover import cover_on, in_view, roughly
from companion.cards.vision.face import THUMB, CardFace, Flat, Sketch, thumbnail
from companion.cards.vision.geometry import (
    FINE,
    Image,
    Quad,
    extent,
    flattened,
    resized,
    turned,
)
from companion.cards.vision.verdict import Fit, favourite

MOST_LOOK_ALIKES = 32
_ALL_SEEN = 0.68
"""Of a card's face: its rim is never looked at."""
_MOST_LAG = 0.12
_SMALL = 180
"""In pixels. A card that is seen no taller has no detail for a closer fit to go by."""
_SKETCHES_KEPT, _FLATS_KEPT = 256, 64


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

    def turn(self, image: Image) -> Image:
        return _turn(image, self.upside_down)


class _Judged(NamedTuple):
    sighting: Sighting
    nearest: _Laid
    fit: Fit
    has_rivals: bool


class Lineup:
    def __init__(self, faces: Sequence[CardFace]) -> None:
        self._faces: list[CardFace] = []
        self._thumbnails = self._room = np.empty((0, THUMB[0] * THUMB[1]), np.float32)
        self._sketch = lru_cache(_SKETCHES_KEPT)(Sketch.of)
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
        taught = self._sketch(self._faces[card]).pattern
        quad, like = settle(grey, quad, taught, outlined=outlined)
        return quad if like > 0.55 else None

    def identify(self, frame: Image, pose: Quad, outline: Quad | None = None) -> Sighting | None:
        """None if this is not even a near miss."""
        seen = in_view(frame, pose, outline)
        judged = self._judge(frame, pose, seen)
        if judged and (not judged.sighting.name or judged.fit.may_be_covered()):
            judged = self._judge_uncovered(frame, pose, seen, judged) or judged
        return judged.sighting if judged else None

    def _judge_uncovered(
        self, frame: Image, pose: Quad, seen: Image, first: _Judged
    ) -> _Judged | None:
        """Once more, by the rest of the card, if something lies on a part of it."""
        cover = cover_on(frame, pose, first.fit.taught.swatch.picture, first.fit.gap.mismatch)
        if not (cover & seen).any():
            return None
        seen, taught = seen & ~cover, first.nearest.turn(self._sketch(first.nearest.face).pattern)
        pose, _ = settle(grey(frame), pose, taught, outlined=False, seen=roughly(seen))
        again = self._judge(frame, pose, seen & in_view(frame, pose, None))
        # A name is taken back only if it may have been won on what is hidden.
        return again if again and (again.has_rivals or not first.sighting.name) else None

    def _judge(self, frame: Image, pose: Quad, seen: Image) -> _Judged | None:
        """Each round looks closer than the last, at fewer cards, and only at what is seen."""
        view = Flat(flattened(frame, pose, FINE))
        printed = Print(view.grey, view.half)
        sketch, roughly_seen = Sketch(printed.swatch.picture), roughly(seen)
        alike = self._alike(sketch, roughly_seen)
        if alike[0].likeness < 0.5:
            return None
        bender = Bender(view.pattern, seen.astype(np.float32), reach=1.2)
        inked_alike = _contenders(self._inked_alike(alike, sketch, roughly_seen), 0.04)
        laid = [self._closer(each, bender) for each in inked_alike]
        laid = _best_way_up(_contenders(laid, 0.02), 0)
        if laid[0].likeness < 0.6:
            return None
        if extent(pose)[1] > _SMALL:
            bender = Bender(view.fine, resized(seen.astype(np.float32), FINE), reach=1.2)
            laid = [self._closest(each, bender) for each in laid]
        fits = {Fit(each.face.name, printed, self._print(each), seen): each for each in laid}
        fit, is_sure = favourite(list(fits))
        nearest = fits[fit]
        corners = turned(pose, 2 * nearest.upside_down + nearest.face.index.is_landscape)
        near = [each.face.name for each in (*laid, *alike) if each.likeness > 0.88]
        resembles = tuple(dict.fromkeys(near)) if laid[0].likeness > 0.88 else ()
        sighting = Sighting(fit.name if is_sure else None, corners, resembles)
        return _Judged(sighting, nearest, fit, any(each.name != fit.name for each in fits))

    def _alike(self, view: Sketch, seen: Image) -> list[_Laid]:
        bender, laid = Bender(view.pattern, seen.astype(np.float32), reach=2.5), []
        for each in self._short_list(view, seen):
            face, upside_down = self._faces[each // 2], bool(each % 2)
            likeness, flow = bender.bend(_turn(self._sketch(face).pattern, upside_down), None, 1)
            laid.append(_Laid(likeness, face, upside_down, flow))
        return _best_way_up(_contenders(laid, _MOST_LAG), 0.015)

    def _short_list(self, view: Sketch, seen: Image) -> list[int]:
        """Twice a card's number, plus 1 if upside down: the few nearest, and the first's family."""
        thumb, mask = thumbnail(grey(view.swatch.picture)), seen[::2, ::2].ravel()
        scores = self._thumbnails @ np.array([thumb * mask, (thumb * mask)[::-1]]).T
        if mask.mean() < _ALL_SEEN:  # No card loses by what it has out of sight.
            shown = np.square(self._thumbnails) @ np.array([mask, mask[::-1]], np.float32).T
            scores /= np.sqrt(shown * (np.square(thumb) @ mask)) + 0.01
        scores = scores.ravel()
        order = np.argsort(-scores)[: 2 * MOST_LOOK_ALIKES]
        lag = np.interp(scores.max(), (0.8, 0.95), (0.18, 0.1))
        near = order[scores[order] > scores.max() - lag]
        kinship = self._thumbnails[near // 2] @ self._thumbnails[near[0] // 2]
        few = 8 if scores.max() > 0.8 else 4
        return near[(np.arange(len(near)) < few) | (kinship > 0.86)].tolist()

    def _inked_alike(self, alike: Sequence[_Laid], view: Sketch, seen: Image) -> list[_Laid]:
        """Less those whose ink is of another colour, if some have the right one."""
        if len(alike) == 1:
            return list(alike)
        tint, masks = view.swatch.tint(seen), (seen, seen[::-1, ::-1])
        gaps = [
            tint_gap(tint, self._sketch(each.face).swatch.tint(masks[each.upside_down]))
            for each in alike
        ]
        most = max(1.4, 2 * min(gaps))
        return [each for each, gap in zip(alike, gaps, strict=True) if gap <= most]

    def _closer(self, laid: _Laid, bender: Bender) -> _Laid:
        likeness, flow = bender.bend(laid.turn(self._flat(laid.face).pattern), laid.flow, 2)
        return laid._replace(likeness=likeness, flow=flow)

    def _closest(self, laid: _Laid, bender: Bender) -> _Laid:
        fine = laid.turn(self._flat(laid.face).fine)
        return laid._replace(flow=bender.bend(fine, laid.flow, 2)[1])

    def _print(self, laid: _Laid) -> Print:
        flat = self._flat(laid.face)
        return Print(*(bent(laid.turn(each), laid.flow) for each in (flat.grey, flat.half)))


def _contenders(laid: Sequence[_Laid], slack: float) -> list[_Laid]:
    """The nearest first. The better that one fits, the less the others may lag behind it."""
    ranked = sorted(laid, key=lambda each: -each.likeness)
    lag = min(_MOST_LAG, slack + 1 - ranked[0].likeness)
    return [each for each in ranked if each.likeness > ranked[0].likeness - lag]


def _best_way_up(ranked: Sequence[_Laid], slack: float) -> list[_Laid]:
    """A card that is much the same both ways up competes twice only while that is in doubt."""
    best = {each.face: each for each in reversed(ranked)}
    return [
        each
        for each in ranked
        if each is best[each.face] or each.likeness > best[each.face].likeness - slack
    ]


def _turn(image: Image, upside_down: bool) -> Image:
    return cv2.flip(image, -1) if upside_down else image
