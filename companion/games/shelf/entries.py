"""Writing on the sheet: entering fields, closing a round, and changing what was scored."""

from collections.abc import Iterator, Mapping

from companion.engine.actions import Action
from companion.engine.rules import Report, with_item
from companion.files import plain
from companion.games.shelf.actions import Change, Enter, Entered, EnterRound
from companion.games.shelf.arithmetic import MOST_STEPS, Budget
from companion.games.shelf.fields import as_shown, default_of, figure, known, written
from companion.games.shelf.game_file import Field, GameFile
from companion.games.shelf.judging import blank_line, finished, is_at_its_end, judged
from companion.games.shelf.scope import fields_in
from companion.games.shelf.scoring import (
    as_it_starts,
    cautions,
    check_allowed,
    explained,
    scope_of,
    scored,
)
from companion.games.shelf.state import Line, State, Values
from companion.games.shelf.turns import check_alive, handed_on, turned_to
from companion.i18n import Message, Refusal, joined, say, say_n

MOST_LINES = 1000
_MOST_STEPS_RESCORED = 25 * MOST_STEPS


def sealed(state: State) -> list[str]:
    """The secret fields that someone has yet to enter."""
    entries = [state.open.entries[column] for column in state.playing]
    return [name for name in state.terms.secret if not all(name in each for each in entries)]


def unsealed(state: State) -> set[str]:
    """The secret fields that have been shown."""
    return set(state.terms.secret) - set(sealed(state))


def with_values(
    game: GameFile, state: State, line: Line, seat: int | None, entered: Mapping[str, Entered]
) -> Line:
    """With no seat, they are the round's own."""
    for name in map(plain, entered):
        if name in (game.player if seat is None else game.round):
            reason = say("“{name}” is entered with “{action}”", name=name)
            raise Refusal(reason.given(action="enter" if seat is None else "round"))
    if seat is None:
        return line.but(common=written(line.common, entered, game.round, state.players))
    column = state.column_of(seat)
    values = written(line.entries[column], entered, fields_in(game, line), state.players)
    return line.but(entries=with_item(line.entries, column, values))


def with_entry(
    game: GameFile, state: State, seat: int | None, entered: Mapping[str, Entered]
) -> State:
    """With these values in its open line."""
    return state.but(open=with_values(game, state, state.open, seat, entered))


def enter(game: GameFile, state: State, action: Enter, seat: int, report: Report) -> State:
    check_alive(state, seat)
    if game.kind == "boxes":
        return _fill_box(game, state, action, seat, report)
    if state.open.kind == "turn":
        return _play_turn(game, state, action.values, seat, report)
    was_sealed, fields = sealed(state), fields_in(game, state.open)
    state = with_entry(game, state, seat, action.values)
    values = state.open.entries[state.column_of(seat)]
    told = _told(action.values, values, fields, hidden=sealed(state))
    report.tell(say("{who}: {what}", who=seat, what=told))
    for name in (name for name in was_sealed if name not in sealed(state)):
        shown = (
            say("{who} {what}", who=column, what=as_shown(fields[name], entries[name]))
            for column, entries in enumerate(state.open.entries)
            if name in entries
        )
        report.tell(say("{name}: {what}", name=fields[name].label, what=joined(shown)))
        report.reveals = True
    return close(game, state, action, seat, report) if action.closes else state


def enter_round(
    game: GameFile, state: State, action: EnterRound, seat: int, report: Report
) -> State:
    fields = game.round
    usual = {n: default_of(f, state.players) for n, f in fields.items() if f.default is not None}
    before = usual | state.open.common
    state = with_entry(game, state, None, action.values)
    now = state.open.common
    # A phone sends its whole form, of which only what is new is worth a line.
    new = {name: value for name, value in now.items() if value != before.get(name)}
    is_form = len(action.values) > 1 and new and now.keys() >= before.keys() - usual.keys()
    report.tell(_told(new if is_form else action.values, now, fields, always_named=True))
    return close(game, state, action, seat, report) if action.closes else state


def close(game: GameFile, state: State, action: Action, seat: int, report: Report) -> State:
    if game.kind == "boxes":
        report.tell(say("{who} passes", who=seat))
        return _after_box(game, state, seat, report)
    if state.open.kind == "turn":
        check_alive(state, seat)
        return _play_turn(game, state, {}, seat, report)
    report.reveals |= any(name in each for name in sealed(state) for each in state.open.entries)
    closed = _closed(game, state)
    scores = (
        say("{who} {what}", who=column, what=figure(score))
        for column, score in enumerate(closed.lines[-1].scores)
        if score is not None
    )
    # What was scored names the step, even if it began with an entry.
    report.log[:0] = line_name(game, state.open), joined(scores)
    is_last = game.kind == "categories" or state.open.kind == "final"
    state = _judged(game, state, closed, report)
    if not state.is_in_play:
        return state
    if is_last:
        return finished(game, state, report)
    return handed_on(game, state, state.turn, state.after(state.turn, game.deal_way), report)


def line_name(game: GameFile, line: Line) -> Message:
    if line.kind == "correction":
        return say("Correction")
    if line.kind == "final":
        return say("The final count")
    return say("Scores") if game.kind == "categories" else say("Round {n}", n=line.number)


def _play_turn(
    game: GameFile, state: State, entered: Mapping[str, Entered], seat: int, report: Report
) -> State:
    state = state if seat == state.turn else turned_to(game, state, seat)
    state = with_entry(game, state, seat, entered)
    closed, column = _closed(game, state), state.column_of(seat)
    told = _told(entered, state.open.entries[column], game.player)
    total = figure(closed.lines[-1].totals[column])
    report.tell(say("{who}: {what}, which makes {total}", who=seat, what=told, total=total))
    state = _judged(game, state, closed, report)
    return handed_on(game, state, seat, state.after(seat), report) if state.is_in_play else state


def _closed(game: GameFile, state: State) -> State:
    _check_room(state)
    check_allowed(scope_of(game, state))
    lines = (*state.lines, scored(game, state, state.open))
    return state.but(lines=lines, open=blank_line(state).but(kind=state.open.kind))


def _check_room(state: State) -> None:
    if len(state.lines) >= MOST_LINES:
        raise Refusal(say("A sheet has at most {most} lines: end this game.", most=MOST_LINES))


def _judged(game: GameFile, before: State, state: State, report: Report) -> State:
    scope = scope_of(game, before)
    report.log += [*explained(scope), *cautions(scope)]
    return judged(game, before, state, report)


def _fill_box(game: GameFile, state: State, action: Enter, seat: int, report: Report) -> State:
    if len(action.values) != 1 or None in action.values.values():
        raise Refusal(say("A turn fills one box."))
    name = known(next(iter(action.values)), game.player)
    if name in state.open.entries[state.column_of(seat)]:
        raise Refusal(
            say("{who} has already filled “{box}”.", who=seat, box=game.player[name].label)
        )
    filled = with_entry(game, state, seat, action.values)
    values = filled.open.entries[state.column_of(seat)]
    report.tell(say("{who}: {what}", who=seat, what=_told(action.values, values, game.player)))
    state = judged(game, state, filled, report)
    return _after_box(game, state, seat, report) if state.is_in_play else state


def _after_box(game: GameFile, state: State, seat: int, report: Report) -> State:
    for places in range(1, state.players + 1):
        to = (seat + places) % state.players
        if to in state.alive and len(state.open.entries[state.column_of(to)]) < len(game.player):
            return handed_on(game, state, seat, to, report)
    return finished(game, state, report)


def _told(
    entered: Mapping[str, Entered],
    values: Values,
    fields: dict[str, Field],
    hidden: list[str] | None = None,
    *,
    always_named: bool = False,
) -> Message:
    def parts() -> Iterator[Message]:
        for name in dict.fromkeys(known(word, fields) for word in entered):
            field = fields[name]
            shown = as_shown(field, values[name]) if name in values else say("left empty")
            if name in values and name in (hidden or ()):
                yield say("{name}, in secret", name=field.label)
            elif len(fields) == 1 and not always_named:
                yield shown
            else:
                line = say("{name} {what}") if field.kind == "number" else say("{name}: {what}")
                yield line.given(name=field.label, what=shown)

    return joined(parts()) if entered else say("nothing")


def corrected(game: GameFile, state: State, seat: int, total: int, report: Report) -> State:
    """A total set by hand is a line of its own, which later taps add to."""
    before, column = state, state.column_of(seat)
    line = blank_line(state).but(kind="correction", scores=(None,) * len(state.columns))
    if state.lines and state.lines[-1].kind == "correction":
        line, state = state.lines[-1], state.but(lines=state.lines[:-1])
    _check_room(state)
    start = as_it_starts(state, line)
    so_far = before.lines[-1].totals if before.lines else start.totals
    by = so_far[column] - start.totals[column] + total - before.totals[column]
    line = line.but(scores=with_item(line.scores, column, by or None))
    if game.kind != "counters":
        state = state.but(out=start.out)
    if any(line.scores):
        state = state.but(lines=(*state.lines, scored(game, state, line)))
    return _with_a_player(game, judged(game, before, state, report))


def change(game: GameFile, state: State, action: Change, seat: int, report: Report) -> State:
    if game.kind == "boxes":
        return _change_box(game, state, action, seat, report)
    index = action.line
    if index is None or index >= len(state.lines) or state.lines[index].kind == "correction":
        raise Refusal(say("The sheet has no such cell."))
    line = state.lines[index]
    fields = fields_in(game, line) | game.round
    common = {word: v for word, v in action.values.items() if known(word, fields) in game.round}
    own = {word: value for word, value in action.values.items() if word not in common}
    if own and line.scores[state.column_of(seat)] is None:
        raise Refusal(say("The sheet has no such cell."))
    line = with_values(game, state, with_values(game, state, line, None, common), seat, own)
    told = _told(action.values, line.entries[state.column_of(seat)] | line.common, fields)
    what = say("{who}: {what}", who=seat, what=told) if own else told
    report.tell(
        say("Put right: {what}", what=say("{name}, {what}", name=line_name(game, line), what=what))
    )
    changed = state.but(lines=with_item(state.lines, index, line))
    scope = scope_of(game, changed, index)
    check_allowed(scope)
    report.log += [*explained(scope), *cautions(scope)]
    return _rescored(game, changed, index, report)


def _rescored(game: GameFile, state: State, index: int, report: Report) -> State:
    """Later rounds stay, since they were played, unless someone had won outright before them."""
    lines, was_out, budget = state.lines, state.out, Budget(_MOST_STEPS_RESCORED)
    state = state.but(lines=lines[:index], out=lines[index - 1].out if index else ())
    for place, line in enumerate(lines[index:], index + 1):
        before, told = state, Report()
        state = state.but(lines=(*state.lines, scored(game, state, line, budget)))
        state = judged(game, before, state, told, budget)
        if state.winners is not None:
            if later := len(lines) - place:
                report.tell(
                    say_n("{n} later line is dropped", "{n} later lines are dropped", later)
                )
            report.log += told.log
            return state
    report.log += [say("{who} is out", who=each) for each in state.out if each not in was_out]
    may_end = game.kind == "rounds" and state.open.kind == "round" and state.is_in_play
    if may_end and is_at_its_end(game, state):
        return finished(game, state, report)
    return _with_a_player(game, state)


def _with_a_player(game: GameFile, state: State) -> State:
    is_stuck = state.is_in_play and state.turn not in state.alive
    return turned_to(game, state, state.after(state.turn)) if is_stuck else state


def _change_box(game: GameFile, state: State, action: Change, seat: int, report: Report) -> State:
    changed = with_entry(game, state, seat, action.values)
    told = _told(action.values, changed.open.entries[state.column_of(seat)], game.player)
    report.tell(say("Put right: {what}", what=say("{who}: {what}", who=seat, what=told)))
    state = judged(game, state, changed, report)
    is_full = len(state.open.entries[state.column_of(state.turn)]) == len(game.player)
    if state.is_in_play and is_full:
        return _after_box(game, state, state.turn, report)
    return _with_a_player(game, state)
