"""The two usual ways to read cards, to measure ours against."""

from collections import defaultdict

import cv2
import numpy as np

from companion.cards.vision.geometry import flattened, mapped, rectangle, shrunk, size_of


class PerceptualHash:
    """Outlines under one threshold, each named by the nearest 256-bit pHash."""

    FARTHEST = 90

    def __init__(self, pictures):
        self._names = list(pictures)
        self._hashes = np.array([self._hash(picture) for picture in pictures.values()])

    def names_in(self, frame):
        grey = cv2.GaussianBlur(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), (5, 5), 0)
        mask = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[1]
        contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        hulls = [cv2.convexHull(each) for each in contours if cv2.contourArea(each) > 3000]
        shapes = [cv2.approxPolyDP(hull, 0.04 * cv2.arcLength(hull, True), True) for hull in hulls]
        flats = [flattened(frame, quad[:, 0], (128, 128)) for quad in shapes if len(quad) == 4]
        return [name for flat in flats if (name := self._nearest(flat))]

    def _nearest(self, flat):
        turns = np.array([self._hash(np.rot90(flat, turn).copy()) for turn in range(4)])
        distances = (self._hashes[:, None] != turns).sum(axis=2).min(axis=1)
        return self._names[distances.argmin()] if distances.min() <= self.FARTHEST else None

    @staticmethod
    def _hash(picture):
        grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        small = cv2.resize(grey, (64, 64), interpolation=cv2.INTER_AREA)
        low = cv2.dct(small.astype(np.float32))[:16, :16].ravel()
        return low > np.median(low)


class Orb:
    """500 features a card, 4,000 a frame of at most 1280 px, one LSH index, votes, and a
    homography for each candidate."""

    LEAST_INLIERS = 12

    def __init__(self, pictures):
        self._matcher = cv2.FlannBasedMatcher(
            {"algorithm": 6, "table_number": 6, "key_size": 20, "multi_probe_level": 1}, {}
        )
        self._cards = []
        for name, picture in pictures.items():
            points, descriptors = cv2.ORB.create(500).detectAndCompute(picture, None)
            if points:
                self._cards.append((name, cv2.KeyPoint.convert(points), size_of(picture)))
                self._matcher.add([descriptors])
        self._matcher.train()
        self._orb = cv2.ORB.create(4000)

    def names_in(self, frame):
        points, descriptors = self._orb.detectAndCompute(shrunk(frame, 1280)[0], None)
        votes = defaultdict(list)
        for pair in self._matcher.knnMatch(descriptors, k=2) if points else ():
            if len(pair) == 2 and pair[0].distance < 0.8 * pair[1].distance:
                votes[pair[0].imgIdx].append((pair[0].trainIdx, points[pair[0].queryIdx].pt))
        return [self._cards[card][0] for card, pairs in votes.items() if self._fits(card, pairs)]

    def _fits(self, card, pairs):
        if len(pairs) < self.LEAST_INLIERS:
            return False
        _, taught, size = self._cards[card]
        indices, seen = zip(*pairs, strict=True)
        matrix, inliers = cv2.findHomography(taught[list(indices)], np.float32(seen), cv2.RANSAC, 5)
        if matrix is None or inliers.sum() < self.LEAST_INLIERS:
            return False
        return cv2.isContourConvex(mapped(rectangle(size), matrix))
