"""What La Traque makes of the cards that the camera sees: a capture, its clues, an objective."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from companion.engine.cards import Named, doubt, holding, of_kind
from companion.engine.offers import Choice, Menu, Offer, Reading
from companion.games.la_traque.actions import Objective, Outcome
from companion.games.la_traque.clues import Clue, listed, missing
from companion.games.la_traque.deck import ClueCard, FugitiveCard, ObjectiveCard
from companion.games.la_traque.offers import Captor, objective_form
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.rounds import has_passed
from companion.games.la_traque.state import FACTIONS, INFLUENCES, Faction, Player, State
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
        capture = _capture(hunted, revealed, captor, _claimants(state, captor), doubt(cards))
        return replace(
            capture, about=holding(cards, *of_kind(cards, FugitiveCard), *of_kind(cards, ClueCard))
        )
    for each in cards:
        if isinstance(each.card, ObjectiveCard):
            name = each.name if each.label == each.name else None
            return replace(_objective(state, name, each.card, captor), about=(each,))
    return Reading(say("{clues}. Lay the fugitive to their left.", clues=listed(revealed)))


def _claimants(state: State, captor: Captor) -> list[int]:
    """Who may be showing the cards."""
    if captor.seat is not None:
        return [captor.seat]
    return sorted(state.still_in) if state.by_seat else [state.turn]


def _capture(
    card: FugitiveCard,
    revealed: Counter[Clue],
    captor: Captor,
    seats: Sequence[int],
    unknown: Message | None,
) -> Reading:
    def by(seat: int, label: Text) -> Choice:
        return captor._replace(seat=seat).capture(label, card.category, card.level)

    lacking = missing(card.cost, revealed) if revealed and not unknown else None
    verdict = say("a card is not known") if unknown else _verdict(card, revealed, lacking)
    summary = say("{card}: {effect}", card=card.label, effect=verdict)
    if len(seats) > 1:
        choices = tuple(_named(by(seat, ""), seat) for seat in seats)
        return Reading(say("{what}. Whose capture?", what=summary), choices, bool(lacking))
    capture = by(seats[0], say("Capture anyway") if lacking else say("Capture"))
    choices = capture.choices if isinstance(capture, Menu) else (capture,)
    return Reading(summary, choices, is_urgent=bool(lacking))


def _named(choice: Choice, seat: int) -> Choice:
    choice = replace(choice, label=say("{who}", who=seat))
    return replace(choice, target=seat) if isinstance(choice, Offer) else choice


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


def _objective(state: State, name: str | None, card: ObjectiveCard, captor: Captor) -> Reading:
    """A result whose values have never been entered is offered as a form."""

    def offer(seat: int, result: Outcome, *, as_form: bool = False) -> Offer:
        objective = replace(card.objective(name, result), seat=seat, late=captor.late)
        form = objective_form(RESULTS[result], objective, state.players[seat])
        if getattr(card, result) is None:
            return form
        note = terms(objective, state.players[seat])
        return replace(form, note=note, blanks=form.blanks if as_form else ())

    def within_means(seat: int) -> tuple[Offer, ...]:
        player = state.players[seat]
        results = [each for each in RESULTS if getattr(card, each) and name not in player.completed]
        return tuple(
            offer(seat, each)
            for each in results
            if not _lacking(card.objective(name, each), player)
        )

    title, seats = name or card.label, _claimants(state, captor)
    if card.faction:
        seats = [seat for seat in seats if state.players[seat].faction == card.faction]
        if not seats:
            return Reading(_not_theirs(state, card.faction), is_urgent=True)
    if len(seats) > 1:
        known: Outcome = "triumph" if card.triumph and not card.success else "success"
        forms = tuple(_named(offer(seat, known, as_form=True), seat) for seat in seats)
        due = _under_names({seat: within_means(seat) for seat in seats})
        return Reading(say("{what}. Whose objective?", what=title), forms, due=due or None)
    is_done = name in state.players[seats[0]].completed
    results = tuple(offer(seats[0], result) for result in RESULTS)
    if is_done:
        return Reading(say("{what}: already completed", what=title), results, True, due=())
    if card.success and not within_means(seats[0]):
        return Reading(say("{card}: {effect}", card=title, effect=results[0].note), results)
    return Reading(dotted(say("{who}", who=seats[0]), title), results)


def _under_names(results: Mapping[int, tuple[Offer, ...]]) -> tuple[Choice, ...]:
    """The results that each player can pay for. If only one player can, nobody else is named."""
    able = {seat: offers for seat, offers in results.items() if offers}
    if len(able) == 1:
        return tuple(
            replace(each, label=dotted(say("{who}", who=seat), each.label))
            for seat, offers in able.items()
            for each in offers
        )
    return tuple(
        _named(offers[0] if len(offers) == 1 else Menu("", offers), seat)
        for seat, offers in able.items()
    )


def _not_theirs(state: State, faction: Faction) -> Message:
    for seat, player in enumerate(state.players):
        if player.faction == faction and player.passed:
            return has_passed(seat)
    return say("This objective is for another faction: {faction}.", faction=FACTIONS[faction])


def terms(objective: Objective, player: Player) -> Text:
    """What it costs and gives, or else what the faction lacks."""
    if lacking := _lacking(objective, player):
        return say("{what} missing", what=joined(lacking))
    costs = (
        say("{amount} {track}", amount=signed(-getattr(objective, track)), track=label)
        for track, label in INFLUENCES.items()
        if getattr(objective, track)
    )
    return dotted(*costs, say_n("+{n} pt", "+{n} pts", objective.points))


def _lacking(objective: Objective, player: Player) -> list[Message]:
    return [
        say("{amount} {track}", amount=short, track=label)
        for track, label in INFLUENCES.items()
        if (short := getattr(objective, track) - getattr(player, track)) > 0
    ]
