"""A deck's values as CSV, to edit in any spreadsheet and read back."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, inspect

from companion.cards.deck import MOST_PICTURES, Deck, checked_name
from companion.engine.cards import Card, Catalogue, Field, fields_of, tag_of
from companion.files import at_line, convert, located, one_of, plain, read_lines
from companion.i18n import LANGUAGES, Message, Refusal, say, spoken

MOST_BYTES = 2_000_000

_NAME, _KIND = ("name", "nom"), ("kind", "type", "sorte")
_YES, _NO = ("yes", "oui", "true", "vrai", "x", "1"), ("no", "non", "false", "faux", "0")
_FORMULA = re.compile(r"'*[=+\-@]")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0*$")


def write_sheet(deck: Deck) -> bytes:
    """With the mark and the separator that Excel expects in the language in use."""
    columns = dict.fromkeys(name for kind in deck.catalogue.kinds for name in _columns(kind))
    file = io.StringIO()
    rows = csv.DictWriter(
        file, ["name", "kind", *columns], delimiter=";" if spoken() == "fr" else ","
    )
    rows.writeheader()
    for name in deck.names():
        cells = dict(_cells(msgspec.to_builtins(deck.meaning(name)) or {}))
        rows.writerow({"name": f"'{name}" if _FORMULA.match(name) else name, **cells})
    return file.getvalue().encode("utf-8-sig")


def read_sheet(path: Path, deck: Deck) -> tuple[dict[str, Card], list[str]]:
    """The cards, and the columns that mean nothing here. A row with only a name changes nothing."""
    known = {plain(name): name for name in deck.names()} | {name: name for name in deck.names()}
    known |= {
        name.lstrip("0"): name
        for name in deck.names()
        if name.isdecimal() and name.lstrip("0") not in known
    }
    columns = _spellings(deck.catalogue)
    cards: dict[str, Card] = {}
    others: dict[str, None] = {}
    for line, row in _rows(path):
        with at_line(path, line):
            typed = checked_name(row.pop("name", ""))
            typed = typed.removeprefix("'") if _FORMULA.match(typed) else typed
            name = known.get(typed) or known.get(plain(typed), typed)
            if name in cards:
                raise Refusal(say("“{name}” is there twice", name=name))
            if len(cards) == MOST_PICTURES:
                raise Refusal(say("A deck holds {n} pictures at most.", n=MOST_PICTURES))
            others |= dict.fromkeys(row.keys() - columns.keys())
            if cells := {columns[key]: cell for key, cell in row.items() if key in columns}:
                cards[name] = _card(cells, deck.catalogue)
    return cards, sorted(others)


def card_from(value: Mapping[str, Any], catalogue: Catalogue) -> Card:
    """From the form in which JSON holds it."""
    fields = dict(value)
    kinds = {tag_of(kind): kind for kind in catalogue.kinds}
    card: Card = convert(fields, kinds[one_of(fields.pop("kind", ""), kinds)])
    return card


def _spellings(catalogue: Catalogue) -> dict[str, str]:
    """A column goes by its own name, or by its label on screen."""
    fields = [field for kind in catalogue.kinds for field in fields_of(kind)]
    labels = {word: field.name for field in fields for word in _in_any_language(field.label)}
    names = {_loosely(name): name for kind in catalogue.kinds for name in _columns(kind)}
    return labels | names | {"kind": "kind"}


def _loosely(words: str) -> str:
    """So that “Takes hostages” is “takes_hostages”, and “8.0” is “8”."""
    return re.sub(r"[\s_.-]+", " ", _ZERO_DECIMALS.sub("", plain(words)))


def _in_any_language(text: object) -> set[str]:
    return {
        _loosely(text.render(language=each) if isinstance(text, Message) else str(text))
        for each in LANGUAGES
    }


def _columns(kind: type[Struct]) -> Iterator[str]:
    for field in fields_of(kind):
        if isinstance(field.kind, inspect.StructType):
            yield from (f"{field.name}.{inner}" for inner in _columns(field.kind.cls))
        else:
            yield field.name


def _cells(value: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, each in value.items():
        if isinstance(each, dict):
            yield from _cells(each, f"{name}.")
        elif isinstance(each, list | tuple):
            yield prefix + name, " ".join(map(str, each))
        else:
            yield prefix + name, "x" if each is True else each


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """The filled cells of each row. Whatever is above the headings is a title."""
    lines = read_lines(path, MOST_BYTES)
    start, separator, headings = _headings(path, lines)
    rows = csv.reader(lines[start:], delimiter=separator)
    try:
        for cells in rows:
            row = {
                key: cell.strip()
                for key, cell in zip(headings, cells, strict=False)
                if key and cell.strip()
            }
            if row:
                yield start + rows.line_num, row
    except csv.Error as error:
        raise Refusal(
            located(path, start + rows.line_num, say("this is not CSV: {cause}", cause=str(error)))
        ) from None


def _headings(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, 1):
        for separator in ";,\t":
            words = [_loosely(word.strip().strip('"')) for word in line.split(separator)]
            headings = [
                "name" if word in _NAME else "kind" if word in _KIND else word for word in words
            ]
            if {"name", "kind"} <= set(headings):
                return number, separator, headings
    raise Refusal(located(path, 1, say("no row has the headings “name” and “kind”")))


def _card(row: dict[str, str], catalogue: Catalogue) -> Card:
    if not catalogue.kinds:
        raise Refusal(say("only a game’s own deck has values"))
    tag = _word(row.pop("kind", ""), {tag_of(kind): kind.title for kind in catalogue.kinds})
    kind = next(each for each in catalogue.kinds if tag_of(each) == tag)
    others = {name for each in catalogue.kinds for name in _columns(each)} - set(_columns(kind))
    if stray := [name for name, cell in row.items() if name in others and plain(cell) not in _NO]:
        raise Refusal(say("a “{kind}” has no “{column}”", kind=tag, column=stray[0]))
    needed = kind.__struct_fields__[: len(kind.__struct_fields__) - len(kind.__struct_defaults__)]
    if empty := [name for name in needed if name not in row]:
        raise Refusal(say("a “{kind}” needs a value in “{column}”", kind=tag, column=empty[0]))
    card: Card = convert(_fields(row, kind, ""), kind)
    return card


def _fields(row: Mapping[str, str], kind: type[Struct], prefix: str) -> dict[str, object]:
    values: dict[str, object] = {}
    for field in fields_of(kind):
        if isinstance(field.kind, inspect.StructType):
            if inner := _fields(row, field.kind.cls, f"{field.name}."):
                values[field.name] = inner
        elif cell := row.get(prefix + field.name):
            values[field.name] = _value(cell, field.kind, field)
    return values


def _value(cell: str, kind: inspect.Type, field: Field) -> object:
    match kind:
        case inspect.BoolType():
            return one_of(plain(cell), (*_YES, *_NO)) in _YES
        case inspect.VarTupleType(item_type=item):
            items = re.findall(r"[^\s,;/+]+", _ZERO_DECIMALS.sub("", cell))
            return [_value(each, item, field) for each in items]
        case inspect.LiteralType(values=known):
            return _word(cell, {each: field.words.get(each, each) for each in known})
    if number := re.fullmatch(r"\d{1,6}", _ZERO_DECIMALS.sub("", cell)):
        return int(number[0])
    raise Refusal(
        say("“{cell}” in “{column}” is not a whole number", cell=cell[:40], column=field.name)
    )


def _word(cell: str, shown: Mapping[Any, object]) -> Any:
    """As the file spells it, or as the screen does."""
    spellings = {each: word for word, text in shown.items() for each in _in_any_language(text)}
    spellings |= {_loosely(str(word)): word for word in shown}
    return spellings.get(_loosely(cell)) or one_of(cell, shown)
