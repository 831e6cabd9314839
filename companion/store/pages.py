"""Finds records in a SQLite file and its write-ahead log, page by page, without SQLite.

SQLite gives up on a file with a damaged header, on a table with a damaged branch, and on a log
from its first damaged frame. This trusts none of them, so it also finds old versions and noise:
checksums and serials sort that out. The format is at https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from companion.store.database import PAGE_BYTES

Fetch: TypeAlias = Callable[[int], bytes]

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INDEXES = (_INDEX_BRANCH, _INDEX_LEAF)
_LOG_HEADER_BYTES = 32
_FRAME = struct.Struct(">II8s8x")
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)
_MOST_RECORD_BYTES = 64_000_000
_MOST_HEADER_BYTES = 127


def records(path: Path) -> Iterator[tuple[int, list[object]]]:
    """Each with its rowid. This process must not have the store open: it would lose its locks."""
    with ExitStack() as stack:
        file, log = (_opened(stack, each) for each in (path, Path(f"{path}-wal")))
        frames = list(_committed_frames(log)) if log else []
        latest = {number: place for number, salt, place in frames if salt == frames[0][1]}

        def in_file(number: int) -> bytes:
            return _read(file, (number - 1) * PAGE_BYTES)

        def in_log(number: int) -> bytes:
            return _read(log, latest[number]) if number in latest else in_file(number)

        fetches: list[Fetch] = [in_log, in_file] if frames else [in_file]
        for number in range(2, 2 + (file.seek(0, 2) // PAGE_BYTES if file else 0)):
            yield from _in_page(in_file(number), fetches)
        for _, _, place in frames:
            yield from _in_page(_read(log, place), fetches)


def _opened(stack: ExitStack, path: Path) -> BinaryIO | None:
    try:
        return stack.enter_context(path.open("rb", buffering=0))
    except (FileNotFoundError, IsADirectoryError):
        return None


def _read(file: BinaryIO | None, place: int, size: int = PAGE_BYTES) -> bytes:
    """Zeros for what is not there, or what the card cannot read."""
    data = b""
    if file:
        with suppress(OSError):
            file.seek(place)
            data = file.read(size)
    return data.ljust(size, b"\0")


def _committed_frames(log: BinaryIO) -> Iterator[tuple[int, bytes, int]]:
    """Each one's page number, salt and place. A log is reused, with a new salt each time."""
    pending = []
    for place in range(_LOG_HEADER_BYTES, log.seek(0, 2) - PAGE_BYTES, _FRAME.size + PAGE_BYTES):
        number, ends_a_commit, salt = _FRAME.unpack(_read(log, place, _FRAME.size))
        pending.append((number, salt, place + _FRAME.size))
        if ends_a_commit:
            yield from (frame for frame in pending if frame[1] == salt)
            pending.clear()


def _in_page(page: bytes, fetches: list[Fetch]) -> Iterator[tuple[int, list[object]]]:
    kind = page[0]
    if kind == _TABLE_BRANCH:
        return
    first = 12 if kind == _INDEX_BRANCH else 8
    count = int.from_bytes(page[3:5])
    for index, (cell,) in enumerate(struct.iter_unpack(">H", page[first:])):
        if not first < cell < PAGE_BYTES:
            if index >= count or kind not in (*_INDEXES, _TABLE_LEAF):
                return
            continue
        with suppress(IndexError, ValueError, struct.error):
            size, at = _varint(page, cell + 4 * (kind == _INDEX_BRANCH))
            rowid, at = (0, at) if kind in _INDEXES else _varint(page, at)
            for payload in _payloads(page, at, size, fetches):
                yield rowid, _values(payload)


def _payloads(page: bytes, at: int, size: int, fetches: list[Fetch]) -> Iterator[bytes]:
    """What spills onto other pages is tried with the log, and without."""
    most = (PAGE_BYTES - 12) * 64 // 255 - 23 if page[0] in _INDEXES else PAGE_BYTES - 35
    if size <= most:
        yield page[at : at + size]
    elif size <= _MOST_RECORD_BYTES:
        least = (PAGE_BYTES - 12) * 32 // 255 - 23
        here = least + (size - least) % (PAGE_BYTES - 4)
        end = at + (here if here <= most else least)
        for fetch in fetches:
            payload, following = bytearray(page[at:end]), int.from_bytes(page[end : end + 4])
            while following and len(payload) < size:
                spilt = fetch(following)
                payload += spilt[4:]
                following = int.from_bytes(spilt[:4])
            yield bytes(payload[:size])


def _values(payload: bytes) -> list[object]:
    values: list[object] = []
    header, at = payload[0], 1
    if header > _MOST_HEADER_BYTES:
        return values
    start = header
    while at < header:
        kind, at = _varint(payload, at)
        if kind >= 12:
            size = (kind - 12) // 2
            data = payload[start : start + size]
            values.append(data.decode(errors="replace") if kind % 2 else data)
        elif kind == 7:
            size = 8
            values.append(struct.unpack_from(">d", payload, start)[0])
        elif 0 < kind < 7:
            size = _INTEGER_BYTES[kind]
            values.append(int.from_bytes(payload[start : start + size], signed=True))
        else:
            size = 0
            values.append(kind - 8 if kind else None)
        start += size
        if start > len(payload):
            raise ValueError("a value runs past the end of its record")
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9
