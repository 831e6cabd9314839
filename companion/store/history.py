"""What can be told of games once they are played: their course, their length, who wins."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from companion.engine.rules import S, Standing, Track
from companion.engine.step import Setup
from companion.i18n import Refusal, say
from companion.store.checked import rows
from companion.store.games import SavedGame, SavedGames
from companion.store.writer import Writer

_MOST_POINTS = 120


@dataclass
class Tally:
    """One player's finished games of one kind."""

    played: int = 0
    won: int = 0
    best: int | None = None

    def count(self, seat: int, standing: Standing) -> None:
        self.played += 1
        self.won += seat in standing.winners
        if standing.scores:
            score = standing.scores[seat]
            self.best = score if self.best is None else max(self.best, score)


class History:
    def __init__(self, writer: Writer, games: SavedGames) -> None:
        self._writer, self._games = writer, games

    def seconds(self, game_id: str) -> dict[int, float]:
        """By seat, up to the step at which the game stands. An imported game has none."""
        seconds = defaultdict[int, float](float)
        with suppress(Refusal):
            cursor = self._games.find(game_id).cursor
            for step in self._writer.read(lambda db: list(rows(db, "steps", game_id))):
                if step["number"] <= cursor and step["seat"] is not None:
                    seconds[step["seat"]] += step["seconds"]
        return dict(sorted(seconds.items()))

    def course(self, game_id: str, setup: Setup[S], last: int) -> list[list[Track]]:
        """The main tracks at even intervals, from the start to this step."""
        points = min(last, _MOST_POINTS)
        course = []
        for number in (round(last * point / max(points, 1)) for point in range(points + 1)):
            with suppress(Refusal):
                state = self._games.step(game_id, setup, number).state
                course.append([track for track in setup.rules.tracks(state) if not track.minor])
        return course

    def tallies(self, game: str) -> dict[tuple[str, str], Tally]:
        """By player and by level of difficulty."""
        tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
        for saved, standing in self._finished(game):
            for seat, name in enumerate(saved.players):
                tallies[name, standing.level].count(seat, standing)
        return dict(tallies)

    def players(self) -> list[str]:
        return list(dict.fromkeys(name for game in self._games.recent() for name in game.players))

    def rename(self, old: str, new: str) -> None:
        """In every game. Logs follow, since they speak of seats."""
        games = [game for game in self._games.recent() if old in game.players]
        if any(new in game.players for game in games):
            raise Refusal(say("“{old}” and “{new}” have played each other.", old=old, new=new))
        renamed = {
            game.id: [new if name == old else name for name in game.players] for game in games
        }
        update = "UPDATE games SET players = ? WHERE id = ?"
        self._writer.submit(
            [
                (update, (msgspec.json.encode(names).decode(), game_id))
                for game_id, names in renamed.items()
            ]
        )

    def _finished(self, game: str) -> Iterator[tuple[SavedGame, Standing]]:
        for saved in self._games.recent(over=True, game=game):
            with suppress(Refusal):
                yield saved, saved.standing or self._worked_out(saved)

    def _worked_out(self, saved: SavedGame) -> Standing:
        setup = saved.setup()
        return setup.rules.standing(self._games.step(saved.id, setup, saved.cursor).state)
