"""`companion games scores`: people, not names, and each game once."""

import json
import shutil
from pathlib import Path

import pytest

from companion.paths import Paths
from companion.record import read_record, write_record
from tests.support.command import companion, output
from tests.support.games import write_lines
from ui.examples import example

RELEASED = Path(__file__).parents[2] / "formats/0.1.0"


def scores():
    rows = json.loads(output("games", "scores", "--json"))
    return sorted((row["game"], row["player"], row["plays"], row["wins"]) for row in rows)


@pytest.fixture
def finish(tmp_path):
    def finish(players, winner):
        header = {"format": 1, "game": "free-table", "players": players}
        record = write_lines(tmp_path / "game.jsonl", header, {"do": "end", "winners": [winner]})
        return output("games", "import", record).strip()

    return finish


def test_two_toms_are_two_people_and_a_name_spelt_twice_is_one(finish):
    assert scores() == []
    finish(["Tom", "Tom", "Léa"], 0)
    finish(["Le\u0301a ", "TOM"], 0)
    finish(["Léa", "Tom"], 0)
    assert [row[1:] for row in scores()] == [("Léa", 3, 2), ("Tom", 1, 0), ("Tom", 3, 1)]
    assert "Léa" in output("games", "scores")


def test_an_export_is_imported_with_a_word_and_counted_once(finish, tmp_path):
    export = tmp_path / "export.jsonl"
    export.write_text(output("games", "export", finish(["Léa", "Sam"], 1)))
    for _ in range(2):
        done = companion("games", "import", export)
        assert (done.returncode, "counts once" in done.stderr) == (0, True)
        assert output("games", "export", done.stdout.strip()) == export.read_text()
    assert scores() == [("free-table", "Léa", 1, 0), ("free-table", "Sam", 1, 1)]


def test_an_export_that_was_put_right_counts_in_place_of_its_original(finish, tmp_path):
    amend = {"do": "amend", "step": 1, "action": {"do": "end", "winners": [0]}}
    export = output("games", "export", finish(["Léa", "Sam"], 1))
    (tmp_path / "export.jsonl").write_text(export + json.dumps(amend))
    assert "counts once" in companion("games", "import", tmp_path / "export.jsonl").stderr
    assert scores() == [("free-table", "Léa", 1, 1), ("free-table", "Sam", 1, 0)]


def test_namesakes_from_another_device_stay_themselves_in_any_seat(tmp_path):
    for winner, people in enumerate((["aa", "bb"], ["bb", "aa"])):
        header = {"format": 1, "game": "free-table", "players": ["Tom", "Tom"], "people": people}
        end = {"do": "end", "winners": [winner]}
        output("games", "import", write_lines(tmp_path / "game.jsonl", header, end))
    assert [row[2:] for row in scores()] == [(2, 0), (2, 2)]


def test_a_released_store_keeps_its_scores_and_its_exports_count_once(tmp_path):
    paths = Paths.find()
    paths.data.mkdir()
    shutil.copy(RELEASED / "companion.db", paths.store)
    games = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))["games"]
    expected = sorted(
        (game["game"], name, 1, int(seat in game["view"]["winners"]))
        for game in games
        if game["status"] == "over"
        for seat, name in enumerate(game["players"])
    )
    assert scores() == expected
    # An export of that release has no id. It is a record in which every line is sealed.
    released = tmp_path / "released.jsonl"
    write_lines(released, *write_record(read_record(example("gang"))))
    assert '"id"' not in released.read_text().splitlines()[0]
    assert "counts once" in companion("games", "import", released).stderr
    assert scores() == expected
