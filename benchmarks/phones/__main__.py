"""python -m benchmarks.phones [GAME...]: ten phones on loopback, beside the real touchscreen."""

import json
import os
import subprocess
import sys

from benchmarks.speed.__main__ import measured, row
from companion.i18n import LANGUAGES
from ui.phones.routes import PAGE
from ui.phones.words import words

MOST_LATER_MS = 20
MOST_PAGE_KB = 150


def page_kb():
    """Every file of the page, its words, and the pictures of the game that has the heaviest."""
    own = sum(path.stat().st_size for path in PAGE.iterdir() if path.suffix != ".json")
    said = max(len(json.dumps(words(each), ensure_ascii=False).encode()) for each in LANGUAGES)
    games = (each for each in (PAGE.parents[1] / "art").iterdir() if each.is_dir())
    art = max(sum(path.stat().st_size for path in game.glob("*.svg")) for game in games)
    return (own + said + art) / 1000


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
    bare = measured("live", "bare")
    command = [sys.executable, "-m", "benchmarks.phones.live", *sys.argv[1:]]
    ours = json.loads(subprocess.check_output(command))
    print("| | Figure | Reference | Target | |")
    for game, ms in ours["games"].items():
        what = f"request to ten updates, {game}, p99 ms (median {ms['median']:.1f})"
        row(what, ms["update"], ms["touch"], ms["touch"] + MOST_LATER_MS)
        both = f"{ms['touch with phones']:.1f} | {ms['touch']:.1f}"
        print(f"| a touch with phones and without, {game}, p99 ms | {both} | | |")
    for what, ms in ours["frames"].items():
        row(f"frame, {what}, p95 ms", ms, bare["frames"], max(1000 / 60, 1.5 * bare["frames"]))
    row("the page, uncompressed, kB", page_kb(), MOST_PAGE_KB, MOST_PAGE_KB)
