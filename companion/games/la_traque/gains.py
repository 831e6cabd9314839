"""Moving the score and influence tracks."""

from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.la_traque.state import GOAL, TRACKS, Gain, State
from companion.i18n import Message, joined, say, signed


def collect(state: State, seat: int, gain: Gain, report: Report) -> State:
    """No track goes below 0. Twelve points make this round the last."""
    player = state.players[seat]
    moved = {track: max(0, getattr(player, track) + by) for track, by in gain.changes().items()}
    state = state.with_player(seat, **moved)
    if state.last_round or state.players[seat].domination < GOAL:
        return state
    line = say("{who} reaches {n} points: this round is the last", who=seat, n=GOAL)
    report.tell(line, Cue.LAST_ROUND)
    return state.but(last_round=True, prompts=(*state.prompts, line))


def describe(gain: Gain) -> Message:
    moves = [
        say("{amount} {track}", amount=signed(by), track=TRACKS[track])
        for track, by in gain.changes().items()
    ]
    return joined(moves) if moves else say("no track moves")
