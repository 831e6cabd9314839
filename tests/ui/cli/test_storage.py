import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from companion.cards.deck import Deck
from companion.cards.scenes import photograph
from companion.games import GAMES
from companion.games.la_traque.deck import ObjectiveCard, Terms
from companion.games.traque.deck import TerroristCard, WeaponCard
from companion.paths import Paths
from companion.settings import SettingsFile
from companion.store.backups import back_up, backups
from companion.store.store import Store
from tests.support.camera import card
from tests.support.command import companion, output, refusal
from ui.cli.storage import open_store
from ui.examples import example

KEPT = Path(__file__).parents[2] / "formats"


@pytest.fixture
def paths():
    paths = Paths.find()
    paths.data.mkdir()
    return paths


def saved():
    return sorted(game["game"] for game in json.loads(companion("games", "list", "--json").stdout))


def spoil_first_page_of(store, table):
    with closing(sqlite3.connect(store)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_schema WHERE name = ?", (table,)
        ).fetchone()
    with store.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: bytes(100) + data[100:]],
)
def test_a_damaged_store_gives_way_to_the_latest_sound_backup(paths, spoil):
    output("games", "import", example("gang"))
    back_up(paths)
    output("games", "import", example("traque"))
    back_up(paths)
    backups(paths)[0].write_bytes(b"this one too" * 99)
    damaged = spoil(paths.store.read_bytes())
    paths.store.write_bytes(damaged)
    back_up(paths)

    done = companion("games", "list", "--json")
    assert (done.returncode, [game["game"] for game in json.loads(done.stdout)]) == (0, ["gang"])
    assert "missing" in done.stderr
    assert (paths.data / "damaged-1/companion.db").read_bytes() == damaged
    assert output("games", "list", "--json") == done.stdout


@pytest.mark.parametrize("has_backup", [False, True])
def test_games_that_still_read_are_rescued(paths, has_backup):
    output("games", "import", example("gang"))
    if has_backup:
        back_up(paths)
    output("games", "import", example("traque"))
    spoil_first_page_of(paths.store, "library")
    assert "2 games could still be read" in companion("games", "list").stderr
    assert saved() == ["gang", "traque"]


def test_everything_backs_up_to_one_file_and_restores_from_it(paths, tmp_path, monkeypatch):
    game_id = output("games", "import", example("gang")).strip()
    output("cards", "import", KEPT / "1/traque.deck")
    paths.settings.write_text("sound = false\n")
    output("backup", tmp_path / "all.zip")
    record = output("games", "export", game_id)

    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "new"))
    output("games", "import", example("traque"))
    assert "replaced-1" in output("restore", tmp_path / "all.zip")
    assert (saved(), output("games", "export", game_id)) == (["gang"], record)
    assert (output("cards", "list"), Paths.find().settings.read_text()) == (
        "traque: 2 cards\n",
        "sound = false\n",
    )
    output("restore", tmp_path / "new/replaced-1/companion.db")
    assert saved() == ["traque"]


def test_what_is_no_backup_changes_nothing(paths, tmp_path):
    output("games", "import", example("gang"))
    output("backup", tmp_path / "all.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "all.zip").read_bytes()[:-500])
    (tmp_path / "empty").touch()
    with zipfile.ZipFile(tmp_path / "worn.zip", "w") as archive:
        archive.writestr("companion.db", paths.store.read_bytes()[:20_000])
    for file in (
        tmp_path / "cut.zip",
        tmp_path / "empty",
        tmp_path / "worn.zip",
        KEPT / "1/traque.deck",
    ):
        assert "is not a backup" in refusal("restore", file)
    assert "cannot be opened" in refusal("restore", tmp_path / "gone.zip")
    assert (saved(), sorted(path.name for path in paths.data.iterdir())) == (
        ["gang"],
        ["companion.db", "screen.lock"],
    )


@pytest.mark.parametrize("version", [1, 2])
def test_a_store_of_each_format_opens_whole(paths, version):
    shutil.copy(KEPT / f"{version}/companion.db", paths.store)
    with Store(paths.store) as store:
        games = list(store.games.recent())
        assert sorted(game.game for game in games) == sorted(GAMES)
        for game in games:
            record = store.games.record(game.id)
            assert record.setup.rules.standing(record.steps[-1].state).over
            assert len(list(record.log())) >= 20
        assert [tally.best for tally in store.history.tallies("traque").values()] == [19]
        assert store.cards.values("traque")["Fusil"] == WeaponCard(8, 2, 1)
        moon = ObjectiveCard(
            "usa", Terms(science=2, points=1), Terms(science=4, points=3, apollo=1)
        )
        assert store.cards.values("la-traque") == {"Lune": moon}
        assert len(store.cards.pictures("traque")) == {1: 0, 2: 2}[version]


def test_a_deck_and_settings_of_format_1_open_whole(paths):
    output("cards", "import", KEPT / "1/traque.deck")
    with Store(paths.store) as store:
        deck = Deck(store, "traque")
        seen = deck.reader().read(photograph([card("GARDE", "4+ 6+"), card("CARABINE", "2 d8")], 1))
        assert [deck.meaning(each.name) for each in seen] == [
            TerroristCard((4, 6), True, 1),
            WeaponCard(8, 2, 1),
        ]
    settings = SettingsFile(KEPT / "1/settings.toml")
    now = settings.current
    assert not settings.problems
    assert (
        now.language,
        now.rotation,
        now.brightness,
        now.camera,
        now.dial_zero,
        now.pins.buzzer,
    ) == ("fr", 180, 75, "usb", -12, "none")


def test_a_store_that_has_gone_missing_is_restored(paths):
    output("games", "import", example("gang"))
    back_up(paths)
    paths.store.unlink()
    assert "gone missing" in companion("games", "list").stderr
    assert saved() == ["gang"]


def test_no_flipped_bit_hides_the_other_games(paths):
    sound = (KEPT / "2/companion.db").read_bytes()
    names = [match.start() for match in re.finditer("Léa|players|traque".encode(), sound)]
    for place in names:
        shutil.rmtree(paths.data)
        paths.backups.mkdir(parents=True)
        (paths.backups / "companion-1.db").write_bytes(sound)
        paths.store.write_bytes(sound[:place] + bytes([sound[place] ^ 0x80]) + sound[place + 1 :])
        with open_store() as store:
            games = [
                game for game in store.games.recent() if not game.damage and game.game in GAMES
            ]
            assert len(games) >= len(GAMES) - 1
            assert store.cards.decks()


@pytest.mark.parametrize("version", [1, 2])
def test_the_rescue_takes_only_what_is_sound(paths, version):
    shutil.copy(KEPT / f"{version}/companion.db", paths.store)
    back_up(paths)
    with closing(sqlite3.connect(paths.store)) as db, db:
        db.execute("UPDATE steps SET log = '[{' WHERE rowid = 3")
    spoil_first_page_of(paths.store, "library")
    assert "5 games could still be read" in companion("games", "list").stderr
    with Store(paths.store) as store:
        assert all(store.games.record(game.id).steps for game in store.games.recent())


def test_a_backup_cannot_take_the_stores_own_place(paths):
    output("games", "import", example("gang"))
    assert "in use" in refusal("backup", paths.store)
    assert saved() == ["gang"]
