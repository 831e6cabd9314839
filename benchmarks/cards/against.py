"""python -m benchmarks.cards.against FOLDER [COMMIT...]: a full read, beside earlier commits'.

Each has a process of its own, with one thread and 300 cards taught. They take turns on each photo,
and read it once, so that nothing is kept from an earlier read of it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.cards.sets import LARGE, padding_in
from companion.cards.pictures import pictures_under

RELEASE = "d55f767"
SETS = ("shapes", "felt")
TARGET = 0.5
_HERE = Path(__file__).parents[2]


def checked_out(commit, folder):
    archive = folder / f"{commit}.zip"
    subprocess.run(["git", "archive", "-o", archive, commit, "companion"], cwd=_HERE, check=True)
    shutil.unpack_archive(archive, folder / commit)
    return folder / commit


def started(tree, refs):
    return subprocess.Popen(
        [sys.executable, Path(__file__).with_name("timed.py"), *refs],
        env=os.environ | {"PYTHONPATH": str(tree), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def read_by(reader, photo):
    print(photo, file=reader.stdin, flush=True)
    return float(reader.stdout.readline())


def medians(trees, folder, padding):
    refs = [*pictures_under(folder / "refs"), *padding][:LARGE]
    with ExitStack() as stack:
        readers = [stack.enter_context(started(tree, refs)) for tree in trees]
        for reader in readers:
            reader.stdout.readline()
        photos = pictures_under(folder / "photos")
        times = [[read_by(reader, photo) for reader in readers] for photo in photos]
    return [median(each) for each in zip(*times, strict=True)]


def main(root, commits):
    print(f"Median ms of processor time, and ours as a share of it (target {TARGET})")
    print(f"| Set | ours | {' | '.join(commits)} |")
    with tempfile.TemporaryDirectory() as folder:
        trees = [_HERE, *(checked_out(commit, Path(folder)) for commit in commits)]
        for name in SETS:
            ours, *earlier = medians(trees, root / name, padding_in(root))
            cells = " | ".join(f"{ms:.0f} ({ours / ms:.2f})" for ms in earlier)
            print(f"| {name} | {ours:.0f} | {cells} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or [RELEASE])
