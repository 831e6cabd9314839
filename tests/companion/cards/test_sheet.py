import pytest

from companion.cards.deck import Deck
from companion.cards.practice import SHEETS
from companion.cards.sheet import read_sheet, write_sheet
from companion.cards.tally import MOST_CARDS
from companion.games.la_traque.deck import FugitiveCard, ObjectiveCard, Terms
from companion.games.traque.deck import OtherCard, TerroristCard, WeaponCard
from companion.i18n import Refusal, speak


@pytest.fixture
def deck(store):
    deck = Deck(store, "traque")
    deck.add({"Garde d’élite": TerroristCard((4, 6), True), "=Uzi": WeaponCard(8, 3, 2, noise=1)})
    return deck


@pytest.fixture
def read(deck, tmp_path):
    def read(*rows):
        (tmp_path / "cards.csv").write_text("\n".join(rows), encoding="utf-8")
        return read_sheet(tmp_path / "cards.csv", deck)

    return read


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


@pytest.mark.parametrize(
    ("rows", "passed_over"),
    [
        (['name,kind,"Notes, misc",noise,Copies', "a,other,dull,1,3"], ["copies", "notes, misc"]),
        (['name,kind,"My\nnotes",noise', 'a,other,"one,\ntwo",1'], ["my notes"]),
        (['"x;y";name;kind;noise', '"1;2";a;other;1'], ["x;y"]),
        (['name, kind, "x, y", noise', 'a, other, "1, 2", 1'], ["x, y"]),
        (["Type,name,kind,noise", "weapon,a,other,1"], ["type"]),
        (["name,Nom,kind,noise", "a,b,other,1"], ["nom"]),
        (["name,kind,noise,Noise symbols", "a,other,1,2"], ["noise symbols"]),
        (["name,kind,noise,x,x", "a,other,1,2,"], ["x"]),
        ([",name,kind,noise", "0,a,other,1"], ["#1"]),
        (["sep=;", 'My 3" cards, kind of', "name;kind;noise;;", "a;other;1;;;;"], []),
        (["name,kind,noise", "Doors; and more", "a,other,1,"], []),
    ],
)
def test_columns_of_ones_own_move_nothing(read, rows, passed_over):
    assert read(*rows) == ({"a": OtherCard(1)}, passed_over)


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["name,kind,notes", 'a,other,"dull', "b,other,"], "line 2: a quote is not closed"),
        (["name,kind,notes", 'a,other,"dull', 'b,other,3"'], "line 2: a quote is not closed"),
        (["name,kind,notes", 'a,other,"x', 'b,other,"y"'], "line 2: a quote is not closed"),
        (["", 'name,kind,"notes', "a,other,"], "line 2: a quote is not closed"),
        (['name,kind,"notes', 'a,other,3"', "b,other"], "line 1: a quote is not closed"),
        (["name,kind,notes", 'a,other,"x\ny"', "b,dragon"], "line 4: “dragon”"),
        (["name,kind,targets", "a,terrorist,4,6"], "line 2: there are more cells"),
        (["name,kind,targets,", "a,terrorist,4,6"], "line 2: there are more cells"),
        (["name,kind,targets,noise", "a,terrorist,4,2,"], "line 2: there are more cells"),
        (["name,kind,noise", "a;other;1"], "line 2: .* same separator"),
        (["Nom,Type,Sorte", "a,other,weapon"], "line 1: the headings “Type” and “Sorte”"),
        (["name,kind,noise,Noise", "a,other,1,2"], "line 1: the headings “noise” and “Noise”"),
        (["name,kind", "Gardé d’élite,other"], "line 2: “Gardé d’élite” and the deck’s “Garde"),
        (["name,kind", "=UZI,other", "=Uzi"], "line 2: “=Uzi” is there twice"),
        (["name,kind", ",other"], "line 2: .* nothing in “name”"),
        (["name,kind,noise", "Total,,3"], "line 2: .* nothing in “kind”"),
        (["PK\x03\x04\x14"], "save it as CSV"),
        (["name,kind", *(f"{n},other" for n in range(MOST_CARDS + 1))], "line 3002: .* cards"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(read, rows, reason):
    with pytest.raises(Refusal, match=reason):
        read(*rows)


def test_words_that_differ_by_their_accents_are_two_cards(deck, read):
    deck.add({"Pâte": OtherCard(3)})
    assert read("name,kind,noise", "Pâté,other,1", "Pâte")[0] == {"Pâté": OtherCard(1)}
    deck.add({"Pâté": OtherCard(1)})
    cards, _ = read("name,kind,noise", "pâté,other,2", "PÂTE,other,0")
    assert cards == {"Pâté": OtherCard(2), "Pâte": OtherCard()}
    with pytest.raises(Refusal, match="line 2: “PATE” could be “Pâte” or “Pâté”"):
        read("name,kind", "PATE,other")


def test_a_name_that_a_spreadsheet_has_changed_is_still_its_card(deck, read):
    deck.add({"007": OtherCard(1)})
    assert read("name,kind", "7,other", "Garde d'élite,other")[0].keys() == {"007", "Garde d’élite"}


@pytest.mark.parametrize("tabs", [False, True])
def test_any_name_and_any_value_read_back(store, tmp_path, tabs):
    names = ["=" * 120, "'=a", "'", '"', "a;b,c", "name", "7", "07", "Mur", "mur", "Mûr", " x "]
    deck = Deck(store, "la-traque")
    deck.add(dict.fromkeys([*names, "a\x9bb\u2028c", "e\u0301"], ObjectiveCard(success=Terms())))
    (tmp_path / "cards.csv").write_bytes(write_sheet(deck, tabs=tabs))
    assert read_sheet(tmp_path / "cards.csv", deck) == (deck.values(), [])


@pytest.mark.parametrize("game", SHEETS)
def test_every_listed_and_practice_card_reads_back(store, tmp_path, game):
    deck = Deck(store, game)
    deck.add(deck.catalogue.listed | {name: each.card for name, each in SHEETS[game].items()})
    (tmp_path / "cards.csv").write_bytes(write_sheet(deck))
    assert read_sheet(tmp_path / "cards.csv", deck) == (deck.values(), [])
