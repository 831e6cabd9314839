"""Runs `companion demo GAME --pictures FOLDER`, and fails unless it read its cards and drew.

The demo itself goes on whatever the reader makes of the cards, and whatever the screen shows.
"""

import platform
import sys
from collections import Counter
from pathlib import Path
from unittest import mock

import cv2
import numpy as np

from companion.cards.vision.reader import Reader
from hardware.camera.simulated import HANDS
from ui.cli.main import cli

GAME = "nuclear-war"
FEWEST_PICTURES = 4
FEWEST_SHADES = 50


def play(folder: Path) -> list[list[str | None]]:
    """Gives the names that the reader found in each frame."""
    readings, read = [], Reader.read

    def noting(*arguments, **options):
        cards = read(*arguments, **options)
        readings.append([card.name for card in cards])
        return cards

    with mock.patch.object(Reader, "read", noting):
        cli(["demo", GAME, "--pictures", str(folder)], standalone_mode=False)
    return readings


def main(folder: Path) -> None:
    readings = play(folder)
    laid = [f"practice-{name}" for name in HANDS[GAME][0]]
    if Counter(laid) not in map(Counter, readings):
        sys.exit(f"The cards were {laid}, and the reader found {readings}.")
    pictures = sorted(folder.glob("*.png"))
    if len(pictures) < FEWEST_PICTURES:
        sys.exit(f"The demo drew only {len(pictures)} pictures.")
    for picture in pictures:
        if len(np.unique(cv2.imread(str(picture), cv2.IMREAD_GRAYSCALE))) < FEWEST_SHADES:
            sys.exit(f"{picture} is blank.")
    print(
        f"{platform.machine()}, Python {platform.python_version()}, NumPy {np.__version__}, "
        f"OpenCV {cv2.__version__}: {len(pictures)} pictures drawn and {len(laid)} cards named."
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
