"""A card's values as the cells of a row, and back, in the words of the file or of the screen."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, inspect

from companion.engine.cards import Card, Catalogue, Field, fields_of, tag_of
from companion.files import convert, one_of, plain
from companion.i18n import LANGUAGES, Message, Refusal, say

_YES, _NO = ("yes", "oui", "true", "vrai", "x", "1"), ("no", "non", "false", "faux", "0")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0*$")


def loosely(words: str) -> str:
    """So that “Takes hostages” is “takes_hostages”, and “8.0” is “8”."""
    return re.sub(r"[\s_.-]+", " ", _ZERO_DECIMALS.sub("", plain(words)))


def in_any_language(text: object) -> set[str]:
    return {
        loosely(text.render(language=each) if isinstance(text, Message) else str(text))
        for each in LANGUAGES
    }


@cache
def columns_of(*kinds: type[Struct]) -> dict[str, Field]:
    columns: dict[str, Field] = {}
    for field in (field for kind in kinds for field in fields_of(kind)):
        if isinstance(field.kind, inspect.StructType):
            inner = columns_of(field.kind.cls)
            columns |= {f"{field.name}.{name}": each for name, each in inner.items()}
        else:
            columns[field.name] = field
    return columns


@cache
def kinds_by_word(*kinds: type[Card]) -> dict[str, type[Card]]:
    titles = {word: kind for kind in kinds for word in in_any_language(kind.title)}
    return titles | {loosely(tag_of(kind)): kind for kind in kinds}


def cells_of(card: Card) -> dict[str, object]:
    cells = dict(_cells(msgspec.to_builtins(card)))
    for field in fields_of(type(card)):
        inner = getattr(card, field.name)
        if isinstance(inner, Struct) and inner == type(inner)():  # Blank cells would say None.
            first = inner.__struct_fields__[0]
            cells[f"{field.name}.{first}"] = getattr(inner, first)
    return cells


def card_in(row: Mapping[str, str], catalogue: Catalogue) -> Card:
    """From a row's filled cells."""
    if not catalogue.kinds:
        raise Refusal(say("only a game’s own deck has values"))
    if "kind" not in row:
        raise Refusal(say("this row has values, but nothing in “{column}”", column="kind"))
    word, tags = row["kind"], map(tag_of, catalogue.kinds)
    kinds = kinds_by_word(*catalogue.kinds)
    kind = kinds.get(loosely(word)) or kinds[loosely(one_of(word, tags))]
    tag, own = tag_of(kind), {"kind", *columns_of(kind)}
    if stray := [name for name in row if name not in own and loosely(row[name]) not in _NO]:
        raise Refusal(say("a “{kind}” has no “{column}”", kind=tag, column=stray[0]))
    needed = kind.__struct_fields__[: len(kind.__struct_fields__) - len(kind.__struct_defaults__)]
    if empty := [name for name in needed if name not in row]:
        raise Refusal(say("a “{kind}” needs a value in “{column}”", kind=tag, column=empty[0]))
    card: Card = convert(_fields(row, kind, ""), kind)
    return card


def card_from(value: Mapping[str, Any], catalogue: Catalogue) -> Card:
    """From the form in which JSON holds it."""
    fields = dict(value)
    kinds = {tag_of(kind): kind for kind in catalogue.kinds}
    card: Card = convert(fields, kinds[one_of(fields.pop("kind", ""), kinds)])
    return card


def continues_list(cell: str, field: Field) -> bool:
    """Whether this cell could be one more item of that field."""
    if not isinstance(field.kind, inspect.VarTupleType):
        return False
    try:
        return bool(_value(cell, field.kind, field))
    except Refusal:
        return False


def _cells(value: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, each in value.items():
        if isinstance(each, dict):
            yield from _cells(each, f"{name}.")
        elif isinstance(each, list | tuple):
            yield prefix + name, " ".join(map(str, each))
        else:
            yield prefix + name, "x" if each is True else each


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
            return one_of(loosely(cell), (*_YES, *_NO)) in _YES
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
    spellings = {each: word for word, text in shown.items() for each in in_any_language(text)}
    spellings |= {loosely(str(word)): word for word in shown}
    return spellings.get(loosely(cell)) or one_of(cell, shown)
