"""The five phases of a turn, and whose turn it is in each."""

from companion.engine.actions import Action, DrawFirst, TakeTurn
from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.gang import fights, heists
from companion.games.gang.actions import CallOff, EndPhase, Share, SkipSchemes
from companion.games.gang.state import FOURTH_PHASE, Phase, State, Van
from companion.games.gang.victory import crown, the_boss
from companion.i18n import Refusal, say

_OPENINGS = {
    Phase.SCHEMES: say("Schemes begin"),
    Phase.HEISTS: say("Heists begin"),
    Phase.VAN: say("The van sets off"),
    Phase.RAIDS: say("Base raids begin"),
    Phase.CARDS: say("Cards are chosen"),
}


def advance(state: State, action: Action, seat: int, report: Report) -> State:
    if state.skirmish:
        return fights.finish(state, state.skirmish, seat, report)
    if state.heists and state.heists[0].loot and not state.heists[0].inside:
        return heists.call_off(state, CallOff(), seat, report)
    if state.heists:
        return heists.share(state, Share(), seat, report)
    state = state.but(reprisals=())
    if state.phase is Phase.MOVEMENT:
        state = state.with_gang(seat, moved=True)
    if state.phase is Phase.RAIDS and the_boss(state) is not None:
        return crown(state, report)
    return _enter(state, following(state), report)


def end_phase(state: State, action: EndPhase, seat: int, report: Report) -> State:
    if state.phase in FOURTH_PHASE:
        state = state.but(phase=Phase.RAIDS)
    state = advance(state, action, seat, report)
    if state.phase is not Phase.FIRST_PLAYER:
        return state
    marker = say("Give the first-player marker to {who}.", who=state.first)
    return state.but(phase=Phase.SCHEMES, chore=marker)


def following(state: State) -> Phase:
    """The phase that `next` leads to, once the mover is marked as having moved."""
    if state.phase is Phase.MOVEMENT and next_mover(state) is not None:
        return Phase.MOVEMENT
    phases = list(Phase)
    phase = phases[(phases.index(state.phase) + 1) % len(phases)]
    nobody_in_a_cafe = phase is Phase.SCHEMES and state.round == 1
    if nobody_in_a_cafe or (phase is Phase.VAN and not state.options.van):
        return phases[phases.index(phase) + 1]
    return phase


def next_mover(state: State) -> int | None:
    return next((seat for seat in state.order_of_play if not state.gangs[seat].moved), None)


def draw_first(state: State, action: DrawFirst, seat: int, report: Report) -> State:
    if state.round > 1:
        raise Refusal(say("The first player is drawn only on the first turn."))
    report.tell_first_player(seat)
    return state.but(first=seat, turn=seat, first_chosen=True)


def take_turn(state: State, action: TakeTurn, seat: int, report: Report) -> State:
    if state.phase is Phase.FIRST_PLAYER:
        report.tell(say("{who} takes the first-player marker", who=seat), Cue.TURN)
        return state.but(first=seat, turn=seat, first_chosen=True)
    report.tell(say("{who} to play", who=seat), Cue.TURN)
    return state.but(turn=seat)


def skip_schemes(state: State, action: SkipSchemes, seat: int, report: Report) -> State:
    report.tell(say("Nobody is in a café"))
    return _enter(state, Phase.MOVEMENT, report)


def _enter(state: State, phase: Phase, report: Report) -> State:
    if phase is Phase.FIRST_PLAYER:
        return _next_round(state, report)
    if phase is Phase.MOVEMENT:
        mover = next_mover(state) or 0
        report.tell(say("{who} to move", who=mover), Cue.TURN)
        return state.but(phase=phase, turn=mover)
    report.tell(_OPENINGS[phase], Cue.TURN)
    return state.but(phase=phase, turn=state.first)


def _next_round(state: State, report: Report) -> State:
    # Play goes clockwise, but the marker passes to the right: last turn's last player starts.
    first = state.order_of_play[-1]
    report.tell(say("Turn {n}: {who} is first player", n=state.round + 1, who=first), Cue.TURN)
    return state.but(
        round=state.round + 1,
        phase=Phase.FIRST_PLAYER,
        first=first,
        turn=first,
        gangs=tuple(gang.next_turn() for gang in state.gangs),
        stens=(),
        proposals=(),
        van=Van(on_the_road=not state.van.robbed),
    )
