"""Finds a card in a contour that is not all its own: it is held, touched or half lost in glare."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.geometry import Quad

_SHORTEST_RUN = 12
_MOST_LINES = 9
_LEAST_OF_A_SIDE = 0.2


class _Line(NamedTuple):
    """Points and directions are complex numbers."""

    start: complex
    direction: complex
    runs: list[tuple[complex, complex]]
    """The parts of it that the contour follows."""

    def place(self, point: complex) -> complex:
        """How far along the line, and how far to its side."""
        return (point - self.start) / self.direction

    def meeting(self, other: "_Line") -> complex:
        along = -other.place(self.start).imag / (self.direction / other.direction).imag
        return self.start + along * self.direction

    def followed(self, start: complex, end: complex) -> float:
        first, last = self.place(start).real, self.place(end).real
        spans = ((self.place(a).real, self.place(b).real) for a, b in self.runs)
        return sum(max(0, min(last, b) - max(first, a)) for a, b in spans)


def quads_along(contour: NDArray[Any], least: float) -> list[Quad]:
    """Those of whose four sides the contour follows at least this share, the best first."""
    lines = sorted(_lines(contour), key=lambda line: np.angle(line.direction))
    return [quad for _, quad in sorted(_quads(lines, least), key=lambda each: -each[0])]


def _lines(contour: NDArray[Any]) -> list[_Line]:
    """The longest straight runs, clockwise. A finger cuts a side into two runs of one line."""
    points = cv2.approxPolyDP(contour, 2, closed=True)[:, 0] @ (1, 1j)
    if cv2.contourArea(contour, oriented=True) < 0:
        points = points[::-1]
    runs = np.column_stack([points, np.roll(points, -1)])
    lengths = abs(runs[:, 1] - runs[:, 0])
    longest = np.argsort(-lengths)[: 2 * _MOST_LINES]
    longest = longest[lengths[longest] > max(_SHORTEST_RUN, 0.1 * lengths.max())]
    lines: list[_Line] = []
    for start, end in runs[longest].tolist():
        for line in lines:
            if ((end - start) / line.direction).real < 0.95 * abs(end - start):
                continue
            a, b = line.place(start), line.place(end)
            if all(abs(at.imag) < 2.5 + 0.025 * abs(at.real) for at in (a, b)):
                line.runs.append((start, end))
                break
        else:
            lines.append(_Line(start, (end - start) / abs(end - start), [(start, end)]))
    return lines[:_MOST_LINES]


def _quads(lines: list[_Line], least: float) -> Iterator[tuple[float, Quad]]:
    after = [
        [
            place
            for place, line in enumerate(lines)
            if (line.direction / before.direction).imag > 0.8
        ]
        for before in lines
    ]
    for a, b, c, d in combinations(range(len(lines)), 4):
        if not (b in after[a] and c in after[b] and d in after[c] and a in after[d]):
            continue
        four = lines[a], lines[b], lines[c], lines[d]
        pairs = list(zip((four[-1], *four), four, strict=False))
        corners = [before.meeting(line) for before, line in pairs]
        ends = list(zip(corners, corners[1:] + corners[:1], strict=True))
        lengths = [abs(end - start) + 1 for start, end in ends]
        followed = [line.followed(*end) for line, end in zip(four, ends, strict=True)]
        share = sum(followed) / sum(lengths)
        if share > least and np.divide(followed, lengths).min() > _LEAST_OF_A_SIDE:
            yield share, np.array([(each.real, each.imag) for each in corners], np.float32)
