"""The next round of a fight: what the player chose, completed with what they would choose."""

from fractions import Fraction
from typing import NamedTuple

from companion.games.traque.combat import describe
from companion.games.traque.odds import chance, grenade_chance
from companion.games.traque.state import Fight, Hero, Means, Weapon
from companion.i18n import Text
from ui.touch.games.traque.base import Aim, Base

_GOOD_ENOUGH = Fraction(2, 3)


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


def plan_round(board: Base, fight: Fight) -> Plan:
    hero, aim, time = board.hero, board.aim, board.state.time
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


def _slot(hero: Hero, fight: Fight, aim: Aim) -> int:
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
