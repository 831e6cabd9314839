"""Whose turn it is; and what follows a loss: elimination, final retaliations, peace."""

from companion.engine.actions import Action, Next
from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.nuclear_war.actions import Begin, Fall
from companion.games.nuclear_war.state import State
from companion.i18n import Message, Refusal, say


def begin(state: State, action: Begin, seat: int, report: Report) -> State:
    if state.begun:
        raise Refusal(say("The game has already begun."))
    report.tell(say("The opening secrets are played"))
    return start_turn(state.but(begun=True), 0, report)


def take_turn(state: State, action: Action, seat: int, report: Report) -> State:
    report.tell(say("{who} to play", who=seat), Cue.TURN)
    return act_as(state, seat, report) if state.begun else state.but(turn=seat)


def act_as(state: State, seat: int, report: Report) -> State:
    """Quiet turns go unreported, so whoever lies between has had theirs, or lost it."""
    if state.avengers:
        return state
    if state.begun and seat != state.turn:
        state = _pass_quietly(state, state.turn)
    between = (state.turn + 1) % len(state.powers)
    while state.begun and seat not in (state.turn, between):
        if state.powers[between].lost_turns:
            state = _miss_turn(state, between, report)
        else:
            state = _pass_quietly(state, between)
        between = (between + 1) % len(state.powers)
    return state.but(turn=seat, begun=True)


def _pass_quietly(state: State, seat: int) -> State:
    """No warhead followed the carrier, or there would have been an attack to report."""
    return state.with_power(seat, bomber=0, face_up=None) if state.options.carriers_lapse else state


def finish(state: State, action: Next, seat: int, report: Report) -> State:
    """End a turn or a retaliation, calling off any attack that is in the air."""
    if state.strike:
        report.tell(say("The attack is called off"))
        return end_turn(state.but(strike=None))
    if state.avengers:
        report.tell(say("{who} ends the final retaliation", who=seat))
        return state.but(avengers=state.avengers[1:], cards_used=0)
    report.tell(say("{who} ends the turn", who=seat))
    # The card that was turned up was no warhead, so any carrier is discarded.
    return end_turn(act_as(state, seat, report).with_power(seat, bomber=0, face_up=None))


def end_turn(state: State, interceptor: int | None = None) -> State:
    """During a retaliation, who plays next is only noted."""
    interceptors = state.interceptors if interceptor is None else (*state.interceptors, interceptor)
    state = state.but(interceptors=interceptors)
    return state if state.cards_used else state.but(turn_over=True)


def start_turn(state: State, seat: int, report: Report) -> State:
    """At this seat, or the first after it that is in the game and has not lost its turn."""
    while (power := state.powers[seat]).out or power.lost_turns:
        if not power.out:
            state = _miss_turn(state, seat, report)
        seat = (seat + 1) % len(state.powers)
    report.cues.append(Cue.TURN)
    return state.but(turn=seat)


def _miss_turn(state: State, seat: int, report: Report) -> State:
    report.tell(say("{who} misses a turn", who=seat))
    state = state.but(missed=(*state.missed, seat))
    return state.with_power(seat, lost_turns=state.powers[seat].lost_turns - 1)


def fall(state: State, action: Fall, seat: int, report: Report) -> State:
    if not state.options.hidden:
        if state.options.private:
            raise Refusal(say("Totals are counted: correct the population instead."))
        raise Refusal(say("Totals are public: correct the population instead."))
    if state.powers[seat].out:
        raise Refusal(say("{who} is already out.", who=seat))
    return eliminate(state, seat, report, retaliates=action.by == "force")


def change_population(
    state: State, seat: int, by: int, report: Report, *, retaliates: bool = True
) -> State:
    power = state.powers[seat]
    if power.population is None or power.out:
        return state
    # Whether a private total outlasts a loss is a part of it, which undo must not probe unseen.
    report.reveals |= state.options.private and by < 0
    state = state.with_power(seat, population=max(0, power.population + by))
    if power.population + by > 0:
        return state
    return eliminate(state, seat, report, retaliates=retaliates)


def eliminate(state: State, seat: int, report: Report, *, retaliates: bool) -> State:
    report.tell(say("{who} is eliminated", who=seat), Cue.ELIMINATED)
    state = state.with_power(seat, out=True, lost_turns=0).but(fallen=True)
    return state.but(avengers=(*state.avengers, seat)) if retaliates else state


def settle(state: State, report: Report) -> State:
    """Once nothing is in the air and nobody is left to retaliate: peace, and the next turn."""
    if not state.alive:
        state = state.but(avengers=(), strike=None)
    if state.over:
        report.tell(ending(state))
        return state.but(strike=None)
    if state.avengers or state.strike:
        return state
    if state.fallen and state.war:
        report.tell(say("Peace is restored"), Cue.SUCCESS)
        state = state.but(war=False, peace_restored=True)
    saviours = [seat for seat in state.interceptors if seat in state.alive]
    following = (state.turn + 1) % len(state.powers)
    moves_on = state.turn_over or state.turn not in state.alive
    state = state.but(fallen=False, interceptors=(), turn_over=False)
    return (
        start_turn(state, saviours[-1] if saviours else following, report)
        if saviours or moves_on
        else state
    )


def ending(state: State) -> Message:
    if state.world_ended:
        return say("A chain reaction destroys the world")
    if state.alive:
        return say("{who} is the last power standing", who=state.alive[0])
    return say("Nobody is left")
