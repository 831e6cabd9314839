"""Finds the nearest of many binary descriptors, in a time that hardly grows with their number.

OpenCV's LSH reads its buckets whole, and on cards full of text a few of them hold thousands.
Here a crowded bucket is skipped, as a search engine skips "the".
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

_BUCKETS = 1 << 18
_TABLES = 14
_CROWDED = 16
_FARTHEST_BITS = 60
_BITS_SET = np.array([byte.bit_count() for byte in range(256)], np.uint8)


class Lookup:
    def __init__(self, descriptors: NDArray[Any]) -> None:
        self._descriptors = descriptors
        members = np.empty((_TABLES, len(descriptors)), np.int32)
        starts = np.empty((_TABLES, _BUCKETS), np.int32)
        sizes = np.empty((_TABLES, _BUCKETS), np.uint8)
        for table in range(_TABLES):  # All at once would take several times the memory.
            keys = _keys(descriptors, table)
            counts = np.bincount(keys, minlength=_BUCKETS)
            members[table] = np.argsort(keys)
            starts[table] = table * len(keys) + np.cumsum(counts) - counts
            sizes[table] = np.where(counts > _CROWDED, 0, counts)
        self._members, self._starts, self._sizes = members.ravel(), starts.ravel(), sizes.ravel()

    def nearest(self, asked: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Pairs of rows, asked and kept. All that are about as near as the nearest are given."""
        tables = [table * _BUCKETS + _keys(asked, table) for table in range(_TABLES)]
        keys = np.column_stack(tables).ravel()
        sizes = self._sizes[keys].astype(np.int32)
        if not sizes.any():
            return keys[:0], keys[:0]
        rows = np.repeat(np.arange(len(keys)) // _TABLES, sizes)
        firsts = self._starts[keys] - (np.cumsum(sizes) - sizes)
        kept = self._members[np.repeat(firsts, sizes) + np.arange(len(rows))]
        unlike = cv2.bitwise_xor(asked.take(rows, axis=0), self._descriptors.take(kept, axis=0))
        bits = cv2.LUT(unlike, _BITS_SET)
        distances = cv2.reduce(bits, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()
        near = distances <= _FARTHEST_BITS
        rows, kept, distances = rows[near], kept[near], distances[near]
        best = np.full(len(asked), _FARTHEST_BITS, np.int32)
        np.minimum.at(best, rows, distances)
        close = distances <= best[rows] + 6
        pairs = np.unique(rows[close] * len(self._descriptors) + kept[close])
        return np.divmod(pairs, len(self._descriptors))


def _keys(descriptors: NDArray[Any], table: int) -> NDArray[Any]:
    """Each table goes by its own run of a descriptor's bits."""
    words = np.ascontiguousarray(descriptors).view(np.uint16)
    return (words[:, table] | words[:, table + 1].astype(np.int32) << 16) % _BUCKETS
