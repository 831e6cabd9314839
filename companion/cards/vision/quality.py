"""What is wrong with a picture of a card, in terms of what a player can do about it."""

import cv2
import numpy as np

from companion.cards.vision.bands import band, blurred, grey, inside
from companion.cards.vision.compare import Print
from companion.cards.vision.geometry import FINE, Image, portrait, resized
from companion.i18n import Message, say

SHORTEST_HEIGHT = 220
"""In pixels. Below it, twins that differ by a digit are no longer told apart."""


def flaw(card: Image) -> Message | None:
    if max(card.shape) < SHORTEST_HEIGHT:
        return say("Too far: bring the camera closer.")
    if Print.of(_fine(card)).blown.mean() > 0.08:
        return say("Glare: move the card or the lamp.")
    if too_dark := darkness(card):
        return too_dark
    if is_blurred(card):
        return say("Blurred: hold still, or check the focus.")
    return None


def darkness(picture: Image) -> Message | None:
    is_dark = np.percentile(grey(picture)[::4, ::4], 98) < 24
    return say("Too dark: turn on a light.") if is_dark else None


def is_blank(card: Image) -> bool:
    return bool((abs(band(grey(_fine(card)), 1, 3)) * inside(FINE)).max() < 2)


def is_blurred(card: Image) -> bool:
    """Blurring a sharp edge flattens it. Blurring a blurred one changes little."""
    light = blurred(grey(_fine(card)).astype(np.float32), 0.6)
    return _steepest(light) < 1.33 * _steepest(blurred(light, 2))


def _steepest(light: Image) -> float:
    slopes = cv2.magnitude(cv2.Sobel(light, -1, 1, 0), cv2.Sobel(light, -1, 0, 1))
    return float(np.percentile(slopes * inside(FINE), 99.7))


def _fine(card: Image) -> Image:
    return resized(portrait(card), FINE)
