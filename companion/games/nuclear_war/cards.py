"""The cards that need no spinner: population, propaganda, secrets, and what lies face up."""

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.files import one_of
from companion.games.nuclear_war import turns
from companion.games.nuclear_war.actions import (
    Census,
    Deal,
    Deter,
    PlayEffect,
    PlaySecret,
    Propaganda,
    ShowCarrier,
)
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.secrets import AIMED, COUNTED, SECRETS, Secret
from companion.games.nuclear_war.state import Deterrent, Payment, State
from companion.i18n import Message, Refusal, say


def census(state: State, action: Census, seat: int, report: Report) -> State:
    if state.begun or state.options.hidden or state.powers[seat].out:
        raise Refusal(say("Populations are counted before the game, unless they are hidden."))
    if state.options.private:
        report.tell(say("{who}’s population is counted", who=seat))
    else:
        report.tell(say("{who} has {n} M", who=seat, n=action.millions))
    return state.with_power(seat, population=action.millions)


def deal(state: State, action: Deal, seat: int, report: Report) -> State:
    if len(action.totals) != len(state.powers):
        raise Refusal(say("Give one population for each player, or none if totals are hidden."))
    report.tell(say("The population is dealt"))
    report.reveals = True
    for each, total in enumerate(action.totals):
        state = census(state, Census(total), each, report)
    return state


def propaganda(state: State, action: Propaganda, seat: int, report: Report) -> State:
    target = state.check_enemy(seat, action.target)
    payment = _payment(state, say("Propaganda"), target, seat, action.millions)
    if state.war:
        report.tell(say("{who}’s propaganda is void in wartime", who=seat), Cue.FAILURE)
    else:
        line = say("Propaganda: {who} takes {n} M from {whom}", n=payment.millions)
        if payment.is_untold:
            line = say("Propaganda: {who} takes all that {whom} has left")
        report.tell(line.given(who=seat, whom=target), Cue.MONEY)
    state = turns.end_turn(turns.act_as(state, seat, report)).with_power(
        seat, bomber=0, face_up=None
    )
    return state if state.war else _pay(state, payment, report, retaliates=False)


def play_secret(state: State, action: PlaySecret, seat: int, report: Report) -> State:
    return _draw(state, SECRETS[one_of(action.card, SECRETS)], action, seat, report)


def play_effect(state: State, action: PlayEffect, seat: int, report: Report) -> State:
    if action.effect in COUNTED and not action.millions:
        raise Refusal(say("Say how many millions."))
    secret = Secret(say("Secret"), action.effect, action.millions)
    return _draw(state, secret, action, seat, report)


def show_carrier(state: State, action: ShowCarrier, seat: int, report: Report) -> State:
    report.tell(
        say("{who} turns up a carrier: {carrier}", who=seat, carrier=CARRIERS[action.carrier].name)
    )
    state = turns.act_as(state, seat, report).with_power(seat, face_up=action.carrier, bomber=0)
    return turns.end_turn(state)


def deter(state: State, action: Deter, seat: int, report: Report) -> State:
    if action.cards:
        report.tell(
            say("{who} shows {cards}", who=seat, cards=", ".join(map(card_name, action.cards)))
        )
    else:
        report.tell(say("{who} shows no deterrent", who=seat))
    return state.with_power(seat, deterrents=action.cards)


def card_name(card: Deterrent) -> str:
    names: dict[str, str] = {carrier: model.name for carrier, model in CARRIERS.items()}
    return names.get(card) or (f"{card} Mt" if card.isdigit() else f"Anti-{card.upper()}")


def _draw(
    state: State, secret: Secret, action: PlaySecret | PlayEffect, seat: int, report: Report
) -> State:
    """The turn comes round first, or it would later use up a turn that this card has just taken."""
    on_the_way = Report()
    if action.own_turn and state.begun:
        state = turns.act_as(state, seat, on_the_way)
    state = _resolve(state, secret, seat, action.target, report)
    report.log += on_the_way.log
    return state


def _resolve(state: State, secret: Secret, seat: int, target: int | None, report: Report) -> State:
    """A secret is played as it is drawn, so the turn goes on."""
    if secret.is_void(at_war=state.war):
        report.tell(say("{card}: void in wartime", card=secret.title), Cue.FAILURE)
        return state
    other = state.check_enemy(seat, target) if secret.effect in AIMED else seat
    loser, gainer = {"gain": (None, seat), "give": (seat, other), "take": (other, seat)}.get(
        secret.effect, (other, None)
    )
    if secret.effect not in COUNTED:
        report.tell(say("{card}: {who} loses a turn", card=secret.title, who=other), Cue.FAILURE)
        return state.with_power(other, lost_turns=state.powers[other].lost_turns + 1)
    if loser is None:
        report.tell(
            say("{card}: {who} gains {n} M", card=secret.title, who=seat, n=secret.millions),
            Cue.MONEY,
        )
        return _pay(state, Payment(secret.title, None, seat, secret.millions), report)
    payment = _payment(state, secret.title, loser, gainer, secret.millions)
    line = _loss(payment).given(card=secret.title, who=loser)
    report.tell(line, Cue.HIT if gainer is None else Cue.MONEY)
    return _pay(state, payment, report)


def _loss(payment: Payment) -> Message:
    if payment.payee is None:
        if payment.is_untold:
            return say("{card}: {who} loses everything")
        return say("{card}: {who} loses {n} M", n=payment.millions)
    if payment.is_untold:
        return say("{card}: {who} loses everything to {whom}", whom=payment.payee)
    return say("{card}: {who} loses {n} M to {whom}", whom=payment.payee, n=payment.millions)


def _payment(state: State, card: Message, payer: int, payee: int | None, millions: int) -> Payment:
    """Nobody pays more than they have."""
    held = state.powers[payer].population
    if held is None or held > millions:
        return Payment(card, payer, payee, millions)
    return Payment(card, payer, payee, held, is_untold=state.options.private)


def _pay(state: State, payment: Payment, report: Report, *, retaliates: bool = True) -> State:
    for seat, by in ((payment.payee, payment.millions), (payment.payer, -payment.millions)):
        if seat is not None:
            state = turns.change_population(state, seat, by, report, retaliates=retaliates)
    return state.but(payment=payment)
