"""The buttons of a gang's move. Counting points is optional."""

from companion.games.gang import offers
from companion.games.gang.state import State
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.others import more_button
from ui.touch.kit.layout import Element


def movement_buttons(game: LiveGame[State]) -> list[Element]:
    state = game.state
    return [
        choice_button(game, offers.WALK),
        choice_button(game, offers.RECRUITING, idle=state.gangs[state.turn].walked),
        choice_button(game, offers.traction(state)),
        choice_button(game, offers.extra_time(state), name="extra time"),
        more_button(game),
    ]
