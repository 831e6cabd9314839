"""As a script: plays every example through a Table with two subscribers, and prints what it saw."""

import json
import sys
from pathlib import Path
from queue import SimpleQueue

import msgspec

from companion.engine.step import read_action
from companion.games import GAMES
from companion.record import read_record
from companion.store.store import Store
from companion.table.room import Room
from tests.support.watcher import Watcher
from ui.examples import example


def play(store, game):
    record, inbox = read_record(example(game)), SimpleQueue()
    table = Room(store, inbox.put).start(record.setup)
    watchers = Watcher(table), Watcher(table, viewer=0)
    for step in record.steps[1:]:
        table.play(read_action(record.setup.rules, step.action), seen=table.moment.revision)
        inbox.get()()
    return [
        {"scenes": len(watcher.scenes), "view": msgspec.to_builtins(watcher.scenes[-1].view)}
        for watcher in watchers
    ]


if __name__ == "__main__":
    with Store(Path(sys.argv[1])) as store:
        games = {game: play(store, game) for game in GAMES}
    print(json.dumps({"games": games, "modules": sorted(sys.modules)}))
