"""Who takes which seat in the game that is being set up: tonight's group, as far as it fits."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.people import MOST_SEATS, Person, guest_name, is_guest, name_key, tidy
from companion.store.people import People


class Seating:
    def __init__(
        self,
        people: People,
        allowed: range,
        seats: Sequence[Person | None],
        bench: Sequence[Person],
    ) -> None:
        self._people, self.seats = people, list(seats)
        """None is a player who has given no name."""
        self.bench = list(bench)
        """Of the group, but sitting this game out."""
        self.allow(allowed)

    def allow(self, allowed: range) -> None:
        """The nameless go first if there are too many, and the bench comes first if too few."""
        self.allowed = allowed
        while self.too_many and None in self.seats:
            self.seats.remove(None)
        while len(self.seats) < allowed[0]:
            self.seats.append(self.bench[0] if self.bench else None)
            self._leave_the_bench(self.seats[-1])

    @property
    def too_many(self) -> int:
        return max(0, len(self.seats) - self.allowed[-1])

    @property
    def has_room(self) -> bool:
        return len(self.seats) < self.allowed[-1]

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.seats if person]

    def players(self) -> list[Person]:
        """Everyone, the nameless as guests."""
        return [each or Person("", str(guest_name(seat))) for seat, each in enumerate(self.seats)]

    def others(self) -> list[Person]:
        """Those who could be given a seat, the bench first."""
        here = {person.id for person in (*self.seated, *self.bench)}
        known = (each for each in self._people.known() if each.id not in here)
        return [*self.bench, *(each for each in known if not is_guest(each))]

    def add(self, person: Person | None) -> None:
        """Someone named takes the first nameless seat, or else a new one, or else the last."""
        if person and None in self.seats:
            self.seats[self.seats.index(None)] = person
        else:
            if not self.has_room:
                self.sit_out(len(self.seats) - 1)
            self.seats.append(person)
        self._leave_the_bench(person)

    def name(self, seat: int, name: str) -> None:
        """Whoever of the group had this seat sits out."""
        now = self.seats[seat]
        if now is None or now.name != name:
            others = [each for each in self.seated if each is not now]
            self.seats[seat] = self._people.another(name, others) if name else None
            self._leave_the_bench(self.seats[seat])
            if now and now in self._people.group:
                self.bench.append(now)

    def may_be_a_new_name(self, seat: int, name: str) -> bool:
        """For someone of the group, rather than for another person who is known here."""
        is_taken = any(name_key(each.name) == name_key(name) for each in self.others())
        now = self.seats[seat]
        return bool(
            name and now and name != now.name and now in self._people.group and not is_taken
        )

    def rename(self, seat: int, name: str) -> None:
        self.seats[seat] = renamed = replace(self.players()[seat], name=tidy(name))
        self._people.save(renamed)

    def sit_out(self, seat: int) -> None:
        if person := self.seats.pop(seat):
            self.bench.append(person)

    def come_back(self, person: Person) -> None:
        self.seats.append(person)
        self._leave_the_bench(person)

    def group(self) -> list[Person]:
        """Tonight's group as this table leaves it. Whoever sits out keeps their own place."""
        before, here = self._people.group, self.seated
        if {*here, *self.bench} == set(before):
            return before
        places = {person: place for place, person in enumerate(before)}
        for person in sorted(self.bench, key=lambda person: places.get(person, MOST_SEATS)):
            if len(here) < MOST_SEATS:
                here.insert(places.get(person, MOST_SEATS), person)
        return here

    def _leave_the_bench(self, person: Person | None) -> None:
        if person in self.bench:
            self.bench.remove(person)
            group = self._people.group
            if all(each in group for each in self.seats):
                self.seats = [each for each in group if each in self.seats]
