"""Who is out, how the players rank, and whether the game is over."""

from collections.abc import Collection, Sequence

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.engine.situation import who_wins
from companion.games.shelf.arithmetic import Budget
from companion.games.shelf.formulas import Formula, bounded
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.scope import Scope
from companion.games.shelf.scoring import as_it_starts, score_formula
from companion.games.shelf.state import Line, State
from companion.i18n import say


def settled(game: GameFile, state: State, budget: Budget | None = None) -> State:
    """With the totals, the ranks and those who are out brought up to date."""
    state = state.but(totals=_totals(game, state, budget))
    scope, affected = _present(game, state, budget), _affected(game, state)
    beaten = tuple(
        column
        for column in affected
        if _has_reached(game, state, column, "lose") or scope.of(column).value(game.out)
    )
    # Whoever was put out comes back if their numbers are put back. Whoever conceded does not.
    revived = set(state.beaten if game.confirm_out else affected) - set(beaten)
    out = [column for column in state.out if column not in revived or column in state.conceded]
    out += [] if game.confirm_out else [column for column in beaten if column not in out]
    state = state.but(beaten=beaten, out=tuple(out))
    if state.lines and not game.is_live:
        state = state.but(lines=(*state.lines[:-1], state.lines[-1].but(out=state.out)))
    return _ranked(game, state)


def judged(
    game: GameFile, before: State, state: State, report: Report, budget: Budget | None = None
) -> State:
    """After any change: a win that counts at once, or the last one standing."""
    state = settled(game, state, budget)
    scope, is_together = _present(game, state, budget), state.terms.wins == "together"
    won = [
        column
        for column in _affected(game, state)
        if column in state.playing
        if _has_reached(game, state, column, "win", since=before)
        or scope.of(column).value(game.win)
    ]
    if won and (is_together or game.kind == "counters"):
        return ended(game, state, state.columns if is_together else won, report)
    if won:
        return _won_by(game, state, won, report)
    leaving = [column for column in state.out if column not in before.out]
    if state.playing or len(leaving) == 1:
        for column in leaving:
            report.tell(say("{who} is out", who=column), Cue.ELIMINATED)
    if leaving and len(state.playing) <= (0 if is_together else 1):
        is_by_score = state.terms.is_a_race and len(leaving) > 1
        return _won_by(game, state, state.playing or (leaving if is_by_score else []), report)
    return state


def is_at_its_end(game: GameFile, state: State) -> bool:
    """Asked when a round is in."""
    scope = _present(game, state)
    return 0 < state.terms.rounds < state.round or any(
        _has_reached(game, state, column, "end") or scope.of(column).value(game.end)
        for column in state.columns
    )


def finished(game: GameFile, state: State, report: Report) -> State:
    """Play is over. The final count opens, or the totals decide, or the table is asked."""
    if game.final and not any(line.kind == "final" for line in state.lines):
        report.tell(say("The final count"), Cue.LAST_ROUND)
        return state.but(open=blank_line(state).but(kind="final"))
    if state.terms.is_a_race:
        return _won_by(game, state, state.playing, report)
    if state.terms.wins == "together" and game.win:
        return ended(game, state, (), report)
    report.tell(say("Who has won?"))
    return state.but(phase="verdict")


def ended(
    game: GameFile, state: State, won: Collection[int], report: Report, ties: Sequence[Formula] = ()
) -> State:
    """These columns have won."""
    seats = tuple(sorted(seat for column in set(won) for seat in state.seats_of(column)))
    lines = [who_wins([seat]) for seat in seats] if len(seats) > 2 else [who_wins(seats)]
    report.log.extend(lines)
    return _ranked(game, state, won, ties).but(winners=seats)


def blank_line(state: State) -> Line:
    return Line(number=state.round, seat=state.turn, entries=({},) * len(state.columns))


def _won_by(game: GameFile, state: State, among: Collection[int], report: Report) -> State:
    """The best ranked of these columns win."""
    level, ranks = state.ranks, _ranked(game, state, ties=game.ties).ranks
    best = min((ranks[column] for column in among), default=0)
    won = [column for column in among if ranks[column] == best]
    if any(column not in won and level[column] == level[won[0]] for column in among):
        report.tell(say("The tie is broken"))
    return ended(game, state, won, report, game.ties)


def _affected(game: GameFile, state: State) -> Sequence[int]:
    """The columns whose numbers may just have changed."""
    if game.is_live:
        return state.columns
    scores = state.lines[-1].scores if state.lines else ()
    return [column for column, score in enumerate(scores) if score is not None]


def _present(game: GameFile, state: State, budget: Budget | None = None) -> Scope:
    """Totals and carried values are as they stand, and fields as each player last scored them."""

    def last_played(column: int | None) -> Line:
        played = (line for line in reversed(state.lines) if line.kind != "correction")
        own = (line for line in played if column is None or line.scores[column] is not None)
        return next(own, state.open)

    entries = tuple(last_played(column).entries[column] for column in state.columns)
    line = as_it_starts(state, last_played(None)).but(totals=state.totals, entries=entries)
    return Scope(game, state, line, budget)


def _totals(game: GameFile, state: State, budget: Budget | None) -> tuple[int, ...]:
    line = as_it_starts(state, state.open)
    if not game.is_live:
        return line.totals
    if game.main_counter is not None:
        return state.values[list(game.counter).index(game.main_counter)]
    scope = Scope(game, state, line, budget, is_partial=True)
    return tuple(
        bounded(total + scope.of(column).value(score_formula(game, line)))
        for column, total in enumerate(line.totals)
    )


def _ranked(
    game: GameFile, state: State, winners: Collection[int] = (), ties: Sequence[Formula] = ()
) -> State:
    scope, wins = _present(game, state) if ties else None, state.terms.wins

    def merit(column: int) -> tuple[int, ...]:
        lasted = state.out.index(column) if column in state.out else len(state.out)
        standing = column in winners, column not in state.out
        if not state.terms.is_a_race:
            return *standing, lasted, state.totals[column] if wins == "last" else 0
        total = -state.totals[column] if wins == "lowest" else state.totals[column]
        return *standing, total, *(map(scope.of(column).value, ties) if scope else ())

    merits = list(map(merit, state.columns))
    return state.but(ranks=tuple(1 + sum(other > own for other in merits) for own in merits))


def _has_reached(
    game: GameFile, state: State, column: int, mark: str, since: State | None = None
) -> bool:
    """On any counter, or on one that has moved `since` then."""
    for index, counter in enumerate(game.counter.values()):
        values = state.counted(index, counter.kind, column)
        has_moved = since is None or values != since.counted(index, counter.kind, column)
        if has_moved and any(counter.reached(getattr(counter, mark), each) for each in values):
            return True
    return False
