"""A deck as one file, to pass to another owner: a ZIP of `deck.json` and the taught pictures."""

import hashlib
import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, NamedTuple

import msgspec
from msgspec import Struct

from companion.cards.deck import Deck, taught
from companion.cards.names import checked_name
from companion.cards.sheet_values import card_from
from companion.cards.tally import MOST_PICTURE_BYTES, check_bytes, check_cards, check_pictures
from companion.files import lines_in, naming, reading
from companion.i18n import Refusal, say
from companion.store.cards import Picture

FORMAT = 1
MOST_BYTES = MOST_PICTURE_BYTES + 10_000_000
MOST_BYTES_OF_A_PICTURE = 2_000_000
MOST_BYTES_OF_A_LIST = 8_000_000
"""Of `deck.json`, and of the ZIP's own list of its files."""

_MANIFEST = "deck.json"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


class _Entry(Struct, frozen=True, omit_defaults=True):
    name: str
    card: dict[str, Any] | None = None
    pictures: tuple[str, ...] = ()


class _Manifest(Struct, frozen=True):
    format: int
    deck: str = ""
    cards: tuple[_Entry, ...] = ()


class Parcel(NamedTuple):
    deck: str
    values: dict[str, dict[str, Any]]
    pictures: list[Picture]

    def add_to(self, deck: Deck) -> int:
        """Values that the deck has already are kept. Returns the number of new pictures."""
        kinds, own = deck.catalogue, deck.values()
        new = {
            name: value for name, value in self.values.items() if kinds.kinds and name not in own
        }
        return deck.add(
            {name: card_from(value, kinds) for name, value in new.items()}, self.pictures
        )


class _Capped(io.BufferedReader):
    """zipfile reads the list of files in one go, and makes ten times its size of it."""

    def read(self, size: int | None = -1) -> bytes:
        _check_size(size or 0, MOST_BYTES_OF_A_LIST)
        return super().read(size)


def pack(deck: Deck, file: BinaryIO) -> None:
    values, entries = deck.values(), []
    with zipfile.ZipFile(file, "w") as archive:
        for name, _, pictures in deck.entries():
            files = {f"pictures/{each.digest[:16]}.jpg": each.jpeg for each in pictures}
            for path, jpeg in files.items():
                archive.writestr(path, jpeg)
            entries.append(_Entry(name, msgspec.to_builtins(values.get(name)), tuple(files)))
        manifest = msgspec.json.encode(_Manifest(FORMAT, deck.name, tuple(entries)))
        archive.writestr(_MANIFEST, msgspec.json.format(manifest), zipfile.ZIP_DEFLATED)


def unpack(path: Path) -> Parcel:
    """Everything is read and checked before anything is kept."""
    with reading(path) as file, naming(path):
        _check_size(path.stat().st_size, MOST_BYTES)
        try:
            with zipfile.ZipFile(_Capped(io.FileIO(file.fileno(), closefd=False))) as archive:
                return _parcel(archive)
        except (*_DAMAGE, msgspec.DecodeError) as error:
            reason = say("it is damaged, or is not a deck ({cause})", cause=str(error))
            raise Refusal(reason) from None


def _parcel(archive: zipfile.ZipFile) -> Parcel:
    _check_size(sum(each.file_size for each in archive.infolist()), MOST_BYTES)
    folder = _folder(archive)
    text = "".join(lines_in(_part(archive, folder + _MANIFEST, MOST_BYTES_OF_A_LIST)))
    manifest = msgspec.json.decode(text, type=_Manifest)
    if manifest.format > FORMAT:
        raise Refusal(say("it is from a later version of Table Companion"))
    cards = [(checked_name(each.name), each) for each in manifest.cards]
    files = [(name, folder + path) for name, each in cards for path in each.pictures]
    check_pictures(len(files), Counter(name for name, _ in files))
    check_cards(len(cards))
    check_bytes(sum(archive.getinfo(path).file_size for _, path in files))
    values: dict[str, dict[str, Any]] = {}
    for name, each in cards:
        if each.card and values.setdefault(name, each.card) != each.card:
            raise Refusal(say("“{name}” is there twice", name=name))
    jpegs = list(_jpegs(archive, files))  # The slow part waits until the rest is known to be sound.
    return Parcel(checked_name(manifest.deck), values, [taught(*each) for each in jpegs])


def _folder(archive: zipfile.ZipFile) -> str:
    """A deck that was unzipped and zipped again lies inside a folder."""
    names = archive.namelist()
    found = [name for name in names if PurePosixPath(name).name == _MANIFEST]
    if _MANIFEST in found:
        return ""
    if len(found) == 1:
        return found[0].removesuffix(_MANIFEST)
    if found:
        raise Refusal(say("it holds several decks"))
    if any(name.endswith("companion.db") for name in names):
        raise Refusal(say("it is a backup, not a deck: use “companion restore”"))
    if "xl/workbook.xml" in names or "content.xml" in names:
        raise Refusal(say("it is a spreadsheet: save it as CSV"))
    raise Refusal(say("it is a ZIP file with no deck in it"))


def _jpegs(archive: zipfile.ZipFile, files: list[tuple[str, str]]) -> Iterator[tuple[str, bytes]]:
    digests = set()
    for name, path in files:
        jpeg = _part(archive, path, MOST_BYTES_OF_A_PICTURE)
        if (digest := hashlib.sha256(jpeg).digest()) in digests:
            raise Refusal(say("the picture {file} is there twice", file=path))
        digests.add(digest)
        yield name, jpeg


def _part(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    entry = archive.getinfo(name)
    _check_size(entry.file_size, most_bytes)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile puts no bound on what the other methods unpack.
        raise Refusal(say("it is compressed in an unusual way: zip it again with Deflate"))
    with archive.open(entry) as part:
        return part.read(most_bytes)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(say("it holds more than the {n} MB that are allowed", n=most // 10**6))
