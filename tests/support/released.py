"""What a device holds, as its released commands tell it."""

import json

from companion.api import replay
from tests.support.command import output


def held_by_the_device(scratch):
    games = json.loads(output("games", "list", "--json"))
    for game in games:
        record = scratch / "exported.jsonl"
        record.write_text(output("games", "export", game["id"]), encoding="utf-8")
        game["view"] = replay(record).view
    return {"games": games, "cards": cards_of("traque")}


def cards_of(deck):
    return json.loads(output("cards", "list", deck, "--json"))


def as_released(now, released):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(as_released, now, released))
    return now
