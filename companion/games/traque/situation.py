"""Where a game of Traqué stands, in words."""

from companion.engine.situation import Level, Situation
from companion.games.traque.score import score
from companion.games.traque.state import EARLIEST_ROOF, LOCATIONS, LOW_TIME, MOST_TIME, Fight, State
from companion.i18n import Message, dotted, say, say_n


def situation(state: State) -> Situation:
    alive = state.won or not state.over
    is_low = state.time <= LOW_TIME
    return Situation(
        dotted(None if state.solo else say("{who} to play", who=state.active), _phase(state)),
        instructions=spoils(state.beaten) if state.beaten else (),
        lights=Level(state.heroes[state.actor].health if alive else 0, state.most_health),
        dial=Level(state.time, MOST_TIME, is_low),
    )


def summary(state: State) -> Message:
    if state.over:
        return ending(state)
    return say(
        "Health {health} · Time {time} · Location {drawn} of {all}",
        health=tuple(hero.health for hero in state.heroes),
        time=state.time,
        drawn=state.location,
        all=LOCATIONS,
    )


def ending(state: State) -> Message:
    """How a finished game ended."""
    if state.won:
        return say_n("Lars is down: {n} point", "Lars is down: {n} points", score(state))
    if state.fallen is not None:
        return say("{who} has no Health left", who=state.fallen)
    return say("Time has run out")


def spoils(fight: Fight) -> tuple[Message, Message]:
    if fight.enemy != "card":
        return say("No loot."), say("This terrorist had no card.")
    loot = say_n(
        "Loot: draw {n} card, or the number that the Terrorist card shows.",
        "Loot: draw {n} cards, or the number that the Terrorist card shows.",
        len(fight.targets),
    )
    return loot, say("Keep one Item, Weapon or Hostage. The rest go to the middle of the deck.")


def _phase(state: State) -> Message:
    if state.waiting:
        return say("Change the roll, or keep it")
    if state.at_the_top:
        return say("On the Roof")
    if state.fight:
        return say("Fight")
    if state.beaten:
        return say("Fight won")
    if state.location >= EARLIEST_ROOF - 2:
        return say("The Roof is card 13, 14 or 15")
    return say("Draw a card, or hide")
