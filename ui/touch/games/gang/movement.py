"""The buttons of a gang's move. Counting points is optional."""

from typing import Literal

from companion.games.gang.actions import ExtraTime, Recruit, Traction, Walk
from companion.games.gang.movement import extra_time_price, price, traction_points
from companion.i18n import say, say_n
from ui.touch.frame.board import Offer
from ui.touch.games.gang.common import GangTable
from ui.touch.games.gang.others import more_button
from ui.touch.kit.controls import Button
from ui.touch.kit.hourglass import clock_text
from ui.touch.kit.layout import Element

_PAYING: tuple[Literal["points", "money"], ...] = ("points", "money")


def movement_buttons(board: GangTable) -> list[Element]:
    state = board.state
    ways = [Recruit(paying, men) for paying in _PAYING for men in (1, 2, 3)]
    recruits: list[Offer] = [
        (say_n("{n} man", "{n} men", way.men), price(way), way) for way in ways
    ]
    series: list[Offer] = [
        (
            say_n("{n} Traction", "{n} Tractions", cards),
            say("+{n} points", n=traction_points(cards, series=True)),
            Traction(cards),
        )
        for cards in range(1, 7)
    ]
    if state.options.series:
        traction = Button(say("Traction"), lambda: board.offer(say("Played together"), series))
    else:
        traction = Button(say("Traction"), board.plays(Traction()), note=say("+{n} points", n=6))
    more_time = Button(
        f"+{clock_text(state.options.movement_seconds)}",
        board.plays(ExtraTime()),
        name="extra time",
        note=say("{n}", n=extra_time_price(state)),
    )
    return [
        Button(say("−1 point"), board.plays(Walk())),
        Button(
            say("Recruit"),
            lambda: board.offer(say("Recruit"), recruits),
            idle=state.gangs[state.turn].walked,
        ),
        traction,
        more_time,
        more_button(board),
    ]
