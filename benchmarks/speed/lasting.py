"""Long games, long lists and a long evening, on the tests' own clock."""

import gc
import json
import sys
import tempfile
import threading
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.memory import resident_mb
from companion.engine.actions import Adjust
from companion.engine.step import read_action
from companion.games import GAMES
from companion.record import read_record
from hardware.camera.simulated import HANDS
from tests.support.games import setup_of
from tests.support.player import Player, the_window
from ui.examples import example
from ui.touch.kit.layout import Element
from ui.touch.platform.window import read_pixels

from kivy.clock import Clock  # isort: skip

REPEATS = 15
HOUR = 3600
SAND_SECONDS = 360


def timed(player, do):
    began = perf_counter()
    do()
    read_pixels(player.shell.window)
    return 1000 * (perf_counter() - began)


def long(player):
    games = [_game_of(player, steps) for steps in (100, 10_000)]
    times = {what: ([], []) for what in ("a resume", "a step", "an undo", "an amendment")}
    for _ in range(4 * REPEATS):
        for length, game_id in enumerate(games):
            times["a resume"][length].append(
                timed(player, lambda id_=game_id: player.shell.resume(id_))
            )
            times["a step"][length].append(timed(player, lambda: player.tap("time -1")))
            times["an undo"][length].append(timed(player, lambda: player.tap("undo")))
            times["an amendment"][length].append(timed(player, lambda: _strike_out(player)))
            player.tap("undo")
    few, many = _lists(player, 20), _lists(player, 1980)
    return {
        "steps": {what: list(map(median, both)) for what, both in times.items()},
        "lists": {what: (few[what], many[what]) for what in few},
    }


def _strike_out(player):
    """The four taps that strike out the third step from the end."""
    step = player.screen.table.latest.number - 2
    player.tap("log", f"step {step}", "Strike it out", "Put it right")


def _game_of(player, steps):
    player.shell.go_home()
    table = player.shell.room.start(setup_of("traque"))
    for step in range(steps):
        table.play(Adjust("time" if step % 2 else "health", 1 if step % 4 > 1 else -1))
        if step % 100 == 0:
            player.frame(0)
    player.frame(0)
    return table.id


def _lists(player, more):
    records = [read_record(example(game)) for game in GAMES]
    for number in range(more):
        player.shell.store.games.add(records[number % len(records)])
    times = {"Games": [], "Scores": []}
    for _ in range(REPEATS):
        player.shell.go_home()
        player.frame(1)
        for name, each in times.items():
            each.append(timed(player, lambda name=name: player.tap(name)))
    return {name: median(each) for name, each in times.items()}


def evening(player):
    """Against a first round, without the sand, which loads all that is ever loaded."""
    _round(player, HOUR - SAND_SECONDS)
    first = _counts()
    for _ in range(6):
        _sand(player)
        _round(player, HOUR - SAND_SECONDS)
    return {what: (first[what], last) for what, last in _counts().items()}


def _round(player, seconds):
    """Every example game through, with scans, and a look at the history."""
    for game in GAMES:
        _play(player, game, seconds / len(GAMES))
    player.tap("Games", "Scores", "back", "back")
    player.wait(10, step=1)


def _sand(player):
    player.tap("Tools", "+5:00", "primary")
    for _ in range(SAND_SECONDS):
        player.frame(1)
        read_pixels(player.shell.window)
    player.tap("back")


def _play(player, game, seconds):
    record = read_record(example(game))
    player.shell.start(record.setup)
    for hand in HANDS.get(game, ()):
        player.scan(*hand)
        player.stage.close_dialogs()
    for step in record.steps[1:]:
        player.screen.table.play(read_action(record.setup.rules, step.action))
        for _ in range(5):
            player.frame(seconds / len(record.steps) / 5)
            read_pixels(player.shell.window)
        player.stage.close_dialogs()
    player.tap("Home")


def _counts():
    gc.collect()
    elements = sum(issubclass(type(each), Element) for each in gc.get_objects())
    return {
        "memory, MB": resident_mb(),
        "threads": threading.active_count(),
        "screen elements": elements,
        "timers": len(Clock.get_events()),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        player = Player(the_window(), Path(folder))
        print(json.dumps({"long": long, "evening": evening}[sys.argv[1]](player)))
        player.switch_off()
