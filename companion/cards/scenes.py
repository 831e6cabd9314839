"""Pictures of cards on a table, as a camera might take them, for the simulator and the tests."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.geometry import Image, Quad, mapping, rectangle, resized, size_of

SIZE = (1280, 720)


class Conditions(NamedTuple):
    height: float = 330
    """Of a card, in pixels. It shrinks if the cards would not fit."""
    turn: float = 8
    """The most that a card is askew, in degrees."""
    light: float = 0.9
    blur: float = 0.7
    glare: float = 0
    mat: tuple[int, int, int] = (70, 88, 44)


def photograph(cards: Sequence[Image], seed: int, conditions: Conditions | None = None) -> Image:
    """In one row, or two. A seed gives one picture."""
    dice, conditions = np.random.default_rng(seed), conditions or Conditions()
    table = np.full((SIZE[1], SIZE[0], 3), conditions.mat, np.uint8)
    for card, quad in zip(cards, _places(cards, dice, conditions), strict=True):
        small = resized(card, tuple(np.hypot(*(quad[[1, 3]] - quad[0]).T).astype(int)))
        matrix = mapping(rectangle(size_of(small)), quad)
        cv2.warpPerspective(small, matrix, SIZE, table, borderMode=cv2.BORDER_TRANSPARENT)
    return _exposed(table, dice, conditions)


def _places(
    cards: Sequence[Image], dice: np.random.Generator, conditions: Conditions
) -> list[Quad]:
    rows = 1 if len(cards) <= 4 else 2
    columns = max(1, math.ceil(len(cards) / rows))
    cell = np.array([SIZE[0] / columns, SIZE[1] / rows])
    quads = []
    for place, card in enumerate(cards):
        angle = math.radians(dice.uniform(-conditions.turn, conditions.turn))
        corners = (rectangle(size_of(card)) @ (1, 1j) - complex(*size_of(card)) / 2) * np.exp(
            1j * angle
        )
        quad = np.column_stack([corners.real, corners.imag])
        scale = min(conditions.height / max(card.shape), *(0.9 * cell / np.ptp(quad, axis=0)))
        centre = cell * (np.array([place % columns, place // columns]) + 0.5)
        quads.append(centre + quad * scale + dice.uniform(-6, 6, 2) + dice.normal(0, 2, (4, 2)))
    return quads


def _exposed(table: Image, dice: np.random.Generator, conditions: Conditions) -> Image:
    lamp = dice.uniform(0.85, 1.05, (3, 4, 1)) * dice.uniform(0.9, 1.05, 3) * conditions.light
    lit = table * cv2.resize(lamp.astype(np.float32), SIZE)
    if conditions.glare:
        across, down = np.ogrid[: SIZE[1], : SIZE[0]]
        y, x = dice.uniform(0.4, 0.6, 2) * SIZE[::-1]
        spot = np.exp(-((across - y) ** 2 + (down - x) ** 2) / 12_000)
        lit += (255 * conditions.glare * spot).astype(np.float32)[..., None]
    grain = 2 * dice.standard_normal((SIZE[1], SIZE[0], 1), np.float32)
    return cv2.convertScaleAbs(cv2.GaussianBlur(lit, (0, 0), conditions.blur) + grain)
