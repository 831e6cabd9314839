"""What passes between gangs: money, loot on its way home, alliances and betrayals."""

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.gang.actions import (
    Ally,
    Betray,
    BringHome,
    Decline,
    EndAlliance,
    Pay,
    Propose,
    Steal,
)
from companion.games.gang.fight_state import Betrayal
from companion.games.gang.money import money
from companion.games.gang.state import Source, State
from companion.i18n import Message, Refusal, say

BETRAYS = say("{who} betrays {whom}")
PROPOSES = say("{who} offers {whom} an alliance")


def pay(state: State, action: Pay, seat: int, report: Report) -> State:
    state.check_rival(seat, action.to)
    if not action.amount:
        raise Refusal(say("Choose an amount."))
    line = say(
        "{who} pays {amount} to {whom}", who=seat, whom=action.to, amount=money(action.amount)
    )
    report.tell(line, Cue.MONEY)
    return transfer(state, seat, action.to, action.amount)


def bring_home(state: State, action: BringHome, seat: int, report: Report) -> State:
    state, amount = _take_loot(state, seat, action.source, action.amount)
    report.tell(say("{who} brings {amount} home", who=seat, amount=money(amount)), Cue.MONEY)
    return credit(state, seat, amount)


def steal(state: State, action: Steal, seat: int, report: Report) -> State:
    state.check_rival(seat, action.victim)
    state, amount = _take_loot(state, action.victim, action.source, action.amount)
    line = say("{who} robs {whom} of {amount}", who=seat, whom=action.victim, amount=money(amount))
    report.tell(line, Cue.HIT)
    return attack(hold(state, seat, action.source, amount), seat, action.victim, report)


def propose(state: State, action: Propose, seat: int, report: Report) -> State:
    """Two proposals that cross are two signatures."""
    other = action.other
    if other in state.suitors_of(seat):
        return ally(state, Ally(other), seat, report)
    _check_not_allied(state, seat, other)
    if seat in state.suitors_of(other):
        raise Refusal(say("{who} has yet to sign.", who=other))
    report.tell(PROPOSES.given(who=seat, whom=other), Cue.TICK)
    return state.but(proposals=(*state.proposals, (seat, other)))


def decline(state: State, action: Decline, seat: int, report: Report) -> State:
    other = action.other
    if other in state.suitors_of(seat):
        report.tell(say("{who} turns down {whom}’s alliance", who=seat, whom=other))
    elif seat in state.suitors_of(other):
        report.tell(say("{who} withdraws the offer to {whom}", who=seat, whom=other))
    else:
        raise Refusal(say("No alliance is on offer between these gangs."))
    return _without_proposal(state, seat, other)


def ally(state: State, action: Ally, seat: int, report: Report) -> State:
    _check_not_allied(state, seat, action.other)
    state = _without_proposal(state, seat, action.other)
    report.tell(say("{who} and {whom} sign an alliance", who=seat, whom=action.other), Cue.SUCCESS)
    return state.but(alliances=(*state.alliances, (seat, action.other)))


def end_alliance(state: State, action: EndAlliance, seat: int, report: Report) -> State:
    report.tell(say("{who} and {whom} end their alliance", who=seat, whom=action.other))
    return _dissolve(state, seat, action.other)


def betray(state: State, action: Betray, seat: int, report: Report) -> State:
    """In a fight the reprisal waits for its end. Anywhere else it is due at once."""
    state = _dissolve(state, seat, action.victim)
    report.tell(BETRAYS.given(who=seat, whom=action.victim), Cue.FAILURE)
    betrayal = Betrayal(seat, action.victim)
    if not (fight := state.fight):
        return avenge(state, (betrayal,), report)
    return state.with_fight(fight.but(betrayals=(*fight.betrayals, betrayal)))


def attack(state: State, seat: int, victim: int, report: Report) -> State:
    """Attacking an ally is a betrayal."""
    return betray(state, Betray(victim), seat, report) if victim in state.allies_of(seat) else state


def avenge(state: State, betrayals: tuple[Betrayal, ...], report: Report) -> State:
    report.log.extend(map(reprisal, betrayals))
    return state.but(reprisals=(*state.reprisals, *betrayals))


def reprisal(betrayal: Betrayal) -> Message:
    return say(
        "Reprisal: {who} may replace 2 of {whom}’s pawns",
        who=betrayal.victim,
        whom=betrayal.traitor,
    )


def transfer(state: State, payer: int, payee: int, amount: int) -> State:
    return credit(charge(state, payer, amount), payee, amount)


def charge(state: State, seat: int, amount: int) -> State:
    held = state.gangs[seat].thunes
    if held < amount:
        reason = say(
            "{who} has only {held}, and this costs {amount}.",
            who=seat,
            held=money(held),
            amount=money(amount),
        )
        raise Refusal(reason)
    return credit(state, seat, -amount)


def credit(state: State, seat: int, amount: int) -> State:
    return state.with_gang(seat, thunes=state.gangs[seat].thunes + amount)


def hold(state: State, seat: int, source: Source, amount: int) -> State:
    """Give a gang loot that is not home yet."""
    field = f"{source}_loot"
    return state.with_gang(seat, **{field: getattr(state.gangs[seat], field) + amount})


def check_part_of_loot(seat: int, part: int, held: int) -> None:
    if not part:
        raise Refusal(say("Choose an amount."))
    if part > held:
        raise Refusal(say("{who} is carrying only {amount}.", who=seat, amount=money(held)))


def _take_loot(state: State, seat: int, source: Source, part: int | None) -> tuple[State, int]:
    held: int = getattr(state.gangs[seat], f"{source}_loot")
    if not held:
        raise Refusal(say("{who} is carrying no such loot.", who=seat))
    amount = held if part is None else part
    check_part_of_loot(seat, amount, held)
    return hold(state, seat, source, -amount), amount


def _check_not_allied(state: State, seat: int, other: int) -> None:
    state.check_rival(seat, other)
    if other in state.allies_of(seat):
        raise Refusal(say("{who} and {whom} are already allies.", who=seat, whom=other))


def _without_proposal(state: State, seat: int, other: int) -> State:
    return state.but(proposals=tuple(p for p in state.proposals if set(p) != {seat, other}))


def _dissolve(state: State, seat: int, other: int) -> State:
    state.check_rival(seat, other)
    if other not in state.allies_of(seat):
        raise Refusal(say("{who} and {whom} are not allies.", who=seat, whom=other))
    return state.but(alliances=tuple(p for p in state.alliances if set(p) != {seat, other}))
