"""Where a game from the shelf stands, in words."""

from companion.engine.situation import Level, Situation, who_wins
from companion.games.shelf.entries import line_name
from companion.games.shelf.fields import figure
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.scope import Failure
from companion.games.shelf.scoring import scope_of
from companion.games.shelf.sheet import is_a_turn, leaders
from companion.games.shelf.state import State
from companion.games.shelf.turns import whose_turn
from companion.i18n import Message, Text, dotted, say


def goal(game: GameFile, state: State) -> Text:
    """What ends the game, and who wins it."""
    if not game.goal:
        return say("lowest wins") if state.terms.wins == "lowest" else ""
    try:
        return scope_of(game, state).filled(game.goal)
    except Failure as failure:
        return failure.reason


def round_name(game: GameFile, state: State) -> Message:
    if game.kind == "categories" or state.open.kind == "final":
        return line_name(game, state.open)
    if state.round <= state.terms.rounds:
        return say("Round {n} of {most}", n=state.round, most=state.terms.rounds)
    return say("Round {n}", n=state.round)


def situation(game: GameFile, state: State) -> Situation:
    if not state.is_in_play:
        return Situation(say("Who has won?") if state.winners is None else say("The end"))
    has_a_turn = is_a_turn(game, state) or game.dealer != "none"
    turn = whose_turn(game, state.turn) if has_a_turn else ""
    rounds = state.terms.rounds
    progress = Level(min(state.round, rounds), rounds) if rounds and not game.is_by_turns else None
    return Situation(
        dotted(turn if game.kind == "counters" else round_name(game, state), goal(game, state)),
        headline="" if game.kind == "counters" else turn,
        dial=None if state.terms.seconds else progress,
    )


def summary(game: GameFile, state: State) -> Text:
    if state.winners is not None:
        return who_wins(state.winners)
    match leaders(state):
        case [leader]:
            lead = say("{who} leads with {total}", who=leader, total=figure(state.totals[leader]))
            return dotted(round_name(game, state), lead)
    return whose_turn(game, state.turn) if is_a_turn(game, state) else say("In progress")
