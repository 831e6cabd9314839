"""What Traqué makes of the cards that the camera sees: they are the row."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.cards import Named, of_kind
from companion.engine.offers import Offer, Reading
from companion.games.traque.actions import StartFight
from companion.games.traque.deck import (
    AMBUSH_NOISE,
    RowCard,
    TerroristCard,
    WeaponCard,
    ambushers,
    noise_in,
)
from companion.games.traque.offers import hide
from companion.games.traque.state import Enemy, State
from companion.i18n import Message, say


def read_row(
    state: State, cards: Sequence[Named], enemy: Enemy = "card", seat: int | None = None
) -> Reading:
    """The row is this `seat`'s, if that is known."""
    row = [each.card for each in cards if isinstance(each.card, RowCard)]
    weapons = {card: label for _, label, card in cards if isinstance(card, WeaponCard)}
    takes = [
        card.offer(say("Take: {weapon}", weapon=label), str(label))
        for card, label in weapons.items()
    ]
    if state.fight:
        return Reading(say("A fight is under way."), _seated(state, takes, seat))
    noise, terrorists = noise_in(row), of_kind(cards, TerroristCard)
    if ambush := ambushers(row):
        summary = say("Ambush! Clear the row, and fight the stronger card.")
        if len(terrorists) == 1:
            summary = say("Ambush! {n} Noises: clear the row, and fight.", n=noise)
        fights = [_fight(card, enemy) for card in ambush]
        return Reading(summary, _seated(state, fights, seat), is_urgent=True)
    fights = [replace(_fight(card, enemy), card=card) for card in terrorists]
    summary = say("Noise: {n}. {warning}", n=noise, warning=_warning(noise, len(terrorists)))
    # No fight is due, unless a player has just said that one is starting.
    ways_out = [hide(state)] if terrorists and seat is None else []
    return Reading(summary, (*ways_out, *_seated(state, [*takes, *fights], seat)))


def _seated(state: State, offers: Sequence[Offer], seat: int | None) -> tuple[Offer, ...]:
    """Where the companion cannot tell whose row it is, each offer comes under each name."""
    if seat is not None or state.turn_is_known:
        return tuple(replace(each, action=replace(each.action, seat=seat)) for each in offers)
    return tuple(
        Offer(say("{who}", who=who), action, each.label, target=who, card=each.card)
        for each in offers
        for who in range(len(state.heroes))
        for action in [replace(each.action, seat=who)]
    )


def _warning(noise: int, terrorists: int) -> Message:
    if terrorists and noise == AMBUSH_NOISE - 1:
        return say("One more Noise, or a second terrorist, is an ambush.")
    if terrorists:
        return say("A second terrorist, or two Noises, is an ambush.")
    return say("Any terrorist is an ambush.") if noise >= AMBUSH_NOISE else say("No terrorist.")


def _fight(card: TerroristCard, enemy: Enemy) -> Offer:
    return Offer(say("Fight"), StartFight(card.targets, enemy, card.takes_hostages), card.label)
