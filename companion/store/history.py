"""What can be told of games once they are played: their course, their length, who wins."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial

from companion.engine.rules import S, Track
from companion.engine.script import Steps, replay, script_of
from companion.engine.step import Setup
from companion.i18n import Refusal, say
from companion.people import Person, name_key
from companion.scores import Result, last_evening
from companion.store.game_rows import SavedGame
from companion.store.games import SavedGames
from companion.store.people import People

_MOST_POINTS = 120


class History:
    def __init__(self, games: SavedGames, people: People) -> None:
        self._games, self._people = games, people

    def seconds(self, game_id: str) -> dict[int, float]:
        """By seat. A game that is damaged has none."""
        try:
            return self._games.time_taken(game_id)
        except Refusal:
            return {}

    def duration(self, game_id: str) -> float:
        """In seconds, all its players together."""
        return sum(self.seconds(game_id).values())

    def course(self, game_id: str, setup: Setup[S], last: int) -> list[list[Track]]:
        """The main tracks at even intervals, from the start to this step, as it was put right."""
        points, steps = min(last, _MOST_POINTS), cache(partial(self._games.step, game_id, setup))
        course, amended = [], self._amended(game_id, setup, steps, last)
        rules = setup.rules
        for number in (round(last * point / max(points, 1)) for point in range(points + 1)):
            with suppress(Refusal):
                state = amended[number] if number in amended else steps(number).state
                tracks = list(rules.tracks(state))
                private = list(rules.private_tracks(state))
                if private and rules.standing(steps(last).state).over:
                    tracks += private
                course.append([track for track in tracks if not track.minor])
        return course

    def _amended(self, game_id: str, setup: Setup[S], steps: Steps[S], last: int) -> dict[int, S]:
        """By step, the states that amendments have changed since they were stored."""
        states: dict[int, S] = {}
        with suppress(Refusal):
            if first := self._games.first_amended(game_id, last):
                script = script_of(setup.rules, steps, first, last)
                played = {each.step.number: each.step for each in replay(setup, steps, script)}
                step = steps(first - 1)
                for number in script:
                    step = played.get(number, step)
                    states[number] = step.state
        return states

    def results(self, game: str | None = None) -> list[Result]:
        """The finished games, the latest first. Of a game's copies, the longest one counts."""
        return self._results(self._games.recent(over=True, game=game))

    def _results(self, games: Iterable[SavedGame]) -> list[Result]:
        copies: dict[str, list[SavedGame]] = {}
        for saved in games:
            copies.setdefault(saved.origin, []).append(saved)
        results = []
        for same in copies.values():
            with suppress(Refusal):
                longest = max(same, key=lambda saved: (saved.cursor, saved.origin == saved.id))
                results.append(self._result(longest))
        return results

    def evening(self) -> list[Result]:
        """Of the games that were played here, finished or not. An imported one took no time."""
        begun = self._results(game for game in self._games.recent() if game.cursor)
        return last_evening(result for result in begun if self.seconds(result.id))

    def everyone(self) -> list[Person]:
        """Whoever is in a saved game or has been in a group, by name."""
        played = (person for game in self._games.recent() for person in game.people)
        people = {person.id: person for person in (*played, *self._people.known())}
        return sorted(people.values(), key=lambda person: name_key(person.name))

    def check_never_met(self, one: Person, other: Person) -> None:
        """Two who have sat at one table cannot be the same person."""
        tables = ({person.id for person in game.people} for game in self._games.recent())
        if any({one.id, other.id} <= table for table in tables):
            line = say("“{old}” and “{new}” have played each other.", old=one.name, new=other.name)
            raise Refusal(line)

    def _result(self, saved: SavedGame) -> Result:
        setup = saved.setup()
        standing = saved.standing or setup.rules.standing(
            self._games.step(saved.id, setup, saved.cursor).state
        )
        roles = setup.rules.roles(len(saved.people), setup.options)
        return Result(
            saved.id, saved.game, saved.started, saved.people, standing, roles, setup.rules
        )
