"""python -m benchmarks.cards FOLDER: accuracy and speed of the reader, beside two baselines.

FOLDER is a set, or holds several. A set has `refs/`, `photos/`, `truth.json` and perhaps
`optional.json`. A folder with only `refs/` pads the decks to 300 cards, for the timings.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

import cv2

from benchmarks.cards.baselines import Orb, PerceptualHash
from benchmarks.cards.ours import Ours
from benchmarks.cards.sets import LARGE, PhotoSet, padding_in
from companion.cards.pictures import open_picture

SMALL = 30
METHODS = {"pHash": PerceptualHash, "ORB": Orb, "ours": Ours}


def accuracy(photos):
    whole = photos.score(*(method(photos.refs) for method in METHODS.values()))
    halves = [
        photos.score(*(method(half) for method in METHODS.values()))
        for half in photos.halves(seed=0)
    ]
    cells = [
        f"{score.found} / {score.wrong} / {first.wrong + second.wrong} / {score.ms:.0f}"
        for score, first, second in zip(whole, *halves, strict=True)
    ]
    print(f"| {photos.name} ({photos.shown}) | {' | '.join(cells)} |", flush=True)


def speed(photos, padding):
    large, small = (padded(photos.refs, padding, size) for size in (LARGE, SMALL))
    orb, ours, few = photos.score(Orb(large), Ours(large), Ours(small))
    times = f"{orb.ms:.0f} | {ours.ms:.1f} | {ours.ms / orb.ms:.2f} | {ours.ms / few.ms:.2f}"
    print(f"| {photos.name} | {times} | {ours.found} / {ours.wrong} |", flush=True)


def padded(refs, padding, size):
    return dict(islice({**refs, **padding}.items(), size))


def opening(padding):
    with tempfile.TemporaryDirectory() as folder:
        Ours(padded({}, padding, LARGE), Path(folder, "db"))
        subprocess.run(
            [sys.executable, "-m", "benchmarks.cards.opening", Path(folder, "db")], check=True
        )


def main(root):
    cv2.setNumThreads(1)
    folders = (root, *sorted(root.iterdir()))
    sets = [PhotoSet(each) for each in folders if (each / "truth.json").exists()]
    padding = {f"padding {path.stem}": open_picture(path) for path in padding_in(root)}
    print("Found / wrongly named / named though untaught / median ms")
    print(f"| Set (cards shown) | {' | '.join(METHODS)} |")
    for photos in sets:
        accuracy(photos)
    if len(padding) >= LARGE:
        print(
            f"\n| {LARGE} cards | ORB ms | our ms | of ORB | of ours with {SMALL} | found / wrong |"
        )
        for photos in sets:
            speed(photos, padding)
        opening(padding)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
