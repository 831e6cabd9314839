"""What La Traque makes of the cards that the camera sees: a capture, its clues, an objective."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from companion.games.la_traque.actions import Capture, Objective
from companion.games.la_traque.clues import Clue, missing
from companion.games.la_traque.deck import ClueCard, FugitiveCard, ObjectiveCard
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.state import FACTIONS, INFLUENCES, Player
from companion.i18n import Message, Text, say, signed
from ui.touch.cards.offers import Choice, Named, Reading, of_kind
from ui.touch.games.la_traque.capture import CaptureDialog, CluesDialog, listed
from ui.touch.games.la_traque.common import Hunt
from ui.touch.games.la_traque.objective import ObjectiveForm, complete, objective_of, terms_in_words
from ui.touch.kit.dialog import Dialog


def read(board: Hunt, cards: Sequence[Named], over: Dialog | None) -> Reading:
    """The fugitive on the left is the one hunted. Any other was under the agent."""
    fugitives = of_kind(cards, FugitiveCard)
    revealed = Counter(card.clue for card in of_kind(cards, ClueCard))
    revealed.update(clue for card in fugitives[1:] for clue in card.worth)
    if isinstance(over, CluesDialog):
        cost = fugitives[0].cost if fugitives else over.cost
        fill = partial(over.change, cost=cost, revealed=over.revealed + revealed)
        return Reading(
            listed(revealed) if revealed else fugitives[0].label if fugitives else "",
            [Choice(say("Count them"), fill, fills_in=True)],
        )
    if fugitives:
        return _capture(board, fugitives[0], revealed, over)
    for name, label, card in cards:
        if isinstance(card, ObjectiveCard):
            return _objective(board, name if label == name else None, card)
    return Reading(say("{clues}. Lay the fugitive to their left.", clues=listed(revealed)))


def _capture(
    board: Hunt, card: FugitiveCard, revealed: Counter[Clue], over: Dialog | None
) -> Reading:
    capture = partial(Capture, card.level, card.category)
    if isinstance(over, CaptureDialog):
        capture = over.capture(card.category, card.level)
    lacking = missing(card.cost, revealed) if revealed else None
    if card.category == "collaborator":
        choices = [
            Choice(label, board.plays(capture(track)), f"+{card.level}")
            for track, label in INFLUENCES.items()
        ]
    else:
        gain = say("{amount} {track}", amount=signed(card.level), track=INFLUENCES[card.category])
        choices = [
            Choice(
                say("Capture anyway") if lacking else say("Capture"), board.plays(capture()), gain
            )
        ]
    summary = say("{card}: {effect}", card=card.label, effect=_verdict(card, revealed, lacking))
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


def _objective(board: Hunt, name: str | None, card: ObjectiveCard) -> Reading:
    """A result that has never been entered opens the form, which remembers it."""
    seat, choices = board.state.turn, []
    if card.faction and card.faction != board.state.players[seat].faction:
        owner = say(
            "This objective is for another faction: {faction}.", faction=FACTIONS[card.faction]
        )
        return Reading(owner, is_urgent=True)
    for result, text in RESULTS.items():
        objective = objective_of(name, card, result)
        if getattr(card, result):
            terms = _terms(objective, board.state.players[seat])
            choices.append(Choice(text, partial(complete, board, seat, objective), terms))
        else:
            form = ObjectiveForm(board, seat, objective)
            choices.append(Choice(text, partial(board.open, form), say("Enter its values")))
    return Reading(name or card.label, choices)


def _terms(objective: Objective, player: Player) -> Text:
    lacking = [
        f"{short} {label}"
        for track, label in INFLUENCES.items()
        if (short := getattr(objective, track) - getattr(player, track)) > 0
    ]
    return say("{what} missing", what=", ".join(lacking)) if lacking else terms_in_words(objective)
