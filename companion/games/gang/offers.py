"""What a gang can do."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from companion.engine.actions import Next
from companion.engine.offers import Choice, Menu, Number, Offer, Several, at_each
from companion.engine.timer import clock_text
from companion.games.gang import actions, movement
from companion.games.gang.actions import EndPhase
from companion.games.gang.chance import RollLoot, RollVan
from companion.games.gang.fight_state import Fight, Heist
from companion.games.gang.heists import cars
from companion.games.gang.money import NOTE, money
from companion.games.gang.raids import raid_takings
from companion.games.gang.state import FOURTH_PHASE, LOOT, STEN_BULLETS, Phase, State
from companion.games.gang.turns import following, next_mover
from companion.games.gang.victory import the_boss
from companion.i18n import Text, say, say_n

_PAYING: tuple[Literal["points", "money"], ...] = ("points", "money")

WALK = Offer(say("−1 point"), actions.Walk())
ROLL_VAN = Offer(say("Roll 2 dice"), RollVan())
COUP_DE_FORCE = Offer("Coup de force", actions.CoupDeForce())
IMPLANTATION = Menu(
    "Implantation",
    (
        Offer(say("Hotels"), actions.Implant("hotels"), "Implantation"),
        Offer(say("Cafés"), actions.Implant("cafes"), "Implantation"),
    ),
)
RECRUITING = Menu(
    say("Recruit"),
    tuple(
        Offer(say_n("{n} man", "{n} men", way.men), way, movement.price(way))
        for way in (actions.Recruit(paying, men) for paying in _PAYING for men in (1, 2, 3))
    ),
)


def offers(state: State, seat: int) -> Iterator[Choice]:
    if state.fight:
        yield from _fighting(state.fight, seat)
    elif state.phase is Phase.MOVEMENT:
        yield from (go_on(state), WALK, RECRUITING, traction(state), extra_time(state))
        yield from (hotels(state, seat), COUP_DE_FORCE)
    elif state.phase in FOURTH_PHASE:
        yield from (ROLL_VAN, Offer(say("Roll for the loot"), RollLoot()))
    yield _payments(state, seat)
    for source, label in LOOT.items():
        held = getattr(state.gangs[seat], f"{source}_loot")
        part = Number("amount", say("Amount"), min(NOTE, held), held, NOTE)
        yield Offer(say("Home safe"), actions.BringHome(source, held), label, (part,))
    yield from (Offer(say("Draw a Sten"), actions.DrawSten()), IMPLANTATION)


def go_on(state: State) -> Offer:
    """Ends the present phase or move, and says what comes after it."""
    if state.phase in FOURTH_PHASE:
        is_won = the_boss(state) is not None
        return Offer(say("Crown the Boss") if is_won else say("On to the cards"), EndPhase())
    if state.phase is Phase.CARDS:
        return Offer(say("Next turn"), EndPhase())
    if state.phase is Phase.SCHEMES:
        return Offer(say("End the schemes"), Next())
    if state.phase is Phase.MOVEMENT:
        state = state.with_gang(state.turn, moved=True)
    labels = {
        Phase.SCHEMES: say("Start the schemes"),
        Phase.MOVEMENT: say("Over to {who}", who=next_mover(state) or 0),
        Phase.HEISTS: say("On to the heists"),
    }
    return Offer(labels[following(state)], Next())


def fight_on(state: State, fight: Fight) -> Offer:
    """The way on from a fight in which no order is sealed."""
    if bullets := fight.in_the_air:
        label = say_n("{n} bullet hits", "{n} bullets hit", bullets)
        return Offer(label, actions.EndRound())
    if isinstance(fight, Heist):
        if not fight.inside:
            return Offer(say("End of the heist"), Next())
        label = say("Share out {amount}", amount=money(fight.loot))
        return Offer(label, actions.Share())
    if fight.base is None:
        return Offer(say("End the fight"), actions.EndFight())
    takings = money(sum(raid_takings(state, fight.base, fight.raiders)))
    label = say("Take {amount}", amount=takings) if fight.base_has_fallen else say("The base holds")
    return Offer(label, actions.EndFight())


def tractions(state: State, cards: int) -> Offer:
    points = movement.traction_points(cards, series=state.options.series)
    label = say_n("{n} Traction", "{n} Tractions", cards)
    return Offer(label, actions.Traction(cards), say("+{n} points", n=points))


def traction(state: State) -> Choice:
    if not state.options.series:
        return replace(tractions(state, 1), label=say("Traction"))
    series = tuple(tractions(state, cards) for cards in range(1, 7))
    return Menu(say("Traction"), series, question=say("Played together"))


def extra_time(state: State) -> Offer:
    price = money(movement.extra_time_price(state))
    return Offer(f"+{clock_text(state.options.movement_seconds)}", actions.ExtraTime(), price)


def hotels(state: State, seat: int) -> Menu:
    holders = at_each(state.rivals_of(seat), actions.ShareHotel)
    return Menu(say("Share a hotel"), holders, money(movement.HOTEL_PRICE), say("Whose hotel?"))


def _payments(state: State, seat: int) -> Menu:
    amount = Number("amount", say("Amount"), NOTE, state.gangs[seat].thunes, NOTE)
    payees = at_each(state.rivals_of(seat), lambda to: actions.Pay(to, NOTE))
    return Menu(say("Pay"), tuple(replace(payee, blanks=(amount,)) for payee in payees))


def _fighting(fight: Fight, seat: int) -> Iterator[Choice]:
    if fight.bullets_at(seat):
        yield from (
            Offer(say("Dodge"), actions.Dodge()),
            Offer(say("Take the bullet"), actions.Hit()),
        )
        yield Offer(say("Flee anyway"), actions.Flee())
    if not isinstance(fight, Heist):
        burst = (Number("bullets", say("Sten bullets"), 1, STEN_BULLETS),)
        bursts = at_each(fight.inside, lambda target: actions.Shoot(target, sten=True))
        yield Menu(say("Colt"), at_each(fight.inside, actions.Shoot))
        yield Menu(say("Sten"), tuple(replace(each, blanks=burst) for each in bursts))
    elif not fight.in_the_air:
        yield from _orders(fight, seat)


def _orders(heist: Heist, seat: int) -> Iterator[Choice]:
    """A form for each number of Stens, so that no way of filling one in arms too many men."""
    men = heist.pawns[seat]
    rivals: dict[int, Text] = {
        other: say("{who}", who=other) for other in heist.inside if other != seat
    }
    if not rivals:
        return

    def shooting(stens: int) -> Offer:
        colts = Several("colts", say("Colts"), rivals, 0, men - stens)
        bullets = Several("bullets", say("Sten bullets"), rivals, stens, stens * STEN_BULLETS)
        return Offer(
            say_n("{n} Sten", "{n} Stens", stens),
            actions.GiveOrders(stens=stens, bullets=(min(rivals),) * stens),
            blanks=tuple(blank for blank in (colts, bullets) if blank.most),
        )

    getaway = say_n("{n} Traction", "{n} Tractions", cars(men))
    yield Offer(say("Flee"), actions.GiveOrders(flees=True), getaway)
    yield Menu(say("Shoot"), tuple(map(shooting, range(men + 1))))
    yield Offer(say("Stay, and hold fire"), actions.GiveOrders())
