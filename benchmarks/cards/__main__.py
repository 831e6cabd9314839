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
from benchmarks.cards.sets import PhotoSet
from companion.cards.deck import Deck, taught
from companion.cards.pictures import open_picture, pictures_under, to_jpeg
from companion.cards.vision.strangers import cards_in
from companion.store.store import Store

LARGE, SMALL = 300, 30
_PICTURES = {}


class Ours:
    """Taught as `companion cards learn` would, and read back from a store."""

    def __init__(self, pictures, path=None):
        for name, picture in pictures.items():
            if id(picture) not in _PICTURES:
                _PICTURES[id(picture)] = picture, taught(name, to_jpeg(cards_in(picture)[0]))
        with tempfile.TemporaryDirectory() as folder, Store(path or Path(folder, "db")) as store:
            deck = Deck(store, "bench")
            deck.add({}, [_PICTURES[id(picture)][1] for picture in pictures.values()])
            self._reader = deck.reader()

    def names_in(self, frame):
        return [card.name for card in self._reader.read(frame) if card.name]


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
    folders = [each for each in (root, *sorted(root.iterdir())) if (each / "refs").is_dir()]
    sets = [PhotoSet(each) for each in folders if (each / "truth.json").exists()]
    spare = {  # By content, as a deck keeps one copy of a picture.
        path.read_bytes(): path
        for each in folders
        if not (each / "truth.json").exists()
        for path in pictures_under(each / "refs")
    }.values()
    padding = {f"padding {path.stem}": open_picture(path) for path in spare}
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
