"""Scores a line from what was entered in it, and says why."""

from collections.abc import Iterator, Set

from companion.engine.effort import spend
from companion.games.shelf.arithmetic import Budget
from companion.games.shelf.formulas import Formula, bounded
from companion.games.shelf.game_file import Caution, GameFile, Note
from companion.games.shelf.scope import Scope, read_by
from companion.games.shelf.state import Line, State
from companion.i18n import Message, Refusal, joined, say

_COLUMN = Formula("column")
_A_LINE, _A_COLUMN = 60, 10
"""What scoring and judging a line cost apart from its formulas, in operations."""


def as_it_starts(state: State, line: Line) -> Line:
    """The line, with what the state's last one hands on to it."""
    if state.lines:
        last = state.lines[-1]
        return line.but(totals=last.totals, carried=last.carried, out=last.out)
    return line.but(totals=(state.terms.start,) * len(state.columns), carried=(), out=())


def scope_of(game: GameFile, state: State, index: int | None = None) -> Scope:
    """What the formulas saw as one of the lines was scored, or see in the open one."""
    if index is None:
        return Scope(game, state, as_it_starts(state, state.open))
    line = as_it_starts(state.but(lines=state.lines[:index]), state.lines[index])
    return Scope(game, state.but(out=line.out), line)


def scorers(state: State, line: Line) -> list[int]:
    taking_part = [state.column_of(line.seat)] if line.kind == "turn" else state.columns
    return [column for column in taking_part if column not in line.out]


def score_formula(game: GameFile, line: Line) -> Formula:
    return (game.final_score if line.kind == "final" else game.score) or _COLUMN


def scored(
    game: GameFile,
    state: State,
    line: Line,
    budget: Budget | None = None,
    *,
    is_partial: bool = False,
) -> Line:
    """With its scores, and the totals and the carried values that follow from them."""
    spend(_A_LINE + _A_COLUMN * len(state.columns) + len(state.lines) // 8)
    line = as_it_starts(state, line)
    scope, columns = Scope(game, state, line, budget, is_partial=is_partial), scorers(state, line)
    if line.kind == "correction":
        scores = {column: by for column, by in enumerate(line.scores) if by is not None}
    else:
        scores = {column: scope.of(column).value(score_formula(game, line)) for column in columns}
    if line.kind in ("round", "turn"):
        line = _with_marks(_with_carried(scope, line, columns), scope, columns)
    totals = [bounded(total + scores.get(column, 0)) for column, total in enumerate(line.totals)]
    summed = Scope(game, state, scope.line.but(totals=tuple(totals)), scope.budget)
    for column in scores:
        totals[column] = summed.of(column).value(game.reset, totals[column])
        if game.least is not None:
            totals[column] = max(totals[column], game.least)
    return line.but(scores=tuple(map(scores.get, state.columns)), totals=tuple(totals))


def _with_carried(scope: Scope, line: Line, columns: list[int]) -> Line:
    if not scope.game.carry:
        return line
    carried = list(line.carried or [{}] * len(line.totals))
    for column in columns:
        own = scope.of(column)
        carried[column] = {name: own.value(each.next) for name, each in scope.game.carry.items()}
    return line.but(carried=tuple(carried))


def _with_marks(line: Line, scope: Scope, columns: list[int]) -> Line:
    marked = [(place, note) for place, note in enumerate(scope.game.note) if note.mark]
    marks = (
        (column, place)
        for column in columns
        for place, note in marked
        if scope.of(column).value(note.when, 1)
    )
    return line.but(marks=tuple(marks))


def explained(scope: Scope) -> list[Message]:
    """The notes that hold for the whole table in one sentence, and then one for each column."""
    return [
        _about(column, joined(parts)) for column, parts in _told(scope, scope.game.note) if parts
    ]


def cautions(scope: Scope, missing: Set[str] = frozenset()) -> list[Message]:
    """The warnings that apply, but for those that read a field which is still `missing`."""
    game = scope.game
    due = (each for each in game.warning if not (missing and missing & read_by(game, each.when)))
    return _warned(scope, tuple(due))


def check_allowed(scope: Scope) -> None:
    """Raises the first warning that applies and that refuses the line."""
    if reasons := _warned(scope, tuple(each for each in scope.game.warning if each.refuse)):
        raise Refusal(reasons[0])


def _warned(scope: Scope, warnings: tuple[Caution, ...]) -> list[Message]:
    return [_about(column, line) for column, lines in _told(scope, warnings) for line in lines]


def _told(
    scope: Scope, sentences: tuple[Note | Caution, ...]
) -> Iterator[tuple[int | None, list[Message]]]:
    """Those that hold for every column alike, under None, and then each column's own."""
    if not sentences or scope.line.kind not in ("round", "turn"):
        return
    said = {
        own.column: [own.filled(each.text) for each in sentences if own.value(each.when, 1)]
        for own in map(scope.of, scorers(scope.state, scope.line))
    }
    first = next(iter(said.values()), [])
    shared = [line for line in first if all(line in lines for lines in said.values())]
    yield None, shared
    for column, lines in said.items():
        yield column, [line for line in lines if line not in shared]


def _about(column: int | None, line: Message) -> Message:
    return line if column is None else say("{who}: {what}", who=column, what=line)
