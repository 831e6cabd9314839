"""Reads a game file's text into its types. A mistake is refused with its line and its cause."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import inspect

from companion.files import MOST_TOML_BYTES, check_size, lines_in, located, plain
from companion.games.shelf.checks import check
from companion.games.shelf.fields import known
from companion.games.shelf.formulas import LARGEST, Formula
from companion.games.shelf.game_file import FORMAT, Field, GameFile
from companion.games.shelf.options import FARTHEST
from companion.games.shelf.places import Mistake, Place, at, line_of
from companion.games.shelf.slips import belongs_at_the_top, not_toml
from companion.i18n import LANGUAGES, Message, Refusal, as_written, say

LONGEST_LINE = 2000
_SWITCHES = ("when", "secret")
"""The formulas that may be a plain true or false."""


def text_of(data: bytes, path: Path) -> str:
    """In whatever encoding and with whatever line endings it was saved."""
    check_size(path, data, MOST_TOML_BYTES)
    return "".join(lines_in(data))


def read_game_file(text: str, path: Path) -> GameFile:
    """`path` only names the file in a refusal."""
    with mistakes_in(text, path):
        data = _parsed(text, path)
        _check_format(data)
        game: GameFile = _read(data, _kinds(), ())
        check(game)
    return game


@contextmanager
def mistakes_in(text: str, path: Path) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Refusal(located(path, line_of(mistake.place, text), mistake.reason)) from None


def _parsed(text: str, path: Path) -> dict[str, Any]:
    check_size(path, text.encode(errors="replace"), 3 * MOST_TOML_BYTES)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            reason = say("the line is longer than {most} characters", most=LONGEST_LINE)
            raise Refusal(located(path, number, reason))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Mistake((), say("its values are nested too deep")) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        found = re.search(r"\d+", where)
        number = int(found[0]) if found else text.rstrip().count("\n") + 1
        raise Refusal(located(path, number, not_toml(cause, lines[number - 1]))) from None


def _check_format(data: dict[str, Any]) -> None:
    version = next((value for key, value in data.items() if plain(key) == "format"), None)
    if isinstance(version, str):
        raise Mistake(("format",), say("write {number} without quotes", number=version[:40]))
    if type(version) is not int or version < 1:
        raise Mistake(("format",), say("a game file starts with: format = {n}", n=FORMAT))
    if version > FORMAT:
        reason = say(
            "format {found} needs a later version of Table Companion; this one reads {known}"
        )
        raise Mistake(("format",), reason.given(found=str(version)[:20], known=FORMAT))


@cache
def _kinds() -> inspect.Type:
    return inspect.type_info(GameFile)


def _read(data: Any, kind: inspect.Type, place: Place) -> Any:
    with at(*place):
        if isinstance(kind, inspect.UnionType):
            return _read(data, _member(data, kind), place)
        if isinstance(kind, inspect.Metadata):
            return _read_words(data, (kind.extra or {})["longest"], place)
        if isinstance(kind, inspect.StructType | inspect.DictType | inspect.VarTupleType):
            return _read_several(data, kind, place)
        return _read_one(data, kind, place)


def _member(data: object, union: inspect.UnionType) -> inspect.Type:
    kinds = {bool: inspect.BoolType, str: inspect.StrType, list: inspect.VarTupleType}
    wanted = kinds.get(type(data), inspect.IntType)
    return next((each for each in union.types if isinstance(each, wanted)), union.types[0])


def _read_one(data: object, kind: inspect.Type, place: Place) -> object:
    match kind, data:
        case inspect.CustomType(), bool() if place[-1] not in _SWITCHES:
            raise _wrong(place, say("a number, or a formula in quotes"))
        case inspect.CustomType(), int() | str():
            return Formula(_word(data))
        case inspect.BoolType(), bool():
            return data
        case inspect.StrType(), str(word):
            return plain(word)
        case inspect.LiteralType(values=values), int() | str():
            spellings = {str(each): each for each in values}
            return spellings[known(_word(data), spellings)]
        case inspect.IntType(ge=least, le=most), _:
            least, most = -LARGEST if least is None else least, most or LARGEST
            if type(data) is int and least <= data <= most:
                return data
            wanted = say("a whole number from {least} to {most}", least=least, most=most)
            if isinstance(data, str):
                wanted = say("a plain number, with no quotes and no formula")
            raise _wrong(place, wanted)
    needs = {
        inspect.CustomType: say("a number, or a formula in quotes"),
        inspect.BoolType: say("true or false, without quotes"),
    }
    raise _wrong(place, needs.get(type(kind), say("a word in quotes")))


def _word(data: object) -> str:
    """A hexadecimal number can be too long for Python to write out."""
    return str(min(data, LARGEST + 1)).lower() if isinstance(data, int) else str(data)


def _read_words(data: object, longest: int, place: Place) -> Message:
    versions = _keyed(data) if isinstance(data, dict) else {"en": data}
    texts = {}
    for language, text in versions.items():
        if not isinstance(text, str) or not text.strip():
            raise _wrong(place, say('text in quotes, or { en = "…", fr = "…" }'))
        tidy = re.sub(r"[ \t\n]+", " ", text).strip()
        if len(tidy) > longest or any(unicodedata.category(each) == "Cc" for each in tidy):
            raise _wrong(place, say("plain text of at most {most} characters", most=longest))
        texts[known(language, LANGUAGES)] = tidy
    if not texts:
        raise _wrong(place, say('text in quotes, or { en = "…", fr = "…" }'))
    return as_written(texts.get("en") or texts["fr"], texts.get("fr"))


def _read_several(
    data: Any, kind: inspect.StructType | inspect.DictType | inspect.VarTupleType, place: Place
) -> object:
    if isinstance(kind, inspect.VarTupleType):
        items = data if isinstance(data, list) else [data]
        if place == ("players",) and isinstance(data, dict):
            raise Refusal(say("the heading of a field is [player.NAME], with no s"))
        if place == ("players",) and (isinstance(data, str) or len(items) > 2):
            raise _wrong(place, say("the fewest and the most, such as [2, 6]"))
        _check_length(items, kind.min_length, kind.max_length, place)
        return tuple(_read(item, kind.item_type, (*place, n)) for n, item in enumerate(items))
    if place[-1:] == ("choices",) and isinstance(data, list):
        if not all(type(word) in (str, int) for word in data):
            raise _wrong(place, say("a word in quotes"))
        data = {word: word for word in map(_word, data)}
    if not isinstance(data, dict):
        if place[-2:-1] == ("play",):
            raise _wrong(place, say("a list such as [{ points = [3, 5] }]"))
        raise _wrong(place, say("a table, such as [{name}]", name=".".join(map(str, place))))
    if isinstance(kind, inspect.StructType):
        return _read_table(_keyed(data), kind, place)
    _check_length(data, kind.min_length, kind.max_length, place)
    return {key: _read(v, kind.value_type, (*place, key)) for key, v in _keyed(data).items()}


def _read_table(data: dict[str, Any], kind: inspect.StructType, place: Place) -> object:
    fields, values = {field.name: field for field in kind.fields}, {}
    if "label" in fields and isinstance(place[-1], str):
        data = {"label": place[-1].replace("_", " ").capitalize()[:40] or "?", **data}
    if kind.cls is Field and "choices" in data:
        data = {"kind": "choice", **data}
    for key, value in data.items():
        with at(*place, key):
            if place and key not in fields and key in GameFile.__struct_fields__:
                raise Refusal(belongs_at_the_top(key))
            name = known(key, fields)
        values[name] = _read(value, fields[name].type, (*place, key))
    for name in (name for name, field in fields.items() if field.required and name not in values):
        raise Refusal(say("“{key}” is missing", key=name))
    if "step" in values:  # Without a least value, steps count from 0.
        values.setdefault("least", -(FARTHEST - FARTHEST % values["step"]))
    return kind.cls(**values)


def _keyed(data: dict[str, Any]) -> dict[str, Any]:
    keyed = {plain(key): value for key, value in data.items()}
    if len(keyed) < len(data):
        raise Refusal(say("a key is given twice, in different letter cases"))
    return keyed


def _check_length(items: Any, least: int | None, most: int | None, place: Place) -> None:
    if len(items) < (least or 0) or (most and len(items) > most):
        raise _wrong(place, say("from {least} to {most} items", least=least or 0, most=most or 0))


def _wrong(place: Place, wanted: Message) -> Refusal:
    key = next(key for key in reversed(place) if isinstance(key, str))
    return Refusal(say("“{key}” takes {what}", key=key[:40], what=wanted))
