"""python -m benchmarks.files [scaling] [pictures] [decks] [export]: time and memory of commands.

Each command runs in a process of its own, and is charged its CPU time and its peak memory.
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import PIL.Image
import pyvips
from msgspec.structs import replace

from companion.cards import tally
from companion.cards.pictures import to_jpeg
from companion.cards.scenes import Conditions, photograph
from companion.engine.step import Note
from companion.i18n import say
from companion.record import MOST_LINES, read_record, write_record
from companion.store.store import Store
from tests.support.camera import card
from tests.support.games import write_lines
from ui.examples import example

# The peak is the process's own: the one that the system reports to a parent includes the parent's.
MEASURED = """
import atexit, os, time
from benchmarks.memory import resident_mb
from ui.cli.main import main
def report():
    with open(os.environ["REPORT"], "w") as file:
        print(time.process_time(), resident_mb(peak=True), file=file)
atexit.register(report)
main()
"""
PHOTO, LARGEST = (8000, 6000), (12_640, 9480)


class Cost(NamedTuple):
    seconds: float
    mb: float
    refusal: str

    def __str__(self):
        return f"{self.seconds:.1f} s | {self.mb:.0f} MB | {self.refusal}"


def run(folder, *arguments, may_refuse=False):
    """What it prints is left in `folder/printed`."""
    report = folder / "report"
    environment = {**os.environ, "COMPANION_HOME": str(folder / "home"), "REPORT": str(report)}
    with (folder / "printed").open("wb") as printed:
        done = subprocess.run(
            [sys.executable, "-c", MEASURED, "--lang", "en", *map(str, arguments)],
            env=environment,
            stdout=printed,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert "Traceback" not in done.stderr, done.stderr
    assert may_refuse or not done.returncode, done.stderr
    refusal = done.stderr.replace(f"{folder}/", "").strip() if done.returncode else ""
    return Cost(*map(float, report.read_text().split()), refusal)


def art(seed):
    """Unlike any other, with as many keypoints as a real card."""
    random = np.random.default_rng(seed)
    blocks = random.integers(0, 256, (22, 16, 3), np.uint8)
    return cv2.resize(blocks, (315, 440), interpolation=cv2.INTER_NEAREST)


def long_game(path, steps):
    header = {"format": 1, "game": "traque", "players": ["Léa"]}
    wounds = ({"do": "adjust", "track": "health", "by": (-1, 1)[n % 2]} for n in range(steps))
    return write_lines(path, header, *wounds)


def card_costs(folder, cards):
    photos, sheet, parcel = folder / "photos", folder / "traque.csv", folder / "traque.deck"
    photos.mkdir()
    names = [f"Carte {n}" for n in range(cards)]
    for n, name in enumerate(names):
        (photos / f"{name}.jpg").write_bytes(to_jpeg(art(n)))
    write_lines(sheet, "name,kind,targets", *(f"{name},terrorist,4 6" for name in names))
    yield "cards import, a sheet", run(folder, "cards", "import", sheet)
    yield "cards learn", run(folder, "cards", "learn", "traque", photos)
    yield "cards list", run(folder, "cards", "list")
    yield "cards list DECK", run(folder, "cards", "list", "traque")
    few = sorted(photos.iterdir())[: cards // 30]
    yield "cards scan", run(folder, "cards", "scan", "traque", *few)
    yield "cards export, a sheet", run(folder, "cards", "export", "traque", sheet)
    yield "cards export, a deck", run(folder, "cards", "export", "traque", parcel)
    yield "cards forget NAME...", run(folder, "cards", "forget", "traque", *names)
    yield "cards import, a deck", run(folder, "cards", "import", parcel)
    yield "backup", run(folder, "backup", folder / "all.zip")
    yield "restore", run(folder, "restore", folder / "all.zip")
    yield "cards forget --all", run(folder, "cards", "forget", "traque", "--all")


def game_costs(folder, size):
    written = long_game(folder / "written.jsonl", 10 * size)
    yield "replay", run(folder, "replay", written)
    game = read_record(written)
    notes = [Note(step.number, say("Undone: {what}", what=step.log[0])) for step in game.steps[1:]]
    noted = write_lines(folder / "noted.jsonl", *write_record(replace(game, notes=notes)))
    yield "replay, with notes", run(folder, "replay", noted)
    yield "games import", run(folder, "games", "import", noted)
    yield "games export", run(folder, "games", "export", (folder / "printed").read_text().strip())
    short = read_record(example("free-table"))
    with Store(folder / "home/companion.db") as store:
        for _ in range(size):
            store.games.add(short)
    yield "games list", run(folder, "games", "list")
    yield "spin", run(folder, "spin", "--count", 100 * size)


def scaling(folder):
    print("| Command | Usual | Ten times | Ratio | Peak |")
    for costs in (card_costs, game_costs):
        usual, tenfold = (costs(Path(tempfile.mkdtemp(dir=folder)), size) for size in (300, 3000))
        for (name, small), (_, large) in zip(usual, tenfold, strict=True):
            times = f"{small.seconds:.1f} s | {large.seconds:.1f} s"
            print(f"| {name} | {times} | {large.seconds / small.seconds:.1f} | {large.mb:.0f} MB |")


def picture_files(folder):
    scene = photograph([card("GARDE", "4+")], 2, Conditions(height=460, turn=20))[:, 160:1120, ::-1]
    photo, largest = (PIL.Image.fromarray(scene).resize(size) for size in (PHOTO, LARGEST))
    phone, turned = photo.resize((4160, 3120)), PIL.Image.Exif()
    turned[0x0112] = 6
    lossless = {"method": 0, "lossless": True, "quality": 0}
    for name, picture, options in (
        ("13 Mp.jpg", phone, {"exif": turned}),
        ("48 Mp.jpg", photo, {"exif": turned}),
        ("48 Mp CMYK.jpg", photo.convert("CMYK"), {}),
        ("48 Mp progressive.jpg", photo, {"progressive": True, "exif": turned}),
        ("48 Mp progressive 422.jpg", photo, {"progressive": True, "subsampling": 1}),
        ("48 Mp progressive 444.jpg", photo, {"progressive": True, "subsampling": 0}),
        ("48 Mp.png", photo, {"compress_level": 1}),
        ("48 Mp alpha.png", photo.convert("RGBA"), {"compress_level": 1}),
        ("48 Mp.tif", photo, {"compression": "tiff_lzw", "exif": turned}),
        ("48 Mp one strip.tif", photo, {"compression": "tiff_lzw", "strip_size": 2**30}),
        ("48 Mp.webp", photo, {"method": 0}),
        ("48 Mp lossless.webp", photo, lossless),
        ("36 Mp lossless.webp", photo.resize((6928, 5196)), lossless),
        ("48 Mp.bmp", photo, {}),
        ("48 Mp.gif", photo.convert("L"), {}),
        ("120 Mp.jpg", largest, {}),
        ("120 Mp alpha.png", largest.convert("RGBA"), {"compress_level": 1}),
        ("120 Mp.tif", largest, {}),
        ("120 Mp.webp", largest, {"method": 0}),
        ("120 Mp.bmp", largest, {}),
    ):
        picture.save(folder / name, **options)
        yield folder / name
    interlaced = folder / "48 Mp interlaced.png"
    pyvips.Image.new_from_array(np.asarray(photo)).pngsave(
        interlaced, interlace=True, compression=1
    )
    yield interlaced


def pictures(folder):
    print("| Picture | learn | scan --annotate | Refusal |")
    for file in picture_files(folder):
        learn = run(folder, "cards", "learn", file.name, file, may_refuse=True)
        if learn.refusal:
            print(f"| {file.name} | {learn} |")
        else:
            scan = run(folder, "cards", "scan", file.name, file, "--annotate", folder / "read")
            assert (folder / "printed").read_text().endswith(f": {file.stem}\n"), file
            print(f"| {file.name} | {learn.mb:.0f} MB | {scan.mb:.0f} MB | |")
        file.unlink()


def deck_file(path, paths, jpegs):
    cards = [{"name": str(n), "pictures": [each]} for n, each in enumerate(paths)]
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("deck.json", json.dumps({"format": 1, "deck": "full", "cards": cards}))
        for name, jpeg in zip(paths, jpegs, strict=False):
            archive.writestr(name, jpeg)
    return path


def decks(folder):
    share = tally.MOST_PICTURE_BYTES // tally.MOST_PICTURES
    names = [f"{n}.jpg" for n in range(tally.MOST_PICTURES + 1)]
    jpegs = (to_jpeg(art(n)).ljust(share, b"\0") for n in range(tally.MOST_PICTURES))
    (folder / "a.jpg").write_bytes(one := to_jpeg(art(0)))
    repeating = deck_file(folder / "same", ["0.jpg"] * 600, [one.ljust(2_000_000, b"\0")])
    print("| Deck | CPU | Peak | Refusal |")
    for name, *arguments in (
        ("one picture 600 times", "import", repeating),
        ("a picture too many", "import", deck_file(folder / "over", names, [])),
        ("full: import", "import", deck_file(folder / "full", names[:-1], jpegs)),
        ("full: list", "list", "full"),
        ("full: scan", "scan", "full", folder / "a.jpg"),
        ("full: export", "export", "full", folder / "again"),
        ("full: import that again", "import", folder / "again"),
    ):
        print(f"| {name} | {run(folder, 'cards', *arguments, may_refuse=True)} |")


def export(folder):
    game = read_record(long_game(folder / "written.jsonl", 2))
    steps = [replace(game.steps[2 - n % 2], number=n) for n in range(1, 4 * MOST_LINES)]
    with Store(folder / "home/companion.db") as store:
        game_id = store.games.add(replace(game, steps=[game.steps[0], *steps]))
    print(f"| export of {len(steps)} steps | {run(folder, 'games', 'export', game_id)} |")
    file = (folder / "printed").rename(folder / "game.jsonl")
    size = file.stat().st_size / 10**6
    print(f"| import of its {size:.0f} MB | {run(folder, 'games', 'import', file)} |")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    parts = {part.__name__: part for part in (scaling, pictures, decks, export)}
    for chosen in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[chosen](Path(scratch))
