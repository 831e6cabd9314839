"""The log as the table reads it: what mattered, as amendments have left it."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from companion.engine.actions import Adjust, Amend, Lost
from companion.engine.amend import as_one
from companion.engine.rules import S
from companion.engine.script import Played, Steps, replay, script_of, seated
from companion.engine.step import Note, Setup, read_action
from companion.i18n import Message, Refusal

_LONGEST_RUN = 100


class Entry(NamedTuple, Generic[S]):
    round: Message
    lines: tuple[Message, ...]
    played: Played[S] | None = None
    """None for a line about the log itself, which cannot be put right."""
    through: int | None = None
    """The last step of a run of taps on one track, which reads as one."""

    def concerns(self, seat: int) -> bool:
        seats = {seat for line in self.lines for seat in line.seats()}
        if not seats and self.played and not isinstance(self.played.action, Adjust):
            return self.played.action.seat == seat
        return seat in seats


def entries(
    setup: Setup[S], steps: Steps[S], last: int, notes: Sequence[Note]
) -> Iterator[Entry[S]]:
    """From the latest backwards, reading only as far as it is asked to."""
    rules, undone = setup.rules, sorted(notes, key=lambda note: note.after)
    for run in _runs(_history(setup, steps, last)):
        one, through = as_one(setup, run), run[-1].step.number
        heading = rules.round_name(one.before)
        while undone and undone[-1].after >= one.step.number:
            yield Entry(heading, (undone.pop().line,))
        if isinstance(one.action, Amend | Lost):
            yield Entry(heading, one.step.log)
        elif _mattered(setup, one) and not (len(run) > 1 and one.before == one.step.state):
            yield Entry(heading, one.step.log, one, through if len(run) > 1 else None)
    for note in reversed(undone):
        yield Entry(rules.round_name(steps(0).state), (note.line,))


def whole_event(setup: Setup[S], steps: Steps[S], last: int, number: int) -> tuple[int, int]:
    """The first and last steps of the attack or the fight that this step is part of."""
    is_under_way, end = setup.rules.is_under_way, last
    for each in _history(setup, steps, last):
        if isinstance(each.action, Amend):
            continue
        if not is_under_way(each.step.state):
            end = each.step.number
        if each.step.number <= number and not is_under_way(each.before):
            return each.step.number, end
    return number, number


def _history(setup: Setup[S], steps: Steps[S], last: int) -> Iterator[Played[S]]:
    """The steps that count, and the amendments among them, from the latest backwards."""
    while last:
        script = script_of(setup.rules, steps, last, last)
        stretch = {number: _as_stored(setup, steps, number) for number in script}
        if len(script) > 1:
            try:
                replayed = {each.step.number: each for each in replay(setup, steps, script)}
            except Refusal:  # A rule has been corrected since: the steps read as they were stored.
                replayed = stretch
            stretch = {n: e for n, e in stretch.items() if isinstance(e.action, Amend)} | replayed
        yield from (stretch[number] for number in sorted(stretch, reverse=True))
        last = min(script) - 1


def _as_stored(setup: Setup[S], steps: Steps[S], number: int) -> Played[S]:
    before, step = steps(number - 1).state, steps(number)
    return Played(before, seated(setup.rules, before, read_action(setup.rules, step.action)), step)


def _runs(history: Iterator[Played[S]]) -> Iterator[list[Played[S]]]:
    run: list[Played[S]] = []
    for each in history:
        if run and not (len(run) < _LONGEST_RUN and _goes_on(each, run[0])):
            yield run
            run = []
        run.insert(0, each)
    yield from [run] if run else []


def _goes_on(earlier: Played[S], later: Played[S]) -> bool:
    """More of the same correction, or a tap taken back, with no consequence in between."""
    match earlier.action, later.action:
        case Adjust() as first, Adjust() as second if len(earlier.step.log) == 1:
            if earlier.step.reveals:  # It was private, and so is which way it went.
                return False
            is_alike = first.by * second.by > 0 or first.by == -second.by
            return is_alike and (first.track, first.seat) == (second.track, second.seat)
    return False


def _mattered(setup: Setup[S], each: Played[S]) -> bool:
    if not each.action.is_routine or setup.rules.standing(each.step.state).over:
        return True
    before, after = (
        [track.value for track in setup.rules.tracks(state) if not track.minor]
        for state in (each.before, each.step.state)
    )
    return before != after
