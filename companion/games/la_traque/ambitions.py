"""The four ambitions, and what each step reached or passed gives."""

from typing import get_args

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.la_traque import gains
from companion.games.la_traque.actions import EnterBonus, FoundTribunal, Trial
from companion.games.la_traque.state import (
    INFLUENCES,
    LAST_BONUS_STEP,
    MARKERS,
    TRIBUNAL_STEP,
    BoardStep,
    Bonus,
    Faction,
    Gain,
    Lane,
    Level,
    Marker,
    State,
    field_of,
)
from companion.i18n import Message, Refusal, say, say_n

LONGEST = 99

AMBITIONS: dict[Faction, Message] = {
    "usa": say("Apollo"),
    "cccp": say("Revolution"),
    "tzaar": say("Tribunal"),
    "reseau": say("Plots"),
}

_HUNTER = say("put one of the two hunters in your Reserve")
PRINTED: dict[Faction, dict[int, Message]] = {
    "usa": {},
    "cccp": {3: say("take the Collectivisation card")},
    "tzaar": {
        2: _HUNTER,
        4: _HUNTER,
        TRIBUNAL_STEP: say("put the tribunal in your Reserve"),
        8: _HUNTER,
    },
    "reseau": {3: say("put one of the two plots in your Reserve; the other is lost")},
}
"""The thresholds that the rulebook gives."""


def advance(state: State, seat: int, lane: Lane, by: int, report: Report) -> State:
    start = state.players[seat].reach(lane)
    end = min(LONGEST, start + by)
    state = state.with_player(seat, **{field_of(lane): end})
    return _reach(state, seat, lane, range(start + 1, end + 1), report)


def place_marker(state: State, seat: int, marker: Marker, report: Report) -> State:
    markers = state.players[seat].markers
    if marker in markers:
        report.tell(say("{marker} is already held: no advance", marker=MARKERS[marker]))
        return state
    state = state.with_player(seat, markers=(*markers, marker))
    return _reach(state, seat, "ambition", range(len(markers) + 1, len(markers) + 2), report)


def found_tribunal(state: State, action: FoundTribunal, seat: int, report: Report) -> State:
    player = state.players[seat]
    if player.faction != "tzaar" or player.ambition < TRIBUNAL_STEP or player.has_tribunal:
        raise Refusal(say("Tzaar plays the tribunal once, after reaching step 6."))
    if player.tribunal_in_reserve:
        raise Refusal(say("The tribunal is in the Reserve until the next round."))
    report.tell(say("{who} plays the tribunal", who=seat))
    return state.with_player(seat, has_tribunal=True)


def trial(state: State, action: Trial, seat: int, report: Report) -> State:
    player = state.players[seat]
    if not player.has_tribunal:
        raise Refusal(say("There is no trial until the tribunal has been played."))
    if player.trial_held:
        raise Refusal(say("The tribunal holds one trial each round."))
    report.tell(say("{who} tries a level {n} fugitive", who=seat, n=action.level))
    state = state.with_player(seat, trial_held=True)
    if gain := state.bonus("tzaar", "trial", action.level):
        report.tell(say("{who}: {what}", who=seat, what=gains.describe(gain)), Cue.SUCCESS)
        return gains.collect(state, seat, gain, report)
    return _prompt(
        state.but(unknown_bonus=BoardStep(seat, "trial", action.level)),
        say("{who}: take the tribunal’s bonus for level {n}", who=seat, n=action.level),
        report,
    )


def enter_bonus(state: State, action: EnterBonus, seat: int, report: Report) -> State:
    """An empty gain forgets the bonus."""
    player = state.players[seat]
    if action.lane not in lanes_with_bonuses(state, seat):
        raise Refusal(say("This faction’s board has no such track."))
    place = player.faction, action.lane, action.step
    others = tuple(b for b in state.bonuses if (b.faction, b.lane, b.step) != place)
    where = step_name(player.faction, action.lane, action.step)
    if not action.gain.changes():
        report.tell(say("{where} gives nothing", where=where))
        return state.but(bonuses=others)
    report.tell(say("{where} gives {what}", where=where, what=gains.describe(action.gain)))
    state = state.but(bonuses=(*others, Bonus(*place, action.gain)))
    return (
        _collect(state, seat, (action.lane, action.step), action.gain, report)
        if action.collect
        else state
    )


def lanes_with_bonuses(state: State, seat: int) -> tuple[Lane, ...]:
    player = state.players[seat]
    return ("ambition", "trial") if player.faction == "tzaar" else player.lanes


def steps_with_bonuses(faction: Faction, lane: Lane) -> range:
    if lane == "trial":
        return range(1, max(get_args(Level)) + 1)
    return range(1, (len(MARKERS) if faction == "cccp" else LAST_BONUS_STEP) + 1)


def lane_name(faction: Faction, lane: Lane) -> Message:
    if lane == "trial":
        return say("Trial by level")
    if lane == "ambition":
        return AMBITIONS[faction]
    return say("{ambition} ({track})", ambition=AMBITIONS[faction], track=INFLUENCES[lane])


def step_name(faction: Faction, lane: Lane, step: int) -> Message:
    return say("{lane}, step {n}", lane=lane_name(faction, lane), n=step)


def _reach(state: State, seat: int, lane: Lane, steps: range, report: Report) -> State:
    faction = state.players[seat].faction
    unknown = []
    for step in steps:
        where = step_name(faction, lane, step)
        if (lane, step) in state.players[seat].collected:
            continue
        if gain := state.bonus(faction, lane, step):
            line = say("{where}: {what} (added for you)", where=where, what=gains.describe(gain))
            state = _collect(_prompt(state, line, report), seat, (lane, step), gain, report)
        elif faction in ("usa", "cccp"):
            unknown.append(step)
        if printed := PRINTED[faction].get(step):
            state = _prompt(state, say("{where}: {what}", where=where, what=printed), report)
    if not unknown:
        return state
    line = say_n(
        "{lane}, step {steps}: take any bonus that your board shows",
        "{lane}, steps {steps}: take any bonus that your board shows",
        len(unknown),
        lane=lane_name(faction, lane),
        steps=tuple(unknown),
    )
    return _prompt(state.but(unknown_bonus=BoardStep(seat, lane, unknown[-1])), line, report)


def _collect(state: State, seat: int, step: tuple[Lane, int], gain: Gain, report: Report) -> State:
    state = state.with_player(seat, collected=(*state.players[seat].collected, step))
    return gains.collect(state, seat, gain, report)


def _prompt(state: State, line: Message, report: Report) -> State:
    report.tell(line)
    return state.but(prompts=(*state.prompts, line))
