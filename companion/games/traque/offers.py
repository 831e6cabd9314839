"""What a player of Traqué can do."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from companion.engine.actions import Action, TakeTurn
from companion.engine.offers import Answer, Choice, Menu, Offer, OneOf, Several, YesNo
from companion.games.traque import actions
from companion.games.traque.chance import RollAgain, RollAttack, RollTest
from companion.games.traque.dice import best_boost, boosted, succeeds
from companion.games.traque.odds import percent
from companion.games.traque.rolls import verdict
from companion.games.traque.state import (
    EARLIEST_ROOF,
    HIGHEST_TARGET,
    LARS_HITS,
    MOST_DICE,
    MOST_TARGETS,
    Enemy,
    Fight,
    Roll,
    Sides,
    State,
    Weapon,
)
from companion.games.traque.tactics import Intent, Plan, missed_dice, plan_round
from companion.i18n import Text, dotted, say, say_n

RECOVERS = Menu(
    say("Recover"),
    (
        Offer(say("Activate a card"), actions.Recover(), say("+1 token, −1 Time")),
        Offer(say("Spend a token"), actions.Use("recover"), say("+2 on a real die")),
    ),
)
KEYS = Menu(
    say("Keys"),
    (
        Offer(say("Gain a token"), actions.Gain("key")),
        Offer(say("Spend a token"), actions.Use("key"), say("pays one Key symbol")),
    ),
)
RESCUES = Menu(
    say("Hostages"),
    (
        Offer(say("Save a hostage"), actions.Gain("hostage"), say("3 points face up")),
        Offer(say("Use a hostage"), actions.Use("hostage"), say("1 point face down")),
    ),
)
GRENADES = Menu(
    say("Grenades"),
    (Offer(say("Take a grenade"), actions.Gain("grenade"), say("thrown from the fight screen")),),
)
KEEP_ROLL = Offer(say("Keep this roll"), actions.Accept())
USUAL_TARGETS = range(3, 7)


def offers(state: State, seat: int) -> Iterator[Choice]:
    if roll := state.waiting:
        yield replace(KEEP_ROLL, is_primary=True)
        yield from filter(None, [boost(state, roll)])
    elif state.fight:
        yield from _rounds(state, seat, state.fight)
    else:
        yield from _exploring(state)
        yield from (upkeep(each, slot) for slot, each in enumerate(state.heroes[seat].weapons))
        yield _armoury()
    if state.roll and not succeeds(state.roll):
        yield Offer(say("Reroll"), RollAgain(missed_dice(state.roll)), say("by a card"))
    if seat == state.active and state.names_who_acts:
        yield hand_over(state)
    elif state.fight and state.fight.round > 1 and seat != state.active:
        yield Offer(say("Take over"), TakeTurn(seat=seat))
    yield from (
        recovering(state, seat),
        KEYS,
        RESCUES,
        GRENADES,
        healing(state),
        giving(state, seat),
    )


def hide(state: State) -> Offer:
    label = say("Hide, and lose") if state.time == 1 else say("Hide (−1 Time)")
    return Offer(label, actions.Hide())


def hand_over(state: State) -> Offer:
    label = say("Swap fighters") if state.fight else say("End turn")
    return Offer(label, TakeTurn(seat=state.partner_of(state.active)))


def next_round(state: State, plan: Plan) -> Offer:
    if not plan.most:
        label = say("Reload, and lose") if state.time == 1 else say("Reload (−1 Time)")
        return Offer(label, actions.Reload(plan.slot))
    verbs = {
        "weapon": say_n("Fire {n} die", "Fire {n} dice", plan.dice),
        "grenade": say("Throw the grenade"),
        "hands": say("Strike"),
    }
    return Offer(verbs[plan.means], RollAttack(plan.dice, plan.means, plan.slot))


def boost(state: State, roll: Roll) -> Offer | None:
    on = best_boost(roll, state.heroes[roll.seat].recovers)
    label = say_n("Spend {n} token", "Spend {n} tokens", len(on))
    note = say("for {hits}", hits=verdict(boosted(roll, on)))
    if roll.purpose == "test":
        note = say("to pass")
    return Offer(label, actions.Boost(on), note) if on else None


def recovering(state: State, seat: int) -> Menu:
    """While a roll waits, a token goes on that roll, and not on a real die."""
    roll = state.waiting
    spend = boost(state, roll) if roll and roll.seat == seat else None
    return replace(RECOVERS, choices=(spend,)) if spend else RECOVERS


def upkeep(weapon: Weapon, slot: int) -> Menu:
    reload = Offer(say("Reload"), actions.Reload(slot), say("−1 Time"))
    return Menu(
        weapon.label, (reload, Offer(say("Ammo found"), actions.FindAmmo(slot), say("+1 reload")))
    )


def healing(state: State) -> Menu:
    amounts = range(1, state.most_health)
    return Menu(say("Heal"), tuple(Offer(f"+{n}", actions.Heal(n), say("Health")) for n in amounts))


def giving(state: State, seat: int) -> Menu:
    hero, give = state.heroes[seat], actions.Give
    held: list[tuple[int, Text, Action]] = [
        (1, say("An item"), give("item")),
        (hero.grenades, say("A grenade"), give("grenade")),
        (hero.hostages, say("A hostage, face up"), give("hostage")),
        (hero.used_hostages, say("A hostage, face down"), give("used-hostage")),
        *((1, weapon.label, give("weapon", slot)) for slot, weapon in enumerate(hero.weapons)),
    ]
    cards = tuple(Offer(label, action) for count, label, action in held if count)
    question = say("Give to {who}: −1 Time", who=state.partner_of(seat))
    return Menu(say("Give"), cards, question=question)


def _exploring(state: State) -> Iterator[Choice]:
    yield replace(hide(state), is_primary=True)
    yield Offer(say("Test"), RollTest())
    draws = Offer("+1", actions.Advance(1)), Offer("+2", actions.Advance(2))
    yield Menu(say("Locations"), draws, is_open=True)
    fights = [_fight(f"{first}+", "card", (first,)) for first in USUAL_TARGETS]
    yield Menu(say("Fight"), (*fights, _fight(say("Other…"), "card")), is_open=True)
    if state.location >= EARLIEST_ROOF or state.on_roof:
        yield _fight(say("Face Lars"), "lars")


def _fight(label: Text, enemy: Enemy, first: tuple[int, ...] = ()) -> Offer:
    values: dict[int, Text] = {value: f"{value}+" for value in range(1, HIGHEST_TARGET + 1)}
    start = Offer(label, actions.StartFight(first, enemy), confirm=say("Fight"))
    if enemy == "lars":
        return replace(
            start, blanks=(Several("targets", say("Targets"), values, LARS_HITS, LARS_HITS),)
        )
    targets = Several("targets", say("Targets"), values, 1, MOST_TARGETS)
    return replace(start, blanks=(targets, YesNo("takes_hostages", say("Attacks hostages first"))))


def _armoury() -> Menu:
    reloads = OneOf("reloads", say("Reloads"), tuple(Answer(n, str(n)) for n in range(MOST_DICE)))

    def weapon(dice: int, sides: Sides) -> Offer:
        name = f"{dice}d{sides}"
        arm = actions.Arm(name, sides, dice, reloads=0)
        return Offer(name, arm, blanks=(reloads,), confirm=say("Take it"))

    counts = range(1, MOST_DICE + 1)
    kinds = (
        Menu(f"d{sides}", tuple(weapon(dice, sides) for dice in counts), is_open=True)
        for sides in get_args(Sides)
    )
    return Menu(say("Take a weapon"), tuple(kinds))


def _rounds(state: State, seat: int, fight: Fight) -> Iterator[Choice]:
    """The round that the companion would choose, and then every other."""
    hero = state.heroes[seat]

    def round_with(aim: Intent) -> Offer:
        plan = plan_round(state, seat, fight, aim)
        return replace(next_round(state, plan), note=percent(plan.odds(fight, plan.dice)))

    def others(*rounds: Offer) -> tuple[Offer, ...]:
        return tuple(each for each in rounds if each.action != chosen.action)

    chosen, means = round_with(Intent()), plan_round(state, seat, fight, Intent()).label
    yield replace(chosen, note=dotted(means, chosen.note), is_primary=True)
    for slot, weapon in enumerate(hero.weapons):
        shots = (round_with(Intent("weapon", slot, dice)) for dice in range(1, weapon.loaded + 1))
        reload = Offer(say("Reload"), actions.Reload(slot), say("−1 Time"))
        yield Menu(weapon.label, others(*shots, reload), weapon.ammunition, is_open=True)
    yield from others(round_with(Intent("hands")))
    if hero.grenades:
        yield from others(round_with(Intent("grenade")))
