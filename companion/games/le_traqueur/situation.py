"""Where a game of Le Traqueur stands, in words. It reads the searches, never the mazes."""

from companion.engine.situation import Situation
from companion.games.le_traqueur.grid import OUT
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.state import Options, State
from companion.i18n import Message, dotted, say

_BARRIERS_TO_LEARN = 3

_BUILD_UNSEEN = say(
    "Unseen, hide your fugitive behind up to 30 barriers. "
    "The first to reach the other’s fugitive wins."
)
_BUILD_ALONE = say(
    "Hide your fugitive behind up to 30 barriers, and leave a way in. "
    "Then find the companion’s before it finds yours."
)
_ENTER = say(
    "Your blue grid stands for the other’s maze. Tap an arrow to try an entrance: "
    "if it is shut, your turn ends."
)
_STEP = say(
    "Tap a neighbouring square, and go on until a barrier ends your turn. "
    "Going back to a red dot is free."
)
_LEAVE = say(
    "Nothing is left to find from here. Tap an arrow to leave, which ends your turn, "
    "then try another entrance."
)


def situation(state: State, options: Options) -> Situation:
    is_alone = options.opponent != "person"
    if state.builder is not None:
        lesson = _BUILD_ALONE if is_alone else _BUILD_UNSEEN
        return Situation(say("Building the mazes"), lesson=lesson)
    if state.winner is not None:
        return Situation(say("{who} wins", who=state.winner))
    person, waiting = 0 if is_alone else state.turn, 1 - state.turn
    search, stop = state.searches[person], last_stop(state.searches[waiting])
    prompt = way_on(search) if person == state.turn else None
    turn = say("turn {n}", n=state.round)
    return Situation(
        dotted(say("{who} to play", who=state.turn), prompt or turn),
        headline=say("{who}: {what}", who=waiting, what=stop) if stop else "",
        lesson=_lesson(state, search, is_alone=is_alone),
    )


def last_stop(search: Search) -> Message | None:
    """What ended this player's turn."""
    if search.stopped_by:
        return say("Barrier!") if "-" in search.stopped_by else say("Shut!")
    return say("Outside") if search.at == OUT and search.visited else None


def way_on(search: Search) -> Message | None:
    if search.at == OUT:
        return say("choose an entrance")
    return say("dead end: leave by an arrow") if search.is_in_dead_end else None


def _lesson(state: State, search: Search, *, is_alone: bool) -> Message | None:
    if search.is_in_dead_end:
        return _LEAVE
    learners = [search] if is_alone else state.searches
    if not any(each.visited for each in learners):
        return _ENTER
    walls_met = sum("-" in slot for each in learners for slot in each.barriers)
    return _STEP if walls_met < _BARRIERS_TO_LEARN else None
