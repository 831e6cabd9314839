"""The Python API offered to other programs. Every other module may change between releases."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from companion.engine.view import view_of
from companion.i18n import Refusal
from companion.record import read_record
from companion.store.store import own_game_files

__all__ = ["Refusal", "Replay", "replay"]


class Replay(NamedTuple):
    view: dict[str, Any]
    log: list[str]


def replay(path: str | os.PathLike[str]) -> Replay:
    """Run a game record, saving nothing. A `Refusal` names the line at fault."""
    record = read_record(Path(path), own_game_files)
    view = view_of(record.setup, record.steps[-1].state)
    return Replay(msgspec.json.decode(msgspec.json.encode(view)), list(record.log()))
