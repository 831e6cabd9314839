"""Reads every card in a frame: clear outlines first, then keypoints and vaguer outlines."""

from collections.abc import Sequence
from itertools import product

import cv2
import numpy as np

from companion.cards.vision.bands import grey
from companion.cards.vision.face import CardFace
from companion.cards.vision.geometry import (
    Image,
    Quad,
    area,
    bordered,
    holds,
    outside,
    overlap,
    rectangle,
    share_inside,
    shrunk,
    size_of,
)
from companion.cards.vision.keypoints import frame_keypoints
from companion.cards.vision.lineup import Lineup, Sighting
from companion.cards.vision.outlines import Outlines
from companion.cards.vision.strangers import strangers
from companion.cards.vision.voting import Ballot

_LARGEST_FRAME = 2560
_KEYPOINT_FRAME = 1024
_USUAL_BORDER = 0.075
_CARDS_ON_A_MAT = 4
_MOST_FALSE_LEADS = 8


class Reader:
    def __init__(self, faces: Sequence[CardFace]) -> None:
        self._lineup = Lineup(faces)
        self._ballot = Ballot([face.index for face in faces]) if faces else None

    def read(self, frame: Image) -> list[Sighting]:
        """Every card that is seen, named or not, from left to right."""
        frame, scale = shrunk(frame, _LARGEST_FRAME)
        scene = _Scene(frame, self._lineup)
        outlines = Outlines(frame)
        shapes = outlines.plain()
        is_plain = scene.try_outlines(shapes)
        if not is_plain:
            shapes = outlines.whole()
            scene.try_outlines(shapes)
            scene.keep_to_the_mat(shapes)
        if not scene.found:  # The picture may be cropped to one card.
            scene.try_outlines([rectangle(size_of(frame))])
        if self._ballot:
            scene.try_keypoints(self._ballot)
        if self._ballot and not is_plain:
            scene.try_vague_outlines(outlines, shapes)
        unknown = strangers(frame, shapes, scene.taken)
        cards = scene.found + [Sighting(None, each) for each in unknown]
        cards.sort(key=lambda card: card.corners[:, 0].mean())
        return [card._replace(corners=card.corners / scale) for card in cards]


class _Scene:
    """One frame, as it is explained. A card that is named, or is a near twin, takes its place."""

    def __init__(self, frame: Image, lineup: Lineup) -> None:
        self._frame, self._grey, self._lineup = frame, grey(frame), lineup
        self._small, self._scale = shrunk(self._grey, _KEYPOINT_FRAME)
        self._mat = rectangle(size_of(frame))
        self.found: list[Sighting] = []

    @property
    def taken(self) -> list[Quad]:
        return [each.corners for each in self.found]

    def free(self) -> Image:
        """A mask of the part of the mat that no card explains, at the keypoints' scale."""
        size = size_of(self._small)
        unexplained = outside(size, (each * self._scale for each in self.taken))
        mat = np.zeros_like(unexplained)
        cv2.fillConvexPoly(mat, (self._mat * self._scale).round().astype(np.int32), (255,))
        return unexplained & mat

    def keep_to_the_mat(self, shapes: Sequence[Quad]) -> None:
        """If several cards all lie within one outline, the search keeps to it."""
        if len(self.found) >= _CARDS_ON_A_MAT:
            mats = (it for it in shapes if all(share_inside(each, it) > 0.9 for each in self.taken))
            if (mat := min(mats, key=area, default=None)) is not None:
                self._mat = bordered(mat, -0.02)

    def try_outlines(self, shapes: Sequence[Quad]) -> bool:
        """Whether there are some, and all are explained."""
        explained = [self._is_taken(each) or self._try_outline(each) for each in shapes]
        return bool(explained) and all(explained)

    def try_vague_outlines(self, outlines: Outlines, clear: Sequence[Quad]) -> None:
        """Of a card on a table as pale as its border, now or when it was taught, or in fingers."""
        least = 0.4 * min(map(area, self.taken), default=0)
        faint = [each for each in outlines.faint(self.free()) if area(each) > least]
        self.try_outlines(faint)
        for shape, border in product([*clear, *faint], (_USUAL_BORDER, -_USUAL_BORDER)):
            is_likely = area(shape) > least and share_inside(shape, self._mat) > 0.5
            if is_likely and all(overlap(shape, each) < 0.4 for each in self.taken):
                self._try_outline(bordered(shape, border))
        self.try_outlines(outlines.broken(self.free(), 0.55, least))

    def try_keypoints(self, ballot: Ballot) -> None:
        scale = self._scale
        false_leads: list[Quad] = []
        for group in ballot.groups(frame_keypoints(self._small, self.free())):
            spot = np.median(group.seen, axis=0) / scale
            taken = any(holds(each.corners, spot) for each in self.found)
            if taken or sum(holds(each, spot) for each in false_leads) >= 2:
                continue
            if (quad := group.pose()) is None:
                continue
            quad = quad / np.float32(scale)
            if not self._try(self._lineup.pose_near(self._grey, quad, group.card, outlined=False)):
                false_leads.append(quad)
            if len(false_leads) > _MOST_FALSE_LEADS:
                return

    def _try_outline(self, shape: Quad) -> bool:
        return self._try(self._lineup.pose_in(self._grey, shape), shape)

    def _try(self, pose: Quad | None, outline: Quad | None = None) -> bool:
        if pose is None or self._is_taken(pose):
            return False
        card = self._lineup.identify(self._frame, pose, outline)
        if card is None or not (card.name or card.resembles):
            return False
        self.found.append(card)
        return True

    def _is_taken(self, quad: Quad) -> bool:
        return any(share_inside(quad, each.corners) > 0.7 for each in self.found)
