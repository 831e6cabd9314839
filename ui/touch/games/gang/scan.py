"""What Le Gang makes of the cards that the camera sees, where it tracks them."""

from collections import Counter
from collections.abc import Sequence

from companion.games.gang.actions import Casualty, DrawSten, Traction
from companion.games.gang.deck import Trick, TrickCard
from companion.games.gang.movement import traction_points
from companion.games.gang.state import Phase
from companion.i18n import say, say_n
from ui.touch.cards.offers import Choice, Named, Reading, of_kind
from ui.touch.games.gang.common import GangTable
from ui.touch.kit.dialog import Dialog

_REMINDERS = {
    "traction": say("A Traction gives 6 points on a move, or a getaway."),
    "dodge": say("A Dodge stops one bullet."),
    "coup-de-force": say(
        "Coup de force: 3 pawns go from the base to any street, before recruiting."
    ),
    "implantation": say("Implantation: your hotels, or your cafés, are safe until the turn ends."),
}


def read(board: GangTable, cards: Sequence[Named], over: Dialog | None) -> Reading:
    shown = Counter(card.trick for card in of_kind(cards, TrickCard))
    if shown["sten"]:
        owners = [
            Choice(name, board.plays(DrawSten(seat=seat)), seat=seat, only=TrickCard("sten"))
            for seat, name in enumerate(board.names)
        ]
        return Reading(say("Whose Sten?"), owners)
    if shown["colt"]:
        return _shots(board, shown)
    if shown["traction"] and board.state.phase is Phase.MOVEMENT:
        count = shown["traction"]
        points = say("+{n} points", n=traction_points(count, series=board.state.options.series))
        drive = Choice(points, board.plays(Traction(count)), board.names[board.state.turn])
        return Reading(say_n("{n} Traction", "{n} Tractions", count), [drive])
    return Reading(_REMINDERS[next(iter(shown))])


def _shots(board: GangTable, shown: Counter[Trick]) -> Reading:
    """The dead are counted only in a bank, where they lose their share."""
    hits = shown["colt"] - shown["dodge"]
    if hits <= 0:
        return Reading(say("Every bullet is dodged. The target may shoot back at once."))
    summary = say_n("{n} bullet hits.", "{n} bullets hit.", hits)
    heists = board.state.heists
    if not heists or heists[0].sealed:
        return Reading(summary)
    victims = [
        Choice(
            board.names[seat],
            board.plays(Casualty(seat=seat)),
            say("loses a man"),
            seat,
            TrickCard("colt"),
        )
        for seat in heists[0].inside
    ]
    return Reading(summary, victims)
