"""Robbing banks: the loot, the secret orders, and the share-out."""

from collections.abc import Sequence

from companion.engine.cues import Cue
from companion.engine.rules import Report, with_item
from companion.games.gang import deals, weapons
from companion.games.gang.actions import CallOff, Casualty, Escape, GiveOrders, Reveal, Rob, Share
from companion.games.gang.fight_state import Fight, Heist, Order
from companion.games.gang.money import money, pro_rata
from companion.games.gang.state import STEN_BULLETS, State
from companion.games.gang.victory import is_won_at_once
from companion.i18n import Message, Refusal, joined, say, say_n

LEAST_PAWNS = 3
CAR_SEATS = 4
_GOING_HOME = say("Drive home: a Traction for every 4 men.")


def rob(state: State, action: Rob, seat: int, report: Report) -> State:
    extras = (*action.gros, 0, 0)
    banks = [_crew(state, pawns, extra) for pawns, extra in zip(action.banks, extras, strict=False)]
    banks.sort(key=lambda pawns: (sum(pawns), sum(map(bool, pawns))), reverse=True)
    heists = tuple(Heist.of(pawns) for pawns in banks)
    loot = money(sum(heist.loot for heist in heists))
    line = say("Two heists: {amount}") if heists[1:] else say("Heist: {amount}")
    report.tell(line.given(amount=loot))
    state = state.but(heists=heists)
    while action.home and state.heists:
        state = _pay_out(state, Share(), report)
        if is_won_at_once(state):
            break
    return state


def give_orders(state: State, action: GiveOrders, seat: int, report: Report) -> State:
    heist = current(state)
    if seat not in heist.awaited:
        raise Refusal(say("{who} has no orders to give.", who=seat))
    order = Order(seat, action.flees, action.colts, action.stens, action.bullets)
    _check_order(heist, order)
    report.tell(say("{who} has given orders", who=seat))
    return state.with_fight(heist.next_round().but(sealed=(*heist.sealed, order)))


def reveal(state: State, action: Reveal, seat: int, report: Report) -> State:
    heist = current(state)
    if heist.awaited or not heist.sealed:
        raise Refusal(say("Every gang in the bank must give orders first."))
    report.tell(say("The orders are revealed"), Cue.HIT)
    report.reveals = True
    heist = heist.but(sealed=(), revealed=heist.sealed)
    state = state.with_fight(heist)
    for order in heist.revealed:
        report.tell(say("{who}: {what}", who=order.seat, what=describe(heist, order)))
        state = weapons.spray(state, order.seat, order.stens, len(order.bullets))
        for target in sorted(set(order.targets)):
            state = deals.attack(state, order.seat, target, report)
    for order in heist.revealed:
        if order.flees and not heist.shots_at(order.seat):
            state = drive_off(state, order.seat, report)
    return state


def escape(state: State, action: Escape, seat: int, report: Report) -> State:
    heist = current(state)
    state.check_orders_revealed()
    is_cornered = heist.is_cornered(seat)
    bullets = heist.bullets_at(seat) + (seat in heist.wounded)
    gets_off_lightly = is_cornered and not action.lost and bullets < state.lives_of(seat)
    if is_cornered != bool(action.lost) and not gets_off_lightly:
        raise Refusal(say("Men are given up by a gang that flees under fire, and by no other."))
    state = _lose_men(state, seat, action.lost)
    line = say_n("{who} flees, giving up {n} man", "{who} flees, giving up {n} men", action.lost)
    report.tell((line if action.lost else say("{who} flees")).given(who=seat))
    return drive_off(state, seat, report)


def casualty(state: State, action: Casualty, seat: int, report: Report) -> State:
    state.check_orders_revealed()
    report.tell(say("{who} loses a man", who=seat), Cue.HIT)
    return _lose_men(state, seat, 1)


def share(state: State, action: Share, seat: int, report: Report) -> State:
    report.tell(say("Share-out of {amount}", amount=money(current(state).loot)))
    return _pay_out(state, action, report)


def call_off(state: State, action: CallOff, seat: int, report: Report) -> State:
    betrayals = current(state).betrayals
    report.tell(say("The heist ends with no share-out"))
    return deals.avenge(state.but(heists=state.heists[1:]), betrayals, report)


def current(state: State) -> Heist:
    if not state.heists:
        raise Refusal(say("No heist is going on."))
    return state.heists[0]


def usual_split(state: State) -> tuple[int, ...]:
    """By the men still in the bank: a brique each, and their part of the dead men's."""
    heist = current(state)
    men = [pawns * (seat in heist.inside) for seat, pawns in enumerate(heist.pawns)]
    return pro_rata(heist.loot, men, state.order_of_play)


def cars(men: int) -> int:
    return -(-men // CAR_SEATS)


def describe(fight: Fight, order: Order) -> Message:
    """A revealed order, and what comes of it."""
    if order.flees:
        return say("flees under fire") if fight.shots_at(order.seat) else say("gets away")
    volleys = [
        *_volleys(say_n("{n} Colt", "{n} Colts", 0), order.colts),
        *_volleys(say_n("{n} Sten bullet", "{n} Sten bullets", 0), order.bullets),
    ]
    return joined(volleys) if volleys else say("holds fire")


def check_pawns(state: State, pawns: Sequence[int], too_few: Message) -> None:
    check_by_seat(state, pawns)
    if sum(pawns) < LEAST_PAWNS:
        raise Refusal(too_few)


def check_by_seat(state: State, numbers: Sequence[int]) -> None:
    if len(numbers) != len(state.gangs):
        raise Refusal(say("Give one number for each of the {n} gangs.", n=len(state.gangs)))


def _volleys(shots: Message, targets: tuple[int, ...]) -> list[Message]:
    return [
        say("{shots} at {whom}", shots=shots.given(n=targets.count(target)), whom=target)
        for target in sorted(set(targets))
    ]


def _crew(state: State, pawns: tuple[int, ...], extra: int) -> tuple[int, ...]:
    check_pawns(state, pawns, say("A heist takes at least 3 pawns, of any colours."))
    if not extra:
        return pawns
    gros = state.seat_of("gros")
    if gros is None:
        raise Refusal(say("Le Gros’s power is not in play."))
    return with_item(pawns, gros, pawns[gros] + extra)


def _check_order(heist: Heist, order: Order) -> None:
    weapons = len(order.colts) + order.stens
    if order.flees and (weapons or order.bullets):
        raise Refusal(say("A gang flees or shoots, not both."))
    if weapons > heist.pawns[order.seat]:
        raise Refusal(say("Each man holds one weapon at most."))
    if not order.stens <= len(order.bullets) <= order.stens * STEN_BULLETS:
        raise Refusal(say("Each Sten fires 1 to 5 bullets."))
    if not set(order.targets) <= set(heist.inside) - {order.seat}:
        raise Refusal(say("Aim at another gang in this bank."))


def _pay_out(state: State, action: Share, report: Report) -> State:
    heist = current(state)
    shares = usual_split(state) if action.shares is None else action.shares
    check_by_seat(state, shares)
    if any(amount and seat not in heist.crew for seat, amount in enumerate(shares)):
        raise Refusal(say("Only gangs that were in the bank have a share."))
    if (total := sum(shares)) != heist.loot:
        reason = say(
            "The shares add up to {total}, but the loot is {amount}.",
            total=money(total),
            amount=money(heist.loot),
        )
        raise Refusal(reason)
    for seat, amount in enumerate(shares):
        if amount and seat in action.stranded:
            report.tell(
                say("{who} has no car: {amount} stays in the bank", who=seat, amount=money(amount))
            )
            state = deals.hold(state, seat, "bank", amount)
        elif amount:
            report.tell(say("{who} brings {amount} home", who=seat, amount=money(amount)))
            state = deals.credit(state, seat, amount)
    report.cues[:] = [Cue.MONEY]
    state = state.but(heists=state.heists[1:], chore=_GOING_HOME if heist.inside else None)
    return deals.avenge(state, heist.betrayals, report)


def _lose_men(state: State, seat: int, men: int) -> State:
    heist = current(state)
    if seat not in heist.inside or men > heist.pawns[seat]:
        raise Refusal(say("{who} does not have that many men here.", who=seat))
    return state.with_fight(heist.settle(seat, men * state.lives_of(seat)).without(seat, men))


def drive_off(state: State, seat: int, report: Report) -> State:
    heist = current(state)
    amount = heist.takings_of(seat)
    if amount:
        report.tell(say("{who} brings {amount} home", who=seat, amount=money(amount)))
    state = state.with_fight(heist.but(loot=heist.loot - amount, gone=(*heist.gone, seat)))
    return deals.credit(state.but(chore=_GOING_HOME) if amount else state, seat, amount)


def corner(state: State, seat: int, report: Report) -> State:
    """Orders are simultaneous, so a shot stops a flight that was noted before it."""
    heist = current(state)
    amount = heist.takings_of(seat)
    report.tell(say("{who} is caught: {amount} back in the bank", who=seat, amount=money(amount)))
    heist = heist.but(
        loot=heist.loot + amount,
        gone=tuple(each for each in heist.gone if each != seat),
        leaving=tuple(each for each in heist.leaving if each != seat),
        revealed=(*heist.revealed, Order(seat, flees=True)),
    )
    return deals.charge(state.with_fight(heist), seat, amount)
