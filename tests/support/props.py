"""The mats and the arms that are seen in the films."""

from typing import NamedTuple

import cv2
import numpy as np

MATS = {
    "green": (70, 110, 44),
    "red": (30, 26, 165),
    "black": (32, 30, 30),
    "wood": (80, 122, 168),
    "pale": (178, 186, 190),
    "busy": (110, 80, 70),
}
SKINS = {
    "fair": (178, 196, 238),
    "olive": (120, 160, 205),
    "brown": (75, 110, 160),
    "dark": (44, 58, 88),
}
SLEEVES = {"none": None, "white": (235, 235, 232), "black": (30, 28, 28), "striped": (140, 70, 40)}


class Sprite(NamedTuple):
    pixels: np.ndarray
    """BGRA."""
    anchor: tuple[float, float]

    @classmethod
    def of(cls, picture):
        edged = cv2.copyMakeBorder(picture, 2, 2, 2, 2, cv2.BORDER_REPLICATE)
        alpha = np.pad(np.full(picture.shape[:2], 255, np.uint8), 2)
        return cls(np.dstack([edged, alpha]), (edged.shape[1] / 2, edged.shape[0] / 2))

    def draw(self, table, pose, smear, *, casts_shadow):
        matrix = cv2.getRotationMatrix2D(self.anchor, pose[2], 1)
        matrix[:, 2] += pose[:2] - self.anchor
        height, width = self.pixels.shape[:2]
        corners = (
            np.array([(0, 0, 1), (width, 0, 1), (0, height, 1), (width, height, 1)]) @ matrix.T
        )
        margin = 2 + smear.max() + 40 * casts_shadow
        start = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
        end = np.minimum(corners.max(axis=0) + margin, table.shape[1::-1]).astype(int)
        if (end <= start).any():
            return
        matrix[:, 2] -= start
        layer = cv2.warpAffine(self.pixels, matrix, end - start, borderMode=cv2.BORDER_REPLICATE)
        if smear.max() >= 1:
            layer = cv2.blur(layer, smear.astype(int) + 1)
        under = table[start[1] : end[1], start[0] : end[0]]
        alpha = cv2.merge([cv2.extractChannel(layer, 3)] * 3)
        if casts_shadow:
            shade = cv2.warpAffine(alpha, np.float32([(1, 0, 24), (0, 1, 10)]), end - start)
            under[:] = cv2.multiply(under, 255 - cv2.blur(shade, (17, 17)) // 3, scale=1 / 255)
        colours = cv2.multiply(cv2.cvtColor(layer, cv2.COLOR_BGRA2BGR), alpha, scale=1 / 255)
        under[:] = cv2.add(cv2.multiply(under, 255 - alpha, scale=1 / 255), colours)


def mat_picture(kind, size, dice):
    grain = (6, 90) if kind == "wood" else (160, 90)
    shades = dice.normal(1, 0.08 if kind == "wood" else 0.025, grain[::-1]).astype(np.float32)
    mat = cv2.convertScaleAbs(cv2.resize(shades, size)[..., None] * np.float32(MATS[kind]))
    for _ in range(70 * (kind == "busy")):
        centre, axes = dice.integers(size), dice.integers(8, size[1] // 6, 2)
        colour, thickness = dice.integers(30, 170, 3).tolist(), int(dice.choice([-1, 4]))
        cv2.ellipse(mat, centre, axes, dice.uniform(0, 180), 0, 360, colour, thickness, cv2.LINE_AA)
    return mat


def arm(skin, sleeve, card_height, dice):
    """It points up, and is held by its fingertips. The palm is wider than a card."""
    unit = card_height / 100
    size = round(150 * unit), round(520 * unit)
    shape = np.zeros(size[::-1], np.uint8)

    def limb(start, end, width):
        ends = (np.multiply(each, unit).astype(int) for each in (start, end))
        cv2.line(shape, *ends, 255, round(width * unit), cv2.LINE_AA)

    for x, tip in ((48, 24), (70, 12), (92, 18), (112, 38)):
        limb((x, tip), (0.8 * x + 16, 90), 18)
    limb((14, 80), (50, 135), 21)
    limb((80, 108), (80, 130), 92)
    limb((80, 150), (80, 520), 62)
    roundness = cv2.blur(shape, (round(14 * unit),) * 2) / np.float32(255)
    blotches = cv2.resize(dice.normal(1, 0.03, (60, 20)).astype(np.float32), size)
    colours = np.full((*shape.shape, 3), SKINS[skin], np.float32)
    if SLEEVES[sleeve]:
        cuff = round(195 * unit)
        shape[cuff:, round(38 * unit) : round(122 * unit)] = 255
        colours[cuff:] = SLEEVES[sleeve]
        if sleeve == "striped":
            colours[cuff:][np.arange(size[1] - cuff) // (12 * unit) % 2 == 0] = 225
    lit = cv2.convertScaleAbs(colours * ((0.6 + 0.4 * roundness) * blotches)[..., None])
    return Sprite(np.dstack([lit, shape]), (78 * unit, 6 * unit))
