"""What a merge could not bring back: makes the rest playable without it, and names it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from companion.i18n import Message, Refusal, say, say_n
from companion.store.database import FAILURES, draft, transaction
from companion.store.game_rows import read_game, read_last_number, read_step
from companion.store.health import examining
from companion.store.ledger import keep_ledger
from companion.store.merge import Loss

_OF_A_GAME = ("games", "steps", "notes", "sand", "time_taken")
_MOST_NAMED = 20


def older_will_do(losses: Sequence[Loss]) -> list[Loss]:
    """An older step of the same number was undone, and is no part of the game."""
    return [loss for loss in losses if loss.has_older and loss.table != "steps"]


def settle(store: Path, losses: Sequence[Loss], damaged: Path) -> list[Message]:
    """`damaged` is the copy that the merge began with."""
    with closing(draft(store)) as db:
        keep_ledger(db)
        with transaction(db):
            games = {loss.owner: False for loss in losses if loss.table in _OF_A_GAME}
            games |= {loss.owner: True for loss in losses if loss.table == "games"}
            orphaned = dict.fromkeys(_drop_orphans(db), False)
            news = [_settle_game(db, *game) for game in (orphaned | games).items()]
    news += [_name(loss, damaged) for loss in losses if loss.table not in _OF_A_GAME]
    news = list({str(line): line for line in news}.values())
    if more := len(news[_MOST_NAMED:]):
        news[_MOST_NAMED:] = [say_n("And {n} other thing.", "And {n} other things.", more)]
    return news


def _drop_orphans(db: sqlite3.Connection) -> Iterator[str]:
    """Yields the games that this does away with."""
    query = "SELECT game_id FROM steps EXCEPT SELECT id FROM games"
    yield from (game_id for (game_id,) in db.execute(query).fetchall())
    query = "DELETE FROM games WHERE id NOT IN (SELECT game_id FROM steps) RETURNING id"
    yield from (game_id for (game_id,) in db.execute(query).fetchall())
    for table, rowid, *_ in db.execute("PRAGMA foreign_key_check").fetchall():
        db.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))


def _settle_game(db: sqlite3.Connection, game_id: str, cursor_is_stale: bool) -> Message:
    try:
        game, last = read_game(db, str(game_id)), read_last_number(db, game_id)
        setup, cursor = game.setup(), last if cursor_is_stale else min(last, game.cursor)
        standing = setup.rules.standing(read_step(db, game_id, setup, cursor).state)
    except Refusal:
        return say("The game {id} is lost.", id=str(game_id))
    db.execute(
        "UPDATE games SET cursor = ?, over = ?, standing = ? WHERE id = ?",
        (cursor, standing.over, msgspec.json.encode(standing).decode(), game_id),
    )
    return say(
        "Part of {game} ({players}; {id}) is lost. It stands at step {step}.",
        game=game.title,
        players=", ".join(game.players),
        id=game_id,
        step=cursor,
    )


def _name(loss: Loss, damaged: Path) -> Message:
    if loss.table == "pictures":
        return say(
            "A picture of “{name}” in the deck “{deck}” is lost. Teach it again.",
            name=_picture_name(loss, damaged),
            deck=str(loss.owner),
        )
    if loss.has_older:
        line = say("“{name}” ({place}) is back to an earlier value.")
    else:
        line = say("“{name}” ({place}) is lost. Enter it again.")
    return line.given(name=str(loss.item), place=str(loss.owner))


def _picture_name(loss: Loss, damaged: Path) -> str:
    """The index has it too."""
    query = "SELECT name FROM pictures INDEXED BY pictures_by_name WHERE deck = ? AND digest = ?"
    with suppress(*FAILURES), examining(damaged) as db:
        for (name,) in db.execute(query, (loss.owner, loss.item)):
            return "".join(letter for letter in str(name) if letter.isprintable())
    return "?"
