"""Reporting a card: an attack, an interception, propaganda, a secret, what lies face up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from companion.games.nuclear_war import actions, offers
from companion.games.nuclear_war.arsenal import CARRIERS, WARHEADS, Carrier
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.deck import PROPAGANDA
from companion.games.nuclear_war.secrets import COUNTED, EFFECTS, SECRETS, Effect
from companion.games.nuclear_war.state import Deterrent, State
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.frame.choices import choice_button, take
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.numberpad import NumberPad

_DETERRENTS: list[Deterrent] = [card for kind in get_args(Deterrent) for card in get_args(kind)]


def ask_attack(game: LiveGame[State]) -> None:
    """Only the pairs that can fly are offered."""
    state = game.state
    power = state.powers[state.actor]

    def row(label: Text, carrier: Carrier, room: int, new: bool) -> Element:
        name = carrier if new or carrier != "b70" else "same b70"
        loads = [
            choice_button(
                game,
                offers.attack(state, state.actor, carrier, warhead, new=new),
                dialog,
                name=f"{name} {warhead}",
                style=BOLD.font_size(theme.LARGE),
                fill=game.colour if carrier == power.face_up else None,
            )
            if warhead <= room
            else Element()
            for warhead in WARHEADS
        ]
        return Row(Label(label, BOLD.font_size(theme.READABLE).left).weighted(1.7), *loads).sized(
            theme.BAR + 4
        )

    dialog = Dialog(
        say("Carrier and warhead"), lambda: [row(*each) for each in offers.launchers(power)], 720
    )
    game.open(dialog)


def ask_propaganda(game: LiveGame[State]) -> None:
    state = game.state
    if state.war:
        raise Refusal(say("Propaganda is void in wartime: discard it."))

    def play(millions: int) -> None:
        take(game, offers.propaganda(state, state.actor, millions))

    def rows() -> list[Child]:
        amounts = [
            Button(f"{n} M", dialog.then_close(partial(play, n)), style=BOLD.font_size(theme.KEY))
            for n in PROPAGANDA
        ]
        other = Button(say("Other…"), dialog.then_close(partial(_ask_millions, game, play)))
        return [Row(*amounts, other).sized(theme.TILE)]

    dialog = Dialog(say("Propaganda"), rows)
    game.open(dialog)


def ask_secret(game: LiveGame[State]) -> None:
    def button(card: str) -> Element:
        void = SECRETS[card].only_in_peace and game.state.war
        secret = offers.secret(game.state, game.turn, card)
        return choice_button(game, secret, dialog, name=card, idle=void)

    def rows() -> list[Child]:
        other = Button(
            say("Another card, by its effect…"), dialog.then_close(partial(_ask_effect, game))
        )
        return [*grid(list(map(button, SECRETS)), 3, theme.BAR), other.sized(theme.TARGET)]

    dialog = Dialog(say("Secret or Top Secret"), rows, breadth=760)
    game.open(dialog)


def _ask_effect(game: LiveGame[State]) -> None:
    def play(effect: Effect, millions: int = 0) -> None:
        if effect in COUNTED and not millions:
            _ask_millions(game, partial(play, effect))
        else:
            take(game, offers.other_secret(game.state, game.turn, effect, millions))

    def rows() -> list[Element]:
        buttons = [
            Button(text.given(n="…"), dialog.then_close(partial(play, effect)), name=effect)
            for effect, text in EFFECTS.items()
        ]
        return grid(buttons, 2, theme.BAR)

    dialog = Dialog(say("What does the card do?"), rows)
    game.open(dialog)


def _ask_millions(game: LiveGame[State], done: Callable[[int], object]) -> None:
    game.open(
        NumberPad(
            say("How many millions?"),
            done,
            game.colour,
            spell="{} M".format,
            most=offers.MOST_MILLIONS,
        )
    )


class FaceUpDialog(Dialog):
    """Optional: the cards that everyone can see in front of this player."""

    breadth = 720

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game.names[game.state.actor])
        self._game = game
        self.cards = self.watch(game.state.powers[game.state.actor].deterrents)

    def rows(self) -> Sequence[Child]:
        game = self._game
        carriers = [
            Button(
                model.name,
                self.then_close(game.plays(actions.ShowCarrier(carrier))),
                name=f"turn up {carrier}",
            )
            for carrier, model in CARRIERS.items()
        ]
        cards = [
            choice(
                card_name(card),
                partial(self._toggle, card),
                chosen=card in self.cards.value,
                name=f"deter {card}",
            )
            for card in _DETERRENTS
        ]
        shown = Label(
            " + ".join(map(card_name, self.cards.value)), CAPTION.font_size(theme.READABLE).left
        )
        show = self.then_close(game.plays(actions.Deter(self.cards.value)))
        return [
            Heading(caps(say("A carrier is turned up")), say("this ends the turn")),
            Row(*carriers).sized(theme.TARGET),
            Heading(caps(say("Deterrent force")), say("two cards at most")),
            *grid(cards, 4, theme.TARGET),
            Row(
                shown,
                Button(say("Clear"), self.cards.setter(())).fitted(),
                primary(say("Show these"), show, game.colour).fitted(),
            ).sized(theme.BAR),
        ]

    def _toggle(self, card: Deterrent) -> None:
        self.cards.set((*self.cards.value, card)[-2:])
