import json
import sqlite3
import zipfile
from contextlib import closing

import cv2
import numpy as np
import pytest

from companion.cards import deck_file
from companion.cards.deck import MOST_PICTURES_OF_A_CARD, Deck
from companion.cards.deck_file import pack, unpack
from companion.cards.scenes import photograph
from companion.cards.sheet import read_sheet, write_sheet
from companion.games.la_traque.deck import FugitiveCard, ObjectiveCard, Terms
from companion.games.traque.deck import OtherCard, TerroristCard, WeaponCard
from companion.i18n import Refusal, speak
from companion.store.store import Store
from tests.support.camera import card

GUARD, UZI = card("GARDE", "4+"), card("UZI", "3 d8")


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
    with closing(sqlite3.connect(tmp_path / "companion.db")) as db, db:
        db.execute("UPDATE pictures SET version = 0, worked = x'00'")
        db.execute("UPDATE pictures SET jpeg = x'ffd8' WHERE name = '=Uzi'")
    assert reads(Deck(store, "traque"), UZI, GUARD) == [None, "Garde d’élite"]
    store.writer.flush()
    assert [each.version for each in store.cards.pictures("traque")] == [1, 0]


def test_a_deck_travels_in_one_file_and_keeps_the_new_owners_values(deck, other_store, tmp_path):
    (tmp_path / "deck").write_bytes(pack(deck))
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
        (lambda _, manifest: manifest.update(format=2), "later version"),
        (lambda _, manifest: manifest.update(cards=manifest["cards"] * 1600), "3000 pictures"),
        (lambda _, manifest: manifest["cards"][-1]["card"].update(targets=[99]), "wrong value"),
        (lambda _, manifest: manifest["cards"][-1].update(name="two\nlines"), "one line"),
    ],
)
def test_a_bad_deck_file_is_refused_and_changes_nothing(
    deck, other_store, tmp_path, change, reason
):
    path = edited(pack(deck), tmp_path / "deck", change)
    with pytest.raises(Refusal, match=reason):
        unpack(path).add_to(Deck(other_store, "traque"))
    other_store.writer.flush()
    assert other_store.cards.decks() == []


def test_a_cut_or_oversized_deck_file_is_refused(deck, tmp_path, monkeypatch):
    (tmp_path / "deck").write_bytes(pack(deck)[:-200])
    with pytest.raises(Refusal, match="damaged"):
        unpack(tmp_path / "deck")
    monkeypatch.setattr(deck_file, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match="that are allowed"):
        unpack(tmp_path / "deck")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_sheet_reads_back_as_it_was_written_and_holds_no_formula(deck, store, tmp_path, language):
    speak(language)
    hunt = Deck(store, "la-traque")
    hunt.add(
        {
            'X; "Y"': FugitiveCard("science", 2, rumour=3, worth=("medal", "funding")),
            "Lune": ObjectiveCard("cccp", triumph=Terms(points=2, marker=3, captures=True)),
        }
    )
    for each in (deck, hunt):
        (tmp_path / "cards.csv").write_bytes(write_sheet(each))
        assert read_sheet(tmp_path / "cards.csv", each) == (each.values(), [])
    assert b"\n'=Uzi" in write_sheet(deck)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", [";", ",", "\t"])
def test_a_sheet_as_a_spreadsheet_saves_it(deck, tmp_path, encoding, separator):
    rows = [
        "Mes cartes|||||",
        "",
        "Nom|Type|Cibles|TAKES_HOSTAGES|noise|Notes",
        "|||||",
        "GARDE D’ELITE|Terroriste|3+ 5+|VRAI|1.0|à revoir",
        "=Uzi|||||",
        "Échelle|other||non|2|",
    ]
    (tmp_path / "cards.csv").write_bytes("\r\n".join(rows).replace("|", separator).encode(encoding))
    cards, passed_over = read_sheet(tmp_path / "cards.csv", deck)
    assert passed_over == ["notes"]
    assert cards == {
        "Garde d’élite": TerroristCard((3, 5), True, 1),
        "Échelle": OtherCard(2),
    }


def test_a_heading_may_be_spaced_and_any_number_may_have_empty_decimals(deck, tmp_path):
    rows = ["name;kind;sides;dice;targets;Takes-hostages", "a;weapon;8,00;2.0", "b;terrorist;;;4;x"]
    (tmp_path / "cards.csv").write_text("\n".join(rows))
    cards = {"a": WeaponCard(8, 2), "b": TerroristCard((4,), takes_hostages=True)}
    assert read_sheet(tmp_path / "cards.csv", deck) == (cards, [])


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["name,kind,noise", "a,other,1", "b,other,many"], "line 3: “many” in “noise”"),
        (["name,kind,noise", "a,other,9"], "line 2: wrong value"),
        (["name,kind", "a,dragon"], "line 2: “dragon” is not one of"),
        (["name,kind", "a,other", "a,other"], "line 3: “a” is there twice"),
        (["name,kind,dice", "a,other,2"], "has no “dice”"),
        (["name,kind", "a,weapon"], "line 2: a “weapon” needs a value in “sides”"),
        (["a,b", "c,d"], "no row has the headings"),
    ],
)
def test_a_mistake_in_a_sheet_names_its_line(deck, tmp_path, rows, reason):
    (tmp_path / "cards.csv").write_text("\n".join(rows))
    with pytest.raises(Refusal, match=reason):
        read_sheet(tmp_path / "cards.csv", deck)
