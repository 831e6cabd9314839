"""Reads a saved game out of its rows."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct

from companion.engine.actions import Lost
from companion.engine.rules import S, Standing
from companion.engine.step import Note, Setup, Step, restore, write_action
from companion.games import GAMES, rules_of
from companion.i18n import Message, Refusal, Text, say
from companion.people import Person
from companion.record import Record
from companion.store.checked import Damaged, in_ledger, rows, select
from companion.store.ledger import Row, is_sound
from companion.store.people import stored_people
from companion.store.schema import layouts

FILE_KEY = "$file"
"""A game file is kept among the options, under a key that no house rule can have."""

_EPOCH = datetime.fromtimestamp(0, UTC)


class SavedGame(Struct, frozen=True):
    id: str
    game: str
    people: tuple[Person, ...]
    options: dict[str, Any]
    started: datetime
    cursor: int
    over: bool
    standing: Standing | None = None
    """None if it was last played under the first format."""
    origin: str = ""
    """The id of the game of which it is an imported copy, or else its own."""
    is_dated: bool = False
    """The device could be sure of the date when it started."""
    damage: str = ""
    file: str | None = None
    """The text of its game file, as it was when the game began."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.people)

    @property
    def title(self) -> Text:
        try:
            return self.setup().rules.title
        except Refusal:
            return GAMES[self.game].title if self.game in GAMES else self.game

    def setup(self) -> Setup[Any]:
        if self.damage:
            raise Refusal(say("This game is damaged: {cause}", cause=self.damage))
        if self.game not in GAMES and self.file is None:
            raise Refusal(say("This game was saved by a later version of Table Companion."))
        rules = rules_of(self.game, self.file)
        with _reading():
            return Setup(rules, self.players, msgspec.convert(self.options, rules.options))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (zlib.error, msgspec.DecodeError, ValueError) as error:
        raise Refusal(say("This game is damaged: {cause}", cause=str(error))) from None


def read_recent(
    db: sqlite3.Connection, count: int, over: bool | None, game: str | None
) -> list[Row]:
    if count >= 0:  # So that the home screen costs the same with any number of games.
        return list(select(db, "games", recent_clauses(over), game, count))
    found = sorted(rows(db, "games"), key=lambda row: -row["recency"])
    return [row for row in found if over in (None, row["over"]) and game in (None, row["game"])]


def recent_clauses(over: bool | None) -> str:
    status = "" if over is None else f"AND over = {over:d}"
    return f"WHERE game = coalesce(?, game) {status} ORDER BY recency DESC LIMIT ?"


def read_game(db: sqlite3.Connection, game_id: str) -> SavedGame:
    typed = game_id.encode(errors="replace").decode()
    found = list(rows(db, "games", typed.strip().lower()))
    if not found:
        raise Refusal(say("There is no saved game “{id}”.", id=typed))
    return saved_game(found[0])


def read_whole(db: sqlite3.Connection, game: SavedGame) -> Record[Any]:
    setup = game.setup()
    steps = [read_step(db, game.id, setup, number) for number in range(game.cursor + 1)]
    people = tuple(person.id for person in game.people)
    return Record(setup, steps, read_notes(db, game.id), people, game.origin)


def read_step(db: sqlite3.Connection, game_id: str, setup: Setup[S], number: int) -> Step[S]:
    found = list(rows(db, "steps", game_id, number))
    if not found:
        return _stand_in(db, game_id, setup, number)
    with _reading():
        action = msgspec.json.decode(found[0]["action"])
        log = msgspec.json.decode(found[0]["log"], type=tuple[Message, ...])
        return Step(number, _state(setup, found[0]), action, log, bool(found[0]["reveals"]))


def _stand_in(db: sqlite3.Connection, game_id: str, setup: Setup[S], number: int) -> Step[S]:
    """A step that no copy had whole changes nothing, so that those after it are not lost too."""
    before = "WHERE game_id = ? AND number < ? ORDER BY number DESC LIMIT 1"
    after = "WHERE game_id = ? AND number > ? ORDER BY number LIMIT 1"
    near = [row for side in (before, after) for row in select(db, "steps", side, game_id, number)]
    with _reading():
        if not near:
            raise ValueError(f"step {number} is missing")
        log = (Lost.LINE,)
        return Step(
            number, _state(setup, near[0]), write_action(Lost()) if number else {}, log, False
        )


def _state(setup: Setup[S], row: Row) -> S:
    return restore(setup.rules, msgspec.json.decode(zlib.decompress(row["state"])), row["version"])


def read_last_number(db: sqlite3.Connection, game_id: str) -> int:
    (last,) = db.execute("SELECT max(number) FROM steps WHERE game_id = ?", (game_id,)).fetchone()
    if last != in_ledger(db, "max(item)", "steps", game_id):
        raise Damaged("steps: ledger")
    return int(last or 0)


def read_notes(db: sqlite3.Connection, game_id: str) -> list[Note]:
    found = sorted(rows(db, "notes", game_id), key=lambda row: row["number"])
    with _reading():
        return [Note(row["after"], msgspec.json.decode(row["line"], type=Message)) for row in found]


def saved_game(row: Row) -> SavedGame:
    """A row that cannot be read is still listed, so that it hides no other game."""
    try:
        names = msgspec.json.decode(row["players"], type=tuple[str, ...])
        people = stored_people(names, msgspec.json.decode(row["people"], type=tuple[str, ...]))
        options = msgspec.json.decode(row["options"], type=dict[str, Any])
        file = msgspec.convert(options.pop(FILE_KEY, None), str | None)
        started = datetime.fromisoformat(row["started"])
        stands = msgspec.json.decode(row["standing"] or "null", type=Standing | None)
    except (msgspec.DecodeError, TypeError, ValueError) as error:
        return _unreadable(row, str(error))
    place = row["cursor"], bool(row["over"]), stands
    origin = row["origin"] or row["id"], bool(row["dated"])
    return SavedGame(row["id"], row["game"], people, options, started, *place, *origin, file=file)


def saved_game_if_sound(row: Row) -> SavedGame:
    return saved_game(row) if is_sound(layouts()["games"], row) else _unreadable(row, "checksum")


def _unreadable(row: Row, cause: str) -> SavedGame:
    game_id, game = str(row["id"]), str(row["game"])
    return SavedGame(game_id, game, (), {}, _EPOCH, 0, bool(row["over"]), damage=cause)
