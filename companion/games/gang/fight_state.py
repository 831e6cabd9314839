"""A fight as it stands, in a street, a bank or a base: the men, and the bullets coming at them."""

from typing import Self

from companion.engine.rules import Frozen, with_item
from companion.games.gang.money import BRIQUE


class Order(Frozen, frozen=True):
    """What one gang does in a round. Each shot names the seat it is aimed at."""

    seat: int
    flees: bool = False
    colts: tuple[int, ...] = ()
    stens: int = 0
    bullets: tuple[int, ...] = ()

    @property
    def targets(self) -> tuple[int, ...]:
        return *self.colts, *self.bullets


class Betrayal(Frozen, frozen=True):
    traitor: int
    victim: int


class Fight(Frozen, frozen=True, kw_only=True):
    pawns: tuple[int, ...]
    """Alive, by seat."""
    crew: tuple[int, ...]
    """The seats that went in."""
    base: int | None = None
    """Whose base is raided."""
    round: int = 1
    gone: tuple[int, ...] = ()
    revealed: tuple[Order, ...] = ()
    """What has been done in this round."""
    settled: tuple[int, ...] = ()
    """A seat for each of this round's bullets that has hit it, or been dodged."""
    fallen: tuple[int, ...] = ()
    """A seat for each dead man."""
    wounded: tuple[int, ...] = ()
    """The seats that have a man on his second life."""
    betrayals: tuple[Betrayal, ...] = ()
    leaving: tuple[int, ...] = ()
    """Gone, but within reach of a shot from the same round that has yet to be noted."""
    dodger: int | None = None
    """Who has dodged a bullet since the last shot, and so may fire back."""

    @property
    def inside(self) -> list[int]:
        return [seat for seat, pawns in enumerate(self.pawns) if pawns and seat not in self.gone]

    def takings_of(self, seat: int) -> int:
        """What a gang drives off with: a brique for each man who is alive."""
        return self.pawns[seat] * BRIQUE

    @property
    def in_the_air(self) -> int:
        return sum(map(self.bullets_at, self.crew))

    @property
    def base_has_fallen(self) -> bool:
        return self.base is not None and bool(self.inside) and self.base not in self.inside

    @property
    def raiders(self) -> tuple[int, ...]:
        """By seat, every attacker who went in, dead or alive."""
        engaged = (men + self.fallen.count(seat) for seat, men in enumerate(self.pawns))
        return tuple(men * (seat != self.base) for seat, men in enumerate(engaged))

    def shots_at(self, seat: int) -> int:
        return sum(order.targets.count(seat) for order in self.revealed)

    def bullets_at(self, seat: int) -> int:
        """Those that have yet to hit or be dodged."""
        return self.shots_at(seat) - self.settled.count(seat) if seat in self.inside else 0

    def within_reach_of(self, seat: int) -> list[int]:
        return sorted({*self.inside, *self.leaving} - {seat})

    def is_cornered(self, seat: int) -> bool:
        """This gang meant to flee, and was shot at."""
        fled = any(order.seat == seat and order.flees for order in self.revealed)
        return fled and seat in self.inside

    def next_round(self) -> Self:
        return self.but(round=self.round + bool(self.revealed), revealed=(), settled=(), leaving=())

    def settle(self, seat: int, bullets: int) -> Self:
        return self.but(settled=self.settled + (seat,) * min(bullets, self.bullets_at(seat)))

    def without(self, seat: int, men: int) -> Self:
        """A wounded man is the first to go."""
        return self.but(
            pawns=with_item(self.pawns, seat, self.pawns[seat] - men),
            fallen=self.fallen + (seat,) * men,
            wounded=tuple(each for each in self.wounded if each != seat or not men),
        )

    def struck(self, seat: int, bullets: int, lives: int) -> Self:
        """Bullets finish a wounded man before they touch another."""
        dead, hurt = divmod(bullets + (seat in self.wounded), lives)
        after = self.settle(seat, bullets).without(seat, min(dead, self.pawns[seat]))
        is_new = hurt and after.pawns[seat] and seat not in after.wounded
        return after.but(wounded=(*after.wounded, seat)) if is_new else after


class Heist(Fight, frozen=True, kw_only=True):
    loot: int
    """What is still in the bank."""
    sealed: tuple[Order, ...] = ()
    """Secret, until they are revealed together."""

    @classmethod
    def of(cls, pawns: tuple[int, ...]) -> Self:
        return cls(loot=sum(pawns) * BRIQUE, pawns=pawns, crew=present(pawns))

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self.inside if not self.order_of(seat)]

    @property
    def takes_orders(self) -> bool:
        """There is someone to aim at, and the last round's bullets are settled."""
        return len(self.inside) > 1 and not self.in_the_air

    def order_of(self, seat: int) -> Order | None:
        """While it is sealed."""
        return next((order for order in self.sealed if order.seat == seat), None)


def present(pawns: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, men in enumerate(pawns) if men)
