"""What earlier releases stored opens whole, and their records keep their meaning."""

import json
import lzma
import shutil
from pathlib import Path

import pytest

from companion.api import replay
from companion.paths import Paths
from companion.settings import SettingsFile
from tests.support.command import output
from tests.support.games import write_lines
from tests.support.released import as_released, cards_of, held_by_the_device

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("formats/*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def test_every_record_ends_on_the_view_that_it_did(release, tmp_path):
    with lzma.open(release / "records.jsonl.xz", "rt", encoding="utf-8") as file:
        records = list(map(json.loads, file))
    assert len(records) >= 300
    for record in records:
        view = replay(write_lines(tmp_path / "record.jsonl", *record["lines"])).view
        assert as_released(view, record["view"]) == record["view"], record["lines"][0]


def test_a_store_opens_whole(release, expected, tmp_path):
    paths = Paths.find()
    paths.data.mkdir()
    shutil.copy(release / "companion.db", paths.store)
    assert as_released(held_by_the_device(tmp_path), expected) == expected


def test_an_automatic_backup_is_restored_whole(release, expected, tmp_path):
    output("restore", shutil.copy(release / "companion-000001.db", tmp_path))
    assert as_released(held_by_the_device(tmp_path), expected) == expected


def test_a_backup_is_restored_whole_with_its_settings(release, expected, tmp_path):
    output("restore", release / "backup.zip")
    assert as_released(held_by_the_device(tmp_path), expected) == expected
    settings = SettingsFile(Paths.find().settings)
    now = settings.current
    assert (settings.problems, now.language, now.flat, now.brightness) == ([], "fr", True, 50)


def test_a_deck_and_its_sheet_are_imported_whole(release, expected):
    output("cards", "import", release / "traque.csv")
    assert [each["card"] for each in cards_of("traque")] == [
        each["card"] for each in expected["cards"]
    ]
    output("cards", "import", release / "traque.deck")
    assert as_released(cards_of("traque"), expected["cards"]) == expected["cards"]
