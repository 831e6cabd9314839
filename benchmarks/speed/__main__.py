"""python -m benchmarks.speed [PART...]: the app beside a bare one-button Kivy window.

Both draw offscreen through Mesa, at 800×480. Each part runs in processes of its own.
A part is one of `PARTS`, or one piece of `live`: `frames`, `following`, or a game, for its touches.
"""

import json
import os
import platform
import subprocess
import sys
from functools import cache, partial

from benchmarks.speed import starting
from benchmarks.speed.steps import USUAL_STEP


def measured(module, *arguments):
    command = [sys.executable, "-m", f"benchmarks.speed.{module}", *arguments]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def row(what, figure, reference, most):
    verdict = "met" if figure <= most else "MISSED"
    print(f"| {what} | {figure:.1f} | {reference:.1f} | {most:.1f} | {verdict} |", flush=True)


def start():
    bare, ours = starting.measure()
    row("start to first frame, ms", ours.ms, bare.ms, 1.5 * bare.ms)
    row("memory at home, MB", ours.mb, bare.mb, 1.5 * bare.mb)
    row("CPU on a still screen, %", ours.cpu, bare.cpu, 1.25 * bare.cpu)


@cache
def bare_window():
    return measured("live", "bare")


def live(*parts):
    beside_the_bare_window(measured("live", "app", *parts))


def heaviest():
    beside_the_bare_window(measured("heaviest"))


def beside_the_bare_window(ours):
    bare = bare_window()
    for game, ms in ours["touch"].items():
        row(
            f"touch to saved frame, {game}, p99 ms",
            ms,
            bare["touch"],
            bare["touch"] + 1000 / 60 + ours["sync"],
        )
    for what, ms in ours["frames"].items():
        row(f"frame, {what}, p95 ms", ms, bare["frames"], max(1000 / 60, 1.5 * bare["frames"]))
    if "taps astray" in ours:
        row("quick taps lost or reordered, 50 ms syncs", ours["taps astray"], 0, 0)


def long_games():
    figures = measured("lasting", "long")
    for what, (short, long) in figures["steps"].items():
        row(f"{what} at 10,000 steps and at 100, ms", long, short, 1.5 * short)
    for what, (few, many) in figures["lists"].items():
        print(f"| {what} with 2,000 games and with 20, ms | {many:.1f} | {few:.1f} | | |")


def evening(kind):
    for what, (early, late) in measured("lasting", kind).items():
        row(
            f"{what}, after the {kind} and before",
            late,
            early,
            early * (1.1 if "MB" in what else 1),
        )


LIVE = (*USUAL_STEP, "frames", "following")
PARTS = {
    "start": start,
    "live": partial(live, *LIVE),
    "heaviest": heaviest,
    "long": long_games,
    "evening": partial(evening, "evening"),
    "heaviest-evening": partial(evening, "heaviest evening"),
}

if __name__ == "__main__":
    known = PARTS | {piece: partial(live, piece) for piece in LIVE}
    if unknown := set(sys.argv[1:]) - known.keys():
        sys.exit(f"There is no part {min(unknown)}. There are: {' '.join(known)}")
    os.environ.update(
        SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1"
    )
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("| | Figure | Reference | Target | |")
    for part in sys.argv[1:] or PARTS:
        known[part]()
