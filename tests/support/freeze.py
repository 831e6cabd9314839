"""python -m tests.support.freeze FOLDER: freezes what this release stores, for later ones to open.

`tests/test_released.py` checks every folder of `tests/formats/` that holds an `expected.json`.
"""

import json
import lzma
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec

from companion.api import replay
from companion.cards.deck import Deck
from companion.engine.step import first_step, next_step, read_action
from companion.games import GAMES
from companion.games.traque.deck import TerroristCard, WeaponCard
from companion.i18n import Refusal
from companion.paths import Paths
from companion.record import Record, read_record, write_record
from companion.settings import SettingsFile
from companion.store.backups import back_up, backups
from companion.store.store import Store
from companion.table.room import Room
from tests.support.arbitrary import arbitrary_line, arbitrary_setup
from tests.support.camera import card
from tests.support.command import output
from tests.support.games import write_lines
from tests.support.released import held_by_the_device
from ui.examples import example

RECORDS_A_GAME = 50
EXPORTED = 5
"""One record in so many keeps its sealed results. The others are bare actions."""


def seeded_record(game, seed):
    random = Random(f"{game} {seed}")
    if seed % 2:
        record = read_record(example(game))
        setup, steps = record.setup, record.steps[: random.randint(1, len(record.steps))]
    else:
        setup = arbitrary_setup(random, GAMES[game])
        steps = [first_step(setup)]
    for _ in range(120):
        line = arbitrary_line(random, setup, steps[-1].state)
        with suppress(Refusal):
            steps.append(next_step(setup, steps[-1], read_action(setup.rules, line)))
    return Record(setup, steps, [])


def freeze_records(folder, scratch):
    with lzma.open(folder / "records.jsonl.xz", "wt", encoding="utf-8") as file:
        for game in GAMES:
            for seed in range(RECORDS_A_GAME):
                lines = list(map(json.loads, write_record(seeded_record(game, seed))))
                for line in lines if seed % EXPORTED else ():
                    del line["result"], line["seal"]
                view = replay(write_lines(scratch / "record.jsonl", *lines)).view
                print(msgspec.json.encode({"lines": lines, "view": view}).decode(), file=file)


def fill(paths):
    """Games that are over, games with steps to redo and sand that has run, and taught cards."""
    now = [0.0]
    with Store(paths.store) as store:
        room = Room(store, lambda call: None, lambda: now[0])
        for game in GAMES:
            record = read_record(example(game))
            store.games.add(record)
            table = room.start(record.setup)
            for step in record.steps[1 : len(record.steps) // 2]:
                now[0] += 7
                table.play(read_action(record.setup.rules, step.action))
            for _ in range(4):
                table.undo()
            table.timer.pause()
        deck = Deck(store, "traque")
        deck.teach("Fusil à pompe", card("FUSIL")[::2, ::2].copy(), WeaponCard(8, 2, 1, 1))
        deck.add({"Garde": TerroristCard((4, 5), takes_hostages=True)})
    SettingsFile(paths.settings).change(language="fr", flat=True, brightness=50)


def freeze(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["COMPANION_HOME"] = scratch
        paths = Paths.find()
        freeze_records(folder, Path(scratch))
        fill(paths)
        back_up(paths)
        shutil.copy(backups(paths)[0], folder)
        for file in (paths.store, paths.settings):
            shutil.copy(file, folder)
        output("backup", folder / "backup.zip")
        output("cards", "export", "traque", folder / "traque.deck")
        output("cards", "export", "traque", folder / "traque.csv")
        expected = json.dumps(held_by_the_device(Path(scratch)), ensure_ascii=False)
        (folder / "expected.json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
