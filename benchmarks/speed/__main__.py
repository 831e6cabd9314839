"""python -m benchmarks.speed [PART...]: the app beside a bare one-button Kivy window.

Both draw offscreen through Mesa, at 800×480. Each part runs in processes of its own.
"""

import json
import os
import platform
import subprocess
import sys

from benchmarks.speed import starting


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


def live():
    bare, ours = measured("live", "bare"), measured("live", "app")
    for game, ms in ours["touch"].items():
        row(
            f"touch to saved frame, {game}, p99 ms",
            ms,
            bare["touch"],
            bare["touch"] + 1000 / 60 + ours["sync"],
        )
    for what, ms in ours["frames"].items():
        row(f"frame, {what}, p95 ms", ms, bare["frames"], max(1000 / 60, 1.5 * bare["frames"]))
    row("quick taps lost or reordered, 50 ms syncs", ours["taps astray"], 0, 0)


def long_games():
    figures = measured("lasting", "long")
    for what, (short, long) in figures["steps"].items():
        row(f"{what} at 10,000 steps and at 100, ms", long, short, 1.5 * short)
    for what, (few, many) in figures["lists"].items():
        print(f"| {what} with 2,000 games and with 20, ms | {many:.1f} | {few:.1f} | | |")


def evening():
    for what, (early, late) in measured("lasting", "evening").items():
        row(
            f"{what}, after six hours and before",
            late,
            early,
            early * (1.1 if "MB" in what else 1),
        )


PARTS = {"start": start, "live": live, "long": long_games, "evening": evening}

if __name__ == "__main__":
    os.environ.update(
        SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1"
    )
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("| | Figure | Reference | Target | |")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
