"""Phase 3: movement points, recruits, extra time and shared hotels."""

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.gang.actions import CoupDeForce, ExtraTime, Recruit, ShareHotel, Traction, Walk
from companion.games.gang.deals import charge, credit, transfer
from companion.games.gang.money import BRIQUE, NOTE, money
from companion.games.gang.state import State
from companion.i18n import Message, Refusal, say, say_n

RECRUIT_POINTS = 4
TRACTION_POINTS = 6
HOTEL_PRICE = 3 * NOTE


def walk(state: State, action: Walk, seat: int, report: Report) -> State:
    line = say_n("{who} moves {n} square", "{who} moves {n} squares", action.points, who=seat)
    report.tell(line)
    return _spend(state, seat, action.points).with_gang(seat, walked=True)


def traction(state: State, action: Traction, seat: int, report: Report) -> State:
    points = traction_points(action.cards, series=state.options.series)
    line = say_n(
        "{who} plays a Traction: +{points} points",
        "{who} plays {n} Tractions: +{points} points",
        action.cards,
        who=seat,
        points=points,
    )
    report.tell(line)
    return state.with_gang(seat, points=state.gangs[seat].points + points)


def traction_points(cards: int, *, series: bool) -> int:
    return sum(TRACTION_POINTS + series * earlier for earlier in range(cards))


def recruit(state: State, action: Recruit, seat: int, report: Report) -> State:
    if state.gangs[seat].walked:
        raise Refusal(say("Recruiting comes before moving."))
    line = say_n(
        "{who} recruits a man ({price})", "{who} recruits {n} men ({price})", action.men, who=seat
    )
    report.tell(line.given(price=price(action)))
    chore = say_n(
        "Put {n} man from the reserve on your base.",
        "Put {n} men from the reserve on your base.",
        action.men,
    )
    state = state.with_gang(seat, recruited=True).but(chore=chore)
    if action.paying == "points":
        return _spend(state, seat, action.men * RECRUIT_POINTS)
    return charge(state, seat, action.men * BRIQUE)


def coup_de_force(state: State, action: CoupDeForce, seat: int, report: Report) -> State:
    if state.gangs[seat].recruited or state.gangs[seat].walked:
        raise Refusal(say("A Coup de force comes before recruiting and moving."))
    report.tell(say("{who} plays a Coup de force", who=seat))
    return state.but(chore=say("Move 3 pawns from your base to any street square."))


def price(action: Recruit) -> Message:
    if action.paying == "points":
        return say("{n} points", n=action.men * RECRUIT_POINTS)
    return money(action.men * BRIQUE)


def extra_time(state: State, action: ExtraTime, seat: int, report: Report) -> State:
    cost = extra_time_price(state)
    report.tell(say("{who} buys more time for {amount}", who=seat, amount=money(cost)), Cue.MONEY)
    state = charge(state, seat, cost)
    for rival in range(len(state.gangs)):
        if rival != seat:
            state = credit(state, rival, NOTE)
    return state.with_gang(seat, extra_glasses=state.gangs[seat].extra_glasses + 1)


def extra_time_price(state: State) -> int:
    return NOTE * (len(state.gangs) - 1)


def share_hotel(state: State, action: ShareHotel, seat: int, report: Report) -> State:
    state.check_rival(seat, action.holder)
    line = say(
        "{who} shares {whom}’s hotel for {amount}",
        who=seat,
        whom=action.holder,
        amount=money(HOTEL_PRICE),
    )
    report.tell(line, Cue.MONEY)
    return transfer(state, seat, action.holder, HOTEL_PRICE)


def _spend(state: State, seat: int, points: int) -> State:
    left = state.gangs[seat].points
    if points > left:
        reason = say_n(
            "{who} has only {n} point left.", "{who} has only {n} points left.", left, who=seat
        )
        raise Refusal(reason)
    return state.with_gang(seat, points=left - points)
