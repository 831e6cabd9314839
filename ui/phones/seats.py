"""Which phone is whose seat. A phone belongs to a person, and so follows them from game to game."""

from collections.abc import Callable
from typing import NamedTuple

from companion.i18n import Refusal, say
from companion.people import Person, spoken_names, told_apart
from companion.store.people import People
from companion.table.room import Room
from ui.phones.questions import Question, Questions
from ui.phones.roster import Phone, Roster

MOST_WATCHERS = 24
SILENCE_SECONDS = 12
"""A phone that has stopped asking for a seat takes its question off the screen."""
ANSWER_STANDS_SECONDS = 30
"""A yes waits for its phone, and a no keeps the question from coming straight back."""


class SeatHeld(Refusal):
    """Another phone has the seat."""


class Waiting(SeatHeld):
    """The touchscreen is being asked for it."""


class Seat(NamedTuple):
    number: int
    person: Person
    name: str
    """Told apart from a namesake's."""
    phones: tuple[Phone, ...]
    """One at most, unless two people who each had one were merged."""
    is_opponent: bool


class _Claim(NamedTuple):
    asker: str
    question: Question


class Seats:
    """On the Table's thread. Whoever changes them saves the roster afterwards."""

    def __init__(
        self,
        roster: Roster,
        room: Room,
        people: People,
        questions: Questions,
        clock: Callable[[], float],
    ) -> None:
        self._roster, self._room, self._people = roster, room, people
        self._questions, self._clock = questions, clock
        self._claims: dict[str, _Claim] = {}

    def all(self) -> list[Seat]:
        """Those of the open game or, between games, of tonight's group."""
        table, now = self._room.table, self._people.updater()
        people = table.people if table else told_apart(self._people.group)
        opponent = table.setup.rules.opponent(table.setup.options) if table else None
        owned: dict[str, list[Phone]] = {}
        for phone in self._roster.phones:
            if phone.person:
                owned.setdefault(now(Person(phone.person, "")).id, []).append(phone)
        seats = []
        for number, (person, name) in enumerate(zip(people, spoken_names(people), strict=True)):
            is_opponent = opponent is not None and opponent.seat == number
            phones = () if is_opponent else tuple(owned.pop(now(person).id, ()))
            seats.append(Seat(number, person, name, phones, is_opponent))
        return seats

    def viewers(self) -> dict[Phone, int]:
        """The seat of each phone that has one in the open game. The others watch."""
        seats = self.all() if self._room.table else []
        return {phone: seat.number for seat in seats for phone in seat.phones}

    def watchers(self) -> list[Phone]:
        seated = {phone for seat in self.all() for phone in seat.phones}
        return [phone for phone in self._roster.phones if phone not in seated]

    def find(self, number: int, person: str | None = None) -> Seat:
        """With `person`, it is theirs, even if the seats have moved since the phone saw them."""
        for seat in self.all():
            if (seat.person.id == person) if person else (seat.number == number):
                return seat
        raise Refusal(say("There is no such seat at the table now."))

    def watch(self, is_connected: Callable[[Phone], bool]) -> str:
        """A token. Past the limit it takes the place of the oldest watcher that has gone."""
        watchers = [phone for phone in self._roster.phones if phone.person is None]
        if len(watchers) >= MOST_WATCHERS:
            oldest = min(watchers, key=is_connected)
            self._roster.drop(lambda phone: phone == oldest)
        return self._roster.admit(None)

    def take(self, seat: Seat, asker: str) -> str:
        """A token. The `asker` of a held seat asks again and again, until the tap has come."""
        if seat.is_opponent:
            raise SeatHeld(say("The companion plays that seat."))
        if seat.phones:
            self._insist_on_a_tap(seat, asker)
        if claim := self._claims.pop(seat.person.id, None):
            claim.question.settle(False)
        self._roster.drop(lambda phone: phone in seat.phones)
        return self._roster.admit(seat.person.id)

    def _insist_on_a_tap(self, seat: Seat, asker: str) -> None:
        claim = self._claims.get(seat.person.id)
        if claim is None or self._clock() > claim.question.until:
            claim = self._claims[seat.person.id] = _Claim(asker, self._ask(seat))
        answer = claim.question.answer
        if answer.done() and not answer.result():
            raise SeatHeld(say("The touchscreen did not allow it."))
        if claim.asker != asker:
            raise SeatHeld(say("Another phone is asking for that seat. Try again in a moment."))
        if not answer.done():
            claim.question.until = self._clock() + SILENCE_SECONDS
            reason = say("Another phone has {name}’s seat. Allow this one on the touchscreen.")
            raise Waiting(reason.given(name=seat.name))

    def _ask(self, seat: Seat) -> Question:
        title = say("A phone asks for {name}’s seat", name=seat.name)
        text = say(
            "It will see {name}’s secrets, and the phone that has the seat now will lose it.",
            name=seat.name,
        )
        question = self._questions.ask(title, text, say("Give the seat"))

        def let_it_stand(_: object) -> None:
            if self._clock() <= question.until:
                question.until = self._clock() + ANSWER_STANDS_SECONDS

        question.answer.add_done_callback(let_it_stand)
        return question
