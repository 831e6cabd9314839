"""Where in a game file a value stands, so that a mistake can be given its line."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from companion.files import plain
from companion.i18n import Message, Refusal

Place: TypeAlias = tuple[str | int, ...]
"""The keys, and the positions in lists, that lead to it."""

_HEADING = re.compile(r"\s*(\[\[?)([^][=,]+)\]\]?\s*(#.*)?")
_KEY = re.compile(r"([^][={}#]+)=")


class Mistake(Refusal):
    def __init__(self, place: Place, reason: Message) -> None:
        super().__init__(reason)
        self.place = place


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Any refusal from the block is a mistake here, unless it has a place of its own."""
    try:
        yield
    except Mistake:
        raise
    except Refusal as refusal:
        raise Mistake(place, refusal.reason) from None


def line_of(place: Place, text: str) -> int:
    """Its own line, or else that of the nearest key or heading that holds it."""
    lines: dict[Place, int] = {}
    table: Place = ()
    repeats: Counter[Place] = Counter()
    for number, line in enumerate(text.split("\n"), 1):
        if heading := _HEADING.fullmatch(line):
            found = table = _keys(heading[2])
            if heading[1] == "[[":
                repeats[found] += 1
                found = table = (*found, repeats[found] - 1)
        elif key := _KEY.match(line):
            found = (*table, *_keys(key[1]))
        else:
            continue
        for length in range(len(found)):
            lines.setdefault(found[: length + 1], number)
    keys = tuple(plain(key) if isinstance(key, str) else key for key in place)
    return next((lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in lines), 1)


def _keys(dotted: str) -> Place:
    return tuple(plain(key.strip(" \t\"'")) for key in dotted.split(".")[:8])
