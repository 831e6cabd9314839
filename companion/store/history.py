"""What can be told of games once they are played: their course, their length, who wins."""

from contextlib import suppress

from companion.engine.rules import S, Track
from companion.engine.step import Setup
from companion.i18n import Refusal, say
from companion.people import Person, name_key
from companion.scores import Result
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

    def course(self, game_id: str, setup: Setup[S], last: int) -> list[list[Track]]:
        """The main tracks at even intervals, from the start to this step."""
        points = min(last, _MOST_POINTS)
        course = []
        for number in (round(last * point / max(points, 1)) for point in range(points + 1)):
            with suppress(Refusal):
                state = self._games.step(game_id, setup, number).state
                course.append([track for track in setup.rules.tracks(state) if not track.minor])
        return course

    def results(self, game: str | None = None) -> list[Result]:
        """The finished games, the latest first. One that was imported again counts once."""
        results: dict[str, Result] = {}
        for saved in self._games.recent(over=True, game=game):
            with suppress(Refusal):
                if saved.origin not in results or saved.origin == saved.id:
                    results[saved.origin] = self._result(saved)
        return list(results.values())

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
        return Result(saved.id, saved.game, saved.started, saved.people, standing, roles)
