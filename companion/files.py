"""Reads files as people really save them: in any usual encoding, line ending and letter case."""

import codecs
import io
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import tomlkit
from msgspec import inspect
from tomlkit.exceptions import TOMLKitError

from companion.i18n import Message, Refusal, Text, say

MOST_TOML_BYTES = 64_000


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise _unreadable(path, error.strerror or str(error)) from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Name the file in any refusal from the block."""
    try:
        yield
    except Refusal as refusal:
        raise _unreadable(path, refusal.reason) from None


def read_lines(path: Path, most_bytes: int) -> list[str]:
    with reading(path) as file:
        data = file.read(most_bytes + 1)
    check_size(path, data, most_bytes)
    return "".join(lines_in(data)).split("\n")


def check_size(path: Path, data: bytes, most_bytes: int) -> None:
    if len(data) > most_bytes:
        reason = say("the file is larger than {size} kB", size=most_bytes // 1000)
        raise Refusal(located(path, data.count(b"\n") + 1, reason))


def lines_in(data: bytes) -> Iterator[str]:
    """Each ends in a plain line feed, but perhaps the last."""
    for line in io.TextIOWrapper(io.BytesIO(data), _encoding(data), errors="replace"):
        yield unicodedata.normalize("NFC", line)


def unwritable(path: Path, error: OSError) -> Refusal:
    cause = error.strerror or str(error)
    return Refusal(say("{file} cannot be written: {cause}", file=str(path), cause=cause))


def write_file(path: Path, data: bytes, *, parents: bool = False) -> None:
    with writing(path, parents=parents) as file:
        file.write(data)


@contextmanager
def writing(path: Path, *, parents: bool = False) -> Iterator[BinaryIO]:
    """Whole or not at all, even if the plug is pulled."""
    draft = Path(f"{path}.new")
    try:
        if parents:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():  # Standard output, say, must not be replaced.
            with path.open("wb") as file:
                yield file
            return
        draft.unlink(missing_ok=True)  # It could be a link to another file.
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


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


def _unreadable(path: Path, cause: Text) -> Refusal:
    return Refusal(say("{file} cannot be read: {cause}", file=str(path), cause=cause))


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"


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
