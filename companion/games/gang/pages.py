"""Le Gang on a page: what it says to one gang, and what it shows of them all."""

from msgspec.structs import replace

from companion.engine.situation import Prompt
from companion.games.gang.fight_state import Fight, Heist, Order
from companion.games.gang.heists import describe
from companion.games.gang.money import money
from companion.games.gang.state import Phase, State
from companion.i18n import Message, Text, dotted, say, say_n


def prompt(state: State, seat: int) -> Prompt:
    if state.winner is not None:
        return Prompt()
    if fight := state.fight:
        return _in_a_fight(fight, seat)
    suitors = state.suitors_of(seat)
    offer = say("{who} offers you an alliance", who=suitors[0]) if suitors else ""
    if state.phase is Phase.MOVEMENT and seat == state.turn:
        points = say_n("{n} point left", "{n} points left", state.gangs[seat].points)
        return Prompt(say("Your move"), points, offer, is_awaited=True)
    if offer:
        return Prompt(offer, is_awaited=True)
    if state.phase is Phase.FIRST_PLAYER and not state.has_first_player:
        return Prompt(note=say("The first player is chosen on the touchscreen."))
    courted = [other for suitor, other in state.proposals if suitor == seat]
    return Prompt(note=say("{who} has yet to sign.", who=courted[0]) if courted else "")


def remark(state: State, seat: int) -> Text:
    fight = state.fight
    if fight and seat in fight.crew:
        return _in_the_crew(fight, seat)
    loot = state.gangs[seat].loot
    allies = (say("ally of {who}", who=ally) for ally in state.allies_of(seat))
    return dotted(say("{amount} not home", amount=money(loot)) if loot else None, *allies)


def sealed_so_far(heist: Heist) -> Message:
    return say_n(
        "{n} of {all} orders is sealed",
        "{n} of {all} orders are sealed",
        len(heist.sealed),
        all=len(heist.inside),
    )


def way_out(fight: Fight, seat: int) -> Message:
    """Of a gang that is no longer in the fight."""
    return say("has driven off") if fight.pawns[seat] else say("no man left")


def sealed_or_not(heist: Heist, seat: int) -> Message:
    return say("orders sealed") if heist.order_of(seat) else say("still to give orders")


def _in_a_fight(fight: Fight, seat: int) -> Prompt:
    if bullets := fight.bullets_at(seat):
        coming = say_n("{n} bullet", "{n} bullets", bullets)
        note = say("Dodge and stay, or be hit and flee.") if fight.is_cornered(seat) else ""
        return Prompt(say("You are under fire"), coming, note, is_awaited=True)
    if not (isinstance(fight, Heist) and fight.takes_orders):
        return Prompt()
    waiting = Prompt(note=sealed_so_far(fight) if fight.sealed else "")
    if order := fight.order_of(seat):
        return replace(waiting, title=say("Your order is sealed"), secret=_in_words(fight, order))
    if seat not in fight.inside:
        return waiting
    return replace(waiting, title=say("Your secret order"), is_awaited=True)


def _in_words(heist: Heist, order: Order) -> Text:
    return say("Flee") if order.flees else describe(heist, order)


def _in_the_crew(fight: Fight, seat: int) -> Text:
    if seat not in fight.inside:
        return way_out(fight, seat)
    men = say_n("{n} man", "{n} men", fight.pawns[seat])
    if isinstance(fight, Heist) and fight.sealed:
        return dotted(men, sealed_or_not(fight, seat))
    bullets = fight.bullets_at(seat)
    coming = say_n("{n} bullet coming", "{n} bullets coming", bullets) if bullets else None
    orders = (describe(fight, order) for order in fight.revealed if order.seat == seat)
    return dotted(men, coming, *orders)
