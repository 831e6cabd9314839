"""A heist in progress: who is in the bank, and what has been ordered."""

from functools import partial

from companion.games.gang.actions import Casualty, Escape
from companion.games.gang.deals import reprisal
from companion.games.gang.heists import cars
from companion.games.gang.money import money
from companion.games.gang.state import Heist
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.games.gang.common import GangTable
from ui.touch.games.gang.orders import pass_the_screen, under_fire
from ui.touch.games.gang.others import more_button
from ui.touch.kit.animations import Countdown
from ui.touch.kit.controls import Button
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import seat_heading


def heist_panel(board: GangTable) -> Element:
    heist, *later = board.state.heists
    title = say("Heist: {amount}", amount=money(heist.loot))
    remark = say("then {amount}", amount=money(later[0].loot)) if later else ""
    lines = [
        Element(seat_heading(seat, board.names[seat], _status(heist, seat), theme.BODY))
        for seat in heist.crew
    ]
    due = "\n".join(board.spell(reprisal(betrayal)) for betrayal in board.state.reprisals[-2:])
    return Panel(
        Heading(title, remark, BOLD.font_size(theme.LARGE).inked(board.colour).left).sized(30),
        Column(*lines, gap=0),
        Label(due, BOLD.font_size(16).inked(theme.RED)).sized(38) if due else None,
        _buttons(board, heist).sized(theme.BAR),
    )


def _status(heist: Heist, seat: int) -> Text:
    if seat in heist.gone:
        return say("has driven off")
    if not heist.pawns[seat]:
        return say("no man left")
    if heist.sealed:
        return say("still to give orders") if seat in heist.awaited else say("orders sealed")
    if shots := heist.shots_at(seat):
        return say_n("{n} bullet to dodge", "{n} bullets to dodge", shots)
    men = say_n("{n} man", "{n} men", heist.pawns[seat])
    return say(
        "{first}, {second}",
        first=men,
        second=say_n("{n} Traction", "{n} Tractions", cars(heist.pawns[seat])),
    )


def _buttons(board: GangTable, heist: Heist) -> Element:
    small = BOLD.font_size(16)
    cornered = [seat for seat in heist.inside if heist.is_cornered(seat)]

    def flee() -> None:
        for seat in reversed(cornered):
            board.open(under_fire(board, heist, seat), seat)

    falls = partial(
        board.ask_seat, say("Whose man?"), lambda seat: Casualty(seat=seat), heist.inside
    )
    leaves = partial(
        board.ask_seat, say("Who flees?"), lambda seat: Escape(seat=seat), heist.inside
    )
    on_screen = partial(pass_the_screen, board, heist.awaited)
    orders = [
        Button(say("On paper"), partial(_count_down, board), note=say("count down"), style=small),
        Button(say("On screen"), on_screen, note=say("in turn"), style=small),
    ]
    return Row(
        *(orders if len(heist.inside) > 1 else ()),
        Button(say("A man falls"), falls, style=small) if heist.inside else None,
        Button(say("Flee anyway"), flee, style=small, fill=theme.RED) if cornered else None,
        Button(say("A gang leaves"), leaves, style=small)
        if len(heist.inside) > 1 and not (cornered or heist.sealed)
        else None,
        more_button(board).weighted(0.8),
        gap=6,
    )


def _count_down(board: GangTable) -> None:
    countdown = Countdown(say("Show your orders!"), board.tick)
    board.tick()
    board.shell.stage.cover(countdown, Countdown.SECONDS, then=board.refresh)
