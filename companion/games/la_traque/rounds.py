"""Turns of one to three actions until all have passed; then maintenance, or the end."""

from companion.engine.actions import DrawFirst, Next, TakeTurn
from companion.engine.cues import Cue
from companion.engine.rules import Report
from companion.games.la_traque.actions import Pass
from companion.games.la_traque.state import ACTIONS_A_TURN, State
from companion.i18n import Refusal, say


def draw_first(state: State, action: DrawFirst, seat: int, report: Report) -> State:
    if state.stage not in ("choosing", "dealing"):
        raise Refusal(say("The first player is drawn only on the first turn."))
    report.tell_first_player(seat)
    return state.but(first=seat, turn=seat, stage="dealing")


def take_turn(state: State, action: TakeTurn, seat: int, report: Report) -> State:
    if state.stage == "choosing":
        report.tell(say("{who} takes the first-player marker", who=seat), Cue.TURN)
        return state.but(first=seat, turn=seat, stage="dealing")
    report.tell(say("{who} to play", who=seat), Cue.TURN)
    return act_as(state, seat)


def act_as(state: State, seat: int) -> State:
    if state.players[seat].passed:
        raise Refusal(say("{who} has passed, and is out until the next round.", who=seat))
    return state.but(turn=seat, actions=state.actions if seat == state.turn else 0, stage="playing")


def count_action(state: State, report: Report) -> State:
    if state.actions + 1 < ACTIONS_A_TURN:
        return state.but(actions=state.actions + 1)
    return hand_on(state, report)


def end_turn(state: State, action: Next, seat: int, report: Report) -> State:
    report.tell(say("{who} ends the turn", who=seat))
    return hand_on(act_as(state, seat), report)


def pass_round(state: State, action: Pass, seat: int, report: Report) -> State:
    report.tell(say("{who} passes", who=seat))
    return hand_on(act_as(state, seat).with_player(seat, passed=True, captures_owed=0), report)


def hand_on(state: State, report: Report) -> State:
    count = len(state.players)
    clockwise = ((state.turn + places) % count for places in range(1, count + 1))
    seat = next((seat for seat in clockwise if not state.players[seat].passed), None)
    if seat is None and state.last_round:
        ended = state.but(stage="over")
        report.log.extend(
            say("{who} wins with {n} points", who=w, n=state.players[w].domination)
            for w in winners(ended)
        )
        return ended
    report.cues.append(Cue.TURN)
    if seat is not None:
        return state.but(turn=seat, actions=0)
    first = (state.first + 1) % count
    report.tell(say("Round {n}: {who} is first player", n=state.round + 1, who=first))
    players = tuple(player.next_round() for player in state.players)
    return state.but(
        players=players,
        round=state.round + 1,
        first=first,
        turn=first,
        actions=0,
        stage="maintenance",
    )


def ranking(state: State) -> list[int]:
    return sorted(range(len(state.players)), key=lambda seat: _rank(state, seat), reverse=True)


def winners(state: State) -> tuple[int, ...]:
    best = _rank(state, ranking(state)[0])
    return tuple(seat for seat in range(len(state.players)) if _rank(state, seat) == best)


def opening_hand(state: State, seat: int) -> int:
    """A clue from each of the three piles, and rumours: one more for the player who goes last."""
    last = (state.first - 1) % len(state.players)
    return 3 + (3 if state.first_game else 2) + (seat == last)


def rounds_at_large(level: int) -> int:
    """With two players, a fugitive leaves once it carries more neutral agents than its level."""
    return level + 1


def _rank(state: State, seat: int) -> tuple[int, int]:
    return state.players[seat].domination, state.players[seat].influence
