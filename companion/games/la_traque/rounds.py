"""Turns of one to three actions until all have passed; then maintenance, or the end."""

from companion.engine.actions import DrawFirst, Next, TakeTurn
from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.la_traque.actions import ComeBack, EndRound, Pass
from companion.games.la_traque.state import ACTIONS_A_TURN, FACTIONS, State
from companion.i18n import Message, Refusal, say


def draw_first(state: State, action: DrawFirst, seat: int, report: Report) -> State:
    if state.stage not in ("choosing", "dealing"):
        raise Refusal(say("The first player is drawn only on the first turn."))
    report.tell_first_player(seat)
    return state.but(first=seat, turn=seat, stage="dealing")


def take_turn(state: State, action: TakeTurn, seat: int, report: Report) -> State:
    """Where no turn is followed, the only one to take is the first of the round."""
    if state.stage == "choosing" or state.by_seat:
        report.tell(say("{who} takes the first-player marker", who=seat), Cue.TURN)
        stage = "dealing" if state.stage == "choosing" else state.stage
        return state.but(first=seat, turn=seat, stage=stage)
    report.tell(say("{who} to play", who=seat), Cue.TURN)
    return act_as(state, seat)


def has_passed(seat: int) -> Message:
    return say("{who} has passed, and must come back to do any more.", who=seat)


def check_still_in(state: State, seat: int) -> None:
    if state.players[seat].passed:
        raise Refusal(has_passed(seat))


def act_as(state: State, seat: int) -> State:
    check_still_in(state, seat)
    actions = state.actions if seat == state.turn else 0
    return state.but(turn=seat, actions=actions, stage="playing", turn_ran_out=False)


def act_aside(state: State, seat: int) -> State:
    """Without touching the turn."""
    check_still_in(state, seat)
    return state.but(stage="playing")


def count_action(state: State, report: Report) -> State:
    if state.actions + 1 < ACTIONS_A_TURN:
        return state.but(actions=state.actions + 1)
    return _hand_on(state, report).but(turn_ran_out=True)


def end_turn(state: State, action: Next, seat: int, report: Report) -> State:
    if state.by_seat:
        raise Refusal(say("This table plays by seat: it ends rounds, not turns."))
    report.tell(say("{who} ends the turn", who=seat))
    return _hand_on(act_as(state, seat), report)


def pass_round(state: State, action: Pass, seat: int, report: Report) -> State:
    report.tell(say("{who} passes", who=seat))
    state = act_aside(state, seat) if state.by_seat or action.late else act_as(state, seat)
    return skip_passed(state.with_player(seat, passed=True, captures_owed=0), report)


def come_back(state: State, action: ComeBack, seat: int, report: Report) -> State:
    if not state.players[seat].passed:
        raise Refusal(say("{who} has not passed.", who=seat))
    report.tell(say("{who} comes back into the round", who=seat))
    return state.with_player(seat, passed=False)


def end_round(state: State, action: EndRound, seat: int, report: Report) -> State:
    report.tell(say("End of round {n}", n=state.round))
    return _close_round(state, report)


def skip_passed(state: State, report: Report) -> State:
    """Moves on, if nobody is left to wait for."""
    if not state.still_in:
        return _close_round(state, report)
    is_stuck = not state.by_seat and state.players[state.turn].passed
    return _hand_on(state, report) if is_stuck else state


def _hand_on(state: State, report: Report) -> State:
    report.cues.append(Cue.TURN)
    return state.but(turn=state.still_in[0], actions=0, turn_ran_out=False)


def _close_round(state: State, report: Report) -> State:
    if state.last_round:
        report.log.extend(victories(state))
        return state.but(stage="over")
    first = (state.first + 1) % len(state.players)
    report.tell(say("Round {n}: {who} is first player", n=state.round + 1, who=first), Cue.TURN)
    return state.but(
        players=tuple(player.next_round() for player in state.players),
        round=state.round + 1,
        first=first,
        turn=first,
        actions=0,
        turn_ran_out=False,
        stage="maintenance",
    )


def victories(state: State) -> list[Message]:
    line = say("{who} wins with {n} points, as {faction}")
    return [
        line.given(who=seat, n=player.domination, faction=FACTIONS[player.faction])
        for seat in winners(state)
        for player in [state.players[seat]]
    ]


def ranking(state: State) -> list[int]:
    return sorted(range(len(state.players)), key=lambda seat: _rank(state, seat), reverse=True)


def winners(state: State) -> tuple[int, ...]:
    best = _rank(state, ranking(state)[0])
    return tuple(seat for seat in range(len(state.players)) if _rank(state, seat) == best)


def opening_rumours(*, first_game: bool) -> int:
    return 3 if first_game else 2


def opening_hand(state: State, seat: int) -> int:
    """A clue from each of the three piles, and rumours: one more for the player who goes last."""
    last = (state.first - 1) % len(state.players)
    return 3 + opening_rumours(first_game=state.first_game) + (seat == last)


def rounds_at_large(level: int) -> int:
    """With two players, a fugitive leaves once it carries more neutral agents than its level."""
    return level + 1


def _rank(state: State, seat: int) -> tuple[int, int]:
    return state.players[seat].domination, state.players[seat].influence
