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
from companion.games.gang.money import BRIQUE, NOTE, money
from companion.games.gang.raids import raid_takings
from companion.games.gang.state import FOURTH_PHASE, LOOT, STEN_BULLETS, Phase, State
from companion.games.gang.turns import following, next_mover
from companion.games.gang.victory import the_boss
from companion.i18n import Text, say, say_n

_PAYING: tuple[Literal["points", "money"], ...] = ("points", "money")

USUAL_PAYMENTS = (NOTE, 2 * NOTE, 3 * NOTE, 5 * NOTE, BRIQUE, 2 * BRIQUE)

WALK = Offer(say("−1 point"), actions.Walk())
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
    for suitor in state.suitors_of(seat):
        sign = Offer(say("Sign"), actions.Ally(suitor))
        answers = sign, Offer(say("Turn it down"), actions.Decline(suitor))
        yield Menu(say("An alliance with {who}", who=suitor), answers, is_open=True)
    if state.fight:
        yield from _fighting(state.fight, seat)
    elif state.phase is Phase.MOVEMENT:
        yield replace(go_on(state), is_primary=True)
        yield from (extra_time(state), WALK, RECRUITING, traction(state))
        yield from (hotels(state, seat), COUP_DE_FORCE)
    elif state.phase in FOURTH_PHASE:
        yield from (roll_van(state), Offer(say("Roll for the loot"), RollLoot()))
    yield from (_payments(state, seat), *_proposals(state, seat))
    for source, label in LOOT.items():
        held = getattr(state.gangs[seat], f"{source}_loot")
        part = Number("amount", say("Amount"), min(NOTE, held), held, NOTE, BRIQUE)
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


def roll_van(state: State) -> Offer:
    start = "" if state.van.on_the_road else say("from the car park")
    return Offer(say("Roll 2 dice"), RollVan(), start)


def hotels(state: State, seat: int) -> Menu:
    holders = at_each(state.rivals_of(seat), actions.ShareHotel)
    return Menu(say("Share a hotel"), holders, money(movement.HOTEL_PRICE), say("Whose hotel?"))


def _payments(state: State, seat: int) -> Menu:
    any_amount = (Number("amount", say("Bricks"), NOTE, state.gangs[seat].thunes, NOTE, BRIQUE),)

    def amounts(payee: int) -> Menu:
        usual = (Offer(money(each), actions.Pay(payee, each)) for each in USUAL_PAYMENTS)
        pay = actions.Pay(payee, NOTE)
        other = Offer(say("Other…"), pay, blanks=any_amount, confirm=say("Pay"))
        name, question = say("{who}", who=payee), say("To {who}", who=payee)
        return Menu(name, (*usual, other), question=question, target=payee)

    return Menu(say("Pay"), tuple(map(amounts, state.rivals_of(seat))))


def _proposals(state: State, seat: int) -> Iterator[Choice]:
    strangers = (other for other in state.rivals_of(seat) if other not in state.suitors_of(seat))
    yield Menu(say("Offer an alliance"), at_each(strangers, actions.Propose))
    for suitor, other in state.proposals:
        if suitor == seat:
            yield Offer(say("Withdraw my offer"), actions.Decline(other), say("{who}", who=other))


def _fighting(fight: Fight, seat: int) -> Iterator[Choice]:
    if fight.bullets_at(seat):
        answers = (
            Offer(say("Dodge"), actions.Dodge()),
            Offer(say("Take the bullet"), actions.Hit()),
            Offer(say("Flee anyway"), actions.Flee()),
        )
        yield Menu(say("Your answer"), answers, is_open=True)
    if not isinstance(fight, Heist):
        burst = (Number("bullets", say("Sten bullets"), 1, STEN_BULLETS),)
        bursts = at_each(fight.inside, lambda target: actions.Shoot(target, sten=True))
        yield Menu(say("Colt"), at_each(fight.inside, actions.Shoot))
        yield Menu(say("Sten"), tuple(replace(each, blanks=burst) for each in bursts))
    elif fight.takes_orders and seat in fight.awaited:
        yield from _orders(fight, seat)


def _orders(heist: Heist, seat: int) -> Iterator[Choice]:
    """A form for each number of Stens, so that no way of filling one in arms too many men."""
    men = heist.pawns[seat]
    rivals: dict[int, Text] = {
        other: say("{who}", who=other) for other in heist.inside if other != seat
    }

    def shooting(stens: int) -> Offer:
        colts = Several("colts", say("Colts"), rivals, 0, men - stens, are_seats=True)
        most = stens * STEN_BULLETS
        bullets = Several("bullets", say("Sten bullets"), rivals, stens, most, are_seats=True)
        return Offer(
            say_n("{n} Sten", "{n} Stens", stens) if stens else say("Colts"),
            actions.GiveOrders(stens=stens),
            blanks=tuple(blank for blank in (colts, bullets) if blank.most),
            confirm=say("Seal"),
        )

    getaway = say_n("{n} Traction", "{n} Tractions", cars(men))
    yield Offer(say("Flee"), actions.GiveOrders(flees=True), getaway)
    yield Offer(say("Stay, and hold fire"), actions.GiveOrders())
    yield Menu(say("Shoot"), tuple(map(shooting, range(men + 1))), is_open=True)
