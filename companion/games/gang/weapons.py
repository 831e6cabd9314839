"""What is counted until the turn ends: Stens, Implantations and powers. And the roulette."""

from companion.engine.cues import Cue
from companion.engine.rules import Report, with_item
from companion.games.gang.actions import Burst, DrawSten, Implant, Roulette, UsePower
from companion.games.gang.state import STEN_BULLETS, State, Sten
from companion.i18n import Refusal, say, say_n

MOST_STENS = 25  # Every Super Embrouille card, and Pierrot's own.
_SHELTERED = {
    "hotels": say("Implantation: {who}’s men in hotels are safe"),
    "cafes": say("Implantation: {who}’s men in cafés are safe"),
}


def draw_sten(state: State, action: DrawSten, seat: int, report: Report) -> State:
    report.tell(say("{who} draws a Sten", who=seat))
    return _arm(state, seat)


def burst(state: State, action: Burst, seat: int, report: Report) -> State:
    if not 0 <= action.sten < len(state.stens):
        raise Refusal(say("No such Sten is in play."))
    sten = state.stens[action.sten]
    left = sten.bullets - action.bullets
    if left < 0:
        reason = say_n(
            "This Sten has {n} bullet left.", "This Sten has {n} bullets left.", sten.bullets
        )
        raise Refusal(reason)
    line = say_n(
        "{who} fires {n} bullet, leaving {left}",
        "{who} fires {n} bullets, leaving {left}",
        action.bullets,
        who=sten.seat,
        left=left,
    )
    report.tell(line, Cue.HIT)
    stens = with_item(state.stens, action.sten, sten.but(bullets=left))
    return state.but(stens=tuple(each for each in stens if each.bullets))


def spray(state: State, seat: int, guns: int, bullets: int) -> State:
    """Count an order's bullets: from the gang's Stens in play if they suffice, else new."""
    own = sorted((sten for sten in state.stens if sten.seat == seat), key=lambda s: -s.bullets)
    used = min(guns, len(own))
    while sum(sten.bullets for sten in own[:used]) + (guns - used) * STEN_BULLETS < bullets:
        used -= 1
    firing = [*own[:used], *[Sten(seat)] * (guns - used)]
    after = [sten for sten in state.stens if sten.seat != seat] + own[used:]
    for index, sten in enumerate(firing):
        fired = min(sten.bullets, bullets - (guns - index - 1))
        bullets -= fired
        after += [sten.but(bullets=sten.bullets - fired)] if fired < sten.bullets else []
    return state.but(stens=tuple(after)) if guns else state


def roulette(state: State, action: Roulette, seat: int, report: Report) -> State:
    if not state.options.roulette:
        raise Refusal(say("Russian roulette is not in play."))
    state.check_rival(seat, action.against)
    *clicks, shot = action.dice
    if shot != 1 or 1 in clicks:
        raise Refusal(say("Russian roulette stops at the first 1."))
    loser = action.against if len(clicks) % 2 else seat
    line = say("Russian roulette: {who}’s man dies on roll {n}", who=loser, n=len(action.dice))
    report.tell(line, Cue.HIT)
    report.reveals = True
    if action.in_fight and (fight := state.fight):
        state.check_orders_revealed()
        if not {seat, action.against} <= set(fight.inside):
            raise Refusal(say("Aim at another gang in this fight."))
        state = state.with_fight(fight.without(loser, 1))
    return state.but(chore=say("Put {who}’s man back in the reserve.", who=loser))


def implant(state: State, action: Implant, seat: int, report: Report) -> State:
    shelters = state.gangs[seat].shelters
    if action.shelters in shelters:
        raise Refusal(say("Those men are already safe until the turn ends."))
    report.tell(_SHELTERED[action.shelters].given(who=seat), Cue.SUCCESS)
    return state.with_gang(seat, shelters=(*shelters, action.shelters))


def use_power(state: State, action: UsePower, seat: int, report: Report) -> State:
    if seat not in (state.seat_of("pierrot"), state.seat_of("moko")):
        raise Refusal(say("{who} has no power to use at will.", who=seat))
    if state.gangs[seat].power_used:
        raise Refusal(say("{who} has already used this power this turn.", who=seat))
    state = state.with_gang(seat, power_used=True)
    if seat == state.seat_of("moko"):
        report.tell(say("{who} bars a square", who=seat))
        return state
    report.tell(say("{who} draws the free Sten", who=seat))
    return _arm(state, seat)


def _arm(state: State, seat: int) -> State:
    if len(state.stens) >= MOST_STENS:
        raise Refusal(say("The box does not hold that many Stens."))
    return state.but(stens=(*state.stens, Sten(seat)))
