"""Where a game of Traqué stands."""

from typing import Literal, Self, TypeAlias

from companion.engine.rules import Frozen, with_item
from companion.i18n import Message, say, say_n

MOST_TIME = 20
LOW_TIME = 5
LOCATIONS = 15
EARLIEST_ROOF = 13
TEST_TARGET = 5
LARS_HITS = 3

# The rules set no limit to these. Ours lie beyond what the box holds.
MOST_TARGETS = 5
HIGHEST_TARGET = 12
MOST_DICE = 8
MOST_WEAPONS = 12
MOST_TOKENS = 9
MOST_CARDS = 20
MOST_RELOADS = 20

Sides: TypeAlias = Literal[6, 8, 10]
Enemy: TypeAlias = Literal["card", "no-card", "lars"]
Stake: TypeAlias = Literal["health", "hostages", "used_hostages"]
Means: TypeAlias = Literal["weapon", "grenade", "hands"]
Chore: TypeAlias = Literal[
    "clear-row",
    "clear-rows",
    "one-location",
    "two-locations",
    "keep-card",
    "pass-card",
    "turn-hostage",
    "lose-hostage",
    "lose-used-hostage",
    "hostage-back",
    "discard-weapon",
    "discard-grenade",
    "hands-up",
    "pistol-up",
]


class Options(Frozen, frozen=True, omit_defaults=True):
    recover_token: bool = False
    two_test_dice: bool = False
    first_aid_kit: bool = False
    smoke_bomb: bool = False
    low_health: bool = False
    short_time: bool = False
    partner: Literal["pratt", "oneil"] = "pratt"
    follow_turns: bool = True
    """With two players: they report the end of each turn."""


class Weapon(Frozen, frozen=True):
    name: str | None
    """None for the pistol, the only weapon that the rulebook describes."""
    sides: int
    capacity: int
    loaded: int
    reloads: int

    @property
    def is_pistol(self) -> bool:
        return self.name is None

    @property
    def can_reload(self) -> bool:
        return self.reloads > 0 and self.loaded < self.capacity

    @property
    def label(self) -> str | Message:
        return say("Pistol") if self.name is None else self.name

    @property
    def ammunition(self) -> Message:
        reloads = say_n("{n} reload", "{n} reloads", self.reloads)
        if not self.loaded:
            return say("empty · {reloads}", reloads=reloads)
        return say(
            "{dice} d{sides} · {reloads}", dice=self.loaded, sides=self.sides, reloads=reloads
        )


class Hero(Frozen, frozen=True):
    health: int
    weapons: tuple[Weapon, ...]
    recovers: int = 0
    keys: int = 0
    grenades: int = 0
    hostages: int = 0
    """Face up, their effect still unused."""
    used_hostages: int = 0
    bare_handed: bool = False
    """The pistol's card lies on its back."""

    def with_weapon(self, index: int, weapon: Weapon | None) -> Self:
        """Put this in a weapon's place. One with nothing left to fire goes, unless the pistol."""
        kept = weapon and (weapon.is_pistol or weapon.loaded or weapon.reloads)
        others = self.weapons[:index], self.weapons[index + 1 :]
        return self.but(weapons=(*others[0], *([weapon] if kept else []), *others[1]))


class Fight(Frozen, frozen=True):
    enemy: Enemy
    targets: tuple[int, ...]
    standing: tuple[int, ...]
    takes_hostages: bool
    fighter: int
    round: int = 1


class Roll(Frozen, frozen=True):
    """The dice last rolled on screen."""

    purpose: Means | Literal["test"]
    seat: int
    sides: int
    targets: tuple[int, ...]
    faces: tuple[int, ...]
    tokens: tuple[int, ...]
    """The Récupérer tokens spent on each die."""
    waiting: bool = True
    fight: Fight | None = None
    """Once it has taken effect: the fight as it was, so that a card can still have it rerolled."""
    cost: Stake | None = None


class State(Frozen, frozen=True):
    options: Options
    heroes: tuple[Hero, ...]
    time: int
    location: int = 0
    on_roof: bool = False
    turn: int = 0
    fight: Fight | None = None
    roll: Roll | None = None
    beaten: Fight | None = None
    """The fight that the last action won."""
    won: bool = False
    chores: tuple[Chore, ...] = ()
    """What the last action left to do with the cards."""

    @property
    def solo(self) -> bool:
        return len(self.heroes) == 1

    @property
    def turn_is_known(self) -> bool:
        return self.solo or self.options.follow_turns

    @property
    def names_who_acts(self) -> bool:
        return not self.solo and bool(self.options.follow_turns or self.fight or self.waiting)

    @property
    def most_health(self) -> int:
        return 6 if self.solo else 4

    @property
    def at_the_top(self) -> bool:
        return self.on_roof or self.location == LOCATIONS

    @property
    def actor(self) -> int:
        return self.fight.fighter if self.fight else self.turn

    @property
    def active(self) -> int:
        """Whose dice and inventory matter now: a roll that waits comes before whose turn it is."""
        return self.waiting.seat if self.waiting else self.actor

    @property
    def hero(self) -> Hero:
        return self.heroes[self.active]

    @property
    def waiting(self) -> Roll | None:
        return self.roll if self.roll and self.roll.waiting else None

    @property
    def fallen(self) -> int | None:
        return next((seat for seat, hero in enumerate(self.heroes) if hero.health == 0), None)

    @property
    def over(self) -> bool:
        """The roll that spends the last unit of Temps is still resolved."""
        return self.won or self.fallen is not None or (self.time == 0 and not self.waiting)

    def partner_of(self, seat: int) -> int:
        return (seat + 1) % len(self.heroes)

    def test_dice(self, seat: int) -> int:
        return 2 if self.options.two_test_dice or self.heroes[seat].health >= 4 else 1

    def with_hero(self, seat: int, hero: Hero) -> Self:
        return self.but(heroes=with_item(self.heroes, seat, hero))

    def a_moment_later(self) -> Self:
        """Spend one unit of Temps."""
        return self.but(time=self.time - 1)


def opening(players: int, options: Options) -> State:
    solo = players == 1
    pistol = Weapon(name=None, sides=6, capacity=4, loaded=4, reloads=3 if solo else 2)
    hero = Hero(health=6 if solo and not options.low_health else 4, weapons=(pistol,))
    first = hero.but(recovers=int(options.recover_token))
    return State(options, (first, hero)[:players], time=17 if options.short_time else MOST_TIME)
