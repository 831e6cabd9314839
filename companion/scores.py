"""Counting finished games: who played, who won, and how well."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar

from companion.engine.rules import Rules, Standing
from companion.i18n import Text
from companion.people import Person, tidy

K = TypeVar("K", bound=Hashable)

_LONGEST_BREAK = timedelta(hours=6)
"""Between the starts of two games of one evening."""


class Result(NamedTuple):
    """One game, which is finished unless its standing says otherwise."""

    id: str
    game: str
    started: datetime
    people: tuple[Person, ...]
    standing: Standing
    roles: Sequence[Text]
    rules: Rules[Any]


class Showing(NamedTuple):
    """One player's part in it."""

    result: Result
    seat: int

    @property
    def person(self) -> Person:
        return self.result.people[self.seat]

    @property
    def won(self) -> bool:
        return self.seat in self.result.standing.winners

    @property
    def role(self) -> str:
        return str(self.result.roles[self.seat]) if self.result.roles else ""


@dataclass
class Tally:
    latest: Showing
    plays: int = 0
    wins: int = 0
    best: int | None = None

    @property
    def name(self) -> str:
        return tidy(self.latest.person.name)

    @property
    def merit(self) -> int:
        """Its best score, as a number that is higher when it is better."""
        return (self.best or 0) * (-1 if self.latest.result.standing.lowest_wins else 1)

    def count(self, showing: Showing) -> None:
        self.plays += 1
        self.wins += showing.won
        if scores := showing.result.standing.scores:
            score = scores[showing.seat]
            better = min if showing.result.standing.lowest_wins else max
            self.best = score if self.best is None else better(self.best, score)


@dataclass
class Rivalry:
    rival: Person
    plays: int = 0
    wins: int = 0
    losses: int = 0


def showings(results: Iterable[Result], of: Person | None = None) -> Iterator[Showing]:
    for result in results:
        for seat, person in enumerate(result.people):
            if of is None or person.id == of.id:
                yield Showing(result, seat)


def tallies(among: Iterable[Showing], by: Callable[[Showing], K]) -> list[Tally]:
    """The most wins first."""
    counted: dict[K, Tally] = {}
    for showing in among:
        counted.setdefault(by(showing), Tally(showing)).count(showing)
    return sorted(counted.values(), key=lambda tally: (-tally.wins, -tally.merit))


def rivalries(results: Iterable[Result], of: Person) -> list[Rivalry]:
    """A game that both or neither won counts for neither. The most games first."""
    met: dict[str, Rivalry] = {}
    for own in showings(results, of):
        for other in (each for each in showings([own.result]) if each.seat != own.seat):
            rivalry = met.setdefault(other.person.id, Rivalry(other.person))
            rivalry.plays += 1
            rivalry.wins += own.won and not other.won
            rivalry.losses += other.won and not own.won
    return sorted(met.values(), key=lambda rivalry: -rivalry.plays)


def last_evening(results: Iterable[Result]) -> list[Result]:
    """The games since the last long break, earliest first."""
    evening: list[Result] = []
    for result in sorted(results, key=lambda result: result.started, reverse=True):
        if evening and evening[-1].started - result.started > _LONGEST_BREAK:
            break
        evening.append(result)
    return evening[::-1]
