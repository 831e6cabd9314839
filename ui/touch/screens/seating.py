"""Who takes which seat in the game that is being set up: tonight's group, as far as it fits."""

from collections.abc import Sequence

from companion.people import MOST_SEATS, Person, guest_name, is_guest
from companion.store.people import People


class Seating:
    def __init__(
        self,
        people: People,
        allowed: range,
        seats: Sequence[Person | None],
        bench: Sequence[Person],
    ) -> None:
        self._people, self.allowed = people, allowed
        self.seats = [*seats, *[None] * (allowed[0] - len(seats))]
        """None is a player who has given no name."""
        self.bench = list(bench)
        """Of the group, but sitting this game out."""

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
        others = [each for place, each in enumerate(self.seats) if each and place != seat]
        now = self.seats[seat]
        if now is None or now.name != name:
            self.seats[seat] = self._people.another(name, others) if name else None
            self._leave_the_bench(self.seats[seat])

    def sit_out(self, seat: int) -> None:
        if person := self.seats.pop(seat):
            self.bench.append(person)

    def group(self) -> list[Person]:
        """Tonight's group as this table leaves it. Whoever came back keeps their own place."""
        here = [*self.seated, *self.bench][:MOST_SEATS]
        before = self._people.group
        return before if set(here) == set(before) else here

    def _leave_the_bench(self, person: Person | None) -> None:
        if person in self.bench:
            self.bench.remove(person)
            group = self._people.group
            if all(each in group for each in self.seats):
                self.seats = [each for each in group if each in self.seats]
