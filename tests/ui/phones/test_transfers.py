"""Files to and from a phone, by real requests, each allowed by a real touch."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.phones import Site
from ui.phones.transfers.receiving import file_name

ROOT = Path(__file__).parents[3]
RELEASED = ROOT / "tests/formats/0.1.0"


class Owner:
    def __init__(self, player):
        self.player, self.site = player, Site.beside(player)
        self.token = self.site.join(None).token
        self.question = ""

    def ask(self, way, answer="Allow", **asked):
        with ThreadPoolExecutor(1) as pool:
            sent = pool.submit(self.site.send, "POST", f"/api/files/{way}", asked, self.token)
            self.site.until(
                lambda: sent.done() or self.player.shell.phones.desk.questions.waiting()
            )
            if not sent.done():
                self.player.wait(1)
                self.question = self.player.text()
                self.player.tap(answer)
            self.site.until(sent.done)
        return sent.result()

    def download(self, kind, of=""):
        answer = self.site.request("GET", self.ask("download", kind=kind, of=of).body["url"])
        assert answer.status == 200
        return answer

    def upload(self, kind, *files, of=""):
        return self.send(self.ask("upload", kind=kind, of=of).body["url"], *files)

    def send(self, url, *files):
        heading = '--cut\r\nContent-Disposition: form-data; name="file"; filename="{}"\r\n\r\n'
        body = b"".join(heading.format(name).encode() + data + b"\r\n" for name, data in files)
        kind = {"Content-Type": "multipart/form-data; boundary=cut"}
        self.site.turn = lambda: self.player.frame(0.01)
        return self.site.request("POST", url, body + b"--cut--\r\n", self.token, kind)

    def listed(self, kind):
        listed = self.site.request("GET", "/api/files", token=self.token).body
        return [each["id"] for each in listed["things"][kind]]


def file(path):
    return path.name, path.read_bytes()


@pytest.fixture
def owner(player):
    return Owner(player)


def test_a_record_goes_up_and_comes_down(owner):
    assert owner.upload("record", file(ROOT / "examples/traque.jsonl")).body["worked"]
    (game,) = owner.listed("record")
    answer = owner.download("record", game)
    assert "secrets" in owner.question
    assert json.loads(answer.body.splitlines()[0])["game"] == "traque"
    assert answer.headers["Content-Disposition"].endswith(f"{game}.jsonl")


def test_a_deck_comes_down_and_its_pictures_are_taught_to_another(owner):
    assert owner.upload("deck", file(RELEASED / "traque.deck")).body["worked"]
    with zipfile.ZipFile(io.BytesIO(owner.download("deck", "traque").body)) as deck:
        jpeg = deck.read(next(name for name in deck.namelist() if name.endswith(".jpg")))
    photos = ("--Été.jpg", jpeg), ("notes.txt", b"no picture")
    answer = owner.upload("photos", *photos, of="--help {0}").body
    assert "notes.txt" in answer["lines"][0]
    assert [name for _, name in owner.player.shell.store.cards.digests("--help {0}")] == ["--Été"]


def test_a_shipped_game_file_comes_down_and_goes_back_as_ones_own(owner):
    text = owner.download("game-file", "skyjo").body
    assert "shipped" in owner.upload("game-file", ("a.toml", text)).body["lines"][0]
    owner.upload("game-file", ("a.toml", text.replace(b'"skyjo"', b'"ours"')))
    assert owner.listed("game-file")[0] == "ours"


def test_a_backup_comes_down_and_is_restored_in_place_of_what_came_after(owner, player):
    backup = owner.download("backup").body
    owner.upload("record", file(ROOT / "examples/traque.jsonl"))
    player.shell.preferences.change(flat=True)
    answer = owner.upload("backup", ("mine.zip", backup)).body
    assert "REPLACES" in owner.question
    assert answer["worked"]
    assert player.sees("Restored")
    assert (owner.listed("record"), player.shell.preferences.current.flat) == ([], False)


def test_a_backup_waits_for_the_end_of_the_game(owner, player):
    player.tap("traque", "primary")
    answer = owner.upload("backup", file(RELEASED / "backup.zip")).body
    assert "once the game is over" in answer["lines"][0]
    player.shell.go_home()
    player.wait(1)
    (game,) = owner.listed("record")
    player.shell.resume(game)
    player.play({"do": "adjust", "seat": 0, "track": "health", "by": -99})
    assert owner.listed("record") == [game]
    player.tap("Home")
    assert game not in owner.listed("record") != []
    player.tap("OK", "traque", "primary")
    assert player.shell.store.writer.flush()


def test_a_file_that_is_no_backup_changes_nothing(owner, player):
    owner.upload("record", file(ROOT / "examples/traque.jsonl"))
    answer = owner.upload("backup", ("holiday.zip", b"PK")).body
    assert not answer["worked"]
    assert "holiday.zip is damaged, or is not a backup" in answer["lines"][0]
    assert len(owner.listed("record")) == 1


def test_nothing_moves_without_a_token_and_a_tap(owner, player):
    for method, path in (("GET", ""), ("POST", "/download"), ("POST", "/upload")):
        assert owner.site.request(method, f"/api/files{path}", {"kind": "backup"}).status == 401
    assert owner.site.request("GET", f"/files/{'0' * 32}").status == 403
    assert owner.ask("download", "No", kind="backup").status == 403
    assert owner.ask("download", kind="backup").status == 429


def test_leave_is_for_one_upload_by_one_phone_while_it_has_its_seat(owner, player):
    url, token = owner.ask("upload", kind="deck").body["url"], owner.token
    assert owner.site.request("GET", url).status == 404
    owner.token = owner.site.join(None).token
    assert owner.send(url, ("a.deck", b"")).status == 404
    owner.token = token
    assert owner.send(url, ("a.deck", b""), ("b.deck", b"")).status == 413
    assert owner.send(url, ("a.deck", b"")).status == 403
    assert not list((player.shell.paths.data / "transfers").iterdir())
    url = owner.ask("upload", kind="deck").body["url"]
    player.shell.phones.desk.change_code()
    assert owner.site.request("GET", url).status == 403


@pytest.mark.parametrize(
    ("way", "asked", "status"),
    [
        ("upload", {"kind": "game-file", "size": 10**7}, 413),
        ("upload", {"kind": "photos", "of": "a\0b"}, 400),
        ("upload", {"kind": "report"}, 400),
        ("download", {"kind": "deck", "of": "../companion.db"}, 404),
    ],
)
def test_what_cannot_work_is_refused_before_anyone_is_asked(owner, way, asked, status):
    assert (owner.ask(way, **asked).status, owner.question) == (status, "")


@pytest.mark.parametrize(
    ("wanted", "kept"),
    [
        ("As de cœur.JPG", "As de cœur.JPG"),
        ("../../settings.toml", "settings.toml"),
        ("C:\\a\0b\udcff.png", "C: a b .png"),
        ("..", "file"),
        ("é" * 300 + ".jpg", "é" * 50 + ".jpg"),
    ],
)
def test_a_files_name_stays_one_name(wanted, kept):
    assert file_name(wanted) == kept
