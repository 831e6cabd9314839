"""What a power can do."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.actions import Action, Next
from companion.engine.offers import Aim, Choice, Menu, Number, Offer, at_each
from companion.engine.spinner import first_roll
from companion.games.nuclear_war import actions
from companion.games.nuclear_war.arsenal import CARRIERS, WARHEADS, Carrier, Warhead
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.chance import SpinNeedle
from companion.games.nuclear_war.deck import PROPAGANDA
from companion.games.nuclear_war.fallout import Fallout
from companion.games.nuclear_war.secrets import AIMED, EFFECTS, SECRETS, Effect
from companion.games.nuclear_war.state import MOST_MILLIONS, Power, State, Strike
from companion.i18n import Text, dotted, say

BEGIN = Offer(say("Begin"), actions.Begin(), is_primary=True)
SPIN = Offer(say("Spin"), SpinNeedle(), is_primary=True)
LET_IT_COME = Offer(say("Let it come"), actions.LetItCome(), is_primary=True)
NEXT_PLAYER = Offer(say("Next player"), Next())
END_RETALIATION = Offer(say("End the retaliation"), Next())


class Launcher(NamedTuple):
    """A carrier that is ready, and the megatons that it can take."""

    label: Text
    carrier: Carrier
    room: int
    new: bool


def offers(state: State, seat: int) -> Iterator[Choice]:
    if state.uncounted:
        yield _census(is_first=seat in state.uncounted)
    elif state.strike:
        yield from (SPIN, interceptions(state.strike), LET_IT_COME)
    elif seat in state.avengers:
        yield from (_attacks(state, seat), END_RETALIATION)
    elif not state.avengers:
        yield from _cards(state, seat)
    if state.options.hidden:
        yield replace(falls(seat), label=say("Nobody left?"), question=falls(seat).label)


def launchers(power: Power) -> Iterator[Launcher]:
    if power.bomber:
        yield Launcher(say("Same B-70, {n} Mt left", n=power.bomber), "b70", power.bomber, False)
    for carrier, model in CARRIERS.items():
        label = say("New B-70") if carrier == "b70" and power.bomber else model.name
        yield Launcher(label, carrier, model.megatons, new=carrier == "b70")


def attack(state: State, seat: int, carrier: Carrier, warhead: Warhead, *, new: bool) -> Menu:
    name = CARRIERS[carrier].name
    question = say("{carrier}, {warhead} Mt: the target", carrier=name, warhead=warhead)
    play = partial(actions.Attack, carrier=carrier, warhead=warhead, new=new, seat=seat)
    return _aimed(state, seat, f"{warhead} Mt", play, question)


def propaganda(state: State, seat: int, millions: int) -> Menu:
    play = partial(actions.Propaganda, millions=millions, seat=seat)
    return _aimed(state, seat, f"{millions} M", play, say("Take {n} M from", n=millions))


def secret(state: State, seat: int, card: str) -> Choice:
    played, play = SECRETS[card], partial(actions.PlaySecret, card, own_turn=True, seat=seat)
    if played.is_void(at_war=state.war):
        return Offer(played.title, play(), say("void in wartime"))
    note = EFFECTS[played.effect].given(n=played.millions)
    if played.effect not in AIMED:
        return Offer(played.title, play(), note)
    question = say("{card}: {effect}", card=played.title, effect=note)
    return _aimed(state, seat, played.title, play, question, note)


def other_secret(state: State, seat: int, effect: Effect, millions: int) -> Choice:
    label = EFFECTS[effect].given(n=millions)
    play = partial(actions.PlayEffect, effect, millions, own_turn=True, seat=seat)
    if effect not in AIMED:
        return Offer(label, play())
    return _aimed(state, seat, label, play, say("Which enemy?"))


def quiet_turn(state: State, seat: int) -> Offer:
    power = state.powers[seat]
    note = say("the carrier is discarded") if power.bomber or power.face_up else ""
    return Offer(say("Nothing to report"), Next(seat=seat), note)


def interceptions(strike: Strike) -> Menu:
    model = CARRIERS[strike.carrier]
    cards = tuple(Offer(card_name(card), actions.Intercept(card)) for card in model.stopped_by)
    question = say("Which anti-missile stops the {carrier}?", carrier=model.name)
    return Menu(say("Intercept"), cards, question=question, is_open=True)


def cardboard_spins(fallout: Fallout) -> Menu:
    """For a table that prefers its own spinner: each sector stands for its middle roll."""
    sectors = tuple(
        Offer(
            sector.label,
            actions.Spin(first_roll(fallout.weights, index) + sector.percent // 2, cardboard=True),
            "" if sector.harmless else sector.modifier,
        )
        for index, sector in enumerate(fallout.sectors)
    )
    return Menu(say("Our own spinner"), sectors, question=say("Where did your needle stop?"))


def falls(seat: int) -> Menu:
    fall = partial(actions.Fall, seat=seat)
    causes = (
        Offer(say("A weapon or a secret"), fall("force"), say("final retaliation")),
        Offer(say("Propaganda"), fall("propaganda"), say("no retaliation")),
    )
    return Menu(say("{who} is wiped out by", who=seat), causes)


def _aimed(
    state: State, seat: int, label: Text, at: Callable[[int], Action], ask: Text, note: Text = ""
) -> Menu:
    """The question names the player, since a card may come from any seat."""
    return Menu(
        label, at_each(state.enemies_of(seat), at), note, dotted(say("{who}", who=seat), ask)
    )


def _folded(card: Choice) -> Choice:
    """One offer for all its targets, or six seats would be sent 750 of them at every step."""
    match card:
        case Menu(choices=(Offer(action=first), _, *_) as choices):
            seats = tuple(each.target for each in choices if each.target is not None)
            return Offer(card.label, first, card.note, (Aim("target", card.question, seats),))
    return card


def _census(*, is_first: bool) -> Offer:
    millions = (Number("millions", say("Millions"), 1, MOST_MILLIONS, is_typed=True),)
    label = say("Population") if is_first else say("Count again")
    return Offer(label, actions.Census(1), blanks=millions, is_open=is_first, confirm=say("OK"))


def _cards(state: State, seat: int) -> Iterator[Choice]:
    secrets = Menu(say("Secret"), tuple(_folded(secret(state, seat, card)) for card in SECRETS))
    if not state.begun:
        yield from (secrets, BEGIN)
        return
    if not state.war:
        amounts = tuple(_folded(propaganda(state, seat, millions)) for millions in PROPAGANDA)
        yield Menu(say("Propaganda"), amounts, is_open=True)
    yield from (_attacks(state, seat), secrets, NEXT_PLAYER)


def _attacks(state: State, seat: int) -> Menu:
    def loads(label: Text, carrier: Carrier, room: int, new: bool) -> Menu:
        fitting = (warhead for warhead in WARHEADS if warhead <= room)
        attacks = tuple(_folded(attack(state, seat, carrier, each, new=new)) for each in fitting)
        return Menu(label, attacks, is_open=True)

    carriers = tuple(loads(*each) for each in launchers(state.powers[seat]))
    return Menu(say("Attack"), carriers, is_open=seat in state.avengers)
