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
from companion.games.traque.state import Enemy, State
from companion.i18n import Message, say


def read_row(state: State, cards: Sequence[Named], enemy: Enemy = "card") -> Reading:
    row = [each.card for each in cards if isinstance(each.card, RowCard)]
    weapons = {card: label for _, label, card in cards if isinstance(card, WeaponCard)}
    takes = tuple(
        card.offer(say("Take: {weapon}", weapon=label), str(label))
        for card, label in weapons.items()
    )
    if state.fight:
        return Reading(say("A fight is under way."), takes)
    noise, terrorists = noise_in(row), of_kind(cards, TerroristCard)
    if ambush := ambushers(row):
        summary = say("Ambush! Clear the row, and fight the stronger card.")
        if len(terrorists) == 1:
            summary = say("Ambush! {n} Noises: clear the row, and fight.", n=noise)
        return Reading(summary, tuple(_fight(card, enemy) for card in ambush), is_urgent=True)
    fights = (replace(_fight(card, enemy), card=card) for card in terrorists)
    summary = say("Noise: {n}. {warning}", n=noise, warning=_warning(noise, len(terrorists)))
    return Reading(summary, (*takes, *fights))


def _warning(noise: int, terrorists: int) -> Message:
    if terrorists and noise == AMBUSH_NOISE - 1:
        return say("One more Noise, or a second terrorist, is an ambush.")
    if terrorists:
        return say("A second terrorist, or two Noises, is an ambush.")
    return say("Any terrorist is an ambush.") if noise >= AMBUSH_NOISE else say("No terrorist.")


def _fight(card: TerroristCard, enemy: Enemy) -> Offer:
    return Offer(say("Fight"), StartFight(card.targets, enemy, card.takes_hostages), card.label)
