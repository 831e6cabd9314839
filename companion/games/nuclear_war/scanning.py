"""What La guerre nucléaire makes of the cards that the camera sees."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.engine.actions import Adjust
from companion.engine.cards import Named, Unread, doubt, holding, of_kind
from companion.engine.offers import Menu, Number, Offer, Reading
from companion.games.nuclear_war import actions, deck, offers
from companion.games.nuclear_war.arsenal import CARRIERS, Carrier, Warhead
from companion.games.nuclear_war.attacks import room_for
from companion.games.nuclear_war.situation import VOID_PROPAGANDA, cards_counted
from companion.games.nuclear_war.state import CARDS_DEALT, MOST_MILLIONS, State, Strike
from companion.i18n import Refusal, say


def read_table(state: State, cards: Sequence[Named], seat: int) -> Reading:
    """`seat` is the player who shows them."""
    reading = _read(state, seat, cards)
    is_private = state.keeps_totals_private and bool(population_among(cards))
    return replace(reading, is_private=is_private)


def _read(state: State, seat: int, cards: Sequence[Named]) -> Reading:
    population, unknown = population_among(cards), doubt(cards)
    others = [each for each in cards if not isinstance(each.card, deck.PopulationCard | Unread)]
    if population and (state.uncounted or not others):
        count = _in_private if state.keeps_totals_private else _population
        reading = Reading(unknown) if unknown else count(state, seat, population)
        return replace(reading, about=holding(cards, *of_kind(cards, deck.PopulationCard)))
    if state.strike:
        reading = _interception(state.strike, of_kind(cards, deck.AntiMissileCard))
        return Reading(unknown) if unknown and not reading.choices else reading
    return _play(state, seat, cards)


def _play(state: State, seat: int, cards: Sequence[Named]) -> Reading:
    carrier = next(iter(of_kind(cards, deck.CarrierCard)), None)
    warhead = next(iter(of_kind(cards, deck.WarheadCard)), None)
    if state.avengers and not warhead:
        return Reading(say("A retaliation fires warheads: show one, with its carrier."))
    if not (warhead and (state.avengers or carrier)):
        for each in cards:
            if isinstance(each.card, deck.SecretCard | deck.EffectCard):
                return _secret(state, seat, each.card)
        if propaganda := next(iter(of_kind(cards, deck.PropagandaCard)), None):
            return replace(_propaganda(state, seat, propaganda), about=holding(cards, propaganda))
    if warhead and not carrier and (unknown := doubt(cards)):
        return Reading(unknown)
    if warhead:
        attack = _attack(state, seat, carrier.carrier if carrier else None, warhead.megatons)
        return replace(attack, about=holding(cards, warhead, carrier))
    if carrier:
        show = actions.ShowCarrier(carrier.carrier, seat=seat)
        turn_up = Offer(say("Turn it up"), show, say("this ends the turn"), card=carrier)
        return Reading(carrier.label, (turn_up,))
    return Reading(say("An anti-missile is played against an attack in the air."))


def population_among(cards: Sequence[Named]) -> tuple[int, ...]:
    millions = (card.millions for card in of_kind(cards, deck.PopulationCard))
    return tuple(sorted(millions, reverse=True))


def addition(millions: Sequence[int]) -> str:
    total = f"{sum(millions)} M"
    return f"{' + '.join(map(str, millions))} = {total}" if len(millions) > 1 else total


def _population(state: State, seat: int, cards: tuple[int, ...]) -> Reading:
    total = sum(cards)
    has = say("{who} has {n} M", who=seat, n=total)
    if state.uncounted:
        dealt, census = CARDS_DEALT[len(state.powers)], actions.Census(total, seat=seat)
        count = Offer(has, census, cards_counted(state, len(cards)))
        rest = Number("millions", say("Millions"), total, MOST_MILLIONS)
        more = Offer(say("There are more…"), census, blanks=(rest,))
        return Reading(addition(cards), (count,) if len(cards) >= dealt else (more, count))
    now = state.powers[seat].population
    if now is None or now == total:
        return Reading(addition(cards))
    # In mid-game, population cards are mostly a payment, and not all that a player has.
    correction = Offer(
        has, Adjust("population", total - now, seat=seat), say("Correction, from {n} M", n=now)
    )
    return Reading(addition(cards), (correction,), due=())


def _in_private(state: State, seat: int, cards: tuple[int, ...]) -> Reading:
    """No sum is shown, and none is compared with a player's total."""
    if not state.uncounted:
        return Reading(say("Populations are private, so these cards are not added up."))
    counted = cards_counted(state, len(cards))
    census = Offer(say("Count for {who}", who=seat), actions.Census(sum(cards), seat=seat), counted)
    return Reading(say("Population: {what}. The total stays private.", what=counted), (census,))


def _interception(strike: Strike, shown: Sequence[deck.AntiMissileCard]) -> Reading:
    model = CARRIERS[strike.carrier]
    card = next((each for each in shown if each.letter in model.stopped_by), None)
    if card is None:
        # Only an anti-missile that falls short is worth an alarm.
        verdict = say("Nothing here stops the {carrier}.", carrier=model.name)
        return Reading(verdict, is_urgent=bool(shown))
    stop = Offer(say("Intercept"), actions.Intercept(card.letter), card=card)
    return Reading(say("{card} stops the {carrier}.", card=card.label, carrier=model.name), (stop,))


def _secret(state: State, seat: int, card: deck.SecretCard | deck.EffectCard) -> Reading:
    if isinstance(card, deck.EffectCard):
        play = offers.other_secret(state, seat, card.effect, card.millions)
        summary = play.label
    else:
        play = offers.secret(state, seat, card.secret)
        summary = say("{card}: {effect}", card=play.label, effect=play.note)
    ways = play.choices if isinstance(play, Menu) else (Offer(say("Play it"), play.action),)
    return Reading(summary, tuple(replace(way, card=card) for way in ways))


def _propaganda(state: State, seat: int, card: deck.PropagandaCard) -> Reading:
    if state.war:
        return Reading(VOID_PROPAGANDA, (offers.quiet_turn(state, seat),))
    targets = offers.propaganda(state, seat, card.millions)
    return Reading(targets.question, targets.choices)


def _attack(state: State, seat: int, shown: Carrier | None, warhead: Warhead) -> Reading:
    """A warhead by itself goes on the carrier that is face up, or the bomber in flight."""
    power, attack = state.powers[seat], partial(offers.attack, state, seat)
    carrier = shown or power.face_up or ("b70" if power.bomber else None)
    if carrier is None:
        able = (
            replace(attack(each, warhead, new=True), label=model.name)
            for each, model in CARRIERS.items()
            if model.megatons >= warhead
        )
        return Reading(say("{warhead} Mt, on which carrier?", warhead=warhead), tuple(able))
    new = carrier == "b70" and (not power.bomber or bool(state.avengers and shown))
    try:
        room_for(power, carrier, warhead, new=new)
    except Refusal as refusal:
        discard = () if state.avengers else (offers.quiet_turn(state, seat),)
        return Reading(refusal.reason, discard, is_urgent=True)
    targets = attack(carrier, warhead, new=new)
    return Reading(targets.question, targets.choices)
