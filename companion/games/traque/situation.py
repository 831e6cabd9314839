"""Where a game of Traqué stands, in words."""

from companion.engine.situation import Level, Situation
from companion.games.traque import cardboard, combat, dice, rolls
from companion.games.traque.score import score
from companion.games.traque.state import EARLIEST_ROOF, LOCATIONS, LOW_TIME, MOST_TIME, Fight, State
from companion.i18n import Message, Text, dotted, say, say_n


def situation(state: State) -> Situation:
    who = say("{who} to play", who=state.active) if state.names_who_acts else None
    return Situation(
        dotted(who, _phase(state)),
        headline=_last_roll(state),
        instructions=cardboard.instructions(state),
        reminders=tuple(filter(None, [last_chance(state, state.fight)])),
        lesson=_lesson(state),
        lights=Level(_health_shown(state), state.most_health),
        dial=Level(state.time, MOST_TIME, state.time <= LOW_TIME),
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


def last_chance(state: State, fight: Fight | None) -> Message | None:
    """What hangs on this roll, when it is the whole game."""
    if state.won and state.time == 0:
        return say("Ruling: the roll that spends the last Time still counts.")
    if state.waiting:
        fatal = rolls.is_fatal(state, state.waiting)
        return say("Keeping this roll loses the game.") if fatal else None
    if fight is None or state.time != 1:
        return None
    if fight.enemy == "lars":
        return say("Ruling: kill Lars with the last Time, and you win.")
    return say("A round would spend the last Time, and lose.")


def upshot(state: State) -> Message | None:
    """What the last roll has done, once it is settled."""
    if state.beaten:
        return say("Fight won")
    if state.roll is None or state.roll.cost is None:
        return None
    return say("−1 Health") if state.roll.cost == "health" else say("−1 hostage")


def _health_shown(state: State) -> int:
    """While nobody in particular acts, it is the weaker partner's: if one falls, both lose."""
    if state.over and not state.won:
        return 0
    return state.hero.health if state.names_who_acts else min(h.health for h in state.heroes)


def _phase(state: State) -> Text:
    if state.waiting:
        return say("Change the roll, or keep it")
    if fight := state.fight:
        enemy = say("Lars") if fight.enemy == "lars" else say("Fight")
        wound = combat.at_stake(state) == "health"
        stake = say("Risk: 1 Health") if wound else say("Risk: a hostage")
        return dotted(say("{enemy} · round {n}", enemy=enemy, n=fight.round), stake)
    if state.at_the_top:
        return say("On the Roof")
    if beaten := state.beaten:
        may_be_shared = not state.solo and beaten.enemy == "card" and beaten.round > 1
        return say("Loot for whoever drew the card") if may_be_shared else say("Fight won")
    if state.location >= EARLIEST_ROOF - 2:
        return say("The Roof is card 13, 14 or 15")
    return say("Draw a card, or hide") if state.solo else say("One draw a turn")


def _last_roll(state: State) -> Text:
    if (roll := state.roll) is None:
        return ""
    name = say("Test") if roll.purpose == "test" else say("Roll")
    faces, verdict = dice.values(roll), rolls.verdict(roll)
    line = say("{name} ({dice}): {verdict}", name=name, dice=faces, verdict=verdict)
    return dotted(line, upshot(state))


def _lesson(state: State) -> Message | None:
    if state.waiting:
        return say(
            "Nothing is settled yet. A Recover token adds 2 to a die, and some cards grant a "
            "reroll. Or keep the dice as they are."
        )
    if state.fight and state.fight.round > 1 and not state.solo:
        return say(
            "A round costs 1 Time, and whoever rolls is wounded if anyone still stands. From "
            "the second round, either of you may fight."
        )
    if state.fight:
        return say(
            "Each terrorist needs one die at or above his number. A round costs 1 Time and its "
            "dice, and a wound if anyone still stands."
        )
    if state.beaten:
        return say(
            "One loot card is free. If you keep a weapon, a grenade or a hostage, add it to the "
            "inventory on the screen."
        )
    if state.location >= EARLIEST_ROOF:
        return say(
            "When you draw the Roof, face Lars. He takes three hits, so reload and heal while "
            "you can."
        )
    if not state.solo:
        return say(
            "In turn, draw one card into your own row, or hide. Tap only when a number changes, "
            "on your own panel."
        )
    return say(
        "Draw cards into a row, and discard some to pay for others. Two terrorist cards, or one "
        "and two Noises, start a fight."
    )
