"""Where a game of La Traque stands, and what the table must do by hand."""

from msgspec.structs import replace

from companion.engine.situation import Situation
from companion.games.la_traque.rounds import opening_hand, ranking, rounds_at_large, winners
from companion.games.la_traque.state import ACTIONS_A_TURN, State
from companion.i18n import Message, Text, dotted, say


def situation(state: State) -> Situation:
    if state.stage == "choosing":
        return Situation(say("Who starts?"))
    phase = dotted(
        say("LAST ROUND") if state.last_round else say("Round {n}", n=state.round),
        say("{who} to play", who=state.turn),
        say("action {n} of {all}", n=state.actions + 1, all=ACTIONS_A_TURN),
    )
    now = Situation(phase, instructions=state.prompts, is_urgent=state.last_round)
    if state.stage == "dealing":
        headline = say("{who} plays first. Draw your hands:", who=state.first)
        return replace(now, headline=headline, instructions=_opening_hands(state))
    if state.stage == "maintenance":
        steps, notes = _maintenance(state), tuple(_neutral_agents(state))
        return replace(now, headline=say("Maintenance"), instructions=steps, reminders=notes)
    return now


def summary(state: State) -> Text:
    best = ranking(state)[0]
    points = state.players[best].domination
    if state.stage == "over":
        line = say("{who} wins with {n} points", n=points)
        return dotted(*(line.given(who=seat) for seat in winners(state)))
    return say("Round {n} · {who}: Domination {points}", n=state.round, who=best, points=points)


def verdict(state: State) -> Message:
    """How a finished game was decided."""
    first, second = (state.players[seat] for seat in ranking(state)[:2])
    if first.domination != second.domination:
        return say("wins on points")
    return say("share the win") if len(winners(state)) > 1 else say("wins on remaining influence")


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
