"""The rest of phase 4: the postal van, and raids on a base."""

from collections.abc import Sequence

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.gang import deals
from companion.games.gang.actions import MoveVan, Raid, RobVan
from companion.games.gang.heists import check_pawns
from companion.games.gang.money import BRIQUE, NOTE, money, pro_rata
from companion.games.gang.state import State
from companion.i18n import Refusal, say

VAN_LOOT_A_PIP = 2 * NOTE


def move_van(state: State, action: MoveVan, seat: int, report: Report) -> State:
    if state.van.squares or state.van.robbed:
        raise Refusal(say("The van has already moved this turn."))
    squares = sum(action.dice)
    report.tell(say("The van rolls {dice}: {n} squares", dice=action.dice, n=squares))
    report.reveals = True
    chore = say("{who} moves the van {n} squares.", who=state.first, n=squares)
    return state.but(van=state.van.but(squares=squares), chore=chore)


def rob_van(state: State, action: RobVan, seat: int, report: Report) -> State:
    if state.van.robbed:
        raise Refusal(say("The van has already been robbed this turn."))
    if seat == state.first:
        raise Refusal(say("{who} drives the van, and may not attack it.", who=seat))
    pips = sum(action.dice) if action.dice else action.total
    if pips is None or action.total not in (None, pips):
        raise Refusal(say("Give the two dice, or their total."))
    loot = pips * VAN_LOOT_A_PIP
    line = say(
        "{who} robs the van: {pips} × {each} = {amount}",
        who=seat,
        pips=pips,
        each=money(VAN_LOOT_A_PIP),
        amount=money(loot),
    )
    report.tell(line, Cue.MONEY)
    report.reveals = action.dice is not None
    chore = say("The loot must be carried home. The van goes back to the car park.")
    return deals.hold(state, seat, "van", loot).but(van=state.van.but(robbed=True), chore=chore)


def raid(state: State, action: Raid, seat: int, report: Report) -> State:
    victim = action.victim
    check_raiders(state, action.pawns)
    if not 0 <= victim < len(state.gangs) or action.pawns[victim]:
        raise Refusal(say("Choose the base of a gang that is not attacking."))
    takings = raid_takings(state, victim, action.pawns)
    report.tell(
        say("{who}’s base is raided: {amount}", who=victim, amount=money(sum(takings))), Cue.HIT
    )
    for raider in state.order_of_play:
        if action.pawns[raider]:
            report.tell(say("{who} takes {amount}", who=raider, amount=money(takings[raider])))
            state = deals.transfer(state, victim, raider, takings[raider])
            state = deals.attack(state, raider, victim, report)
    return state


def check_raiders(state: State, pawns: Sequence[int]) -> None:
    check_pawns(state, pawns, say("A raid takes at least 3 pawns, of any colours."))


def raid_takings(state: State, victim: int, pawns: Sequence[int]) -> tuple[int, ...]:
    """A brique a pawn, or as much of that as the victim has."""
    return pro_rata(
        min(state.gangs[victim].thunes, sum(pawns) * BRIQUE), pawns, state.order_of_play
    )
