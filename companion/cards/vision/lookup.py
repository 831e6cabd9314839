"""Finds the nearest of many binary descriptors, in a time that hardly grows with their number.

OpenCV's LSH reads its buckets whole, and on cards full of text a few of them hold thousands.
Here a crowded bucket is skipped, as a search engine skips "the".
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

_KEY_BITS = 18
_TABLES = 14
_CROWDED = 16
_FARTHEST_BITS = 60
_BITS_SET = np.array([byte.bit_count() for byte in range(256)], np.uint8)


class Lookup:
    def __init__(self, descriptors: NDArray[Any]) -> None:
        self._descriptors = descriptors
        keys = _keys(descriptors).T
        self._members = np.argsort(keys, axis=1).astype(np.int32).ravel()
        sizes = np.bincount(keys.ravel(), minlength=_TABLES << _KEY_BITS)
        self._starts = (np.cumsum(sizes) - sizes).astype(np.int32)
        self._sizes = np.where(sizes > _CROWDED, 0, sizes).astype(np.uint8)

    def nearest(self, asked: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Pairs of rows, asked and kept. All that are about as near as the nearest are given."""
        keys = _keys(asked).ravel()
        sizes = self._sizes[keys].astype(np.int32)
        if not sizes.any():
            return keys[:0], keys[:0]
        rows = np.repeat(np.arange(len(keys)) // _TABLES, sizes)
        firsts = self._starts[keys] - (np.cumsum(sizes) - sizes)
        kept = self._members[np.repeat(firsts, sizes) + np.arange(len(rows))]
        unlike = cv2.bitwise_xor(asked.take(rows, axis=0), self._descriptors.take(kept, axis=0))
        distances = cv2.reduce(cv2.LUT(unlike, _BITS_SET), 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[
            :, 0
        ]
        near = distances <= _FARTHEST_BITS
        rows, kept, distances = rows[near], kept[near], distances[near]
        best = np.full(len(asked), _FARTHEST_BITS, np.int32)
        np.minimum.at(best, rows, distances)
        close = distances <= best[rows] + 6
        pairs = np.unique(rows[close] * len(self._descriptors) + kept[close])
        return np.divmod(pairs, len(self._descriptors))


def _keys(descriptors: NDArray[Any]) -> NDArray[Any]:
    """For each table, its number followed by a run of the descriptor's bits."""
    words = np.ascontiguousarray(descriptors).view(np.uint16).astype(np.uint32)
    runs = (words[:, :_TABLES] | words[:, 1 : _TABLES + 1] << 16) & (1 << _KEY_BITS) - 1
    return (runs | np.arange(_TABLES, dtype=np.uint32) << _KEY_BITS).astype(np.int32)
