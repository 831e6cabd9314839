"""How long a player waits, on this computer, with Mesa's offscreen rendering.

Each figure runs from the touch to the end of drawing the saved result. It leaves out only the wait
for the display's next refresh.
"""

import gc
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from companion.engine.rules import Adjust
from companion.games.traque.odds import chance
from tests.support.player import Player, the_window
from ui.touch.window import read_pixels

REPEATS = 200


def timed(label: str, do: Callable[[int], object], repeats: int = REPEATS) -> None:
    times = []
    for repeat in range(repeats):
        start = perf_counter()
        do(repeat)
        times.append((perf_counter() - start) * 1000)
    worst = quantiles(times, n=100, method="inclusive")[98]
    print(f"{label:48} median {median(times):6.1f} ms   99th percentile {worst:6.1f} ms")


def measure(player: Player, steps: int) -> None:
    player.shell.go_home()
    player.frame(1)
    player.tap("traque", "Start")
    table = player.screen.table
    table.on_moment = lambda _: None
    for step in range(steps):
        table.play(Adjust("time", 1 if step % 2 else -1))
        if step % 100 == 0:
            player.frame(0)

    def tap(name: str) -> None:
        player.tap(name)
        read_pixels(player.shell.window)

    def resume(_: int) -> None:
        player.shell.go_home()
        player.frame(1)
        tap("Resume")

    timed(f"home and resume, at {steps} steps", resume, 50)
    timed(f"a step, at {steps} steps", lambda n: tap("time +1" if n % 2 else "time -1"))
    timed(f"an undo, at {steps} steps", lambda _: tap("undo"))


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        player = Player(the_window(), Path(folder))
        gc.freeze()  # As the app does.
        for steps in (100, 10_000):
            measure(player, steps)
        timed("drawing a still screen", lambda _: read_pixels(player.shell.window))
        player.switch_off()

    def all_odds(n: int) -> object:
        return [chance((3, 5, 7, 9, n + 1), dice, 10, 2) for dice in range(1, 9)]

    timed("the odds of 1 to 8 d10 against five targets", all_odds, 12)


if __name__ == "__main__":
    main()
