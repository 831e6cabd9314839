"""`spinner.toml`, in which the owner of another edition describes its fallout spinner."""

import os
import re
from pathlib import Path

import msgspec
import tomlkit

from companion.engine.rules import check_name
from companion.files import at_line, convert, lower_keys, read_toml
from companion.games.nuclear_war.fallout import STANDARD, Fallout, Sector

_SECTOR = re.compile(r"\s*\[\[\s*sectors\s*]]", re.IGNORECASE)
_CASUALTIES = re.compile(r"\s*casualties", re.IGNORECASE)
_HELP = """\
# The millions killed by a warhead of 10, 20, 50 and 100 megatons, then the sectors, clockwise.
# In a sector, the target loses those millions multiplied by `times` (1), and then `plus` (0).
# `event` may be "misfire" (a bomber is lost) or "stockpile" (100 megatons end the world).
"""


def fallout_in_use(path: Path) -> Fallout:
    """The standard table, unless there is a file. A wrong one is refused with its line."""
    if not os.path.lexists(path):
        return STANDARD
    document, lines = read_toml(path)

    def lines_of(pattern: re.Pattern[str]) -> list[int]:
        return [number for number, line in enumerate(lines, 1) if pattern.match(line)] or [1]

    with at_line(path, 1):
        data = lower_keys(document.unwrap())
    sectors = data.get("sectors")
    for line, sector in zip(
        lines_of(_SECTOR), sectors if isinstance(sectors, list) else (), strict=False
    ):
        with at_line(path, line):
            check_name(convert(sector, Sector).name)
    with at_line(path, lines_of(_CASUALTIES)[0]):
        fallout: Fallout = convert(data, Fallout)
    with at_line(path, lines_of(_SECTOR)[-1]):
        fallout.check()
    return fallout


def as_toml(fallout: Fallout) -> str:
    return _HELP + tomlkit.dumps(msgspec.json.decode(msgspec.json.encode(fallout)))
