"""A nuclear attack: the launch, then an interception or the spinner."""

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.nuclear_war import turns
from companion.games.nuclear_war.actions import Attack, Intercept, LetItCome, SetChainReaction, Spin
from companion.games.nuclear_war.arsenal import CARRIERS, Carrier, Warhead
from companion.games.nuclear_war.fallout import Sector
from companion.games.nuclear_war.state import RETALIATION_CARDS, Impact, Power, State, Strike
from companion.i18n import Message, Refusal, say


def launch(state: State, action: Attack, seat: int, report: Report) -> State:
    state.check_enemy(seat, action.target)
    model, power = CARRIERS[action.carrier], state.powers[seat]
    flying = action.carrier == "b70" and power.bomber > 0 and not action.new
    room = room_for(power, action.carrier, action.warhead, new=action.new)
    line = say(
        "{who} targets {whom}: {carrier}, {warhead} Mt",
        who=seat,
        whom=action.target,
        carrier=model.name,
        warhead=action.warhead,
    )
    report.tell(line, Cue.LAUNCH)
    state = (
        _retaliate(state, 1 if flying else 2)
        if state.avengers
        else _declare_war(state, seat, report)
    )
    bomber = room - action.warhead if action.carrier == "b70" else 0
    if state.avengers and action.carrier != "b70":
        bomber = power.bomber  # A retaliation is laid out at once, so its bomber need not wait.
    state = state.with_power(seat, bomber=bomber, face_up=None)
    return state.but(strike=Strike(seat, action.target, action.carrier, action.warhead))


def room_for(power: Power, carrier: Carrier, warhead: Warhead, *, new: bool) -> int:
    """The megatons that this carrier can still take, unless the warhead is too heavy."""
    model = CARRIERS[carrier]
    room = power.bomber if carrier == "b70" and power.bomber and not new else model.megatons
    if warhead > room:
        reason = say("This {carrier} can carry {room} megatons, not {warhead}.", room=room)
        raise Refusal(reason.given(carrier=model.name, warhead=warhead))
    return room


def intercept(state: State, action: Intercept, seat: int, report: Report) -> State:
    strike = _in_the_air(state)
    model = CARRIERS[strike.carrier]
    if action.seat not in (None, strike.target):
        raise Refusal(say("Only the target may intercept."))
    if action.card not in model.stopped_by:
        reason = say(
            "Anti-missile {card} cannot stop this {carrier}.",
            card=action.card.upper(),
            carrier=model.name,
        )
        raise Refusal(reason)
    report.tell(
        say("{who} intercepts the {carrier}", who=strike.target, carrier=model.name), Cue.SUCCESS
    )
    state = _lose_bomber(state, strike).but(strike=None, intercepted=strike)
    return turns.end_turn(state, interceptor=strike.target)


def let_it_come(state: State, action: LetItCome, seat: int, report: Report) -> State:
    """From anyone but the target it changes nothing, so that an attack's target can be amended."""
    strike = _in_the_air(state)
    if strike.unopposed:
        raise Refusal(say("{who} does not intercept.", who=strike.target))
    report.tell(say("{who} does not intercept", who=seat))
    return state.but(strike=strike.but(unopposed=seat == strike.target))


def set_chain_reaction(state: State, action: SetChainReaction, seat: int, report: Report) -> State:
    on, off = say("The chain reaction is in play"), say("The chain reaction is out of play")
    report.tell(on if action.on else off)
    return state.but(options=state.options.but(chain_reaction=action.on))


def ends_the_world(state: State, strike: Strike, sector: Sector) -> bool:
    return sector.event == "stockpile" and strike.warhead == 100 and state.options.chain_reaction


def backfires(state: State, strike: Strike, sector: Sector) -> bool:
    is_exposed = state.options.backfire and strike.carrier != "b70" and not state.avengers
    return sector.event == "misfire" and is_exposed


def spin(state: State, action: Spin, seat: int, report: Report) -> State:
    strike, options = _in_the_air(state), state.options
    sector = options.fallout.sector(action.roll)
    report.reveals = not action.cardboard
    state = turns.end_turn(state.but(strike=None, roll=action.roll))
    if ends_the_world(state, strike, sector):
        report.tell(say("{sector}, hit by 100 megatons", sector=sector.label))
        return _end_the_world(state)
    victim, loss = strike.target, options.fallout.loss(strike.warhead, sector)
    if sector.event == "misfire":
        state = _lose_bomber(state, strike)
    if backfires(state, strike, sector):
        victim, loss = strike.attacker, options.fallout.base(strike.warhead)
    impact = Impact(strike, action.roll, victim, loss)
    _tell(state, impact, report)
    return turns.change_population(state.but(impact=impact), victim, -loss, report)


def explanation(state: State, impact: Impact) -> Message:
    """The arithmetic of a loss."""
    fallout, strike = state.options.fallout, impact.strike
    sector, base = fallout.sector(impact.roll), fallout.base(strike.warhead)
    if impact.victim == strike.attacker:
        return say("the booster explodes on its pad: {base} M", base=base)
    if sector.event == "misfire":
        return (
            say("the bomber runs out of fuel")
            if strike.carrier == "b70"
            else say("the booster explodes")
        )
    if sector.harmless:
        return say("the warhead does not go off")
    line = say("{base} M for {warhead} Mt", base=base, warhead=strike.warhead)
    return (
        say("{what}, {modifier} by the spinner", what=line, modifier=sector.modifier)
        if sector.modifier
        else line
    )


def _tell(state: State, impact: Impact, report: Report) -> None:
    sector, why = state.options.fallout.sector(impact.roll).label, explanation(state, impact)
    if impact.loss:
        line = say("{card}: {who} loses {n} M", card=sector, who=impact.victim, n=impact.loss)
        report.tell(line, Cue.HIT)
        report.tell(why)
    else:
        report.tell(say("{sector}: no casualties ({why})", sector=sector, why=why), Cue.FAILURE)


def _declare_war(state: State, seat: int, report: Report) -> State:
    if not state.war:
        report.tell(say("Everyone is at war"), Cue.WAR)
    return turns.act_as(state, seat, report).but(war=True)


def _retaliate(state: State, cards: int) -> State:
    if state.cards_used + cards > RETALIATION_CARDS:
        raise Refusal(say("A retaliation has only nine cards, and a face-up carrier."))
    return state.but(cards_used=state.cards_used + cards)


def _in_the_air(state: State) -> Strike:
    if state.strike is None:
        raise Refusal(say("No attack has been launched."))
    return state.strike


def _lose_bomber(state: State, strike: Strike) -> State:
    return state.with_power(strike.attacker, bomber=0) if strike.carrier == "b70" else state


def _end_the_world(state: State) -> State:
    nobody = None if state.options.hidden else 0
    powers = tuple(power.but(population=nobody, out=True) for power in state.powers)
    return state.but(powers=powers, world_ended=True)
