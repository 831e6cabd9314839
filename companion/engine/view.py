"""The public face of a game: what anyone at the table, or any other program, may know."""

from typing import Literal

from msgspec import Struct

from companion.engine.rules import S
from companion.engine.step import Setup


class PlayerView(Struct, frozen=True):
    name: str
    tracks: dict[str, int]
    minor: dict[str, int]


class View(Struct, frozen=True):
    status: Literal["playing", "over"]
    turn: int
    winners: tuple[int, ...]
    shared: dict[str, int]
    minor: dict[str, int]
    players: tuple[PlayerView, ...]
    score: int | None

    @property
    def over(self) -> bool:
        return self.status == "over"


def view_of(setup: Setup[S], state: S) -> View:
    standing = setup.rules.standing(state)
    tracks = list(setup.rules.tracks(state))

    def values(seat: int | None, *, minor: bool) -> dict[str, int]:
        return {t.name: t.value for t in tracks if t.seat == seat and t.minor == minor}

    return View(
        status="over" if standing.over else "playing",
        turn=standing.turn,
        winners=standing.winners,
        shared=values(None, minor=False),
        minor=values(None, minor=True),
        players=tuple(
            PlayerView(name, values(seat, minor=False), values(seat, minor=True))
            for seat, name in enumerate(setup.players)
        ),
        score=standing.score,
    )
