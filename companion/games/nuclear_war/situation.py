"""Where a game of La guerre nucléaire stands, and what to do with the cards."""

from companion.engine.situation import Situation
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.state import CARDS_DEALT, State
from companion.games.nuclear_war.turns import ending
from companion.i18n import Message, Text, dotted, say, say_n


def situation(state: State) -> Situation:
    headline, instruction = _news(state)
    is_urgent = state.war or bool(state.avengers)
    return Situation(_phase(state), headline, (instruction,), is_urgent=is_urgent)


def summary(state: State) -> Text:
    if state.over:
        return ending(state)
    return dotted(
        say("At war") if state.war else say("At peace"),
        say_n("{n} power left", "{n} powers left", len(state.alive)),
        say("{who} to play", who=state.actor),
    )


def _phase(state: State) -> Message:
    if state.avengers:
        return say("Final retaliation of {who}", who=state.avengers[0])
    if state.peace_restored:
        return say("Peace: face-down cards may be changed")
    return say("At war: propaganda is void") if state.war else say("At peace")


def _news(state: State) -> tuple[Message, Message]:
    if strike := state.strike:
        carrier = CARRIERS[strike.carrier].name
        title = say("{carrier}, {warhead} Mt", carrier=carrier, warhead=strike.warhead)
        text = say("{who} may intercept. If not, spin or flick the needle.", who=strike.target)
        return title, text
    if state.avengers:
        return say("Final retaliation"), say(
            "{who} shows all, and fires one warhead at a time. A Secret drawn meanwhile waits.",
            who=state.avengers[0],
        )
    if state.peace_restored:
        return say("Peace is restored"), say(
            "Everyone may replace their two face-down cards, but not one that is face up."
        )
    return _turn(state) if state.begun else _opening(state)


def _opening(state: State) -> tuple[Message, Message]:
    if state.uncounted:
        text = say(
            "Deal {n} population cards each and count them, or let the companion deal.",
            n=CARDS_DEALT[len(state.powers)],
        )
        return say("Population"), text
    return say("Opening secrets"), say(
        "In turn, tap your name and play each Secret, drawing anew. Then lay two cards face down."
    )


def _turn(state: State) -> tuple[Message, Message]:
    text = say("Draw a card, lay a third face down, and turn up the oldest.")
    if state.options.hidden:
        text = say("Pay losses in cards. With none left, tap the skull by your name.")
    return say("{who} to play", who=state.turn), text
