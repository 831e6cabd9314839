"""Twenty bricks at home, and two more than anyone else."""

from companion.engine.actions import Action
from companion.engine.rules import Report
from companion.games.gang.money import BRIQUE, money
from companion.games.gang.state import GOAL, LEAD, State
from companion.i18n import Refusal, say

_WITHIN_REACH = 5 * BRIQUE


def still_needed(state: State, seat: int) -> int:
    """Loot that is not home does not count."""
    best_rival = max(state.gangs[rival].thunes for rival in state.rivals_of(seat))
    return max(0, max(GOAL, best_rival + LEAD) - state.gangs[seat].thunes)


def contenders(state: State) -> list[int]:
    """Those whom one good heist would make the Boss, the closest first."""
    needs = {seat: still_needed(state, seat) for seat in range(len(state.gangs))}
    return sorted((seat for seat in needs if needs[seat] <= _WITHIN_REACH), key=needs.__getitem__)


def the_boss(state: State) -> int | None:
    """Who would win if it were judged now."""
    return next((seat for seat in range(len(state.gangs)) if not still_needed(state, seat)), None)


def is_won_at_once(state: State) -> bool:
    return state.options.wins_at_once and the_boss(state) is not None


def crown(state: State, report: Report) -> State:
    if (boss := the_boss(state)) is None:
        raise Refusal(say("Nobody has 20 bricks and a lead of 2."))
    fortune = money(state.gangs[boss].thunes)
    report.tell(say("{who} is the Boss, with {amount}", who=boss, amount=fortune))
    return state.but(winner=boss)


def crown_now(state: State, action: Action, seat: int, report: Report) -> State:
    return crown(state, report)


def judged(state: State, report: Report) -> State:
    return crown(state, report) if state.winner is None and is_won_at_once(state) else state
