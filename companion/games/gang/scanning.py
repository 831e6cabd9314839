"""What Le Gang makes of the cards that the camera sees, where it tracks them."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.cards import Named, doubt, of_kind
from companion.engine.offers import Menu, Offer, Reading, at_each
from companion.games.gang.actions import DrawSten, Hit
from companion.games.gang.deck import Trick, TrickCard
from companion.games.gang.offers import COUP_DE_FORCE, IMPLANTATION, tractions
from companion.games.gang.state import Phase, State
from companion.i18n import say, say_n

_REMINDERS = {
    "traction": say("A Traction gives 6 points on a move, or a getaway."),
    "dodge": say("A Dodge stops one bullet."),
    "coup-de-force": say("A Coup de force comes before recruiting and moving."),
}


def read_tricks(state: State, cards: Sequence[Named]) -> Reading:
    def every(trick: Trick) -> tuple[Named, ...]:
        return tuple(each for each in cards if each.card == TrickCard(trick))

    shown = Counter(card.trick for card in of_kind(cards, TrickCard))
    if shown["sten"]:
        everyone = range(len(state.gangs))
        owners = at_each(everyone, lambda seat: DrawSten(seat=seat), card=TrickCard("sten"))
        return Reading(say("Whose Sten?"), owners)
    if shown["colt"]:
        unknown = doubt(cards)
        return Reading(unknown) if unknown else _shots(state, shown["colt"] - shown["dodge"])
    if shown["traction"] and state.phase is Phase.MOVEMENT:
        drive = tractions(state, shown["traction"])
        offer = Offer(drive.note, drive.action, say("{who}", who=state.turn))
        return Reading(drive.label, (offer,), about=every("traction"))
    if shown["implantation"]:
        return replace(_implantations(state), about=every("implantation")[:1])
    if shown["coup-de-force"] and state.phase is Phase.MOVEMENT:
        summary = say("{who} plays a Coup de force", who=state.turn)
        return Reading(summary, (COUP_DE_FORCE,), about=every("coup-de-force")[:1])
    return Reading(_REMINDERS[next(iter(shown))])


def _implantations(state: State) -> Reading:
    def whose(way: Offer) -> Menu:
        seats = at_each(range(len(state.gangs)), lambda seat: replace(way.action, seat=seat))
        return Menu(way.label, seats)

    ways = tuple(whose(way) for way in IMPLANTATION.choices if isinstance(way, Offer))
    return Reading(
        say("Implantation: your hotels, or your cafés, are safe until the turn ends."), ways
    )


def _shots(state: State, hits: int) -> Reading:
    """The dead are counted only in a fight that is on the screen."""
    if hits <= 0:
        return Reading(say("Every bullet is dodged. The target may shoot back at once."))
    summary = say_n("{n} bullet hits.", "{n} bullets hit.", hits)
    if not state.fight or state.has_sealed_orders:
        return Reading(summary)
    victims = at_each(
        state.fight.inside, lambda seat: Hit(seat=seat), say("takes a bullet"), TrickCard("colt")
    )
    return Reading(say("{what} Who takes one?", what=summary), victims)
