"""`companion shelf`, and what becomes of the games that were played from a file."""

import json
import subprocess
import sys

import pytest

from companion.api import replay
from companion.games import shipped_games
from companion.games.shelf.shipped import shipped_ids
from companion.i18n import Refusal
from companion.store.shelf import add_file, listing, new_id, own_files, remove_file
from tests.support.command import output, refusal
from tests.support.games import write_lines
from tests.support.shelf import HEAD

MINE = HEAD + 'score = "points * 2"\nrounds = 1\n[player.points]\n'
PLAYED = (
    {"format": 1, "game": "mine", "players": ["Léa", "Sam"]},
    {"do": "enter", "seat": 1, "values": {"points": 4}},
    {"do": "next"},
)


def test_a_file_is_added_played_backed_up_and_outlived_by_its_games(tmp_path):
    file, backup = tmp_path / "mine.toml", tmp_path / "backup.zip"
    file.write_text(MINE)
    output("shelf", "add", file)
    assert {each["id"] for each in json.loads(output("shelf", "list", "--json"))} == {
        "mine",
        *shipped_ids(),
    }
    record = write_lines(tmp_path / "game.jsonl", *PLAYED)
    assert replay(record).view["winners"] == [1]
    game = output("games", "import", record).strip()
    output("backup", backup)
    output("shelf", "remove", "mine")
    with pytest.raises(Refusal, match="“mine” is not one of"):
        replay(record)
    assert "Mine" in output("games", "scores")

    # With its seals broken, the export goes through the file that it carries.
    record.write_text(output("games", "export", game).replace('"seal": "', '"seal": "x'))
    assert replay(record).view["players"][1]["tracks"] == {"score": 8}
    output("restore", backup)
    assert output("shelf", "show", "mine") == MINE


def test_a_shipped_file_is_shown_and_checked_but_neither_replaced_nor_removed(tmp_path):
    file = tmp_path / "copy.toml"
    file.write_text(output("shelf", "show", "Tarot"), encoding="utf-8")
    assert "4 examples are right" in output("shelf", "check", file)
    assert "copy.toml, line 2: “tarot” is the id of a game" in refusal("shelf", "add", file)
    assert "stays on the shelf" in refusal("shelf", "remove", "tarot")
    file.write_text(file.read_text("utf-8").replace("[318,", "[319,"), encoding="utf-8")
    assert "but the rules give [318, -106" in refusal("shelf", "check", file)


def test_no_file_takes_a_shipped_id(store, tmp_path):
    for game in shipped_games():
        with pytest.raises(Refusal, match="is shipped"):
            add_file(store.library, MINE.replace("mine", game.upper()).encode(), tmp_path)
    header = {"format": 1, "game": "gang", "players": ["A"], "file": MINE.replace("mine", "gang")}
    with pytest.raises(Refusal, match="not that of “gang”"):
        replay(write_lines(tmp_path / "game.jsonl", header))
    assert (own_files(store.library), new_id(store.library, "Skyjo !")) == ({}, "skyjo-2")


def test_a_saved_game_keeps_the_file_that_it_began_with(host, store, tmp_path):
    rules, replaces = add_file(store.library, MINE.encode(), tmp_path)
    table = host.start(rules, 2)
    assert (replaces, add_file(store.library, f"{MINE}least = 5".encode(), tmp_path).replaces) == (
        False,
        True,
    )
    remove_file(store.library, "mine")
    host.settle()
    assert host.room().resume(table.id).setup.rules.file == MINE


def test_the_shelf_puts_first_the_games_that_fit_and_of_those_the_recent(store):
    ids = [each.rules.id for each in listing(store.library, ["belote", "yams", "skyjo"], players=2)]
    assert ids[:2] == ["yams", "skyjo"]
    assert ids[-5:] == ["belote", "7-wonders", "catan", "tarot", "wizard"]


def test_start_up_loads_neither_the_files_nor_the_formulas():
    script = "import sys, ui.cli.main; print(*(m for m in sys.modules if 'games.shelf.' in m))"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert loaded.stdout.split() == ["companion.games.shelf.shipped"]


def test_check_points_out_a_shipped_id_and_a_score_that_may_be_misplaced(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(HEAD.replace("mine", "skyjo") + '[player.a]\n[player.b]\nscore = "a - b"')
    _, shipped, misplaced = output("shelf", "check", file).splitlines()
    assert ("is shipped" in shipped, "[player.b]" in misplaced) == (True, True)
