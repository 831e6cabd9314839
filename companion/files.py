"""Reads files as people really save them: in any usual encoding, line ending and letter case."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from msgspec import inspect
from tomlkit.exceptions import TOMLKitError

from companion.i18n import Message, Refusal, say

MOST_TOML_BYTES = 64_000


def read_lines(path: Path, most_bytes: int) -> list[str]:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        cause = error.strerror or str(error)
        raise Refusal(say("{file} cannot be read: {cause}", file=str(path), cause=cause)) from None
    if len(data) > most_bytes:
        reason = say("the file is larger than {size} kB", size=most_bytes // 1000)
        raise Refusal(located(path, data.count(b"\n") + 1, reason))
    text = unicodedata.normalize("NFC", _decode(data))
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def unwritable(path: Path, error: OSError) -> Refusal:
    cause = error.strerror or str(error)
    return Refusal(say("{file} cannot be written: {cause}", file=str(path), cause=cause))


def write_file(path: Path, data: bytes, *, parents: bool = False) -> None:
    """Whole or not at all, even if the plug is pulled."""
    draft = Path(f"{path}.new")
    try:
        if parents:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():  # Standard output, say, must not be replaced.
            path.write_bytes(data)
            return
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(path, error) from None


def read_toml(path: Path) -> tuple[tomlkit.TOMLDocument, list[str]]:
    """The document, and its lines for saying where a mistake is."""
    lines = read_lines(path, MOST_TOML_BYTES)
    try:
        document = tomlkit.parse("\n".join(lines))
        repr(document.unwrap())  # Python refuses to print a number thousands of digits long.
    except (TOMLKitError, RecursionError, ValueError) as error:
        reason = say("this is not TOML: {cause}", cause=str(error))
        raise Refusal(located(path, getattr(error, "line", 1), reason)) from None
    return document, lines


def located(path: Path, line: int, reason: Message) -> Message:
    return say("{file}, line {line}: {reason}", file=str(path), line=str(line), reason=reason)


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    """Name the file and line in any refusal from the block."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(located(path, line, refusal.reason)) from None


def convert(data: object, kind: Any) -> Any:
    """Make a `kind` of parsed JSON or TOML, whatever the case of its keys and fixed words."""
    try:
        return msgspec.convert(_respell(data, _type_info(kind)), kind)
    except msgspec.ValidationError as error:
        cause = re.sub(r" - at `\$\.?", " in `", str(error))
        raise Refusal(say("wrong value: {cause}", cause=cause)) from None


def lower_keys(data: dict[str, Any]) -> dict[str, Any]:
    lowered = {key.strip().lower(): value for key, value in data.items()}
    if len(lowered) < len(data):
        raise Refusal(say("a key is given twice, in different letter cases"))
    return lowered


def plain(text: str) -> str:
    """For comparing words as people type them: no capitals, no accents, no spaces around."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def one_of(word: object, known: Iterable[Any]) -> Any:
    """The known word that this one spells."""
    spellings = {str(each).lower(): each for each in known}
    try:
        return spellings[str(word).strip().lower()]
    except KeyError:
        choices = ", ".join(spellings)
        reason = say(
            "“{word}” is not one of: {choices}",
            word=" ".join(str(word)[:40].split()),
            choices=choices,
        )
        raise Refusal(reason) from None


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


@cache
def _type_info(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _respell(data: object, kind: inspect.Type) -> object:
    match data, kind:
        case None, _:
            return None
        case _, inspect.Metadata(type=inner):
            return _respell(data, inner)
        case str(), inspect.UnionType(types=members):
            words = [word for each in members for word in getattr(each, "values", ())]
            if str(data).strip().isdecimal() and inspect.IntType() in members:
                raise Refusal(say("write {number} without quotes", number=str(data)[:40]))
            return one_of(data, words) if words else data
        case _, inspect.LiteralType(values=known):
            return one_of(data, known)
        case list(items), inspect.VarTupleType(item_type=inner):
            return [_respell(item, inner) for item in items]
        case dict(fields), inspect.StructType() as struct:
            return _respell_fields(lower_keys(fields), struct)
    return data


def _respell_fields(data: dict[str, Any], struct: inspect.StructType) -> dict[str, object]:
    kinds = {field.encode_name: field.type for field in struct.fields}
    return {one_of(key, kinds): _respell(value, kinds[key]) for key, value in data.items()}
