"""Playing a fight out, in a street, a bank or a base. The cards stay on the table."""

from collections import Counter

from companion.engine.actions import Action
from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.gang import deals, heists, raids, weapons
from companion.games.gang.actions import (
    Dodge,
    EndRound,
    Flee,
    Hit,
    Raid,
    Shoot,
    StartFight,
    UsePower,
)
from companion.games.gang.fight_state import Fight, Order, present
from companion.games.gang.state import FOURTH_PHASE, State
from companion.i18n import Refusal, joined, say, say_n

_NAMED_GANGS = 2


def start(state: State, action: StartFight, seat: int, report: Report) -> State:
    heists.check_by_seat(state, action.pawns)
    fight = Fight(pawns=action.pawns, crew=present(action.pawns), base=action.base)
    if action.base is not None:
        return _storm(state, fight, action.base, report)
    if len(fight.crew) < 2:
        raise Refusal(say("A fight takes two gangs: tap the men of each."))
    report.tell(say("A fight breaks out"), Cue.HIT)
    return state.but(skirmish=fight)


def shoot(state: State, action: Shoot, seat: int, report: Report) -> State:
    """A gang that fires again, once every bullet is settled, opens the next round."""
    fight = _with_men_of(state, seat)
    if action.target not in fight.within_reach_of(seat):
        raise Refusal(say("Aim at another gang in this fight."))
    shots = (action.target,) * action.bullets
    order = Order(seat, stens=1, bullets=shots) if action.sten else Order(seat, colts=shots)
    if len(order.colts) > fight.pawns[seat]:
        raise Refusal(say("Each man holds one weapon at most."))
    if not fight.in_the_air and any(each.seat == seat for each in fight.revealed):
        fight = fight.next_round().but(leaving=fight.leaving)
    report.tell(say("{who}: {what}", who=seat, what=heists.describe(fight, order)), Cue.HIT)
    state = state.with_fight(_standing_firm(fight, seat, order).but(dodger=None))
    if action.target in fight.leaving:
        state = heists.corner(state, action.target, report)
    needs_a_sten = len(order.bullets) > max(state.magazines_of(seat), default=0)
    if needs_a_sten and state.has_a_free_sten(seat):
        state = weapons.use_power(state, UsePower(), seat, report)
    state = weapons.spray(state, seat, order.stens, len(order.bullets))
    return deals.attack(state, seat, action.target, report)


def dodge(state: State, action: Dodge, seat: int, report: Report) -> State:
    fight = _with_men_of(state, seat)
    if not fight.bullets_at(seat):
        raise Refusal(say("No bullet is coming at {who}.", who=seat))
    report.tell(say("{who} dodges a bullet", who=seat))
    return state.with_fight(_standing_firm(fight, seat).settle(seat, 1).but(dodger=seat))


def hit(state: State, action: Hit, seat: int, report: Report) -> State:
    """The shot need not have been reported: a table may count only its dead."""
    before = _with_men_of(state, seat)
    state = _strike(state, seat, action.bullets, report)
    after = _in_the_open(state)
    if after.is_cornered(seat) and not after.bullets_at(seat):
        state = _leave(state, seat, report)
    return _clear_the_dead(state, before)


def end_round(state: State, action: EndRound, seat: int, report: Report) -> State:
    before = _in_the_open(state)
    if not before.revealed:
        raise Refusal(say("Nothing has happened in this round yet."))
    hits = say_n("{n} bullet hits", "{n} bullets hit", before.in_the_air)
    report.tell(hits if before.in_the_air else say("End of round {n}", n=before.round))
    for target in filter(before.bullets_at, before.crew):
        state = _strike(state, target, before.bullets_at(target), report)
    for runner in filter(_in_the_open(state).is_cornered, before.crew):
        state = heists.drive_off(state, runner, report)
    return _clear_the_dead(state.with_fight(_in_the_open(state).next_round()), before)


def flee(state: State, action: Flee, seat: int, report: Report) -> State:
    heists.current(state)
    before = _with_men_of(state, seat)
    report.tell(say("{who} flees", who=seat))
    if bullets := before.bullets_at(seat):
        state = _strike(state, seat, bullets, report)
    return _clear_the_dead(_leave(state, seat, report), before)


def finish(state: State, fight: Fight, seat: int, report: Report) -> State:
    """Of a fight outside a bank. A base with no defender left is robbed."""
    state = state.but(skirmish=None, chore=say("Discard the cards played, but for a loaded Sten."))
    if fight.base is None:
        report.tell(say("The fight is over"))
        if carriers := [each for each in fight.fallen if state.gangs[each].loot]:
            chore = say("Did {who}’s dead man carry loot? Tap that gang.", who=carriers[0])
            state = state.but(chore=chore)
    elif fight.base_has_fallen:
        state = raids.raid(state, Raid(fight.base, fight.raiders), seat, report)
    else:
        report.tell(say("{who}’s base holds", who=fight.base))
    return deals.avenge(state, fight.betrayals, report)


def end(state: State, action: Action, seat: int, report: Report) -> State:
    if not state.skirmish:
        raise Refusal(say("No fight is going on outside a bank."))
    return finish(state, state.skirmish, seat, report)


def _storm(state: State, fight: Fight, base: int, report: Report) -> State:
    if state.phase not in FOURTH_PHASE:
        raise Refusal(say("Base raids come after everyone has moved."))
    if base not in fight.crew:
        raise Refusal(say("Tap the defenders too. With none, just take the money."))
    raids.check_raiders(state, fight.raiders)
    report.tell(say("{who}’s base is attacked", who=base), Cue.HIT)
    state = state.but(skirmish=fight)
    for raider in present(fight.raiders):
        state = deals.attack(state, raider, base, report)
    return state


def _in_the_open(state: State) -> Fight:
    if not (fight := state.fight):
        raise Refusal(say("No fight is going on."))
    state.check_orders_revealed()
    return fight


def _with_men_of(state: State, seat: int) -> Fight:
    fight = _in_the_open(state)
    if seat not in fight.inside:
        raise Refusal(say("{who} has no man in this fight.", who=seat))
    return fight


def _standing_firm(fight: Fight, seat: int, *more: Order) -> Fight:
    """A gang that dodges or fires has given up its flight."""
    orders = (each.but(flees=False) if each.seat == seat else each for each in fight.revealed)
    return fight.but(revealed=(*orders, *more))


def _leave(state: State, seat: int, report: Report) -> State:
    fight = _in_the_open(state)
    if seat in fight.inside:
        state = state.with_fight(fight.but(leaving=(*fight.leaving, seat)))
    return heists.drive_off(state, seat, report)


def _strike(state: State, seat: int, bullets: int, report: Report) -> State:
    before = _in_the_open(state)
    after = before.struck(seat, bullets, state.lives_of(seat))
    dead = before.pawns[seat] - after.pawns[seat]
    line = say_n("{who} loses {n} man", "{who} loses {n} men", dead)
    report.tell((line if dead else say("{who}’s man is wounded")).given(who=seat), Cue.HIT)
    return state.with_fight(after)


def _clear_the_dead(state: State, before: Fight) -> State:
    """Names their gangs, if a line can hold them."""
    dead = Counter(_in_the_open(state).fallen[len(before.fallen) :])
    if not dead:
        return state
    if len(dead) > _NAMED_GANGS:
        chore = say_n("Put {n} man back in the reserve.", "Put {n} men back in the reserve.", 0)
        return state.but(chore=chore.given(n=dead.total()))
    men = (say_n("{n} man of {who}", "{n} men of {who}", n, who=seat) for seat, n in dead.items())
    return state.but(chore=say("To the reserve: {men}.", men=joined(men)))
