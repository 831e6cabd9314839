"""Where a game of La Traque stands, and what the table must do by hand."""

from msgspec.structs import replace

from companion.engine.situation import Level, Situation, who_wins
from companion.games.la_traque.guide import lesson
from companion.games.la_traque.pages import which_action
from companion.games.la_traque.rounds import (
    opening_hand,
    ranking,
    rounds_at_large,
    victories,
    winners,
)
from companion.games.la_traque.state import GOAL, State
from companion.i18n import Message, Text, dotted, say

_POINTS_A_LIGHT = 2


def situation(state: State) -> Situation:
    if state.stage == "choosing":
        return Situation(say("Who starts?"), lesson=lesson(state))
    now = Situation(
        _phase(state),
        instructions=state.prompts,
        lesson=lesson(state),
        is_urgent=state.last_round,
        lights=_race(state),
    )
    if state.prompts:
        return now
    if state.stage == "dealing":
        brief, hands = _deal_in_brief(state), _opening_hands(state)
        return replace(now, headline=brief, instructions=hands, is_brief=True)
    if state.stage == "maintenance":
        steps, notes = _maintenance(state), tuple(_neutral_agents(state))
        brief = _maintenance_in_brief(state)
        return replace(now, headline=brief, instructions=steps, reminders=notes, is_brief=True)
    return now


def summary(state: State) -> Text:
    if state.stage == "over":
        won = winners(state)
        return victories(state)[0] if len(won) == 1 else who_wins(won)
    best = ranking(state)[0]
    points = state.players[best].domination
    return say("Round {n} · {who}: Domination {points}", n=state.round, who=best, points=points)


def verdict(state: State) -> Message:
    """How a finished game was decided."""
    first, second = (state.players[seat] for seat in ranking(state)[:2])
    if first.domination != second.domination:
        return say("wins on points")
    return say("share the win") if len(winners(state)) > 1 else say("wins on remaining influence")


def _phase(state: State) -> Text:
    name = say("LAST ROUND") if state.last_round else say("Round {n}", n=state.round)
    if state.by_seat:
        return dotted(name, say("{who} has the token", who=state.first))
    return dotted(name, say("{who} to play", who=state.turn), which_action(state))


def _race(state: State) -> Level | None:
    """With no turn to show, the LEDs tell how near the leader is to ending the game."""
    if not state.by_seat or state.stage == "over":
        return None
    points = GOAL if state.last_round else max(player.domination for player in state.players)
    return Level(points // _POINTS_A_LIGHT, GOAL // _POINTS_A_LIGHT)


def _deal_in_brief(state: State) -> Message:
    return say(
        "{first} starts. Each draws 1 clue from each of the 3 piles, and {n} rumours; "
        "{who}, one rumour more.",
        first=say("{who}", who=state.first),
        n=opening_hand(state, state.first) - 3,
        who=(state.first - 1) % len(state.players),
    )


def _maintenance_in_brief(state: State) -> Message:
    if len(state.players) == 2:
        return say(
            "Keep up to 2 cards, take your Reserve, recall agents. One more neutral agent a "
            "fugitive; past its level, it leaves. Refill, straighten, pass the token."
        )
    return say(
        "Keep up to 2 cards, take your Reserve, recall agents not hunting, refill fugitives and "
        "objectives, straighten cards, pass the token."
    )


def _opening_hands(state: State) -> tuple[Message, ...]:
    line = say("{who}: 1 clue from each of the 3 piles, and {n} rumours")
    seats = range(len(state.players))
    return tuple(line.given(who=seat, n=opening_hand(state, seat) - 3) for seat in seats)


def _maintenance(state: State) -> tuple[Message, ...]:
    return (
        say("Keep at most 2 cards in hand. Clues go under their pile, fugitives in the box."),
        say("Take your Reserve into your hand."),
        say("Recall agents from inquiries and from rest. Hunting agents stay."),
        say("Refill the fugitives, and your objectives to 3.")
        if len(state.players) > 2
        else say("Neutral agents first (below), then refill fugitives and objectives."),
        say("Straighten the cards that were used."),
        say("Pass the first-player token to {who}.", who=state.first),
    )


def _neutral_agents(state: State) -> list[Message]:
    if len(state.players) > 2:
        return []
    return [
        say(
            "Before refilling, put a neutral agent on each fugitive. One with more agents than its "
            "level leaves: levels 1, 2 and 3 last {rounds} rounds.",
            rounds=tuple(map(rounds_at_large, (1, 2, 3))),
        ),
        say(
            "“Gros titres de la presse” does not stop that. “La cache des rats”, “Procès de "
            "Nuremberg” and “Green card” clear the neutral agents."
        ),
    ]
