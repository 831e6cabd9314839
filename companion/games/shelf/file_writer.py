"""Writes the game file of a sheet that was made on screen."""

import re
from collections.abc import Sequence
from typing import Any

import tomlkit

from companion.engine.rules import Frozen
from companion.files import plain
from companion.games.shelf.checks import TAKEN
from companion.games.shelf.game_file import FORMAT, Colour, Emblem
from companion.games.shelf.options import Options


class Cover(Frozen, frozen=True):
    id: str
    name: str
    colour: Colour = "pink"
    emblem: Emblem = "meeple"


def rounds_file(
    cover: Cover, *, lowest_wins: bool = False, ends_at: int = 0, rounds: int = 0, teams: int = 0
) -> str:
    """0 does without an end at a total, a number of rounds or teams."""
    return _text(
        cover,
        dealer="clockwise",
        teams=teams,
        rounds=rounds,
        end=ends_at and f"total {'>=' if ends_at > 0 else '<='} {ends_at}",
        goal=ends_at and {"en": f"ends at {ends_at}", "fr": f"fin à {ends_at}"},
        wins=lowest_wins and "lowest",
        player={"points": {}},
    )


def categories_file(cover: Cover, categories: Sequence[str], *, lowest_wins: bool = False) -> str:
    fields = {name: {"label": label} for name, label in _named(categories)}
    return _text(cover, kind="categories", wins=lowest_wins and "lowest", player=fields)


def counters_file(cover: Cover, options: Options) -> str:
    """A free table's set-up, as a file."""
    counters = {}
    for (name, label), each in zip(
        _named([c.name for c in options.counters]), options.counters, strict=True
    ):
        numbers = {key: getattr(each, key) for key in ("least", "most", "win", "lose", "end")}
        counters[name] = _given(label=label, kind=each.shared and "shared", start=each.start) | {
            key: number for key, number in numbers.items() if number is not None
        }
    is_bank = options.timer == "bank"
    timer = _given(seconds=options.seconds, bank=is_bank, increment=is_bank and options.increment)
    return _text(
        cover,
        {} if options.turns else {"turns": False},
        kind="counters",
        wins=options.wins,
        counter=counters,
        timer=options.timer != "none" and timer,
        spinner=[{"label": each.name, "weight": each.weight} for each in options.spinner],
    )


def _text(cover: Cover, always: dict[str, Any] | None = None, **keys: Any) -> str:
    head = {"id": cover.id, "name": cover.name, "colour": cover.colour, "emblem": cover.emblem}
    return tomlkit.dumps({"format": FORMAT, **head, **(always or {}), **_given(**keys)})


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def slug(text: str, joint: str, longest: int) -> str:
    """Its plain letters and digits, for a name or an id."""
    return joint.join(re.findall(r"[a-z0-9]+", plain(text)[:longest]))


def _named(labels: Sequence[str]) -> list[tuple[str, str]]:
    """Each label, after a name for it that formulas could use."""
    names: dict[str, str] = {}
    for number, label in enumerate(labels, 1):
        name = slug(label, "_", 24)
        name = name if name[:1].isalpha() else f"n{name}"
        while name in (*names, *TAKEN, "score"):
            name = f"{name[:24]}_{number}"
            number += 1
        names[name] = label
    return list(names.items())
