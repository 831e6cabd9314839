"""Tokens, hostages, healing and weapons: what a player gains, uses and gives."""

from companion.engine.rules import Report, check_name
from companion.games.traque.actions import Arm, FindAmmo, Gain, Give, Heal, Recover, Reload, Use
from companion.games.traque.state import MOST_RELOADS, MOST_WEAPONS, Hero, State, Weapon
from companion.games.traque.tracks import POCKETS
from companion.i18n import Message, Refusal, say, say_n

_POCKET = {
    "key": "keys",
    "recover": "recovers",
    "grenade": "grenades",
    "hostage": "hostages",
    "used-hostage": "used_hostages",
}
_NAME = {
    "key": say("a Key token"),
    "recover": say("a Recover token"),
    "grenade": say("a grenade"),
    "hostage": say("a hostage"),
    "used-hostage": say("a face-down hostage"),
    "item": say("a card"),
}


def recover(state: State, action: Recover, seat: int, report: Report) -> State:
    report.tell(say("{who} recovers: +1 token, −1 Time", who=seat))
    return _add(state, seat, "recover", 1).a_moment_later()


def gain(state: State, action: Gain, seat: int, report: Report) -> State:
    if action.item == "hostage":
        report.tell(say("{who} saves a hostage", who=seat))
    else:
        report.tell(say("{who} gains {item}", who=seat, item=_NAME[action.item]))
    return _add(state, seat, action.item, 1)


def use(state: State, action: Use, seat: int, report: Report) -> State:
    state = _add(state, seat, action.item, -1)
    if action.item == "hostage":
        report.tell(say("{who} uses a hostage, now face down", who=seat))
        return _add(state, seat, "used-hostage", 1)
    report.tell(say("{who} spends {item}", who=seat, item=_NAME[action.item]))
    return state


def heal(state: State, action: Heal, seat: int, report: Report) -> State:
    hero = state.heroes[seat]
    gained = min(action.by, state.most_health - hero.health)
    if not gained:
        raise Refusal(say("Health is already at its maximum of {most}.", most=state.most_health))
    report.tell(say("{who} heals: +{n} Health", who=seat, n=gained))
    return state.with_hero(seat, hero.but(health=hero.health + gained))


def arm(state: State, action: Arm, seat: int, report: Report) -> State:
    check_name(action.name)
    weapon = Weapon(action.name, action.sides, action.dice, action.dice, action.reloads)
    report.tell(say("{who} takes a weapon: {weapon}", who=seat, weapon=weapon.label))
    return _carry(state, seat, weapon)


def find_ammo(state: State, action: FindAmmo, seat: int, report: Report) -> State:
    hero = state.heroes[seat]
    weapon = weapon_of(hero, action.weapon)
    if weapon.reloads + action.tokens > MOST_RELOADS:
        raise Refusal(_too_many(say("Ammo for {weapon}", weapon=weapon.label), MOST_RELOADS))
    line = say_n(
        "{who} finds {n} Ammo token ({weapon})",
        "{who} finds {n} Ammo tokens ({weapon})",
        action.tokens,
        who=seat,
        weapon=weapon.label,
    )
    report.tell(line)
    stocked = weapon.but(reloads=weapon.reloads + action.tokens)
    return state.with_hero(seat, hero.with_weapon(action.weapon, stocked))


def reload(state: State, action: Reload, seat: int, report: Report) -> State:
    hero = state.heroes[seat]
    weapon = weapon_of(hero, action.weapon)
    if weapon.loaded == weapon.capacity:
        raise Refusal(say("{weapon}: already fully loaded.", weapon=weapon.label))
    if not weapon.reloads:
        raise Refusal(say("{weapon}: no Ammo token is left.", weapon=weapon.label))
    report.tell(say("{who} reloads ({weapon}): −1 Time", who=seat, weapon=weapon.label))
    full = weapon.but(loaded=weapon.capacity, reloads=weapon.reloads - 1)
    hero = hero.but(bare_handed=hero.bare_handed and not weapon.is_pistol)
    return state.with_hero(seat, hero.with_weapon(action.weapon, full)).a_moment_later()


def give(state: State, action: Give, seat: int, report: Report) -> State:
    if state.solo:
        raise Refusal(say("There is no partner in a solo game."))
    partner = state.partner_of(seat)
    card: str | Message
    if action.card == "weapon":
        weapon = weapon_of(state.heroes[seat], action.weapon)
        state = state.with_hero(seat, state.heroes[seat].with_weapon(action.weapon, None))
        state = _carry(state, partner, weapon)
        card = say("a weapon ({weapon})", weapon=weapon.label)
    else:
        card = _NAME[action.card]
        if action.card in _POCKET:
            state = _add(_add(state, seat, action.card, -1), partner, action.card, 1)
    report.tell(say("{who} gives {card} to {whom}: −1 Time", who=seat, card=card, whom=partner))
    return state.a_moment_later()


def weapon_of(hero: Hero, index: int) -> Weapon:
    if not 0 <= index < len(hero.weapons):
        raise Refusal(say("There is no such weapon in this inventory."))
    return hero.weapons[index]


def _carry(state: State, seat: int, weapon: Weapon) -> State:
    hero = state.heroes[seat]
    if len(hero.weapons) == MOST_WEAPONS:
        raise Refusal(_too_many(say("Weapons"), MOST_WEAPONS))
    return state.with_hero(seat, hero.but(weapons=(*hero.weapons, weapon)))


def _add(state: State, seat: int, item: str, change: int) -> State:
    hero, pocket = state.heroes[seat], _POCKET[item]
    label, most = POCKETS[pocket]
    count = getattr(hero, pocket) + change
    if count < 0:
        raise Refusal(say("{what}: {who} has none.", what=label, who=seat))
    if count > most:
        raise Refusal(_too_many(label, most))
    return state.with_hero(seat, hero.but(**{pocket: count}))


def _too_many(what: Message, most: int) -> Message:
    return say("{what}: no more than {most} can be counted.", what=what, most=most)
