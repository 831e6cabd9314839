"""Where a game of La guerre nucléaire stands."""

from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta

from companion.engine.rules import Frozen, with_item
from companion.games.nuclear_war.arsenal import AntiMissile, Carrier, Warhead
from companion.games.nuclear_war.fallout import STANDARD, Fallout
from companion.i18n import Message, Refusal, say

CARDS_DEALT = {2: 15, 3: 10, 4: 8, 5: 7, 6: 6}
POPULATION_CARDS = {1: 10, 2: 10, 5: 10, 10: 6, 25: 4}
"""How many there are of each, in millions."""
MOST_MILLIONS = 9999
RETALIATION_CARDS = 10
"""A hand of nine, and a carrier that may be face up."""

Population: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_MILLIONS)]
Deterrent: TypeAlias = Carrier | AntiMissile | Literal["10", "20", "50", "100"]


class Options(Frozen, frozen=True):
    population: tuple[Population, ...] = ()
    hidden: bool = False
    """Populations are not counted at all."""
    private: bool = False
    """They are counted, and known only to their own seat until the end."""
    chain_reaction: bool = True
    backfire: bool = False
    carriers_lapse: bool = False
    """A turn that goes by unreported discards its player's carrier."""
    fallout: Fallout = STANDARD


class Power(Frozen, frozen=True, omit_defaults=True):
    population: int | None = None
    """None until it is counted, and for ever if totals are hidden."""
    out: bool = False
    lost_turns: int = 0
    bomber: int = 0
    """The megatons that its B-70 in flight can still drop."""
    face_up: Carrier | None = None
    deterrents: tuple[Deterrent, ...] = ()


class PrivateTotal(Frozen, frozen=True):
    population: int


class Strike(Frozen, frozen=True, omit_defaults=True):
    attacker: int
    target: int
    carrier: Carrier
    warhead: Warhead
    unopposed: bool = False
    """The target has said that it will not intercept."""


class Impact(Frozen, frozen=True):
    strike: Strike
    roll: int
    victim: int
    loss: int


class Payment(Frozen, frozen=True, omit_defaults=True):
    """Population cards that change hands. None stands for the bank."""

    card: Message
    payer: int | None
    payee: int | None
    millions: int
    is_untold: bool = False
    """It is all that a private total had left, so the table is not told how much."""


class State(Frozen, frozen=True):
    options: Options
    powers: tuple[Power, ...]
    turn: int = 0
    round: int = 1
    """How many times play has gone round the table. Only the log uses it."""
    begun: bool = False
    war: bool = False
    strike: Strike | None = None
    """In the air, waiting for an interception or the spinner."""
    roll: int | None = None
    """Where the needle rests."""
    world_ended: bool = False
    # What the last step brought:
    impact: Impact | None = None
    payment: Payment | None = None
    intercepted: Strike | None = None
    missed: tuple[int, ...] = ()
    """The seats that it passed over, using up a lost turn."""
    peace_restored: bool = False
    # Final retaliations:
    avengers: tuple[int, ...] = ()
    cards_used: int = 0
    interceptors: tuple[int, ...] = ()
    turn_over: bool = False
    fallen: bool = False

    @property
    def alive(self) -> list[int]:
        return [seat for seat, power in enumerate(self.powers) if not power.out]

    @property
    def uncounted(self) -> list[int]:
        if self.options.hidden:
            return []
        return [seat for seat, power in enumerate(self.powers) if power.population is None]

    @property
    def actor(self) -> int:
        if self.strike:
            return self.strike.attacker
        return next(iter((*self.uncounted, *self.avengers)), self.turn)

    @property
    def over(self) -> bool:
        return len(self.alive) <= 1 and not self.avengers

    @property
    def keeps_totals_private(self) -> bool:
        return self.options.private and not self.over

    def public_total(self, seat: int) -> int | None:
        """This power's population, if the whole table may know it."""
        return None if self.keeps_totals_private else self.powers[seat].population

    def last_change(self, seat: int) -> int:
        """What the last step did to this power's population, as far as the table is told."""
        if (impact := self.impact) and impact.victim == seat:
            return -impact.loss
        if (payment := self.payment) and not payment.is_untold:
            return payment.millions * ((payment.payee == seat) - (payment.payer == seat))
        return 0

    def without_news(self) -> Self:
        return self.but(
            impact=None, payment=None, intercepted=None, missed=(), peace_restored=False
        )

    def enemies_of(self, seat: int) -> list[int]:
        return [other for other in self.alive if other != seat]

    def with_power(self, seat: int, **changes: object) -> Self:
        return self.but(powers=with_item(self.powers, seat, self.powers[seat].but(**changes)))

    def check_enemy(self, seat: int, target: int | None) -> int:
        if target is None or target not in self.enemies_of(seat):
            raise Refusal(say("Choose an enemy who is still in the game."))
        return target


def opening(players: int, options: Options) -> State:
    options.fallout.check()
    if options.population and (options.hidden or len(options.population) != players):
        raise Refusal(say("Give one population for each player, or none if totals are hidden."))
    if options.hidden and options.private:
        raise Refusal(say("Populations are either hidden or private, not both."))
    totals = options.population or (None,) * players
    return State(options, tuple(map(Power, totals)))
