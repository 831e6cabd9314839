"""What La Traque makes of the cards that the camera sees: a capture, its clues, an objective."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from companion.engine.cards import Named, of_kind
from companion.engine.offers import Menu, Offer, Reading
from companion.games.la_traque.actions import Objective, Outcome
from companion.games.la_traque.clues import Clue, listed, missing
from companion.games.la_traque.deck import ClueCard, FugitiveCard, ObjectiveCard
from companion.games.la_traque.offers import Captor, objective_form
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.state import FACTIONS, INFLUENCES, Player, State
from companion.i18n import Message, Text, dotted, joined, say, say_n, signed


class Evidence(NamedTuple):
    """The fugitive on the left is the one hunted. Any other was under the agent, as clues."""

    hunted: FugitiveCard | None
    revealed: Counter[Clue]

    @classmethod
    def among(cls, cards: Sequence[Named]) -> Self:
        fugitives = of_kind(cards, FugitiveCard)
        revealed = Counter(card.clue for card in of_kind(cards, ClueCard))
        revealed.update(clue for card in fugitives[1:] for clue in card.worth)
        return cls(next(iter(fugitives), None), revealed)


def read_hunt(state: State, cards: Sequence[Named], captor: Captor) -> Reading:
    hunted, revealed = Evidence.among(cards)
    if hunted:
        return _capture(hunted, revealed, captor)
    for name, label, card in cards:
        if isinstance(card, ObjectiveCard):
            return _objective(state.players[state.turn], name if label == name else None, card)
    return Reading(say("{clues}. Lay the fugitive to their left.", clues=listed(revealed)))


def _capture(card: FugitiveCard, revealed: Counter[Clue], captor: Captor) -> Reading:
    lacking = missing(card.cost, revealed) if revealed else None
    label = say("Capture anyway") if lacking else say("Capture")
    capture = captor.capture(label, card.category, card.level)
    summary = say("{card}: {effect}", card=card.label, effect=_verdict(card, revealed, lacking))
    choices = capture.choices if isinstance(capture, Menu) else (capture,)
    return Reading(summary, choices, is_urgent=bool(lacking))


def _verdict(card: FugitiveCard, revealed: Counter[Clue], lacking: Counter[Clue] | None) -> Message:
    if lacking:
        return say("{what} missing", what=listed(lacking))
    if not card.cost:
        return say("its cost is not known")
    return (
        say("the clues are enough")
        if revealed
        else say("it costs {clues}", clues=listed(card.cost))
    )


def _objective(player: Player, name: str | None, card: ObjectiveCard) -> Reading:
    """A result whose values have never been entered is offered as a form."""
    if card.faction and card.faction != player.faction:
        owner = say(
            "This objective is for another faction: {faction}.", faction=FACTIONS[card.faction]
        )
        return Reading(owner, is_urgent=True)

    def offer(result: Outcome) -> Offer:
        objective = card.objective(name, result)
        if getattr(card, result) is None:
            return objective_form(RESULTS[result], objective, player)
        return Offer(RESULTS[result], objective, _terms(objective, player))

    return Reading(name or card.label, tuple(map(offer, RESULTS)))


def _terms(objective: Objective, player: Player) -> Text:
    costs, lacking = [], []
    for track, label in INFLUENCES.items():
        cost, amount = getattr(objective, track), say("{amount} {track}", track=label)
        if cost:
            costs.append(amount.given(amount=signed(-cost)))
        if (short := cost - getattr(player, track)) > 0:
            lacking.append(amount.given(amount=short))
    if lacking:
        return say("{what} missing", what=joined(lacking))
    return dotted(*costs, say_n("+{n} pt", "+{n} pts", objective.points))
