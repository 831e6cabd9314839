"""Dice that the companion judges: tests and attacks, then tokens and rerolls.

A roll takes effect at once, unless a token could improve it or it would lose the game. Since the
companion cannot see a reroll card, one that has taken effect may be rerolled until the next action.
"""

from companion.engine.cues import Cue
from companion.engine.rules import Report, check_faces
from companion.games.traque import combat
from companion.games.traque.actions import Accept, Attack, Boost, Reroll, TakeTest
from companion.games.traque.dice import best_boost, boosted, succeeds, values, victims
from companion.games.traque.state import TEST_TARGET, Roll, State
from companion.i18n import Message, Refusal, say, say_n


def take_test(state: State, action: TakeTest, seat: int, report: Report) -> State:
    due = state.test_dice(seat)
    if len(action.dice) != due:
        reason = say_n(
            "At this Health a test is rolled with {n} die.",
            "At this Health a test is rolled with {n} dice.",
            due,
        )
        raise Refusal(reason)
    roll = Roll("test", seat, 6, (TEST_TARGET,), action.dice, (0,) * due)
    return _throw(state, roll, say("Test"), report)


def attack(state: State, action: Attack, seat: int, report: Report) -> State:
    name, sides = combat.describe(state.heroes[seat], action.means, action.weapon)
    state = combat.open_round(state, seat, action.means, action.weapon, len(action.dice))
    targets = combat.current(state).standing
    roll = Roll(action.means, seat, sides, targets, action.dice, (0,) * len(action.dice))
    return _throw(state, roll, name, report)


def reroll(state: State, action: Reroll, seat: int, report: Report) -> State:
    roll = to_reroll(state)
    if len(action.dice) != len(roll.faces) or set(action.dice) == {None}:
        raise Refusal(say("A reroll names every die, and changes at least one."))
    name = say("Round rerolled") if roll.fight else say("Reroll")
    if roll.fight:
        state = state.but(fight=roll.fight, beaten=None)
    if roll.cost:
        hero = state.heroes[roll.seat]
        state = state.with_hero(roll.seat, hero.but(**{roll.cost: getattr(hero, roll.cost) + 1}))
    dice = zip(action.dice, roll.faces, roll.tokens, strict=True)
    faces, tokens = zip(
        *((face, spent) if new is None else (new, 0) for new, face, spent in dice), strict=True
    )
    roll = roll.but(faces=faces, tokens=tokens, waiting=True, fight=None, cost=None)
    return _throw(state, roll, name, report)


def boost(state: State, action: Boost, seat: int, report: Report) -> State:
    roll = _waiting(state)
    hero = state.heroes[roll.seat]
    if len(action.on) > hero.recovers:
        raise Refusal(say("{who} does not have that many Recover tokens.", who=roll.seat))
    if not all(0 <= die < len(roll.faces) for die in action.on):
        raise Refusal(say("This roll has no such die."))
    roll = boosted(roll, action.on)
    report.tell(_line(state, roll, say("Recover")))
    state = state.with_hero(roll.seat, hero.but(recovers=hero.recovers - len(action.on)))
    return _offer(state, roll, report)


def accept(state: State, action: Accept, seat: int, report: Report) -> State:
    roll = _waiting(state)
    report.tell(_line(state, roll, say("Roll kept")))
    return _settle(state, roll, report)


def to_reroll(state: State) -> Roll:
    if state.roll is None:
        raise Refusal(say("There is no roll to change."))
    return state.roll


def check_settled(state: State) -> None:
    if state.waiting:
        raise Refusal(say("Settle the roll first: change it, or keep it."))


def verdict(roll: Roll) -> Message:
    if roll.purpose == "test":
        return say("passed") if succeeds(roll) else say("failed")
    return combat.count_hits(len(victims(roll)))


def is_fatal(state: State, roll: Roll) -> bool:
    if roll.purpose == "test" or succeeds(roll):
        return False
    last_point = combat.at_stake(state) == "health" and state.heroes[roll.seat].health == 1
    return last_point or state.time == 0


def _throw(state: State, roll: Roll, name: str | Message, report: Report) -> State:
    check_faces(roll.faces, roll.sides)
    report.tell(_line(state, roll, name))
    report.reveals = True
    return _offer(state, roll, report)


def _offer(state: State, roll: Roll, report: Report) -> State:
    if best_boost(roll, state.heroes[roll.seat].recovers) or is_fatal(state, roll):
        return state.but(roll=roll)
    return _settle(state, roll, report)


def _settle(state: State, roll: Roll, report: Report) -> State:
    cost = combat.at_stake(state) if state.fight and not succeeds(roll) else None
    state = state.but(roll=roll.but(waiting=False, fight=state.fight, cost=cost))
    if roll.purpose != "test":
        return combat.close_round(state, victims(roll), report)
    report.cues.append(Cue.SUCCESS if succeeds(roll) else Cue.FAILURE)
    return state


def _waiting(state: State) -> Roll:
    if state.waiting is None:
        raise Refusal(say("No roll is waiting."))
    return state.waiting


def _line(state: State, roll: Roll, name: str | Message) -> Message:
    line = say("{name}: {dice} – {verdict}", name=name, dice=values(roll), verdict=verdict(roll))
    return combat.signed(state, roll.seat, line)
