"""Everything the gangs can report. Tags and fields are the record format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.actions import Action
from companion.engine.cards import asked
from companion.engine.edits import AIMED_AT, BY_SEAT, shown_in
from companion.games.gang.money import BRIQUE
from companion.games.gang.state import PAWNS, STEN_BULLETS, Shelter, Source
from companion.i18n import say

Die: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
TwoDice: TypeAlias = Annotated[tuple[Die, ...], Meta(min_length=2, max_length=2)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]
Pawns: TypeAlias = tuple[Annotated[int, Meta(ge=0, le=PAWNS)], ...]
"""By seat."""


class SkipSchemes(Action, frozen=True, tag="skip-schemes"):
    is_routine = True


class EndPhase(Action, frozen=True, tag="end-phase"):
    """Like `next`, but past the steps that ask for nothing: all of phase 4, and phase 1."""

    is_routine = True


class Crown(Action, frozen=True, tag="crown"):
    """The table does not wait for the raids to declare its winner."""


class Pay(Action, frozen=True, tag="pay"):
    is_concurrent = True

    to: Annotated[int, AIMED_AT]
    amount: Annotated[Amount, asked(say("Bricks")), shown_in(BRIQUE)]


class Propose(Action, frozen=True, tag="propose"):
    """One gang signs an alliance, which waits for the other's signature."""

    is_concurrent = is_aside = True

    other: Annotated[int, AIMED_AT]


class Decline(Action, frozen=True, tag="decline"):
    """Turns down the other gang's proposal, or withdraws one's own."""

    is_concurrent = is_aside = True

    other: Annotated[int, AIMED_AT]


class Ally(Action, frozen=True, tag="ally"):
    is_concurrent = True

    other: Annotated[int, AIMED_AT]


class EndAlliance(Action, frozen=True, tag="part"):
    """End an alliance by agreement."""

    other: Annotated[int, AIMED_AT]


class Betray(Action, frozen=True, tag="betray"):
    victim: Annotated[int, AIMED_AT]


class Walk(Action, frozen=True, tag="walk"):
    is_routine = True
    is_concurrent = True

    points: Annotated[int, Meta(ge=1, le=999)] = 1


class Traction(Action, frozen=True, tag="traction"):
    cards: Annotated[int, Meta(ge=1, le=54), asked(say("Cards"))] = 1


class Recruit(Action, frozen=True, tag="recruit"):
    paying: Literal["points", "money"] = "points"
    men: Annotated[int, Meta(ge=1, le=PAWNS), asked(say("Men"))] = 1


class ExtraTime(Action, frozen=True, tag="extra-time"):
    pass


class ShareHotel(Action, frozen=True, tag="hotel"):
    holder: Annotated[int, AIMED_AT]


class CoupDeForce(Action, frozen=True, tag="coup-de-force"):
    pass


class Implant(Action, frozen=True, tag="implantation"):
    is_concurrent = True

    shelters: Shelter


class StartFight(Action, frozen=True, tag="fight"):
    """In a street or, with a `base`, in that seat's base, whose own pawns defend it."""

    pawns: Annotated[Pawns, asked(say("Pawns")), BY_SEAT]
    base: Annotated[int | None, AIMED_AT] = None


class Shoot(Action, frozen=True, tag="shoot"):
    """A Colt for each bullet, or one Sten for them all."""

    target: Annotated[int, AIMED_AT]
    bullets: Annotated[int, Meta(ge=1, le=STEN_BULLETS), asked(say("Bullets"))] = 1
    sten: bool = False


class Dodge(Action, frozen=True, tag="dodge"):
    is_concurrent = True


class Hit(Action, frozen=True, tag="hit"):
    """This seat's men are hit. Unlike a casualty, it allows for the Mammouth's two lives."""

    is_concurrent = True

    bullets: Annotated[int, Meta(ge=1, le=2 * PAWNS), asked(say("Bullets"))] = 1


class EndRound(Action, frozen=True, tag="end-round"):
    """Every bullet that has not been dodged hits, and those who still mean to flee do."""


class Flee(Action, frozen=True, tag="flee"):
    """Drive off from the bank, once the bullets that were coming have hit."""


class EndFight(Action, frozen=True, tag="end-fight"):
    pass


class Rob(Action, frozen=True, tag="heist"):
    banks: Annotated[
        tuple[Pawns, ...], Meta(min_length=1, max_length=2), asked(say("Bank")), BY_SEAT
    ]
    gros: tuple[Literal[0, 1, 2], ...] = ()
    """The pawns that Le Gros brings into each bank."""
    home: bool = False
    """Nobody fought, and everyone had a car."""


class GiveOrders(Action, frozen=True, tag="order"):
    is_concurrent = is_secret = True

    flees: bool = False
    colts: tuple[int, ...] = ()
    stens: Annotated[int, Meta(ge=0, le=PAWNS)] = 0
    bullets: tuple[int, ...] = ()


class Reveal(Action, frozen=True, tag="reveal"):
    tells_secrets = True


class Escape(Action, frozen=True, tag="escape"):
    """Flee, giving up any pawns that were hit, and their shares."""

    lost: Annotated[int, Meta(ge=0, le=PAWNS), asked(say("Men"))] = 0


class Casualty(Action, frozen=True, tag="casualty"):
    """One of this seat's men dies in the bank."""


class Share(Action, frozen=True, tag="share"):
    shares: tuple[Amount, ...] | None = None
    """Unsaid, they go by the men left, and so follow an amendment of the fight."""
    stranded: tuple[int, ...] = ()
    """The seats that have no Traction."""


class CallOff(Action, frozen=True, tag="call-off"):
    pass


class MoveVan(Action, frozen=True, tag="van"):
    dice: TwoDice


class RobVan(Action, frozen=True, tag="rob-van"):
    """With the dice, or with the total of real ones."""

    dice: TwoDice | None = None
    total: Annotated[Annotated[int, Meta(ge=2, le=12)] | None, asked(say("Total"))] = None


class BringHome(Action, frozen=True, tag="bring-home"):
    source: Source
    amount: Annotated[Amount | None, asked(say("Bricks")), shown_in(BRIQUE)] = None
    """All of it, unless this says less."""


class Steal(Action, frozen=True, tag="steal"):
    victim: Annotated[int, AIMED_AT]
    source: Source
    amount: Annotated[Amount | None, asked(say("Bricks")), shown_in(BRIQUE)] = None


class Raid(Action, frozen=True, tag="raid"):
    victim: Annotated[int, AIMED_AT]
    pawns: Annotated[Pawns, asked(say("Pawns")), BY_SEAT]


class DrawSten(Action, frozen=True, tag="sten"):
    pass


class Burst(Action, frozen=True, tag="burst"):
    sten: int = 0
    bullets: Annotated[int, Meta(ge=1, le=STEN_BULLETS), asked(say("Sten bullets"))] = 1


class Roulette(Action, frozen=True, tag="roulette"):
    against: Annotated[int, AIMED_AT]
    dice: Annotated[tuple[Die, ...], Meta(min_length=1, max_length=500)]
    in_fight: bool = False
    """The dead man leaves the fight that is going on. Otherwise he is reported separately."""


class UsePower(Action, frozen=True, tag="power"):
    """Pierrot le Fou's free Sten, or Le Moko's barred square."""
