"""Who is out, how the players rank, and whether the game is over."""

from collections.abc import Collection, Iterable, Sequence

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.shelf.arithmetic import Budget
from companion.games.shelf.formulas import bounded
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.scope import Scope
from companion.games.shelf.scoring import following, score_formula
from companion.games.shelf.state import Line, State
from companion.i18n import Message, say


def settled(game: GameFile, state: State, budget: Budget | None = None) -> State:
    """With the totals, the ranks and those who are out brought up to date."""
    budget = budget or Budget()
    state = state.but(totals=_totals(game, state, budget))
    scope = _present(game, state, budget)
    beaten = tuple(
        column
        for column in state.columns
        if _has_reached(game, state, column, "lose") or scope.of(column).value(game.out)
    )
    # A line's verdict stands, but counters can be put back.
    revived = set(state.beaten) - set(beaten) if game.kind == "counters" else set()
    out = [column for column in state.out if column not in revived]
    out += [] if game.confirm_out else [column for column in beaten if column not in out]
    state = state.but(beaten=beaten, out=tuple(out))
    if state.lines and game.kind != "counters":
        state = state.but(lines=(*state.lines[:-1], state.lines[-1].but(out=state.out)))
    return _ranked(_present(game, state, budget), ())


def judged(
    game: GameFile, before: State, state: State, report: Report, budget: Budget | None = None
) -> State:
    """After any change: a win that counts at once, or the last one standing."""
    state = settled(game, state, budget)
    scope = _present(game, state, budget)
    if won := [
        column
        for column in state.playing
        if _has_reached(game, state, column, "win") or scope.of(column).value(game.win)
    ]:
        by_all = state.terms.wins == "together" or game.kind == "counters"
        everyone = state.columns if state.terms.wins == "together" else won
        return _won_by(game, state, everyone if by_all else _best(state, won), report)
    leaving = [column for column in state.out if column not in before.out]
    if state.playing or len(leaving) == 1:
        for column in leaving:
            report.tell(say("{who} is out", who=column), Cue.ELIMINATED)
    if leaving and len(state.playing) <= (state.terms.wins != "together"):
        by_score = state.terms.wins in ("highest", "lowest") and len(leaving) > 1
        last = state.playing or (_best(state, leaving) if by_score else [])
        return _won_by(game, state, last, report)
    return state


def is_at_its_end(game: GameFile, state: State) -> bool:
    """Asked when a round is in."""
    scope = _present(game, state)
    return 0 < state.terms.rounds < state.round or any(
        _has_reached(game, state, column, "end") or scope.of(column).value(game.end)
        for column in state.playing
    )


def finished(game: GameFile, state: State, report: Report) -> State:
    """Play is over. The final count opens, or the totals decide, or the table is asked."""
    if game.final and not any(line.kind == "final" for line in state.lines):
        report.tell(say("The final count"), Cue.LAST_ROUND)
        return state.but(open=blank_line(state).but(kind="final"))
    if state.terms.wins in ("highest", "lowest"):
        return _won_by(game, state, _best(state, state.playing), report)
    if state.terms.wins == "together" and game.win:
        return _won_by(game, state, [], report)
    report.tell(say("Who has won?"))
    return state.but(phase="verdict")


def ended(game: GameFile, state: State, winners: Iterable[int], report: Report) -> State:
    """The winners are seats."""
    seats = tuple(sorted(set(winners)))
    report.log.extend(victors(seats))
    ranked = _ranked(_present(game, state), {state.column_of(seat) for seat in seats})
    return ranked.but(winners=seats)


def victors(winners: Sequence[int]) -> list[Message]:
    return [say("{who} wins", who=seat) for seat in winners] or [say("Nobody wins")]


def blank_line(state: State) -> Line:
    return Line(number=state.round, seat=state.turn, entries=({},) * len(state.columns))


def _won_by(game: GameFile, state: State, columns: Iterable[int], report: Report) -> State:
    seats = (seat for column in columns for seat in state.seats_of(column))
    return ended(game, state, seats, report)


def _best(state: State, columns: list[int]) -> list[int]:
    rank = min((state.ranks[column] for column in columns), default=0)
    return [column for column in columns if state.ranks[column] == rank]


def _present(game: GameFile, state: State, budget: Budget | None = None) -> Scope:
    """The fields are those last entered, and the totals and carried values are as they stand."""
    played = (line for line in reversed(state.lines) if line.kind != "correction")
    line = following(state, next(played, state.open))
    return Scope(game, state, line.but(totals=state.totals), budget)


def _totals(game: GameFile, state: State, budget: Budget) -> tuple[int, ...]:
    line = following(state, state.open)
    if game.kind not in ("boxes", "counters"):
        return line.totals
    scope = Scope(game, state, line, budget)
    if game.main_counter is not None:
        return state.values[list(game.counter).index(game.main_counter)]
    return tuple(
        bounded(total + scope.of(column).value(score_formula(game, line)))
        for column, total in enumerate(line.totals)
    )


def _ranked(scope: Scope, winners: Collection[int]) -> State:
    state, sign = scope.state, -1 if scope.state.terms.wins == "lowest" else 1

    def merit(column: int) -> tuple[int, ...]:
        ties = (scope.of(column).value(formula) for formula in scope.game.ties)
        lasted = column not in state.out
        if state.terms.wins in ("highest", "lowest"):
            return column in winners, lasted, sign * state.totals[column], *ties
        when = 0 if lasted else state.out.index(column)
        return column in winners, lasted, when, state.totals[column] * (state.terms.wins == "last")

    merits = list(map(merit, state.columns))
    return state.but(ranks=tuple(1 + sum(other > own for other in merits) for own in merits))


def _has_reached(game: GameFile, state: State, column: int, mark: str) -> bool:
    return any(
        counter.reached(getattr(counter, mark), value)
        for index, counter in enumerate(game.counter.values())
        for value in state.counted(index, counter.kind, column)
    )
