"""Where a game of La guerre nucléaire stands, and what to do with the cards."""

from collections.abc import Iterator

from companion.engine.situation import Situation
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.attacks import explanation
from companion.games.nuclear_war.guide import lesson
from companion.games.nuclear_war.state import CARDS_DEALT, Payment, State, Strike
from companion.games.nuclear_war.turns import ending
from companion.i18n import Message, Text, dotted, say, say_n

VOID_PROPAGANDA = say("Propaganda is void in wartime: discard it.")


def situation(state: State) -> Situation:
    return Situation(
        _phase(state),
        _headline(state),
        tuple(_consequences(state)) or (_routine(state),),
        lesson=lesson(state),
        is_urgent=state.war or bool(state.avengers),
    )


def summary(state: State) -> Text:
    if state.over:
        return ending(state)
    return dotted(
        _climate(state),
        say_n("{n} power left", "{n} powers left", len(state.alive)),
        say("{who} to play", who=state.actor),
    )


def payload(strike: Strike) -> Message:
    carrier = CARRIERS[strike.carrier].name
    return say("{carrier}, {warhead} Mt", carrier=carrier, warhead=strike.warhead)


def cards_counted(state: State, cards: int) -> Message:
    return say("{n} of {all} cards", n=cards, all=CARDS_DEALT[len(state.powers)])


def _climate(state: State) -> Message:
    return say("At war") if state.war else say("At peace")


def _phase(state: State) -> Text:
    if state.avengers:
        return say("Final retaliation of {who}", who=state.avengers[0])
    if state.uncounted:
        return say("Population")
    if not state.begun:
        return say("Opening secrets")
    return dotted(_climate(state), say("{who} to play", who=state.actor))


def _headline(state: State) -> Text:
    if state.strike:
        return payload(state.strike)
    if impact := state.impact:
        sector = state.options.fallout.sector(impact.roll)
        return say("{card}: {effect}", card=sector.label, effect=explanation(state, impact))
    if state.payment:
        return state.payment.card
    if state.peace_restored:
        return say("Peace is restored")
    if state.begun and not state.avengers:
        return say("{who} to play", who=state.turn)
    return _phase(state)


def _consequences(state: State) -> Iterator[Message]:
    """Of the last step."""
    if strike := state.strike:
        line = say("{who} does not intercept.") if strike.unopposed else say("{who} may intercept.")
        yield line.given(who=strike.target)
        return
    if (impact := state.impact) and impact.loss:
        yield from _paying(state, Payment(payload(impact.strike), impact.victim, None, impact.loss))
    if payment := state.payment:
        yield from _paying(state, payment)
    if state.intercepted:
        yield say("Discard the anti-missile, and draw a card.")
        if state.avengers:
            yield say("A Secret waits until the retaliation ends.")
        elif state.intercepted.target == state.actor:
            yield say("You play next.")
    if state.peace_restored:
        yield say("Everyone may change their face-down cards.")
    for seat in dict.fromkeys(state.missed):
        yield say("{who} misses a turn.", who=seat)


def _paying(state: State, payment: Payment) -> Iterator[Message]:
    payer, payee, millions = payment.payer, payment.payee, payment.millions
    if payer is None:
        yield say("{who} takes {n} M from the bank.", who=payee or 0, n=millions)
        return
    if payee is not None and payment.is_untold:
        yield say("{who} gives the last cards to {whom}, face down.", who=payer, whom=payee)
    elif payee is not None:
        yield say("{who} gives {n} M to {whom}.", who=payer, whom=payee, n=millions)
    if payer in state.avengers:
        yield say("{who} is wiped out, and may retaliate.", who=payer)
    elif state.powers[payer].out:
        yield say("{who} is wiped out, with no retaliation.", who=payer)
    elif payee is None:
        yield say("{who} returns {n} M to the bank.", who=payer, n=millions)


def _routine(state: State) -> Message:
    if state.uncounted:
        return say("Deal {n} population cards each.", n=CARDS_DEALT[len(state.powers)])
    if state.avengers:
        return say("Show your whole hand, and fire one warhead at a time.")
    if not state.begun:
        return say("Play and replace your Secrets, then lay two cards face down.")
    return say("Draw, lay a card face down, and turn up the oldest.")
