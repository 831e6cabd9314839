"""House rules, and what they settle as a game starts."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, defstruct
from msgspec.structs import asdict

from companion.engine.rules import Frozen
from companion.games.shelf.counters import opening_values
from companion.games.shelf.fields import as_entered, as_number, default_of
from companion.games.shelf.game_file import Field, GameFile
from companion.games.shelf.judging import blank_line, settled
from companion.games.shelf.options import LONGEST_TIMER
from companion.games.shelf.scope import Scope
from companion.games.shelf.state import State, Terms
from companion.i18n import Refusal, say


def options_type(game: GameFile) -> type[Struct]:
    """A struct with a field for each house rule, as other games declare theirs."""
    fields = [
        (attribute(name), _type_of(field), as_entered(field, default_of(field, players=0)))
        for name, field in game.option.items()
    ]
    spellings = {attribute(name): name for name in game.option}
    return defstruct("Options", fields, bases=(Frozen,), frozen=True, rename=spellings)


def attribute(option: str) -> str:
    """A file's name for a house rule could be one that the struct has a use for."""
    return f"rule_{option}"


def _type_of(field: Field) -> Any:
    if field.kind == "choice":
        return Literal[tuple(field.choices)]
    return bool if field.kind == "yes-no" else Annotated[int, Meta(ge=field.least, le=field.most)]


def opening(game: GameFile, state: State, options: Struct | None = None) -> State:
    """`state` says no more than how many play."""
    chosen, players = asdict(options) if options else {}, state.players
    values = {
        name: as_number(field, chosen[attribute(name)], players)
        for name, field in game.option.items()
    }
    state = state.but(terms=_terms(game, state.but(terms=Terms(options=values))))
    line = blank_line(state).but(kind="turn" if game.kind in ("turns", "boxes") else "round")
    state = state.but(moves=(0,) * players, values=opening_values(game, state), open=line)
    return settled(game, state)


def _terms(game: GameFile, state: State) -> Terms:
    scope, timer, wins = Scope(game, state, blank_line(state)), game.timer, game.wins
    if wins in game.option:
        wins = list(game.option[wins].choices)[state.terms.options[wins]]
    if game.kind == "counters" and not (game.score or game.main_counter or wins == "together"):
        wins = "table"
    terms = state.terms.but(
        teams=scope.value(game.teams),
        rounds=max(scope.value(game.rounds), 0),
        wins=wins,
        start=scope.value(game.start),
        seconds=scope.value(timer.seconds if timer else None),
        increment=scope.value(timer.increment if timer else None),
        spinner=sum(game.weights),
        secret=tuple(name for name, field in game.player.items() if scope.value(field.secret)),
    )
    if terms.teams and (terms.teams < 0 or state.players % terms.teams):
        raise Refusal(
            say(
                "{players} players cannot make {n} equal teams.",
                players=state.players,
                n=terms.teams,
            )
        )
    if not (0 <= terms.seconds <= LONGEST_TIMER and 0 <= terms.increment <= LONGEST_TIMER):
        raise Refusal(say("A timer has at most {most} seconds.", most=LONGEST_TIMER))
    if game.least is not None and terms.start < game.least:
        raise Refusal(say("A total cannot start below its least."))
    return terms
