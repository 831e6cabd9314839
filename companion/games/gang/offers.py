"""What a gang can do."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from companion.engine.actions import Next
from companion.engine.offers import Choice, Menu, Number, Offer, Several, at_each
from companion.engine.timer import clock_text
from companion.games.gang import actions, movement
from companion.games.gang.chance import RollLoot, RollVan
from companion.games.gang.heists import cars
from companion.games.gang.money import NOTE, money
from companion.games.gang.state import LOOT, STEN_BULLETS, Heist, Phase, State
from companion.games.gang.turns import following, next_mover, the_boss
from companion.i18n import Text, say, say_n

_LEADS_TO = {
    Phase.FIRST_PLAYER: say("Next turn"),
    Phase.SCHEMES: say("Start the schemes"),
    Phase.HEISTS: say("On to the heists"),
    Phase.VAN: say("On to the van"),
    Phase.RAIDS: say("On to the raids"),
    Phase.CARDS: say("On to the cards"),
}
_PAYING: tuple[Literal["points", "money"], ...] = ("points", "money")

WALK = Offer(say("−1 point"), actions.Walk())
ROLL_VAN = Offer(say("Roll 2 dice"), RollVan())
RECRUITING = Menu(
    say("Recruit"),
    tuple(
        Offer(say_n("{n} man", "{n} men", way.men), way, movement.price(way))
        for way in (actions.Recruit(paying, men) for paying in _PAYING for men in (1, 2, 3))
    ),
)


def offers(state: State, seat: int) -> Iterator[Choice]:
    if state.heists:
        yield from _orders(state.heists[0], seat)
    elif state.phase is Phase.MOVEMENT:
        yield from (go_on(state), WALK, RECRUITING, traction(state), extra_time(state))
        yield hotels(state, seat)
    elif state.phase is Phase.VAN:
        yield from (ROLL_VAN, Offer(say("Roll for the loot"), RollLoot()))
    yield _payments(state, seat)
    for source, label in LOOT.items():
        yield Offer(say("Home safe"), actions.BringHome(source), label)
    yield Offer(say("Draw a Sten"), actions.DrawSten())


def go_on(state: State) -> Offer:
    """Ends the present step, and says what comes after it."""
    if state.phase is Phase.MOVEMENT:
        state = state.with_gang(state.turn, moved=True)
    if state.phase is Phase.RAIDS and the_boss(state) is not None:
        label = say("Crown the Boss")
    elif state.phase is Phase.SCHEMES:
        label = say("End the schemes")
    elif (phase := following(state)) is Phase.MOVEMENT:
        label = say("Over to {who}", who=next_mover(state) or 0)
    else:
        label = _LEADS_TO[phase]
    return Offer(label, Next())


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
    price = say("{n}", n=movement.extra_time_price(state))
    return Offer(f"+{clock_text(state.options.movement_seconds)}", actions.ExtraTime(), price)


def hotels(state: State, seat: int) -> Menu:
    holders = at_each(state.rivals_of(seat), actions.ShareHotel)
    return Menu(say("Share a hotel"), holders, money(movement.HOTEL_PRICE), say("Whose hotel?"))


def _payments(state: State, seat: int) -> Menu:
    amount = Number("amount", say("Amount"), NOTE, state.gangs[seat].thunes, NOTE)
    payees = at_each(state.rivals_of(seat), lambda to: actions.Pay(to, NOTE))
    return Menu(say("Pay"), tuple(replace(payee, blanks=(amount,)) for payee in payees))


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
