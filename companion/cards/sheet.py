"""A deck's values as CSV, to edit in any spreadsheet and read back."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path

from companion.cards.deck import Deck
from companion.cards.names import Names, checked_name
from companion.cards.sheet_rows import read_rows
from companion.cards.sheet_values import card_in, cells_of, columns_of
from companion.cards.tally import check_cards
from companion.engine.cards import Card
from companion.files import at_line
from companion.i18n import Refusal, say, spoken

_FORMULA = re.compile(r"'*\s*[=+\-@]")


def write_sheet(deck: Deck, *, tabs: bool = False) -> bytes:
    """With the mark and the separator that Excel expects in the language in use."""
    file, separator = io.StringIO(), "\t" if tabs else ";" if spoken() == "fr" else ","
    headings = ["name", "kind", *columns_of(*deck.catalogue.kinds)]
    rows = csv.DictWriter(file, headings, delimiter=separator)
    rows.writeheader()
    for name, card, _ in deck.entries():
        cells = cells_of(card) if card and deck.catalogue.kinds else {}
        rows.writerow({"name": f"'{name}" if _FORMULA.match(name) else name, **cells})
    return file.getvalue().encode("utf-8-sig")


def read_sheet(path: Path, deck: Deck) -> tuple[dict[str, Card], list[str]]:
    """The cards, and the columns that mean nothing here. A row with only a name changes nothing."""
    rows, passed_over = read_rows(path, deck.catalogue)
    known = Names(deck.names())
    listed = {_unescaped(row.get("name", "")) for _, row in rows}
    cards: dict[str, Card] = {}
    for line, row in rows:
        typed = _unescaped(row.pop("name", ""))
        if not row:
            continue
        with at_line(path, line):
            if not typed:
                raise Refusal(say("this row has values, but nothing in “{column}”", column="name"))
            name = _name_meant(checked_name(typed), known, listed)
            if name in cards or (name != typed and name in listed):
                raise Refusal(say("“{name}” is there twice", name=name))
            check_cards(len(cards) + 1)
            cards[name] = card_in(row, deck.catalogue)
    return cards, passed_over


def _unescaped(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _name_meant(typed: str, known: Names, listed: Collection[str]) -> str:
    """With other accents, it is a new card only if the deck's card has a row of its own."""
    if name := known.spelt(typed):
        return name
    if others := [name for name in known.alike(typed) if name not in listed]:
        reason = say(
            "“{name}” and the deck’s “{other}” differ only by accents: "
            "spell them alike, or give each its own row"
        )
        raise Refusal(reason.given(name=typed, other=others[0]))
    return typed
