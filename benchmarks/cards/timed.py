"""Teaches the pictures that are given, then prints how long each photo that is typed takes to read.

It runs on this code and on earlier commits alike, so it imports only what they all have.
"""

import sys
import time
from functools import partial
from pathlib import Path

import cv2

from companion.cards.pictures import from_jpeg, open_picture, to_jpeg
from companion.cards.vision import face
from companion.cards.vision.reader import Reader
from companion.cards.vision.strangers import cards_in

CardFace = getattr(face, "CardFace", None) or face.Face  # Its name in the release.


def faces(path):
    jpegs = map(to_jpeg, cards_in(open_picture(path))[:1])
    return [
        CardFace(path.stem, face.Index.of(from_jpeg(jpeg)), partial(from_jpeg, jpeg))
        for jpeg in jpegs
    ]


if __name__ == "__main__":
    cv2.setNumThreads(1)
    reader = Reader([each for path in sys.argv[1:] for each in faces(Path(path))])
    print("ready", flush=True)
    for line in sys.stdin:
        photo = open_picture(Path(line.rstrip("\n")))
        start = time.process_time()
        reader.read(photo)
        print(1000 * (time.process_time() - start), flush=True)
