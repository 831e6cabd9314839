"""A deck as one file, to pass to another owner: a ZIP of `deck.json` and the taught pictures."""

import io
import zipfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from companion.cards.deck import MOST_PICTURES, Deck, checked_name, taught
from companion.cards.sheet import card_from
from companion.i18n import Message, Refusal, say
from companion.store.cards import Picture

FORMAT = 1
MOST_BYTES = 400_000_000
MOST_BYTES_OF_A_PART = 2_000_000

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


def pack(deck: Deck) -> bytes:
    file, values, entries = io.BytesIO(), deck.values(), []
    with zipfile.ZipFile(file, "w") as archive:
        for name in deck.names():
            files = {
                f"pictures/{each.digest[:16]}.jpg": each.jpeg for each in deck.pictures_of(name)
            }
            for path, jpeg in files.items():
                archive.writestr(path, jpeg)
            entries.append(_Entry(name, msgspec.to_builtins(values.get(name)), tuple(files)))
        manifest = msgspec.json.encode(_Manifest(FORMAT, deck.name, tuple(entries)))
        archive.writestr(_MANIFEST, msgspec.json.format(manifest), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unpack(path: Path) -> Parcel:
    """Everything is read and checked before anything is kept."""
    try:
        _check_size(path.stat().st_size, MOST_BYTES)
        with zipfile.ZipFile(path) as archive:
            return _parcel(archive)
    except OSError as error:
        cause: Message | str = error.strerror or str(error)
    except Refusal as refusal:
        cause = refusal.reason
    except (*_DAMAGE, msgspec.DecodeError) as error:
        cause = say("it is damaged, or is not a deck ({cause})", cause=str(error))
    raise Refusal(say("{file} cannot be read: {cause}", file=str(path), cause=cause))


def _parcel(archive: zipfile.ZipFile) -> Parcel:
    _check_size(sum(each.file_size for each in archive.infolist()), MOST_BYTES)
    manifest = msgspec.json.decode(_part(archive, _MANIFEST), type=_Manifest)
    if manifest.format > FORMAT:
        raise Refusal(say("it is from a later version of Table Companion"))
    if sum(max(1, len(each.pictures)) for each in manifest.cards) > MOST_PICTURES:
        raise Refusal(say("A deck holds {n} pictures at most.", n=MOST_PICTURES))
    values = {checked_name(each.name): each.card for each in manifest.cards if each.card}
    pictures = [
        taught(checked_name(each.name), _part(archive, path))
        for each in manifest.cards
        for path in each.pictures
    ]
    return Parcel(checked_name(manifest.deck), values, pictures)


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    _check_size(archive.getinfo(name).file_size, MOST_BYTES_OF_A_PART)
    with archive.open(name) as part:
        return part.read(MOST_BYTES_OF_A_PART + 1)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(say("it holds more than the {n} MB that are allowed", n=most // 10**6))
