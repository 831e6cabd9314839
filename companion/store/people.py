"""The people whom this device knows, and tonight's group.

Someone who is only named in a saved game needs no entry: their id follows from their name. An entry
is made when they join a group, or are renamed or merged. So no saved game is ever rewritten.
"""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from msgspec.structs import replace

from companion.people import Person, name_key, tidy, told_apart
from companion.store.library import Library

_PEOPLE, _TONIGHT = "people", "tonight"
_NAMES_TYPED = "players"
"""The names that earlier releases offered at set-up."""


class People:
    def __init__(self, library: Library) -> None:
        self._library = library

    def entries(self) -> dict[str, Person]:
        return self._library.drawer(_PEOPLE, Person)

    def known(self) -> list[Person]:
        """Those who played last come first."""
        entries = self.entries()
        typed = (self.named([name])[0] for name in self._library.drawer(_NAMES_TYPED, bool))
        people = (_followed(entries, each) for each in reversed([*typed, *entries.values()]))
        return list({person.id: person for person in people}.values())

    def current(self, person: Person) -> Person:
        return _followed(self.entries(), person)

    def updater(self) -> Callable[[Person], Person]:
        """`current`, for many people at once."""
        return partial(_followed, self.entries())

    def named(self, names: Sequence[str], ids: Sequence[str] = ()) -> tuple[Person, ...]:
        """Who these players are: by their id if it is known here, or else by their name.

        Namesakes keep even an id that is new here, since nothing else tells them apart.
        """
        entries, keys = self.entries(), list(map(name_key, names))
        by_id = {
            seat: _followed(entries, Person(each, name))
            for seat, (each, name) in enumerate(zip(ids, names, strict=False))
            if each in entries or (each and keys.count(keys[seat]) > 1)
        }
        seated: list[Person] = []
        for seat, name in enumerate(names):
            taken = [*seated, *by_id.values()]
            is_found = seat in by_id and by_id[seat] not in seated
            seated.append(by_id[seat] if is_found else _by_name(entries, name, taken))
        return tuple(seated)

    def another(self, name: str, beside: Sequence[Person] = ()) -> Person:
        """Someone who is none of these, but may be someone else who is known by that name."""
        return _by_name(self.entries(), tidy(name), beside)

    def namesake(self, name: str) -> Person:
        """Someone new, whoever else has that name."""
        return Person(secrets.token_hex(4), tidy(name))

    def save(self, *people: Person) -> None:
        self._library.change(_PEOPLE, {person.id: person for person in people})

    def merge(self, person: Person, into: Person) -> None:
        self.save(replace(person, merged_into=into.id), into)

    @property
    def group(self) -> list[Person]:
        """In seating order."""
        entries, ids = self.entries(), self._library.drawer(_TONIGHT, list[str]).get("group", ())
        members = (_followed(entries, entries[each]) for each in ids if each in entries)
        return list(dict.fromkeys(members))

    def set_group(self, people: Sequence[Person]) -> None:
        """Whoever has no colour or shape yet gets one that is free, and keeps it."""
        dressed = [
            replace(own, colour=own.colour or here.colour, shape=own.shape or here.shape)
            for own, here in zip(people, told_apart(people), strict=True)
        ]
        self.save(*dressed)
        self._library.remember(_TONIGHT, "group", [person.id for person in people])


def stored_people(names: Sequence[str], ids: Sequence[str]) -> tuple[Person, ...]:
    """As a saved game has them. One from an earlier release has names and no ids."""
    keys = list(map(name_key, names))
    ids = ids or [_id_of(name, keys[:seat].count(keys[seat])) for seat, name in enumerate(names)]
    return tuple(Person(*each) for each in zip(ids, names, strict=True))


def _id_of(name: str, earlier_namesakes: int) -> str:
    return hashlib.sha256(f"{earlier_namesakes} {name_key(name)}".encode()).hexdigest()[:12]


def _followed(entries: dict[str, Person], person: Person) -> Person:
    """As they are now, through any merges."""
    person, seen = entries.get(person.id, person), set()
    while person.merged_into in entries and person.id not in seen:
        seen.add(person.id)
        person = entries[person.merged_into]
    return person


def _by_name(entries: dict[str, Person], name: str, taken: Sequence[Person]) -> Person:
    used, first = {person.id for person in taken}, _id_of(name, 0)
    namesakes = [each for each in entries.values() if name_key(each.name) == name_key(name)]
    for each in sorted(namesakes, key=lambda each: (each.id != first, each.id)):
        if (person := _followed(entries, each)).id not in used:
            return person
    ids = (_id_of(name, earlier) for earlier in count())
    return Person(next(each for each in ids if each not in entries and each not in used), name)
