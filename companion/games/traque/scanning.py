"""What Traqué makes of the cards that the camera sees: they are the row."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from companion.engine.cards import Named, doubt, of_kind
from companion.engine.offers import Choice, Menu, Offer, Reading
from companion.games.traque.actions import StartFight
from companion.games.traque.deck import (
    AMBUSH_NOISE,
    RowCard,
    TerroristCard,
    WeaponCard,
    ambushers,
    noise_in,
)
from companion.games.traque.odds import percent
from companion.games.traque.offers import hide, next_round
from companion.games.traque.situation import last_chance
from companion.games.traque.state import Enemy, Fight, State
from companion.games.traque.tactics import Intent, plan_round
from companion.i18n import Message, Text, say

_MOST_OUTCOMES = 12
_SHARED_ROW = (1 / 3, 2 / 3)
"""For two players, how far down the view the shared row lies. Theirs are on either side of it."""


def read_row(
    state: State, cards: Sequence[Named], enemy: Enemy = "card", seat: int | None = None
) -> Reading:
    """The row is this `seat`'s, if that is known."""
    weapons = {each.card: each.label for each in cards if isinstance(each.card, WeaponCard)}
    takes = _seated(
        state,
        [
            card.offer(say("Take: {weapon}", weapon=label), str(label))
            for card, label in weapons.items()
        ],
        seat,
    )
    if state.fight:
        return Reading(say("A fight is under way."), takes, due=())
    rows = _rows(state, cards)
    if unknown := doubt(cards):
        noise = max(map(_noise, rows))
        return Reading(say("Noise: at least {n}. {warning}", n=noise, warning=unknown), takes)
    for row in rows:
        if ambush := ambushers(_values(row)):
            return _ambush(state, row, ambush, enemy, seat)
    terrorists = of_kind(cards, TerroristCard)
    fights = [replace(_fight(card, enemy), card=card) for card in terrorists]
    # No fight is due, unless a player has just said that one is starting.
    ways_out = [hide(state)] if terrorists and seat is None else []
    return Reading(_state_of(rows), (*ways_out, *takes, *_seated(state, fights, seat)), due=takes)


def _rows(state: State, cards: Sequence[Named]) -> list[Sequence[Named]]:
    """Two players' rows, the top one first, each with the shared cards. Or else the only one."""
    top, bottom = _SHARED_ROW
    depths = [each.place[1] for each in cards]
    if state.solo or min(depths) >= top or max(depths) <= bottom:
        return [cards]
    return [
        [each for each in cards if each.place[1] <= bottom],
        [each for each in cards if each.place[1] >= top],
    ]


def _values(row: Sequence[Named]) -> list[RowCard]:
    return [each.card for each in row if isinstance(each.card, RowCard)]


def _noise(row: Sequence[Named]) -> int:
    return noise_in(_values(row))


def _ambush(
    state: State,
    row: Sequence[Named],
    ambush: Sequence[TerroristCard],
    enemy: Enemy,
    seat: int | None,
) -> Reading:
    summary = say("Ambush! Clear the row, and fight the stronger card.")
    if len(of_kind(row, TerroristCard)) == 1:
        summary = say("Ambush! {n} Noises: clear the row, and fight.", n=_noise(row))
    fights = _seated(state, [_fight(card, enemy) for card in ambush], seat)
    strongest_first = sorted(row, key=lambda each: each.card not in ambush)
    return Reading(summary, fights, is_urgent=True, about=tuple(strongest_first))


def _state_of(rows: Sequence[Sequence[Named]]) -> Message:
    if len(rows) > 1:
        top, bottom = map(_noise, rows)
        return say("Noise: {top} in the top row, {bottom} in the bottom.", top=top, bottom=bottom)
    noise, terrorists = _noise(rows[0]), len(of_kind(rows[0], TerroristCard))
    return say("Noise: {n}. {warning}", n=noise, warning=_warning(noise, terrorists))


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


def first_round(state: State, start: StartFight, *, real_dice: bool) -> Choice | None:
    """With the weapon and the dice that the companion would choose. With real dice, it asks what
    they hit. None if the round needs thought: there is nothing to fire, or the game hangs on it.
    """
    seat = state.turn if start.seat is None else start.seat
    fight = Fight(start.enemy, start.targets, start.targets, start.takes_hostages, seat)
    plan = plan_round(state, seat, fight, Intent())
    if plan.means != "weapon" or not plan.most or last_chance(state, fight):
        return None
    fire = next_round(state, plan)
    if not real_dice:
        return replace(fire, note=percent(plan.odds(fight, plan.dice)))
    places = range(len(fight.targets))
    rounds = dict.fromkeys(
        plan.reported(fight, frozenset(hit))
        for count in range(min(plan.dice, len(places)), -1, -1)
        for hit in combinations(places, count)
    )
    outcomes = tuple(Offer(_hits(each.hits, fight), each) for each in rounds)
    question = say("{weapon}: {fire}. Who is hit?", weapon=plan.label, fire=fire.label)
    return (
        Menu(fire.label, outcomes, question=question) if len(outcomes) <= _MOST_OUTCOMES else None
    )


def _hits(hits: Sequence[int], fight: Fight) -> Text:
    if len(hits) == len(fight.targets):
        return say("All hit")
    return " ".join(f"{each}+" for each in hits) or say("Nobody")
