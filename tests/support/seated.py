"""A seat with a device of its own, but no server: it reads its scene, and taps its offers."""

from msgspec.structs import replace

from companion.engine.offers import Aim, Menu, Several
from companion.engine.seats import read_sent
from companion.i18n import spelt
from companion.table.scene import in_language


def send(table, seat, do, /, seen=None, **fields):
    table.play(read_sent(table.setup.rules, {"do": do, **fields}), seen=seen, sender=seat)


def send_under(player, seat, do, /, **fields):
    """While the touchscreen shows whatever it does."""
    table = player.screen.table
    send(table, seat, do, seen=table.moment.revision, **fields)
    player.frame(0.01)
    player.frame(0.4)


def scene(table, viewer):
    return in_language(table.scene(viewer), table.setup.players, "en")


def taps(table, seat, *path, **answers):
    """Play the offer that these labels lead to, and count the taps that a page would take."""
    choices, count = table.offers(seat), 0
    for label in path:
        chosen = next(each for each in choices if spelt(each.label, table.setup.players) == label)
        count += not chosen.is_open
        choices = chosen.choices if isinstance(chosen, Menu) else ()
    blanks = {blank.field: blank for blank in chosen.blanks}
    for field, value in answers.items():
        starts = getattr(chosen.action, field)
        count += len(value) - len(starts) if isinstance(blanks[field], Several) else 1
    count += any(not isinstance(blank, Aim) for blank in chosen.blanks)
    table.play(replace(chosen.action, **answers), seen=table.moment.revision, sender=seat)
    return count
