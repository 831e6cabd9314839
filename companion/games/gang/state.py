"""Where a game of Le Gang stands."""

from enum import StrEnum, auto
from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta

from companion.engine.rules import Frozen, with_item
from companion.games.gang.fight_state import Betrayal, Fight, Heist
from companion.games.gang.leaders import Leader, dealt
from companion.games.gang.money import BRIQUE, NOTE
from companion.i18n import Message, Refusal, say

GOAL = 20 * BRIQUE
LEAD = 2 * BRIQUE
CAPITAL = 5 * NOTE
POINTS = 12
PAWNS = 20
STEN_BULLETS = 5

Source: TypeAlias = Literal["bank", "van"]
Shelter: TypeAlias = Literal["hotels", "cafes"]
Seconds: TypeAlias = Annotated[int, Meta(ge=30, le=3600)]

LOOT: dict[Source, Message] = {"bank": say("Loot left in a bank"), "van": say("Loot from the van")}


class Phase(StrEnum):
    """In the order of a turn. The rulebook's phase 4 is heists, van and raids together."""

    FIRST_PLAYER = auto()
    SCHEMES = auto()
    MOVEMENT = auto()
    HEISTS = auto()
    VAN = auto()
    RAIDS = auto()
    CARDS = auto()


FOURTH_PHASE = (Phase.HEISTS, Phase.VAN, Phase.RAIDS)


class Options(Frozen, frozen=True, omit_defaults=True):
    van: bool = False
    roulette: bool = False
    series: bool = False
    powers: bool = False
    leaders: tuple[Leader, ...] = ()
    schemes_seconds: Seconds = 360
    movement_seconds: Seconds = 180
    victory: Literal["after-raids", "at-once"] | None = None
    """Unsaid, it is after the raids. A table that says so has its choice written down."""

    @property
    def wins_at_once(self) -> bool:
        return self.victory == "at-once"


class Gang(Frozen, frozen=True):
    leader: Leader
    thunes: int = CAPITAL
    bank_loot: int = 0
    van_loot: int = 0
    # The rest lasts one turn.
    points: int = POINTS
    walked: bool = False
    moved: bool = False
    extra_glasses: int = 0
    power_used: bool = False
    recruited: bool = False
    shelters: tuple[Shelter, ...] = ()
    """What its Implantations protect."""

    @property
    def loot(self) -> int:
        return self.bank_loot + self.van_loot

    def next_turn(self) -> "Gang":
        return Gang(self.leader, self.thunes, self.bank_loot, self.van_loot)


class Sten(Frozen, frozen=True):
    seat: int
    bullets: int = STEN_BULLETS


class Van(Frozen, frozen=True):
    on_the_road: bool = False
    squares: int | None = None
    robbed: bool = False


class State(Frozen, frozen=True):
    options: Options
    gangs: tuple[Gang, ...]
    round: int = 1
    """The rulebook's "tour"."""
    phase: Phase = Phase.FIRST_PLAYER
    first: int = 0
    first_chosen: bool = False
    turn: int = 0
    alliances: tuple[tuple[int, int], ...] = ()
    reprisals: tuple[Betrayal, ...] = ()
    """Due now, and recalled until the step ends."""
    heists: tuple[Heist, ...] = ()
    stens: tuple[Sten, ...] = ()
    van: Van = Van()
    winner: int | None = None
    skirmish: Fight | None = None
    """A fight in a street or a base."""
    chore: Message | None = None
    """What the last action leaves to do with the cardboard."""
    proposals: tuple[tuple[int, int], ...] = ()
    """Alliances that the first seat has signed, and the second has not. They last a turn."""

    @property
    def fight(self) -> Fight | None:
        return self.heists[0] if self.heists else self.skirmish

    @property
    def has_sealed_orders(self) -> bool:
        return bool(self.heists and self.heists[0].sealed)

    @property
    def has_first_player(self) -> bool:
        return self.first_chosen or self.round > 1 or self.phase is not Phase.FIRST_PLAYER

    @property
    def order_of_play(self) -> list[int]:
        return [(self.first + place) % len(self.gangs) for place in range(len(self.gangs))]

    @property
    def actor(self) -> int:
        heist = self.heists[0] if self.heists else None
        return heist.awaited[0] if heist and heist.sealed and heist.awaited else self.turn

    def allies_of(self, seat: int) -> list[int]:
        return sorted(sum(pair) - seat for pair in self.alliances if seat in pair)

    def suitors_of(self, seat: int) -> list[int]:
        """The gangs whose offer of an alliance this one has yet to answer."""
        return [suitor for suitor, other in self.proposals if other == seat]

    def rivals_of(self, seat: int) -> list[int]:
        return [other for other in range(len(self.gangs)) if other != seat]

    def seat_of(self, leader: Leader) -> int | None:
        """Who has this leader's power, if powers are in play."""
        seats = (seat for seat, gang in enumerate(self.gangs) if gang.leader == leader)
        return next(seats, None) if self.options.powers else None

    def lives_of(self, seat: int) -> int:
        return 2 if seat == self.seat_of("mammouth") else 1

    def has_a_free_sten(self, seat: int) -> bool:
        return seat == self.seat_of("pierrot") and not self.gangs[seat].power_used

    def magazines_of(self, seat: int) -> list[int]:
        """The bullets left in each of this gang's Stens, the fullest first."""
        return sorted((sten.bullets for sten in self.stens if sten.seat == seat), reverse=True)

    def with_fight(self, fight: Fight) -> Self:
        if isinstance(fight, Heist):
            return self.but(heists=(fight, *self.heists[1:]))
        return self.but(skirmish=fight)

    def with_gang(self, seat: int, **changes: object) -> Self:
        return self.but(gangs=with_item(self.gangs, seat, self.gangs[seat].but(**changes)))

    def check_orders_revealed(self) -> None:
        if self.has_sealed_orders:
            raise Refusal(say("Reveal the orders first."))

    def check_rival(self, seat: int, other: int) -> None:
        if other == seat or not 0 <= other < len(self.gangs):
            raise Refusal(say("Choose another gang at this table."))


def opening(players: int, options: Options) -> State:
    if len(set(options.leaders)) < len(options.leaders):
        raise Refusal(say("Two gangs cannot have the same leader."))
    return State(options, tuple(map(Gang, dealt(players, options.leaders))))
