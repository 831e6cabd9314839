"""python -m benchmarks.follow FILMS SCANS [EVENINGS]: how well and how cheaply cards are followed.

FILMS holds folders with `film.mp4`, `refs/` and `truth.json`. SCANS is a folder of card pictures
that pad each deck to 300. Times are the processor's, on one thread. A missed target fails it.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OPENCV_FFMPEG_THREADS"] = "1"

import json
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

import cv2

from companion.cards import practice
from companion.cards.follow.film import comings_and_goings, frames_of
from companion.cards.follow.follower import Follower
from companion.cards.pictures import open_picture, pictures_under
from companion.cards.vision.face import CardFace
from companion.cards.vision.reader import Reader
from companion.cards.vision.strangers import cards_in
from tests.support.evenings import compared, evening
from tests.support.films import Film

DECK = 300
LONGEST_WAIT = {"arrived": 1, "left": 2}
"""In seconds. A card that has gone is given time to turn up elsewhere."""
GRID = [(0.11 + 0.195 * column, y) for y in (0.17, 0.5, 0.83) for column in range(5)]
NAMES = [name.removeprefix("practice-") for name in practice.CARDS]


def costs_of(film, follower):
    """Of each frame, without the time that it takes to make."""
    return [timed(follower.see, frame, now) for frame, now in film.frames()]


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def faces_in(folder):
    paths = islice(pictures_under(folder), DECK)
    return [CardFace.of(path.stem, cards_in(open_picture(path))[0]) for path in paths]


def row(*cells, holds):
    print(f"| {' | '.join(map(str, cells))} | {'ok' if holds else 'MISSED'} |", flush=True)
    return holds


def events(name, verb, films):
    """Each film is what was told of it, and its truth."""
    delays, missed, false = [], [], []
    for film in films:
        told, truth = ([each for each in listed if each[1] == verb] for listed in film)
        found = compared(told, truth, late=LONGEST_WAIT[verb])
        for total, more in zip((delays, missed, false), found, strict=True):
            total += more
    wait = f"{median(delays):.1f} / {max(delays):.1f}" if delays else ""
    counts = len(delays) + len(missed), len(missed), len(false)
    if missed or false:
        print(f"Missed or late: {missed}\nFalse: {false}", file=sys.stderr)
    return row(f"{name}, {verb}", *counts, wait, holds=not (missed or false))


def accuracy(name, films):
    return [events(name, verb, films) for verb in LONGEST_WAIT]


def real_film(folder, padding):
    reader = Reader([*faces_in(folder / "refs"), *padding][:DECK])
    listed = json.loads((folder / "truth.json").read_text())
    told = list(comings_and_goings(reader, frames_of(folder / "film.mp4")))
    return accuracy(folder.name, [(told, [(each.pop("at"), *each.popitem()) for each in listed])])


def evenings(reader, count):
    films = map(evening, range(count))
    followed = [(list(comings_and_goings(reader, each.frames())), each.truth) for each in films]
    return accuracy(f"{count} seeded films", followed)


def table_of(cards, reader, seed):
    film, follower = Film(seed, mat="green", height=0.29, drift=0.03), Follower(lambda: reader)
    for name, place in zip(NAMES[:cards], GRID, strict=False):
        film.put(name, place, turn=film.dice.uniform(-3, 3))
    film.wait(2)
    costs_of(film, follower)
    assert len(follower.cards) == cards
    return film, follower


def still_table(reader, cards):
    film, follower = table_of(cards, reader, seed=0)
    film.wait(30)
    costs = costs_of(film, follower)
    frame = 1000 * sum(costs) / len(costs)
    full = 1000 * median(timed(reader.read, film.frame(now)) for now in range(9))
    figure = f"{frame:.2f} ms of {full:.0f} ms: {frame / full:.1%}"
    return row(f"a still table of {cards}, a frame", figure, "2 %", holds=frame <= 0.02 * full)


def added_card(reader, *, by_hand):
    def cost(cards, seed):
        film, follower = table_of(cards, reader, seed)
        if by_hand:
            film.lay(NAMES[14 + seed], GRID[12], turn=2)
        else:
            film.put(NAMES[14 + seed], GRID[12], turn=2)
            film.wait()
        seconds = sum(costs_of(film, follower))
        assert len(follower.cards) == cards + 1
        return seconds

    costs = [(cost(12, seed), cost(0, seed)) for seed in range(7)]
    beside, alone = (1000 * median(each) for each in zip(*costs, strict=True))
    what = f"a card added to twelve, {'by a hand' if by_hand else 'at once'}"
    figure = f"{beside:.0f} ms, and {alone:.0f} ms alone: {beside / alone:.2f}"
    return row(what, figure, 1.5, holds=beside <= 1.5 * alone)


def whole_film(reader, mat):
    film = evening(1, mat=mat)
    with tempfile.TemporaryDirectory() as folder:
        frames = frames_of(film.save(Path(folder, "film.mp4")))
        seconds = timed(list, comings_and_goings(reader, frames))
    figure = f"{seconds:.1f} s of {film.end:.0f} s: {seconds / film.end:.0%}"
    return row(
        f"a 720p film, {mat} mat, with decoding", figure, "25 %", holds=seconds <= film.end / 4
    )


def main(films, scans, count):
    cv2.setNumThreads(1)
    padding = faces_in(scans)
    reader = Reader([*practice.faces(practice.DECK), *padding][:DECK])
    print("| Film | Events | Missed or late | False | Median / longest wait, s | |")
    held = [each for folder in sorted(films.iterdir()) for each in real_film(folder, padding)]
    held += evenings(reader, count) if count else []
    print(f"\n| With {DECK} cards taught | Cost | At most | |")
    held += [still_table(reader, cards) for cards in (1, 12)]
    held += [added_card(reader, by_hand=each) for each in (False, True)]
    held += [whole_film(reader, mat) for mat in ("green", "busy")]
    return all(held)


if __name__ == "__main__":
    films, scans, count, *_ = *sys.argv[1:], 30
    sys.exit(not main(Path(films), Path(scans), int(count)))
