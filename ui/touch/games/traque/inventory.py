"""The inventory of the player who acts: a tile for each thing, and a dialog behind each tile."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.traque.actions import Gain, Give, Heal, Recover, Use
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.board import Offer
from ui.touch.games.traque.base import Base
from ui.touch.games.traque.weapons import WeaponsDialog, ammunition
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, HEADING


def inventory_panel(board: Base) -> Element:
    seat = None if board.state.solo else board.seat
    style = HEADING if seat is None else HEADING.inked(theme.SEATS[seat].colour)
    heading = Heading(
        caps(say("Inventory")), "" if seat is None else board.names[seat], style, seat
    )
    return Panel(heading, _tokens(board), _kit(board), gap=6)


def inventory_dialog(board: Base) -> Dialog:
    return Dialog(say("Inventory"), lambda: [_tokens(board).sized(80), _kit(board).sized(80)])


def _tokens(board: Base) -> Element:
    hero = board.hero
    hostages = hero.hostages + hero.used_hostages

    def tile(count: object, name: str, label: Text, ask: Callable[[Base], None]) -> Element:
        style = BOLD.font_size(30).inked(theme.INK if count else theme.MUTED)
        return Button(str(count), partial(ask, board), name=name, note=label, style=style)

    return Row(
        tile(hero.recovers, "recovers", say("Recover"), _recovers).weighted(1.1),
        tile(hero.keys, "keys", say("Keys"), _keys).weighted(0.8),
        tile(hostages, "hostages", say("Hostages"), _hostages),
        tile(hero.grenades, "grenades", say("Grenades"), _grenades).weighted(1.05),
        gap=6,
    )


def _kit(board: Base) -> Element:
    weapons = board.hero.weapons
    text: Text = say("Weapons")
    note: Text = ""
    if len(weapons) == 1:
        text, note = weapons[0].label, ammunition(weapons[0])
    elif weapons:
        text, note = say("{n} weapons", n=len(weapons)), say("tap to see them")
    give = Button(say("Give"), partial(_giving, board))
    return Row(
        Button(text, lambda: board.open(WeaponsDialog(board)), name="weapons", note=note).weighted(
            2.3
        ),
        Button(say("Heal"), partial(_healing, board)),
        None if board.state.solo else give,
        gap=6,
    )


def _sheet(board: Base, title: Text, offers: Sequence[Offer], *tracks: str) -> None:
    """What usually happens, one tap each; and below, the counts for anything else."""
    seat = board.seat
    board.offer(
        title, offers, lambda: [board.corrector(board.track(name, seat)) for name in tracks]
    )


def _recovers(board: Base) -> None:
    offers = [
        (say("Activate a card"), say("+1 token, −1 Time"), Recover()),
        (say("Spend a token"), say("+2 on a real die"), Use("recover")),
    ]
    _sheet(board, say("Recover"), offers, "recovers")


def _keys(board: Base) -> None:
    offers: list[Offer] = [
        (say("Gain a token"), "", Gain("key")),
        (say("Spend a token"), say("pays one Key symbol"), Use("key")),
    ]
    _sheet(board, say("Keys"), offers, "keys")


def _hostages(board: Base) -> None:
    offers = [
        (say("Save a hostage"), say("3 points face up"), Gain("hostage")),
        (say("Use a hostage"), say("1 point face down"), Use("hostage")),
    ]
    _sheet(board, say("Hostages"), offers, "hostages", "used_hostages")


def _grenades(board: Base) -> None:
    offers = [(say("Take a grenade"), say("thrown from the fight screen"), Gain("grenade"))]
    _sheet(board, say("Grenades"), offers, "grenades")


def _healing(board: Base) -> None:
    offers = [(f"+{by}", say("Health"), Heal(by)) for by in range(1, board.state.most_health)]
    _sheet(board, say("Heal"), offers)


def _giving(board: Base) -> None:
    hero = board.hero
    held: list[tuple[int, Text, Give]] = [
        (1, say("An item"), Give("item")),
        (hero.grenades, say("A grenade"), Give("grenade")),
        (hero.hostages, say("A hostage, face up"), Give("hostage")),
        (hero.used_hostages, say("A hostage, face down"), Give("used-hostage")),
        *((1, weapon.label, Give("weapon", slot)) for slot, weapon in enumerate(hero.weapons)),
    ]
    offers: list[Offer] = [(text, "", action) for count, text, action in held if count]
    partner = board.names[board.state.partner_of(board.seat)]
    title = say("Give to {name}: −1 Time", name=partner)
    board.offer(title, offers)
