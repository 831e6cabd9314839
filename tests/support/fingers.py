"""A drawn hand that holds a card by its edge."""

import cv2
import numpy as np

SKINS = ((150, 175, 225), (120, 155, 205), (85, 120, 170), (55, 75, 115))


def held(frame, corners, seed, side=None, along=None):
    """A thumb, or two fingertips, lie on one side of the card, which is 63 mm wide."""
    dice = np.random.default_rng(seed)
    points = np.asarray(corners) @ (1, 1j)
    side = dice.integers(4) if side is None else side
    start, end = points[side], points[(side + 1) % 4]
    mm = abs(points - np.roll(points, 1)).min() / 63
    inwards = 1j * (end - start) / abs(end - start) * np.exp(1j * dice.uniform(-0.4, 0.4))
    spot = start + (end - start) * (dice.uniform(0.3, 0.7) if along is None else along)
    hand, nails = np.zeros((2, *frame.shape[:2]), np.uint8)
    for shift in ((0,), (-8, 8))[dice.integers(2)]:
        tip = spot + inwards * mm * (dice.uniform(2, 9) + 1j * shift)
        cv2.line(hand, _xy(tip), _xy(tip - 50 * mm * inwards), 255, round(16 * mm))
        cv2.line(nails, _xy(tip), _xy(tip - 4 * mm * inwards), 255, round(10 * mm))
    cv2.circle(hand, _xy(spot - 60 * mm * inwards), round(32 * mm), 255, cv2.FILLED)
    return _painted(frame, hand, nails, SKINS[dice.integers(len(SKINS))], round(mm) or 1)


def _painted(frame, hand, nails, skin, mm):
    light = np.percentile(frame[::8, ::8].reshape(-1, 3), 98, axis=0) / 245
    roundness = cv2.blur(hand, (6 * mm, 6 * mm)) / np.float32(255)
    shadow = 1 - 0.35 * np.roll(roundness, (2 * mm, mm), (0, 1))
    shine = 0.5 + 0.45 * roundness + nails / np.float32(2500)
    flesh = shine[..., None] * np.float32(skin * light)
    opaque = cv2.blur(hand, (3, 3))[..., None] / np.float32(255)
    return cv2.convertScaleAbs(frame * shadow[..., None] * (1 - opaque) + flesh * opaque)


def _xy(point):
    return round(point.real), round(point.imag)
