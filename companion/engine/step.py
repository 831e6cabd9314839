"""A game is a set-up and a line of steps, each holding an action and its result."""

from typing import Any, Generic

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.engine.actions import Action, Adjust, Amend, Lost
from companion.engine.chance import Chance, Draw
from companion.engine.cues import Cue
from companion.engine.rules import Report, Rules, S, Track, check_name
from companion.files import convert, lower_keys, one_of
from companion.i18n import Message, Refusal, say, say_n


class Setup(Struct, Generic[S], frozen=True):
    rules: Rules[S]
    players: tuple[str, ...]
    options: Any


class Step(Struct, Generic[S], frozen=True):
    """Step 0 is the opening position, and has no action."""

    number: int
    state: S
    action: dict[str, Any] = {}
    log: tuple[Message, ...] = ()
    reveals: bool = False
    cues: tuple[Cue, ...] = ()
    """For the moment of play only: they are not stored."""


class Note(Struct, frozen=True):
    """A line of the log that no undo removes."""

    after: int
    line: Message


def first_step(setup: Setup[S]) -> Step[S]:
    check_players(setup)
    return Step(0, setup.rules.start(len(setup.players), setup.options))


def next_step(setup: Setup[S], step: Step[S], action: Action) -> Step[S]:
    """Put an action through the rules. Raises a `Refusal` if it is illegal."""
    report = Report()
    state = next_state(setup, step.state, action, report)
    return step_of(setup.rules, step.number + 1, state, action, report)


def next_state(setup: Setup[S], state: S, action: Action, report: Report) -> S:
    seat = _actor(setup, state, action)
    if isinstance(action, Lost):
        raise Refusal(Lost.LINE)
    if isinstance(action, Adjust):
        return _adjust(setup.rules, state, action, seat, report)
    return setup.rules.apply(state, action, seat, report)


def step_of(rules: Rules[S], number: int, state: S, action: Action, report: Report) -> Step[S]:
    cues = tuple(report.cues)
    if (standing := rules.standing(state)).over:
        cues = (Cue.VICTORY if standing.winners else Cue.DEFEAT,)
    return Step(number, state, write_action(action), tuple(report.log), report.reveals, cues)


def write_action(action: Action) -> dict[str, Any]:
    """As a line of the record."""
    return msgspec.json.decode(msgspec.json.encode(action), type=dict[str, Any])


def read_action(rules: Rules[S], line: dict[str, Any]) -> Action:
    known: list[type[Action]] = [*rules.actions, Adjust, Amend, Lost]
    kinds = {kind.__struct_config__.tag: kind for kind in known}
    fields = lower_keys(line)
    if "do" not in fields:
        raise Refusal(say("an action needs a “do”"))
    kind = kinds[one_of(fields.pop("do"), kinds)]
    action: Action = convert(fields, kind)
    return action


def with_chance(setup: Setup[S], state: S, action: Action, draw: Draw) -> Action:
    """The action as it is recorded: with its dice, if it asks for any."""
    if not isinstance(action, Chance):
        return action
    drawn = action.drawn(state, _actor(setup, state, action), draw)
    return replace(drawn, seat=action.seat) if drawn.seat is None else drawn


def restore(rules: Rules[S], stored: dict[str, Any], version: int) -> S:
    """A stored state, upgraded to today's form."""
    if version > rules.version:
        raise Refusal(say("This game was saved by a later version of Table Companion."))
    for older in range(max(version, 1), rules.version):
        stored = rules.upgrade(stored, older)
    try:
        return msgspec.convert(stored, rules.state)
    except msgspec.ValidationError as error:
        raise Refusal(say("This game is damaged: {cause}", cause=str(error))) from None


def check_players(setup: Setup[S]) -> None:
    allowed = setup.rules.players
    if len(setup.players) not in allowed:
        reason = say("{game} is for {least} to {most} players.", least=allowed[0], most=allowed[-1])
        if len(allowed) == 1:
            reason = say("{game} is for {n} players.", n=allowed[0])
        raise Refusal(reason.given(game=setup.rules.title))
    for name in setup.players:
        check_name(name)


def _actor(setup: Setup[S], state: S, action: Action) -> int:
    standing = setup.rules.standing(state)
    if standing.over:
        raise Refusal(say("The game is over: it can only be undone or put right."))
    if action.seat is None:
        return setup.rules.actor(state, action)
    if not 0 <= action.seat < len(setup.players):
        reason = say_n(
            "There is no seat {seat}: seats count from 0, and this game has {n} player.",
            "There is no seat {seat}: seats count from 0, and this game has {n} players.",
            len(setup.players),
            seat=str(action.seat),
        )
        raise Refusal(reason)
    return action.seat


def _adjust(rules: Rules[S], state: S, action: Adjust, seat: int, report: Report) -> S:
    private = list(rules.private_tracks(state))
    tracks = {t.name: t for t in (*rules.tracks(state), *private) if t.seat in (seat, None)}
    if not tracks:
        raise Refusal(say("This game has no track to correct."))
    track = tracks[one_of(action.track, tracks)]
    value = track.bounded(track.value + action.by)
    if track in private:
        report.tell(say("{who}: {track} is corrected in private", who=seat, track=track.label))
        report.reveals = True
    else:
        line = _correction(track, value)
        if rules.tells_bounds and value != track.value + action.by:
            line = say("{what}: it can go no further", what=line)
        report.tell(line)
    return rules.correct(state, track, value, report)


def _correction(track: Track, value: int) -> Message:
    change = say("{track} from {old} to {new}", track=track.label, old=track.value, new=value)
    return change if track.seat is None else say("{who}: {what}", who=track.seat, what=change)
