"""What Le Gang makes of the cards that the camera sees, where it tracks them."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.cards import Named, of_kind
from companion.engine.offers import Offer, Reading, at_each
from companion.games.gang.actions import Casualty, DrawSten
from companion.games.gang.deck import TrickCard
from companion.games.gang.offers import tractions
from companion.games.gang.state import Phase, State
from companion.i18n import say, say_n

_REMINDERS = {
    "traction": say("A Traction gives 6 points on a move, or a getaway."),
    "dodge": say("A Dodge stops one bullet."),
    "coup-de-force": say(
        "Coup de force: 3 pawns go from the base to any street, before recruiting."
    ),
    "implantation": say("Implantation: your hotels, or your cafés, are safe until the turn ends."),
}


def read_tricks(state: State, cards: Sequence[Named]) -> Reading:
    shown = Counter(card.trick for card in of_kind(cards, TrickCard))
    if shown["sten"]:
        everyone = range(len(state.gangs))
        owners = at_each(everyone, lambda seat: DrawSten(seat=seat), card=TrickCard("sten"))
        return Reading(say("Whose Sten?"), owners)
    if shown["colt"]:
        return _shots(state, shown["colt"] - shown["dodge"])
    if shown["traction"] and state.phase is Phase.MOVEMENT:
        drive = tractions(state, shown["traction"])
        return Reading(
            drive.label, (Offer(drive.note, drive.action, say("{who}", who=state.turn)),)
        )
    return Reading(_REMINDERS[next(iter(shown))])


def _shots(state: State, hits: int) -> Reading:
    """The dead are counted only in a bank, where they lose their share."""
    if hits <= 0:
        return Reading(say("Every bullet is dodged. The target may shoot back at once."))
    summary = say_n("{n} bullet hits.", "{n} bullets hit.", hits)
    if not state.heists or state.heists[0].sealed:
        return Reading(summary)
    victims = at_each(
        state.heists[0].inside,
        lambda seat: Casualty(seat=seat),
        say("loses a man"),
        TrickCard("colt"),
    )
    return Reading(summary, victims)
