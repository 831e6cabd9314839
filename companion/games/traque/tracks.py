"""Every number of Traqué that the table may correct by hand."""

from collections.abc import Iterator

from companion.engine.rules import Track
from companion.games.traque.state import (
    LOCATIONS,
    MOST_CARDS,
    MOST_RELOADS,
    MOST_TIME,
    MOST_TOKENS,
    State,
)
from companion.i18n import say

HEALTH = say("Health")
TIME = say("Time")
HOSTAGES = say("Hostages face up")
USED_HOSTAGES = say("Hostages face down")

# A track's name is also its field in `Hero` or `State`.
POCKETS = {
    "recovers": (say("Recover tokens"), MOST_TOKENS),
    "keys": (say("Key tokens"), MOST_TOKENS),
    "grenades": (say("Grenades"), MOST_CARDS),
    "hostages": (HOSTAGES, MOST_CARDS),
    "used_hostages": (USED_HOSTAGES, MOST_CARDS),
}


def tracks(state: State) -> Iterator[Track]:
    yield Track("time", TIME, state.time, MOST_TIME)
    yield Track("location", say("Locations drawn"), state.location, LOCATIONS, minor=True)
    for seat, hero in enumerate(state.heroes):
        yield Track("health", HEALTH, hero.health, state.most_health, seat=seat)
        for name, (label, most) in POCKETS.items():
            yield Track(name, label, getattr(hero, name), most, seat=seat, minor=True)
        for index, weapon in enumerate(hero.weapons):
            for name, label, most in (
                ("loaded", say("Dice on {weapon}", weapon=weapon.label), weapon.capacity),
                ("reloads", say("Ammo for {weapon}", weapon=weapon.label), MOST_RELOADS),
            ):
                value = getattr(weapon, name)
                yield Track(f"{name}_{index}", label, value, most, seat=seat, minor=True)


def with_track(state: State, track: Track, value: int) -> State:
    if track.seat is None:
        lower = track.name == "location" and value < track.value
        return state.but(**{track.name: value}, on_roof=state.on_roof and not lower)
    hero = state.heroes[track.seat]
    field, _, index = track.name.rpartition("_")
    if index.isdigit():
        hero = hero.with_weapon(int(index), hero.weapons[int(index)].but(**{field: value}))
    else:
        hero = hero.but(**{track.name: value})
    return state.with_hero(track.seat, hero)
