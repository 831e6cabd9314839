"""Saved games. Each step is kept with the state after it, so opening a game replays nothing."""

import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from companion.engine.rules import S, Standing
from companion.engine.step import Note, Setup, Step, restore
from companion.engine.timer import Run
from companion.games import GAMES
from companion.i18n import Message, Refusal, say
from companion.record import Record
from companion.store.writer import Done, Statement, Writer

# Games are ordered by a counter, not by date: a Pi's date may jump after boot.
_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
_EPOCH = datetime.fromtimestamp(0, UTC)
_COLUMNS = "id, game, players, options, started, cursor, over, standing"


class Took(NamedTuple):
    """How long the table waited for a step, and whose turn it was."""

    seat: int | None
    seconds: float


_UNTIMED = Took(None, 0)


class SavedGame(Struct, frozen=True):
    id: str
    game: str
    players: tuple[str, ...]
    options: dict[str, Any]
    started: datetime
    cursor: int
    over: bool
    standing: Standing | None = None
    """None if it was last played under the first format."""
    damage: str = ""

    def setup(self) -> Setup[Any]:
        if self.damage:
            raise Refusal(say("This game is damaged: {cause}", cause=self.damage))
        if self.game not in GAMES:
            raise Refusal(say("This game was saved by a later version of Table Companion."))
        rules = GAMES[self.game]
        with _reading():
            return Setup(rules, self.players, msgspec.convert(self.options, rules.options))


class SavedGames:
    """Reads answer at once; writes go to the writer, which calls `done` when they are on disk."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def recent(
        self, count: int = -1, *, over: bool | None = None, game: str | None = None
    ) -> Iterator[SavedGame]:
        """The games played last come first."""
        status = "" if over is None else f"AND over = {over:d}"
        query = f"""SELECT {_COLUMNS} FROM games WHERE game = coalesce(?, game) {status}
            ORDER BY recency DESC LIMIT ?"""
        with _reading():
            rows = self._writer.query(query, game, count).fetchall()
        return map(_saved_game, rows)

    def find(self, game_id: str) -> SavedGame:
        with _reading():
            query = f"SELECT {_COLUMNS} FROM games WHERE id = ?"
            row = self._writer.query(
                query,
                game_id.strip().lower(),
            ).fetchone()
        if row is None:
            raise Refusal(say("There is no saved game “{id}”.", id=game_id))
        return _saved_game(row)

    def step(self, game_id: str, setup: Setup[S], number: int) -> Step[S]:
        query = """SELECT action, version, state, log, reveals FROM steps
            WHERE game_id = ? AND number = ?"""
        with _reading():
            row = self._writer.query(query, game_id, number).fetchone()
            if row is None:
                raise sqlite3.DatabaseError(f"step {number} is missing")
            action, version, state, log, reveals = row
            return Step(
                number,
                restore(setup.rules, msgspec.json.decode(zlib.decompress(state)), version),
                msgspec.json.decode(action),
                msgspec.json.decode(log, type=tuple[Message, ...]),
                bool(reveals),
            )

    def last_number(self, game_id: str) -> int:
        """How far redo can go."""
        query = "SELECT coalesce(max(number), 0) FROM steps WHERE game_id = ?"
        with _reading():
            return int(self._writer.query(query, game_id).fetchone()[0])

    def notes(self, game_id: str) -> list[Note]:
        query = "SELECT after, line FROM notes WHERE game_id = ? ORDER BY rowid"
        with _reading():
            rows = self._writer.query(query, game_id)
            return [Note(after, msgspec.json.decode(line, type=Message)) for after, line in rows]

    def sand(self, game_id: str) -> dict[str, Run]:
        query = "SELECT glass, since, seconds FROM sand WHERE game_id = ?"
        with _reading():
            return {key: Run(*run) for key, *run in self._writer.query(query, game_id)}

    def checkpoint(self, game_id: str, glass: str, run: Run) -> None:
        """Keep how much of a glass has run. This is no step, and undo does not reach it."""
        self._writer.submit([("REPLACE INTO sand VALUES (?, ?, ?, ?)", (game_id, glass, *run))])

    def record(self, game_id: str) -> Record[Any]:
        """The game as far as it stands: steps that were undone are left out."""
        self._writer.query("BEGIN")  # One snapshot, though the game may be going on meanwhile.
        with self._writer.readable:
            game = self.find(game_id)
            setup = game.setup()
            steps = [self.step(game.id, setup, number) for number in range(game.cursor + 1)]
            return Record(setup, steps, self.notes(game.id))

    def add(self, record: Record[S], done: Done | None = None) -> str:
        """Save a whole game, or nothing, and return its id."""
        game_id, setup = secrets.token_hex(4), record.setup
        started = datetime.now(UTC).isoformat(timespec="seconds")
        row = (game_id, setup.rules.id, _json(setup.players), _json(setup.options), started)
        statements = [
            ("INSERT INTO games VALUES (?, ?, ?, ?, ?, 0, 0, 0, NULL)", row),
            *(_insert_step(game_id, setup, step) for step in record.steps),
            *(_insert_note(game_id, note) for note in record.notes),
            _point_at(game_id, setup, record.steps[-1]),
        ]
        self._writer.submit(statements, done)
        return game_id

    def append(self, game_id: str, setup: Setup[S], step: Step[S], took: Took, done: Done) -> None:
        """Save a new step in place of whatever could have been redone."""
        at = (game_id, step.number)
        statements = [
            ("DELETE FROM steps WHERE game_id = ? AND number >= ?", at),
            ("DELETE FROM sand WHERE game_id = ? AND since >= ?", at),
            ("UPDATE notes SET after = min(after, ? - 1) WHERE game_id = ?", at[::-1]),
            _insert_step(game_id, setup, step, took),
            _point_at(game_id, setup, step),
        ]
        self._writer.submit(statements, done)

    def move(
        self, game_id: str, setup: Setup[S], step: Step[S], note: Note | None, done: Done
    ) -> None:
        """Put the cursor on a step that is already saved."""
        notes = [_insert_note(game_id, note)] if note else []
        self._writer.submit([*notes, _point_at(game_id, setup, step)], done)

    def delete(self, game_id: str) -> None:
        self._writer.submit([("DELETE FROM games WHERE id = ?", (game_id,))])


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, zlib.error, msgspec.DecodeError, ValueError) as error:
        raise Refusal(say("This game is damaged: {cause}", cause=str(error))) from None


def _saved_game(row: tuple[Any, ...]) -> SavedGame:
    """A row that cannot be read is still listed, so that it hides no other game."""
    game_id, game, players, options, started, cursor, over, standing = row
    try:
        names = msgspec.json.decode(players, type=tuple[str, ...])
        details = msgspec.json.decode(options), datetime.fromisoformat(started), int(cursor)
        stands = msgspec.json.decode(standing or "null", type=Standing | None)
    except (msgspec.DecodeError, TypeError, ValueError) as error:
        return SavedGame(game_id, game, (), {}, _EPOCH, 0, bool(over), damage=str(error))
    return SavedGame(game_id, game, names, *details, bool(over), stands)


def _insert_step(game_id: str, setup: Setup[S], step: Step[S], took: Took = _UNTIMED) -> Statement:
    state = zlib.compress(msgspec.json.encode(step.state))
    result = (setup.rules.version, state, _json(step.log), step.reveals)
    row = (game_id, step.number, _json(step.action), *result, *took)
    return "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row


def _insert_note(game_id: str, note: Note) -> Statement:
    return "INSERT INTO notes VALUES (?, ?, ?)", (game_id, note.after, _json(note.line))


def _point_at(game_id: str, setup: Setup[S], step: Step[S]) -> Statement:
    standing = setup.rules.standing(step.state)
    sql = f"""UPDATE games SET cursor = ?, over = ?, standing = ?, recency = {_NEXT_RECENCY}
        WHERE id = ?"""
    return sql, (step.number, standing.over, _json(standing), game_id)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
