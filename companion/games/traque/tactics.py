"""The next round of a fight: what the player chose, completed with what they would choose."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from companion.games.traque.actions import ReportRound
from companion.games.traque.combat import describe
from companion.games.traque.dice import values, victims
from companion.games.traque.odds import chance, grenade_chance
from companion.games.traque.state import Fight, Hero, Means, Roll, State, Weapon
from companion.i18n import Text

_GOOD_ENOUGH = Fraction(2, 3)


class Intent(NamedTuple):
    """The next round, as far as it has been chosen. None leaves the choice to the companion."""

    means: Means | None = None
    weapon: int | None = None
    dice: int | None = None
    hits: frozenset[int] = frozenset()
    """With real dice: the places of the targets that were hit."""


class Plan(NamedTuple):
    means: Means
    slot: int
    weapon: Weapon | None
    label: Text
    sides: int
    most: int
    dice: int

    def odds(self, fight: Fight, dice: int, tokens: int = 0) -> Fraction:
        if self.means == "grenade":
            return grenade_chance(fight.standing, tokens)
        return chance(fight.standing, dice, self.sides, tokens)

    def reported(self, fight: Fight, places: frozenset[int]) -> ReportRound:
        """This round with real dice, which hit the targets in these places."""
        hits = tuple(fight.targets[place] for place in sorted(places))
        return ReportRound(hits, self.dice, self.means, self.slot)


def plan_round(state: State, seat: int, fight: Fight, aim: Intent) -> Plan:
    return _plan(state.heroes[seat], state.time, fight, aim)


@lru_cache(maxsize=8)
def _plan(hero: Hero, time: int, fight: Fight, aim: Intent) -> Plan:
    """Kept, because a screen asks for it several times, and fractions are slow to compare."""
    slot = _slot(hero, fight, aim)
    weapon = hero.weapons[slot] if hero.weapons else None
    # Reloading with the last unit of Temps would lose the game.
    usable = weapon is not None and (weapon.loaded or (weapon.reloads and time > 1))
    means = aim.means or ("weapon" if usable else "hands")
    label, sides = describe(hero, means, slot)
    most = weapon.loaded if weapon and means == "weapon" else 1
    counts = range(1, most + 1)
    wanted = min(_GOOD_ENOUGH, chance(fight.standing, most, sides))
    least = min(most, len(fight.standing))
    enough = next(
        (n for n in counts if n >= least and chance(fight.standing, n, sides) >= wanted), 0
    )
    dice = min(most, max(aim.dice or enough, len(aim.hits)))
    return Plan(means, slot, weapon, label, sides, most, dice)


def _slot(hero: Hero, fight: Fight, aim: Intent) -> int:
    """The weapon chosen, unless it ran dry by itself; otherwise the best one that is ready."""
    weapons = hero.weapons
    chosen = aim.weapon
    if chosen is not None and chosen < len(weapons) and (aim.means or weapons[chosen].loaded):
        return chosen

    def readiness(slot: int) -> tuple[Fraction, int, bool]:
        weapon = weapons[slot]
        odds = chance(fight.standing, weapon.loaded, weapon.sides)
        return odds, weapon.loaded, weapon.reloads > 0

    return max(range(len(weapons)), key=readiness, default=0)


def missed_dice(roll: Roll) -> tuple[int, ...]:
    """Those that a reroll should take: all but the best, one for each target hit."""
    best_first = sorted(range(len(roll.faces)), key=lambda die: -values(roll)[die])
    return tuple(best_first[len(victims(roll)) :])
