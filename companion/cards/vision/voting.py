"""Proposes where taught cards lie when no outline shows: overlapped, sleeved, on a busy mat.

One matched keypoint implies a whole pose, so a handful that agree are worth a look. There is no
ratio test, which twins would fail, and two copies of a card simply make two groups.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.face import Index
from companion.cards.vision.geometry import Quad, Size, is_flat_view, mapped, rectangle
from companion.cards.vision.keypoints import Keypoints
from companion.cards.vision.lookup import Lookup

_LEAST_VOTES = 4
_MOST_VOTERS = 300
_REACH = 0.22


class Group(NamedTuple):
    """Matches that agree on where one card is."""

    card: int
    size: Size
    taught: NDArray[Any]
    seen: NDArray[Any]

    def pose(self) -> Quad | None:
        """In as much perspective as the matches can vouch for."""
        for fit, least, spread in (
            (_perspective, 14, 0.25),
            (_affine, 6, 0.04),
            (_similar, _LEAST_VOTES, 0),
        ):
            if len(self.seen) < least:
                continue
            matrix, agreeing = fit(self.taught, self.seen)
            if matrix is None or agreeing.sum() < least:
                continue
            inliers = self.taught[agreeing.ravel() > 0]
            covered = cv2.contourArea(cv2.convexHull(inliers)) / (self.size[0] * self.size[1])
            if len(np.unique(inliers // 6 @ (1, 1j))) >= least and covered >= spread:
                quad = mapped(rectangle(self.size), np.vstack([matrix, (0, 0, 1)])[:3])
                if is_flat_view(quad):
                    return quad
        return None


class Ballot:
    def __init__(self, indexes: Sequence[Index]) -> None:
        cards = [index.keypoints for index in indexes]
        self._sizes = [index.size for index in indexes]
        self._ends = np.cumsum([len(each.places) for each in cards])
        self._places = np.concatenate([each.places for each in cards])
        self._centres = np.array(self._sizes) @ (0.5, 0.5j)
        self._lookup = Lookup(np.concatenate([each.descriptors for each in cards]))

    def groups(self, seen: Keypoints) -> list[Group]:
        """The largest first."""
        if not len(seen.places):
            return []
        rows, matches = self._lookup.nearest(seen.descriptors)
        here, there, owners = (
            seen.places[rows],
            self._places[matches].astype(np.float32),
            np.searchsorted(self._ends, matches, "right"),
        )
        # As complex numbers, a turn and a scale are one product.
        turns = here[:, 2] / there[:, 2] * np.exp(1j * np.radians(here[:, 3] - there[:, 3]))
        centres = here[:, :2] @ (1, 1j) + turns * (self._centres[owners] - there[:, :2] @ (1, 1j))
        reaches = _REACH * 2 * abs(turns) * self._centres[owners].imag
        groups = [
            Group(card, self._sizes[card], there[group, :2], here[group, :2])
            for card in _contenders(owners, centres, turns)
            for group in _agreeing(np.flatnonzero(owners == card), centres, turns, reaches)
        ]
        return sorted(groups, key=lambda group: -len(group.seen))


def _contenders(owners: NDArray[Any], centres: NDArray[Any], turns: NDArray[Any]) -> list[int]:
    """Cards with a few votes in one coarse bin. The others need no closer look."""
    bins = owners.astype(np.int64)
    for value in (centres.real // 96, centres.imag // 96, np.angle(turns) // 0.7):
        bins = bins * 64 + value.astype(np.int64) % 64
    values, counts = np.unique(bins, return_counts=True)
    return [int(card) for card in np.unique(values[counts >= _LEAST_VOTES - 1] // 64**3)]


def _agreeing(
    voters: NDArray[Any], centres: NDArray[Any], turns: NDArray[Any], reaches: NDArray[Any]
) -> Iterator[NDArray[Any]]:
    voters = voters[:: 1 + len(voters) // _MOST_VOTERS]
    centre, turn = centres[voters].astype(np.complex64), turns[voters].astype(np.complex64)
    agree = abs(centre[:, None] - centre) < reaches[voters, None]
    agree &= abs(turn[:, None] - turn) < 0.45 * abs(turn)
    while (votes := agree.sum(axis=1)).max() >= _LEAST_VOTES:
        group = agree[votes.argmax()].copy()
        agree[group] = agree[:, group] = False
        yield voters[group]


def _perspective(taught: NDArray[Any], seen: NDArray[Any]) -> tuple[Any, Any]:
    return cv2.findHomography(taught, seen, cv2.RANSAC, 4, maxIters=100)


def _affine(taught: NDArray[Any], seen: NDArray[Any]) -> tuple[Any, Any]:
    return cv2.estimateAffine2D(taught, seen, ransacReprojThreshold=6, maxIters=100)


def _similar(taught: NDArray[Any], seen: NDArray[Any]) -> tuple[Any, Any]:
    return cv2.estimateAffinePartial2D(taught, seen, ransacReprojThreshold=10, maxIters=100)
