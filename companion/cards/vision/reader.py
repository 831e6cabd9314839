"""Reads every card in a frame: outlines first, then keypoints in what they leave unexplained."""

from collections.abc import Sequence

import numpy as np

from companion.cards.vision.bands import grey
from companion.cards.vision.face import CardFace
from companion.cards.vision.geometry import (
    Image,
    Quad,
    holds,
    outside,
    rectangle,
    share_inside,
    shrunk,
    size_of,
)
from companion.cards.vision.keypoints import frame_keypoints
from companion.cards.vision.lineup import Lineup, Sighting
from companion.cards.vision.outlines import outlines, plain_outlines
from companion.cards.vision.strangers import strangers
from companion.cards.vision.voting import Ballot

_LARGEST_FRAME = 2560
_KEYPOINT_FRAME = 1024
_MOST_FALSE_LEADS = 8


class Reader:
    def __init__(self, faces: Sequence[CardFace]) -> None:
        self._lineup = Lineup(faces)
        self._ballot = Ballot([face.index for face in faces]) if faces else None

    def read(self, frame: Image) -> list[Sighting]:
        """Every card that is seen, named or not, from left to right."""
        frame, scale = shrunk(frame, _LARGEST_FRAME)
        scene = _Scene(frame, self._lineup)
        shapes = plain_outlines(frame)
        if not scene.try_outlines(shapes):
            shapes = outlines(frame)
            scene.try_outlines(shapes)
        if not scene.found:  # The picture may be cropped to one card.
            scene.try_outlines([rectangle(size_of(frame))])
        if self._ballot:
            scene.try_keypoints(self._ballot)
        known = [each.corners for each in scene.found]
        cards = scene.found + [Sighting(None, each) for each in strangers(frame, shapes, known)]
        cards.sort(key=lambda card: card.corners[:, 0].mean())
        return [card._replace(corners=card.corners / scale) for card in cards]


class _Scene:
    """One frame, as it is explained. A card that is named, or is a near twin, takes its place."""

    def __init__(self, frame: Image, lineup: Lineup) -> None:
        self._frame, self._grey, self._lineup = frame, grey(frame), lineup
        self.found: list[Sighting] = []

    def try_outlines(self, shapes: Sequence[Quad]) -> bool:
        """Whether there are some, and all are explained."""
        explained = [
            self._is_taken(each) or self._try(self._lineup.pose_in(self._grey, each), each)
            for each in shapes
        ]
        return bool(explained) and all(explained)

    def try_keypoints(self, ballot: Ballot) -> None:
        small, scale = shrunk(self._grey, _KEYPOINT_FRAME)
        free = outside(size_of(small), (each.corners * scale for each in self.found))
        false_leads: list[Quad] = []
        for group in ballot.groups(frame_keypoints(small, free)):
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
