import json
import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from companion.cards.deck import Deck
from companion.cards.scenes import photograph
from companion.games import GAMES
from companion.games.la_traque.deck import ObjectiveCard, Terms
from companion.games.traque.deck import TerroristCard, WeaponCard
from companion.i18n import Refusal
from companion.paths import Paths
from companion.settings import SettingsFile
from companion.store import archive
from companion.store.archive import write_archive
from companion.store.backups import backups
from companion.store.restore import restore_archive
from companion.store.store import Store
from tests.support.camera import card
from tests.support.command import companion, output, refusal
from tests.support.damage import wear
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


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: bytes(100) + data[100:]],
)
def test_a_damaged_store_is_mended_and_its_remains_are_kept(paths, spoil):
    output("games", "import", example("gang"))
    game_id = output("games", "import", example("traque")).strip()
    record = output("games", "export", game_id)
    damaged = spoil(paths.store.read_bytes())
    paths.store.write_bytes(damaged)

    done = companion("games", "export", game_id)
    assert (done.returncode, done.stdout) == (0, record)
    assert "nothing is lost" in done.stderr
    assert (paths.data / "damaged-1/companion.db").read_bytes() == damaged
    assert saved() == ["gang", "traque"]


def test_a_damaged_picture_is_mended_or_can_be_taught_again(paths):
    output("cards", "import", KEPT / "1/traque.deck")
    listed = output("cards", "list", "traque", "--json")
    spoil = "UPDATE pictures SET jpeg = zeroblob(length(jpeg)) WHERE name = 'Fusil'"
    wear(paths.store, spoil)
    done = companion("cards", "list", "traque", "--json")
    assert (done.stdout, "nothing is lost" in done.stderr) == (listed, True)

    shutil.rmtree(paths.backups)
    wear(paths.store, spoil)
    assert "A picture of “Fusil”" in companion("cards", "list", "traque").stderr
    output("cards", "import", KEPT / "1/traque.deck")
    assert output("cards", "list", "traque", "--json") == listed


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


def zipped(path, entries):
    with zipfile.ZipFile(path, "w") as file:
        for name, data in entries.items():
            file.writestr(name, data)
    return path


def test_what_is_no_backup_changes_nothing_and_is_called_what_it_is(paths, tmp_path):
    output("games", "import", example("gang"))
    sound, whole = paths.store.read_bytes(), (KEPT / "0.1.0/backup.zip").read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[:-500])
    (tmp_path / "empty").touch()
    (tmp_path / "later.db").write_bytes(sound[:63] + b"\4" + sound[64:])
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.executescript("CREATE TABLE games (title); PRAGMA user_version = 57")
    causes = {
        tmp_path / "cut.zip": "neither a whole ZIP",
        tmp_path / "empty": "neither a whole ZIP",
        tmp_path / "later.db": "later version",
        tmp_path / "other.db": "another program’s database",
        tmp_path / "gone.zip": "cannot be opened",
        KEPT / "1/traque.deck": "is a deck",
        zipped(tmp_path / "worn.zip", {"companion.db": sound[:20_000]}): "part of it is missing",
        zipped(tmp_path / "two.zip", {"a.zip": whole, "b.zip": whole}): "several",
        zipped(tmp_path / "photos.zip", {"a.jpg": b""}): "holds no companion.db",
    }
    files = sorted(paths.data.rglob("*"))
    for file, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            restore_archive(paths, file)
    assert "is not a backup" in refusal("restore", tmp_path / "cut.zip")
    assert (paths.store.read_bytes(), sorted({*paths.data.rglob("*")} - {paths.lock})) == (
        sound,
        files,
    )


@pytest.mark.parametrize("unzipped", [False, True])
def test_a_backup_that_was_zipped_again_in_a_folder_is_restored(paths, tmp_path, unzipped):
    whole = KEPT / "0.1.0/backup.zip"
    with zipfile.ZipFile(whole) as file:
        inside = {name: file.read(name) for name in file.namelist()}
    files = inside if unzipped else {"backup.zip": whole.read_bytes()}
    entries = {f"Mes jeux/{name}": data for name, data in files.items()}
    entries |= {f"__MACOSX/Mes jeux/._{name}": b"junk" for name in files}
    restore_archive(paths, zipped(tmp_path / "again.zip", entries))
    assert (len(saved()), paths.settings.read_bytes()) == (12, inside["settings.toml"])


def test_settings_of_any_size_come_back(paths, tmp_path):
    Store(paths.store).close()
    paths.settings.write_bytes(b"# a note\n" * 50_000)
    write_archive(paths, tmp_path / "all.zip")
    paths.settings.unlink()
    restore_archive(paths, tmp_path / "all.zip")
    assert paths.settings.read_bytes() == b"# a note\n" * 50_000


def test_a_backup_has_nothing_in_the_temporary_folder_for_a_kill_to_leave(
    paths, tmp_path, monkeypatch
):
    Store(paths.store).close()
    (scratch := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    seen = []
    monkeypatch.setattr(archive, "check_whole", lambda *_: seen.append(list(scratch.iterdir())))
    write_archive(paths, tmp_path / "all.zip")
    assert (seen, list(scratch.iterdir())) == ([[]], [])


def test_a_restore_is_refused_while_another_command_has_the_store(paths):
    with open_store() as store:
        store.library.remember("shelf", "name", 1)
        assert "Try again in a moment" in refusal("restore", KEPT / "0.1.0/backup.zip")
    with open_store() as store:
        assert store.library.drawer("shelf", int) == {"name": 1}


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
        assert [result.standing.score for result in store.history.results("traque")] == [19]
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
    paths.store.unlink()
    assert "gone missing" in companion("games", "list").stderr
    assert saved() == ["gang"]


def test_a_backup_cannot_take_the_stores_own_place(paths):
    output("games", "import", example("gang"))
    for file in (paths.store, f"{paths.store}-wal", backups(paths)[0]):
        assert "in use" in refusal("backup", file)
    assert saved() == ["gang"]
