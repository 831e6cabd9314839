import io
import json
import zipfile

import cv2
import numpy as np
import pytest

from companion.cards import deck_file
from companion.cards.deck import Deck
from companion.cards.deck_file import pack, unpack
from companion.cards.scenes import photograph
from companion.cards.tally import MOST_CARDS, MOST_PICTURES_OF_A_CARD
from companion.cards.vision.face import INDEX_VERSION
from companion.games.la_traque.deck import ObjectiveCard, Terms
from companion.games.traque.deck import OtherCard, TerroristCard, WeaponCard
from companion.i18n import Refusal
from companion.store.store import Store
from tests.support.camera import card

GUARD, UZI = card("GARDE", "4+"), card("UZI", "3 d8")


def packed(deck):
    file = io.BytesIO()
    pack(deck, file)
    return file.getvalue()


def reads(deck, *cards):
    return [each.name for each in deck.reader().read(photograph(cards, 1))]


@pytest.fixture
def deck(store):
    deck = Deck(store, "Traqué")
    deck.teach("Garde d’élite", GUARD, TerroristCard((4, 6), takes_hostages=True))
    deck.teach("=Uzi", UZI, WeaponCard(8, 3, 2, noise=1))
    store.writer.flush()
    return deck


@pytest.fixture
def other_store(tmp_path):
    with Store(tmp_path / "other.db") as store:
        yield store


def test_a_taught_card_is_known_at_once_and_after_a_restart(deck, tmp_path):
    assert (deck.name, reads(deck, UZI, GUARD)) == ("traque", ["=Uzi", "Garde d’élite"])
    with Store(tmp_path / "companion.db") as again:
        reopened = Deck(again, "traque")
        assert (reads(reopened, UZI), reopened.meaning("=Uzi").dice) == (["=Uzi"], 3)


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (cv2.GaussianBlur(card("FLOU"), (0, 0), 5), "too blurred"),
        (np.full((440, 315, 3), 230, np.uint8), "Nothing is printed"),
        (UZI, "already “=Uzi”"),
    ],
)
def test_a_bad_picture_teaches_nothing(deck, picture, reason):
    with pytest.raises(Refusal, match=reason):
        deck.teach("new", picture, OtherCard())
    assert "new" not in deck.names()


def test_a_card_has_room_for_only_so_many_pictures(deck):
    for shade in range(MOST_PICTURES_OF_A_CARD - 1):
        deck.teach("=Uzi", UZI - shade - 1)
    with pytest.raises(Refusal, match="more than 12 pictures"):
        deck.teach("=Uzi", UZI - 20)


def test_renaming_and_forgetting_reach_the_reader_and_the_disk(deck, store):
    deck.rename("=Uzi", "Mitraillette")
    deck.forget("Garde d’élite")
    store.writer.flush()
    for each in (deck, Deck(store, "traque")):
        assert reads(each, UZI, GUARD) == ["Mitraillette", None]
        assert each.values() == {"Mitraillette": WeaponCard(8, 3, 2, noise=1)}


def test_the_index_is_rebuilt_from_the_pictures_and_a_damaged_one_costs_only_itself(
    deck, store, tmp_path
):
    store.writer.submit([("UPDATE pictures SET version = 0, worked = x'00'", ())])
    store.writer.submit([("UPDATE pictures SET jpeg = x'ffd8' WHERE name = '=Uzi'", ())])
    store.writer.flush()
    assert reads(Deck(store, "traque"), UZI, GUARD) == [None, "Garde d’élite"]
    store.writer.flush()
    assert [each.version for each in store.cards.pictures("traque")] == [0, INDEX_VERSION]


def test_a_deck_travels_in_one_file_and_keeps_the_new_owners_values(deck, other_store, tmp_path):
    (tmp_path / "deck").write_bytes(packed(deck))
    theirs = Deck(other_store, "traque")
    theirs.add({"=Uzi": WeaponCard(6, 1)})
    assert [unpack(tmp_path / "deck").add_to(theirs) for _ in range(2)] == [2, 0]
    assert reads(theirs, UZI, GUARD) == ["=Uzi", "Garde d’élite"]
    assert theirs.values() == {**deck.values(), "=Uzi": WeaponCard(6, 1)}


def edited(data, path, change):
    path.write_bytes(data)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(parts["deck.json"])
    change(parts, manifest)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in {**parts, "deck.json": json.dumps(manifest)}.items():
            archive.writestr(name, part)
    return path


def last_picture(parts):
    return [name for name in parts if name.endswith(".jpg")][-1]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda parts, _: parts.pop(last_picture(parts)), "damaged"),
        (lambda parts, _: parts.update({last_picture(parts): b"text"}), "not a JPEG"),
        (lambda parts, _: parts.update({last_picture(parts): bytes(3_000_000)}), "2 MB"),
        (lambda _, manifest: manifest["cards"][0].update(pictures=["gone"] * 600), "more than 12"),
        (
            lambda _, manifest: manifest["cards"].append({**manifest["cards"][0], "name": "b"}),
            "twice",
        ),
        (lambda parts, _: parts.update({f"{n}{'x' * 60_000}": b"" for n in range(140)}), "8 MB"),
        (lambda _, manifest: manifest.update(format=2), "later version"),
        (lambda _, manifest: manifest.update(cards=manifest["cards"] * 1600), "3000 pictures"),
        (lambda _, manifest: manifest["cards"][-1]["card"].update(targets=[99]), "wrong value"),
        (lambda _, manifest: manifest["cards"][-1].update(name="two\nlines"), "one line"),
    ],
)
def test_a_bad_deck_file_is_refused_and_changes_nothing(
    deck, other_store, tmp_path, change, reason
):
    path = edited(packed(deck), tmp_path / "deck", change)
    with pytest.raises(Refusal, match=reason):
        unpack(path).add_to(Deck(other_store, "traque"))
    other_store.writer.flush()
    assert other_store.cards.decks() == []


def test_a_cut_or_oversized_deck_file_is_refused(deck, tmp_path, monkeypatch):
    (tmp_path / "deck").write_bytes(packed(deck)[:-200])
    with pytest.raises(Refusal, match="damaged"):
        unpack(tmp_path / "deck")
    monkeypatch.setattr(deck_file, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match="that are allowed"):
        unpack(tmp_path / "deck")


def test_a_deck_that_was_zipped_again_in_a_folder_by_windows(deck, other_store, tmp_path):
    with (
        zipfile.ZipFile(io.BytesIO(packed(deck))) as old,
        zipfile.ZipFile(tmp_path / "z", "w") as new,
    ):
        for name in old.namelist():
            part = old.read(name)
            new.writestr(
                f"Mes cartes/{name}", b"\xef\xbb\xbf" + part if name == "deck.json" else part
            )
    theirs = Deck(other_store, "traque")
    assert (unpack(tmp_path / "z").add_to(theirs), theirs.values()) == (2, deck.values())


@pytest.mark.parametrize(
    ("name", "method", "reason"),
    [
        ("companion.db", zipfile.ZIP_STORED, "it is a backup"),
        ("xl/workbook.xml", zipfile.ZIP_STORED, "it is a spreadsheet"),
        ("photo.jpg", zipfile.ZIP_STORED, "no deck in it"),
        ("deck.json", zipfile.ZIP_BZIP2, "compressed in an unusual way"),
    ],
)
def test_another_zip_is_called_what_it_is(tmp_path, name, method, reason):
    with zipfile.ZipFile(tmp_path / "z", "w", method) as archive:
        archive.writestr(name, "{}")
    with pytest.raises(Refusal, match=reason):
        unpack(tmp_path / "z")


def test_a_deck_holds_no_more_than_its_file_can(store, other_store, tmp_path, monkeypatch):
    terms = Terms(1, 1, 1, 1, 1, captures=True)
    deck = Deck(store, "la-traque")
    deck.add({f"{n:🂡>120}": ObjectiveCard("cccp", terms, terms) for n in range(MOST_CARDS)})
    with pytest.raises(Refusal, match="3000 cards at most"):
        deck.add({"one more": ObjectiveCard()})
    (tmp_path / "deck").write_bytes(packed(deck))
    theirs = Deck(other_store, "la-traque")
    unpack(tmp_path / "deck").add_to(theirs)
    assert theirs.values() == deck.values()
    monkeypatch.setattr("companion.cards.tally.MOST_PICTURE_BYTES", 1000)
    with pytest.raises(Refusal, match="MB of pictures at most"):
        Deck(store, "heavy").teach("Uzi", UZI)


def test_a_deck_with_other_accents_is_another_deck(store):
    for name in ("Pâte", "Pâté", "Boîte"):
        Deck(store, name).teach("Uzi", UZI)
        store.writer.flush()
    assert [Deck(store, name).name for name in ("pâte", "PÂTÉ", "boite")] == [
        "Pâte",
        "Pâté",
        "Boîte",
    ]
    with pytest.raises(Refusal, match="“pate” could be"):
        Deck(store, "pate")


def test_a_picture_passes_for_the_cards_that_the_deck_has_now(deck):
    axe = card("HACHE", "1")
    assert [deck.taken_for(each) for each in (UZI, axe)] == ["=Uzi", None]
    deck.teach("Hache", axe)
    assert [deck.taken_for(each) for each in (UZI, axe)] == ["=Uzi", "Hache"]
    deck.forget("=Uzi")
    deck.rename("Hache", "Cognée")
    assert [deck.taken_for(each) for each in (UZI, axe)] == [None, "Cognée"]
    assert deck.teach("Uzi", UZI) == "Uzi"
