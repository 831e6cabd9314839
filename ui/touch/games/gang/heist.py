"""A heist in progress: who is in the bank, and what has been ordered."""

from functools import partial

from companion.games.gang.actions import Casualty, Escape
from companion.games.gang.deals import reprisal
from companion.games.gang.money import money
from companion.games.gang.situation import crew_status
from companion.games.gang.state import Heist, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.choices import ask_seat
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.orders import pass_the_screen, under_fire
from ui.touch.games.gang.others import more_button
from ui.touch.kit.animations import Countdown
from ui.touch.kit.controls import Button
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import seat_heading


def heist_panel(game: LiveGame[State]) -> Element:
    heist, *later = game.state.heists
    title = say("Heist: {amount}", amount=money(heist.loot))
    remark = say("then {amount}", amount=money(later[0].loot)) if later else ""
    lines = [
        Element(seat_heading(game.badges[seat], crew_status(heist, seat), theme.BODY))
        for seat in heist.crew
    ]
    due = "\n".join(game.spell(reprisal(betrayal)) for betrayal in game.state.reprisals[-2:])
    return Panel(
        Heading(title, remark, BOLD.font_size(theme.LARGE).inked(game.colour).left),
        Column(*lines, gap=0),
        Label(due, BOLD.font_size(theme.COMPACT).inked(theme.RED)).fitted() if due else None,
        _buttons(game, heist).sized(theme.BAR),
    )


def _buttons(game: LiveGame[State], heist: Heist) -> Element:
    small = BOLD.font_size(theme.COMPACT)
    cornered = [seat for seat in heist.inside if heist.is_cornered(seat)]

    def flee() -> None:
        for seat in reversed(cornered):
            game.open(under_fire(game, heist, seat), seat)

    falls = partial(
        ask_seat, game, say("Whose man?"), lambda seat: Casualty(seat=seat), heist.inside
    )
    leaves = partial(
        ask_seat, game, say("Who flees?"), lambda seat: Escape(seat=seat), heist.inside
    )
    on_screen = partial(pass_the_screen, game, heist.awaited)
    orders = [
        Button(say("On paper"), partial(_count_down, game), note=say("count down"), style=small),
        Button(say("On screen"), on_screen, note=say("in turn"), style=small),
    ]
    return Row(
        *(orders if len(heist.inside) > 1 else ()),
        Button(say("A man falls"), falls, style=small) if heist.inside else None,
        Button(say("Flee anyway"), flee, style=small, fill=theme.RED) if cornered else None,
        Button(say("A gang leaves"), leaves, style=small)
        if len(heist.inside) > 1 and not (cornered or heist.sealed)
        else None,
        more_button(game).weighted(0.8),
        gap=6,
    )


def _count_down(game: LiveGame[State]) -> None:
    countdown = Countdown(say("Show your orders!"), game.tick)
    game.tick()
    game.stage.cover(countdown, Countdown.SECONDS, then=game.stage.refresh)
