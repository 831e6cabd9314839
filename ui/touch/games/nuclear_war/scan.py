"""What La guerre nucléaire makes of the cards that the camera sees."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.engine.rules import Action, Adjust
from companion.games.nuclear_war import actions, deck
from companion.games.nuclear_war.arsenal import CARRIERS, Carrier
from companion.games.nuclear_war.attacks import room_for
from companion.games.nuclear_war.secrets import AIMED, EFFECTS, SECRETS
from companion.games.nuclear_war.state import CARDS_DEALT, Strike
from companion.i18n import Refusal, say
from ui.touch.cards.offers import Choice, Named, Reading, of_kind
from ui.touch.games.nuclear_war.census import CensusDialog
from ui.touch.games.nuclear_war.dialogs import War, launch
from ui.touch.kit.dialog import Dialog


def read(board: War, cards: Sequence[Named], over: Dialog | None) -> Reading:
    population = tuple(
        sorted((card.millions for card in of_kind(cards, deck.PopulationCard)), reverse=True)
    )
    others = [each.card for each in cards if not isinstance(each.card, deck.PopulationCard)]
    if population and (board.state.uncounted or not others):
        return _population(board, population, over)
    if board.state.strike:
        return _interception(board, board.state.strike, of_kind(cards, deck.AntiMissileCard))
    carriers, warheads = of_kind(cards, deck.CarrierCard), of_kind(cards, deck.WarheadCard)
    if board.state.avengers and not warheads:
        return Reading(say("A retaliation fires warheads: show one, with its carrier."))
    if warheads and (board.state.avengers or carriers):
        return _attack(board, carriers[0].carrier if carriers else None, warheads[0])
    if secret := next(
        (card for card in others if isinstance(card, deck.SecretCard | deck.EffectCard)), None
    ):
        return _secret(board, secret)
    if propaganda := of_kind(cards, deck.PropagandaCard):
        return _propaganda(board, propaganda[0])
    if warheads:
        return _attack(board, None, warheads[0])
    if carriers:
        show = board.plays(actions.ShowCarrier(carriers[0].carrier))
        return Reading(
            carriers[0].label, [Choice(say("Turn it up"), show, say("this ends the turn"))]
        )
    return Reading(say("An anti-missile is played against an attack in the air."))


def _population(board: War, cards: tuple[int, ...], over: Dialog | None) -> Reading:
    state, seat, total = board.state, board.state.actor, sum(cards)
    summary = f"{' + '.join(map(str, cards))} = {total} M" if len(cards) > 1 else f"{total} M"
    if isinstance(over, CensusDialog):
        add = partial(over.change, cards=(*over.cards, *cards))
        return Reading(summary, [Choice(say("Add {n} M", n=total), add, fills_in=True)])
    has = board.spell(say("{who} has {n} M", who=seat, n=total))
    if state.uncounted:
        dealt = CARDS_DEALT[len(board.names)]
        count = Choice(
            has,
            board.plays(actions.Census(total, seat=seat)),
            say("{n} of {all} cards", n=len(cards), all=dealt),
        )
        more = Choice(
            say("There are more…"),
            partial(board.open, CensusDialog(board, seat, cards), seat),
            fills_in=True,
        )
        return Reading(summary, [count] if len(cards) >= dealt else [more, count])
    if (now := state.powers[seat].population) in (None, total):
        return Reading(summary)
    correct = board.plays(Adjust("population", total - (now or 0), seat=seat))
    return Reading(summary, [Choice(has, correct, say("Correction, from {n} M", n=now or 0))])


def _interception(board: War, strike: Strike, shown: Sequence[deck.AntiMissileCard]) -> Reading:
    model = CARRIERS[strike.carrier]
    card = next((each for each in shown if each.letter in model.stopped_by), None)
    if card is None:
        return Reading(say("Nothing here stops the {carrier}.", carrier=model.name), is_urgent=True)
    stop = Choice(say("Intercept"), board.plays(actions.Intercept(card.letter)), only=card)
    return Reading(say("{card} stops the {carrier}.", card=card.label, carrier=model.name), [stop])


def _secret(board: War, card: deck.SecretCard | deck.EffectCard) -> Reading:
    action: Callable[[int | None], Action]
    if isinstance(card, deck.EffectCard):
        summary, is_aimed = card.label, card.effect in AIMED
        action = partial(actions.PlayEffect, card.effect, card.millions)
    else:
        secret = SECRETS[card.secret]
        is_void = secret.only_in_peace and board.state.war
        effect = (
            say("void in wartime") if is_void else EFFECTS[secret.effect].given(n=secret.millions)
        )
        summary = say("{card}: {effect}", card=secret.title, effect=effect)
        is_aimed, action = (
            secret.effect in AIMED and not is_void,
            partial(actions.PlaySecret, card.secret),
        )
    choices = (
        _targets(board, action) if is_aimed else [Choice(say("Play it"), board.plays(action(None)))]
    )
    return Reading(summary, [choice._replace(only=card) for choice in choices])


def _propaganda(board: War, card: deck.PropagandaCard) -> Reading:
    if board.state.war:
        return Reading(
            say("Propaganda is void in wartime: discard it."),
            [Choice(say("Next player"), board.plays(actions.Next()))],
        )
    targets = _targets(board, lambda target: actions.Propaganda(target, card.millions))
    return Reading(say("Take {n} M from", n=card.millions), targets)


def _attack(board: War, shown: Carrier | None, card: deck.WarheadCard) -> Reading:
    """A warhead by itself goes on the carrier that is face up, or the bomber in flight."""
    power, warhead = board.state.powers[board.state.actor], card.megatons
    carrier = shown or power.face_up or ("b70" if power.bomber else None)
    if carrier is None:
        able = [each for each, model in CARRIERS.items() if model.megatons >= warhead]
        choices = [
            Choice(CARRIERS[each].name, partial(launch, board, each, warhead, new=True))
            for each in able
        ]
        return Reading(say("{warhead} Mt, on which carrier?", warhead=warhead), choices)
    new = carrier == "b70" and (not power.bomber or bool(board.state.avengers and shown))
    try:
        room_for(power, carrier, warhead, new=new)
    except Refusal as refusal:
        discard = Choice(say("Next player"), board.plays(actions.Next()))
        return Reading(refusal.reason, [] if board.state.avengers else [discard], is_urgent=True)
    title = say(
        "{carrier}, {warhead} Mt: the target", carrier=CARRIERS[carrier].name, warhead=warhead
    )
    return Reading(
        title, _targets(board, lambda target: actions.Attack(target, carrier, warhead, new))
    )


def _targets(board: War, action: Callable[[int], Action]) -> list[Choice]:
    enemies = board.state.enemies_of(board.state.actor)
    return [Choice(board.names[seat], board.plays(action(seat)), seat=seat) for seat in enemies]
