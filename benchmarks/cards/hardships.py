"""python -m benchmarks.cards.hardships SET...: the same photos, made harder in one way at a time.

It shows whether the reader's limits merely fit the photos as they are.
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from benchmarks.cards.ours import Ours
from benchmarks.cards.sets import PhotoSet
from companion.cards.vision.geometry import mapping, rectangle, size_of
from tests.support.fingers import held


def tinted(*gains):
    return lambda photo: cv2.transform(photo, np.diag(gains))


def tilted(photo):
    size = size_of(photo)
    leaning = np.array([(0.12, 0.1), (0.88, 0.1), (1, 0.92), (0, 0.92)]) * size
    matrix = mapping(rectangle(size), leaning)
    return cv2.warpPerspective(photo, matrix, size, borderMode=cv2.BORDER_REPLICATE)


def compressed(photo):
    return cv2.imdecode(cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, 45])[1], 1)


HARDSHIPS = {
    "warm lamp": tinted(0.68, 0.88, 1.05),
    "blue daylight": tinted(1.08, 0.95, 0.72),
    "blurred": lambda photo: cv2.GaussianBlur(photo, (0, 0), max(photo.shape) / 1100),
    "smaller": lambda photo: cv2.resize(photo, None, None, 0.75, 0.75, cv2.INTER_AREA),
    "compressed": compressed,
    "tilted": tilted,
}


def report(photos):
    whole, *halves = map(Ours, [photos.refs, *photos.halves(seed=1)])

    def in_fingers(photo):
        named = [card for card in whole.reader.read(photo) if card.name]
        return held(photo, named[0].corners, seed=int(photo.sum())) if named else photo

    cells = []
    for hardship in (*HARDSHIPS.values(), in_fingers):
        score, first, second = photos.score(whole, *halves, through=hardship)
        cells.append(f"{score.found} / {score.wrong} / {first.wrong + second.wrong}")
    print(f"| {photos.name} ({photos.shown}) | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    print("Found / wrongly named / named though untaught")
    print(f"| Set (cards shown) | {' | '.join(HARDSHIPS)} | one in fingers |")
    for folder in sys.argv[1:]:
        report(PhotoSet(Path(folder)))
