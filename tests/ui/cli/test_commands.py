import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.games import GAMES
from tests.support.command import companion, output, refusal, running
from tests.support.games import write_lines
from ui.display import video_driver
from ui.examples import example

HEADER = {"format": 1, "game": "traque", "players": ["[red]Léa"], "options": {}}


@pytest.fixture(autouse=True)
def _no_display(monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    (tmp_path / "user").mkdir()


def test_replay_prints_the_log_or_the_view_and_saves_nothing(tmp_path):
    assert output("replay", example("traque")).endswith("Lars is down: 19 points\n")
    assert "Lars est vaincu" in output("--lang", "fr", "replay", example("traque"))
    view = json.loads(output("replay", example("traque"), "--json"))
    assert (view["status"], view["winners"]) == ("over", [0])
    assert not (tmp_path / "home").exists()


def test_import_list_export(tmp_path):
    record = write_lines(tmp_path / "in.jsonl", HEADER, {"do": "hide"})
    assert output("games", "list", "--json") == "[]\n"
    game_id = output("games", "import", record).strip()
    (listed,) = json.loads(output("games", "list", "--json"))
    assert (listed["id"], listed["status"], listed["steps"]) == (game_id, "playing", 1)
    assert "[red]Léa" in output("games", "list")
    copy = tmp_path / "out.jsonl"
    copy.write_text(output("games", "export", game_id))
    assert output("replay", copy, "--json") == output("replay", record, "--json")


def test_a_bad_record_imports_nothing(tmp_path):
    record = write_lines(tmp_path / "in.jsonl", HEADER, {"do": "hide"}, {"do": "accept"})
    assert f"{record}, line 3: No roll is waiting." in refusal("games", "import", record)
    assert output("games", "list", "--json") == "[]\n"


def test_what_is_not_there_is_named(tmp_path):
    assert "“nope”" in refusal("games", "export", "nope")
    assert "absent.jsonl" in refusal("replay", tmp_path / "absent.jsonl")


@pytest.mark.parametrize("arguments", [["fly"], ["replay"], ["--lang", "de"], ["demo", "chess"]])
def test_bad_usage(arguments):
    assert companion(*arguments).returncode == 2


def test_the_demo_draws_every_game_without_a_display_or_a_trace(tmp_path):
    pictures = [Path(line) for line in output("demo", "--pictures", tmp_path / "p").splitlines()]
    for game in GAMES:
        drawn = {path.read_bytes() for path in pictures if path.name.startswith(game)}
        assert len(drawn) >= 4
        assert any(path.match(f"{game}-*-result.png") for path in pictures)
        assert all(picture.startswith(b"\x89PNG") for picture in drawn)
    assert not (tmp_path / "home").exists()
    assert not (tmp_path / "user" / ".kivy").exists()


def test_with_no_display_it_says_so(tmp_path):
    if video_driver() is not None:
        pytest.skip("this computer has a monitor attached")
    assert "No display" in refusal()


def test_a_display_that_does_not_answer(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    assert "cannot be opened" in refusal()


def test_the_app_reports_ready_feeds_the_watchdog_and_stops_cleanly():
    with running("--simulate", WATCHDOG_USEC="300000") as systemd:
        assert [systemd.recv(100) for _ in range(2)] == [b"WATCHDOG=1"] * 2


def test_beside_the_running_app_commands_work_but_a_second_screen_is_refused(tmp_path, monkeypatch):
    with running():
        monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
        assert "already open" in refusal()
        assert output("games", "import", example("gang")).strip() in output("games", "list")
        output("backup", tmp_path / "all.zip")
        assert "already open" in refusal("restore", tmp_path / "all.zip")


def test_a_disk_that_refuses_an_import_is_reported(tmp_path):
    output("games", "list")
    with closing(sqlite3.connect(tmp_path / "home/companion.db")) as db:
        db.execute("CREATE TRIGGER t BEFORE INSERT ON steps BEGIN SELECT raise(FAIL, 'full'); END")
    done = companion("games", "import", example("traque"))
    assert (done.returncode, done.stderr) == (1, "companion: Nothing was imported: full\n")
    assert output("games", "list", "--json") == "[]\n"


def test_spin_counts_in_the_order_of_the_table_in_use(tmp_path):
    sectors = json.loads(output("spin", "--count", 5000, "--json"))["sectors"]
    assert (len(sectors), sectors[0]["name"], sum(each["count"] for each in sectors)) == (
        10,
        "Misfire",
        5000,
    )
    assert all(each["count"] for each in sectors)
    table = output("spin", "--table").replace("Misfire", "Fizzle")
    (tmp_path / "home").mkdir()
    (tmp_path / "home/spinner.toml").write_text(table)
    assert json.loads(output("spin", "--json"))["sectors"][0]["name"] == "Fizzle"
    (tmp_path / "home/spinner.toml").write_text(table.replace("percent = 5", "percent = 4"))
    assert "add up to 96%" in refusal("spin")
