"""La Traque on a page: what it says to one faction, and what it shows of them all."""

from companion.engine.situation import Prompt
from companion.games.la_traque.ambitions import lane_name
from companion.games.la_traque.state import ACTIONS_A_TURN, State
from companion.i18n import Message, Text, dotted, say


def prompt(state: State, seat: int) -> Prompt:
    """Where turns are not followed, it is never anyone's."""
    if state.stage == "over":
        return Prompt()
    if state.players[seat].captures_owed:
        return Prompt(say("Capture owed"), is_awaited=True)
    if state.by_seat or state.stage == "choosing" or seat != state.turn:
        return Prompt()
    return Prompt(say("Your turn"), note=which_action(state), is_awaited=True)


def which_action(state: State) -> Message:
    return say("action {n} of {all}", n=state.actions + 1, all=ACTIONS_A_TURN)


def remark(state: State, seat: int) -> Text:
    player = state.players[seat]
    if player.passed:
        return say("Has passed")
    ambitions = (
        say(
            "{category} {level}", category=lane_name(player.faction, lane), level=player.reach(lane)
        )
        for lane in player.lanes
        if player.reach(lane)
    )
    return dotted(*ambitions)
