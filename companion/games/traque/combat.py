"""A fight, from its targets to its last round."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.traque.actions import Eliminate, EndFight, ReportRound, StartFight
from companion.games.traque.inventory import weapon_of
from companion.games.traque.state import EARLIEST_ROOF, LARS_HITS, Fight, Hero, Means, Stake, State
from companion.i18n import Message, Refusal, say, say_n

GRENADE_SIDES = 8
HANDS_SIDES = 6


def start(state: State, action: StartFight, seat: int, report: Report) -> State:
    if not action.targets:
        raise Refusal(say("A fight needs at least one target."))
    if action.enemy == "lars":
        if len(action.targets) != LARS_HITS:
            raise Refusal(say("Lars must be hit three times: enter three targets."))
        report.tell(
            say("{who} faces Lars on the Roof: {targets}", who=seat, targets=action.targets)
        )
        state = state.but(location=max(state.location, EARLIEST_ROOF), on_roof=True)
    else:
        line = say_n(
            "{who} fights a terrorist: {targets}",
            "{who} fights {n} terrorists: {targets}",
            len(action.targets),
            who=seat,
            targets=action.targets,
        )
        report.tell(line)
    fight = Fight(action.enemy, action.targets, action.targets, action.takes_hostages, seat)
    return state.but(fight=fight)


def report_round(state: State, action: ReportRound, seat: int, report: Report) -> State:
    check_hits(action.means, len(action.hits), action.count)
    name, _ = describe(state.heroes[seat], action.means, action.weapon)
    state = open_round(state, seat, action.means, action.weapon, action.count)
    line = say_n(
        "{means}, {n} die: {hits}",
        "{means}, {n} dice: {hits}",
        action.count,
        means=name,
        hits=count_hits(len(action.hits)),
    )
    report.tell(signed(state, seat, line))
    return close_round(state, action.hits, report)


def check_hits(means: Means, hits: int, dice: int) -> None:
    if means != "grenade" and hits > dice:
        raise Refusal(say("One die hits one terrorist at most."))


def eliminate(state: State, action: Eliminate, seat: int, report: Report) -> State:
    fight = current(state)
    if not action.targets:
        raise Refusal(say("Choose the terrorists that the card eliminates."))
    report.tell(say("A card eliminates: {targets}", targets=action.targets), Cue.SUCCESS)
    fight = without(fight, action.targets)
    return state.but(fight=fight) if fight.standing else _win(state, fight, report)


def end(state: State, action: EndFight, seat: int, report: Report) -> State:
    current(state)
    report.tell(say("The fight is broken off"))
    return state.but(fight=None, roll=None)


def strength(targets: Sequence[int]) -> tuple[int, int]:
    """An ambush is fought against the stronger card: more terrorists, then higher targets."""
    return len(targets), sum(targets)


def current(state: State) -> Fight:
    if state.fight is None:
        raise Refusal(say("There is no fight going on."))
    return state.fight


def describe(hero: Hero, means: Means, weapon: int) -> tuple[str | Message, int]:
    """What this way of attacking is called, and how many sides its dice have."""
    if means == "grenade":
        return say("Grenade"), GRENADE_SIDES
    if means == "hands":
        return say("Bare hands"), HANDS_SIDES
    return weapon_of(hero, weapon).label, weapon_of(hero, weapon).sides


def open_round(state: State, seat: int, means: Means, weapon: int, dice: int) -> State:
    """Pay for a round: one unit of Temps, and the dice or the grenade."""
    fight, hero = current(state), state.heroes[seat]
    if fight.round == 1 and seat != fight.fighter:
        raise Refusal(say("{who} must fight the first round.", who=fight.fighter))
    if means == "weapon":
        hero = _fire(hero, weapon, dice)
    elif dice != 1:
        raise Refusal(say("A grenade or bare hands roll one die."))
    elif means == "grenade":
        # Counting grenades is optional, so one that was never reported may still be thrown.
        hero = hero.but(grenades=max(0, hero.grenades - 1))
    else:
        # Mains nues is the back of the pistol's card: only a reload turns it over again.
        weapons = tuple(w.but(loaded=0) if w.is_pistol else w for w in hero.weapons)
        hero = hero.but(weapons=weapons, bare_handed=any(w.is_pistol for w in weapons))
    return state.with_hero(seat, hero).but(fight=fight.but(fighter=seat)).a_moment_later()


def close_round(state: State, hits: Sequence[int], report: Report) -> State:
    fight = without(current(state), hits)
    if not fight.standing:
        report.cues.append(Cue.SUCCESS)
        return _win(state, fight, report)
    seat, lost = fight.fighter, at_stake(state)
    if lost == "health":
        report.tell(say("{who} is wounded: −1 Health", who=seat), Cue.HIT)
    else:
        report.tell(say("{who} loses a hostage", who=seat), Cue.HIT)
    hero = state.heroes[seat]
    hero = hero.but(**{lost: getattr(hero, lost) - 1})
    return state.with_hero(seat, hero).but(fight=fight.but(round=fight.round + 1))


def at_stake(state: State) -> Stake:
    """What the fighter loses if anyone is left standing."""
    fight = current(state)
    hero = state.heroes[fight.fighter]
    if fight.takes_hostages and hero.hostages:
        return "hostages"
    if fight.takes_hostages and hero.used_hostages:
        return "used_hostages"
    return "health"


def count_hits(hits: int) -> Message:
    return say_n("{n} hit", "{n} hits", hits) if hits else say("missed")


def signed(state: State, seat: int, line: Message) -> Message:
    """With two players, a line says whose it is."""
    return line if state.solo else say("{who} · {what}", who=seat, what=line)


def _fire(hero: Hero, index: int, dice: int) -> Hero:
    weapon = weapon_of(hero, index)
    if not weapon.loaded:
        raise Refusal(say("{weapon}: empty. Reload, or fight bare-handed.", weapon=weapon.label))
    if not 1 <= dice <= weapon.loaded:
        reason = say_n(
            "{weapon}: only {n} die is loaded.",
            "{weapon}: roll 1 to {n} dice, as many as are loaded.",
            weapon.loaded,
            weapon=weapon.label,
        )
        raise Refusal(reason)
    return hero.with_weapon(index, weapon.but(loaded=weapon.loaded - dice))


def standing_places(fight: Fight) -> list[int]:
    """Which of the fight's targets, from the left, are still up."""
    down = Counter(fight.targets) - Counter(fight.standing)
    places = []
    for place, value in enumerate(fight.targets):
        if down[value]:
            down[value] -= 1
        else:
            places.append(place)
    return places


def without(fight: Fight, hits: Sequence[int]) -> Fight:
    standing = list(fight.standing)
    for target in hits:
        if target not in standing:
            raise Refusal(say("No terrorist with target {target} is standing.", target=target))
        standing.remove(target)
    return fight.but(standing=tuple(standing))


def _win(state: State, fight: Fight, report: Report) -> State:
    if fight.enemy == "card":
        cards = len(fight.targets)
        report.tell(say_n("Fight won: {n} loot card", "Fight won: {n} loot cards", cards))
    elif fight.enemy == "no-card":
        report.tell(say("Fight won, with no loot"))
    return state.but(fight=None, beaten=fight, won=fight.enemy == "lars")
