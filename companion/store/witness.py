"""A copy of the store's head in a file of its own, to tell when the store has gone backwards.

It is written after each commit and never synced, so it may be late, but is never ahead.
"""

import os
import struct
from contextlib import suppress
from pathlib import Path

from companion.store.ledger import Head, content

_FORM = struct.Struct(">4q")


def write_witness(store: Path, head: Head) -> None:
    with suppress(OSError):
        file = os.open(_file(store), os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o666)
        try:
            os.write(file, _FORM.pack(*head, content("witness", head)))
        finally:
            os.close(file)


def read_witness(store: Path) -> Head | None:
    with suppress(OSError, struct.error), Path(_file(store)).open("rb") as file:
        *values, checksum = _FORM.unpack(file.read(_FORM.size))
        if checksum == content("witness", values):
            return Head(*values)
    return None


def _file(store: Path) -> str:
    return f"{store}-head"
