"""python -m benchmarks.growth: starting, and each command, as the store grows."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from companion.games import GAMES
from companion.paths import Paths
from companion.record import read_record
from companion.store.backups import back_up
from companion.store.store import Store
from tests.support.command import COMPANION
from tests.support.damage import picture, wear
from ui.examples import example

SIZES = ((3, 0), (200, 100), (2000, 1000))
PICTURE_BYTES = 90_000
STARTS = 9


def fill(paths, games, pictures):
    records = [read_record(example(game)) for game in GAMES]
    with Store(paths.store) as store:
        for number in range(games):
            game_id = store.games.add(records[number % len(records)])
            if number < pictures:
                store.cards.save("deck", {}, [picture(str(number), PICTURE_BYTES)])
            store.writer.flush()
    back_up(paths)
    return game_id


def start(paths):
    """Seconds, and seconds of CPU, until the first frame. It then exits cleanly."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(120)
        environment = _environment(paths, NOTIFY_SOCKET=f"{folder}/notify")
        began = time.perf_counter()
        with subprocess.Popen([COMPANION], env=environment, stderr=subprocess.DEVNULL) as app:
            try:
                while systemd.recv(100) != b"READY=1":
                    pass
                threads = Path(f"/proc/{app.pid}/task").glob("*/schedstat")
                cpu = sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
                return time.perf_counter() - began, cpu
            finally:
                app.terminate()


def command(paths, *arguments):
    """Its CPU time and its peak memory."""
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen([COMPANION, *arguments], env=_environment(paths), **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss // 1000} MB"


def commands(paths, game_id):
    archive = paths.data.with_suffix(".zip")
    yield "games list", command(paths, "games", "list")
    yield "games export", command(paths, "games", "export", game_id)
    yield "games import, with its backup", command(paths, "games", "import", example("gang"))
    yield "backup", command(paths, "backup", archive)
    wear(paths.store, f"UPDATE steps SET reveals = 1 - reveals WHERE game_id = '{game_id}'")
    yield "a mending, with its backup", command(paths, "games", "export", game_id)
    yield "restore, with its two backups", command(paths, "restore", archive)


def _environment(paths, **more):
    return {**os.environ, "COMPANION_HOME": str(paths.data), "SDL_VIDEODRIVER": "offscreen", **more}


def _files(paths):
    return {file: file.stat().st_mtime_ns for file in (paths.store, *paths.backups.iterdir())}


def main():
    with tempfile.TemporaryDirectory() as folder:
        homes = [Paths.at(Path(folder, str(games))) for games, _ in SIZES]
        last_games = [fill(paths, *size) for paths, size in zip(homes, SIZES, strict=True)]
        ends = homes[0], homes[-1]
        before = list(map(_files, ends))
        runs = [list(map(start, ends)) for _ in range(STARTS)]
        for kind, name in enumerate(("start", "start, CPU")):
            small, large = (median(run[end][kind] for run in runs) for end in (0, 1))
            print(f"{name}: {small:.3f} s, then {large:.3f} s: {large / small:.2f} ×")
        print("files written by those starts:", list(map(_files, ends)) != before)
        for paths, game_id, size in zip(homes, last_games, SIZES, strict=True):
            print("{} games, {} pictures:".format(*size), paths.store.stat().st_size // 10**6, "MB")
            for name, cost in commands(paths, game_id):
                print(f"  {name}: {cost}", flush=True)
            shutil.rmtree(paths.data)


if __name__ == "__main__":
    main()
