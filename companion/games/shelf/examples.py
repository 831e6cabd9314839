"""Tries a game file in play: its opening, each of its formulas, and its worked examples."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from companion.engine.actions import Action, Adjust, Next
from companion.engine.effort import Allowance
from companion.engine.step import Setup, first_step, next_step
from companion.files import convert
from companion.games.shelf.actions import Enter, EnterRound, Finish, GoOut
from companion.games.shelf.arithmetic import Flaw, number
from companion.games.shelf.checks import formulas_in
from companion.games.shelf.fields import known
from companion.games.shelf.game_file import Example, GameFile
from companion.games.shelf.places import Mistake, at
from companion.games.shelf.rules import ShelfRules
from companion.games.shelf.scoring import scope_of
from companion.games.shelf.state import State
from companion.i18n import Refusal, say

MOST_PLAYS = 300
"""In all of a file's examples."""
MOST_OPERATIONS = 500_000


def check_in_play(rules: ShelfRules) -> None:
    """Raises a `Mistake`."""
    allowance = Allowance(MOST_OPERATIONS, say("the file takes too long to check"))
    with at("example"):
        if sum(len(example.play) for example in rules.game.example) > MOST_PLAYS:
            raise Refusal(say("the examples have at most {most} plays in all", most=MOST_PLAYS))
    with at("players"), allowance.applied():
        _try_formulas(rules.game, _fullest_opening(rules))
    for place, example in enumerate(rules.game.example):
        with at("example", place), allowance.applied():
            _check(rules, example, place)


def _fullest_opening(rules: ShelfRules) -> State:
    """With the default house rules, which must suit some number of players."""
    for players in reversed(rules.players[1:]):
        with suppress(Refusal):
            return rules.start(players, rules.options())
    return rules.start(rules.players[0], rules.options())


def _try_formulas(game: GameFile, state: State) -> None:
    """On an empty sheet, where dividing by zero is no fault of theirs."""
    for place, formula in formulas_in(game):
        if place[0] == "formulas":  # It may be a list, and is tried by those that read it.
            continue
        scope = scope_of(game, state)
        try:
            for column in state.columns:
                number(formula.tree, scope.of(column))
        except Flaw as flaw:
            raise Mistake(place, flaw.reason) from None
        except Refusal:
            continue


def _check(rules: ShelfRules, example: Example, place: int) -> None:
    players = example.players or len(example.totals)
    with at("example", place, "options"):
        options = {known(name, rules.game.option): v for name, v in example.options.items()}
        setup = Setup(rules, tuple(map(str, range(players))), convert(options, rules.options))
    with at("example", place, "players"):
        step = first_step(setup)
    with at("example", place, "play"):
        for count, play in enumerate(example.play, 1):
            try:
                for action in _actions(rules.game, step.state, play):
                    step = next_step(setup, step, action)
                for seat in set(step.state.beaten) - set(step.state.out):
                    if step.state.is_in_play:
                        step = next_step(setup, step, GoOut(seat=seat))
            except Refusal as refusal:
                raise Refusal(say("play {n}: {cause}", n=count, cause=refusal.reason)) from None
    state = step.state
    results = {"totals": state.totals, "winners": state.winners, "out": tuple(sorted(state.out))}
    for key, found in results.items():
        if (stated := getattr(example, key)) is not None and stated != found:
            with at("example", place, key):
                if found is None:
                    raise Refusal(say("the example names winners, but the game is not over"))
                reason = say("the example has {key} = {stated}, but the rules give {found}")
                raise Refusal(reason.given(key=key, stated=str([*stated]), found=str([*found])))


def _actions(game: GameFile, state: State, play: Mapping[str, Any]) -> Iterator[Action]:
    """A play is a round, a turn, or a move of the counters. A list has a value for each column."""
    if game.kind == "counters":
        for track, value in play.items():
            changes = enumerate(value) if isinstance(value, tuple) else [(None, value)]
            yield from (Adjust(track, _whole(by), seat=seat) for seat, by in changes if by)
        yield from [] if play else [Next()]
        return
    values = {known(name, game.player | game.round | game.final): v for name, v in play.items()}
    if values.keys() & game.final and state.open.kind != "final":
        yield Finish()
    elif state.open.kind == "turn":
        values = {name: _single(value) for name, value in values.items()}
        yield from (
            (Enter({n: v}) for n, v in values.items()) if game.kind == "boxes" else [Enter(values)]
        )
        return
    for name, value in values.items():
        if name in game.round:
            yield EnterRound({name: _single(value)})
        elif not isinstance(value, tuple) or len(value) != len(state.columns):
            raise Refusal(say("“{key}” takes a list of {n} values", key=name, n=len(state.columns)))
    for column in state.playing:
        if own := {name: v[column] for name, v in values.items() if name not in game.round}:
            yield Enter(own, seat=column)
    yield Next()


def _single(value: Any) -> Any:
    if isinstance(value, tuple):
        raise Refusal(say("one value is needed here, not a list"))
    return value


def _whole(change: object) -> int:
    if not isinstance(change, int):
        raise Refusal(say("a counter moves by a whole number"))
    return int(change)
