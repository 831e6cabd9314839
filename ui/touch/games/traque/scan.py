"""What Traqué makes of the cards that the camera sees: they are the row."""

from collections.abc import Sequence

from companion.engine.rules import LONGEST_NAME
from companion.games.traque.actions import Arm, StartFight
from companion.games.traque.deck import (
    AMBUSH_NOISE,
    RowCard,
    TerroristCard,
    WeaponCard,
    ambushers,
    noise_in,
)
from companion.games.traque.state import Weapon
from companion.i18n import say
from ui.touch.cards.offers import Choice, Named, Reading, of_kind
from ui.touch.games.traque.base import Base
from ui.touch.games.traque.encounter import Encounter
from ui.touch.games.traque.weapons import ammunition
from ui.touch.kit.dialog import Dialog


def read(board: Base, cards: Sequence[Named], over: Dialog | None) -> Reading:
    row = [each.card for each in cards if isinstance(each.card, RowCard)]
    noise, terrorists = noise_in(row), list(dict.fromkeys(of_kind(cards, TerroristCard)))
    weapons = {
        each.card: _take(board, str(each.label), each.card)
        for each in cards
        if isinstance(each.card, WeaponCard)
    }
    takes = list(weapons.values())
    if board.state.fight:
        return Reading(say("A fight is under way."), takes)
    if ambush := ambushers(row):
        summary = say("Ambush! Clear the row, and fight the stronger card.")
        if len(of_kind(cards, TerroristCard)) == 1:
            summary = say("Ambush! {n} Noises: clear the row, and fight.", n=noise)
        return Reading(summary, [_fight(board, card, over) for card in ambush], is_urgent=True)
    fights = [_fight(board, card, over)._replace(only=card) for card in terrorists]
    if terrorists and noise == AMBUSH_NOISE - 1:
        warning = say("One more Noise, or a second terrorist, is an ambush.")
    elif terrorists:
        warning = say("A second terrorist, or two Noises, is an ambush.")
    else:
        warning = (
            say("Any terrorist is an ambush.") if noise >= AMBUSH_NOISE else say("No terrorist.")
        )
    return Reading(say("Noise: {n}. {warning}", n=noise, warning=warning), [*takes, *fights])


def _fight(board: Base, card: TerroristCard, over: Dialog | None) -> Choice:
    enemy = over.enemy if isinstance(over, Encounter) else "card"
    fight = StartFight(card.targets, enemy, card.takes_hostages)
    return Choice(say("Fight"), board.plays(fight), card.label)


def _take(board: Base, name: str, card: WeaponCard) -> Choice:
    name = name[:LONGEST_NAME]
    note = ammunition(Weapon(name, card.sides, card.dice, card.dice, card.reloads))
    arm = Arm(name, card.sides, card.dice, card.reloads)
    return Choice(say("Take: {weapon}", weapon=name), board.plays(arm), note, only=card)
