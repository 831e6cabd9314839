"""Reporting a card: its target, which secret it is, the deterrents shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from companion.engine.offers import Choice, Menu
from companion.games.nuclear_war import actions, offers
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.secrets import COUNTED, EFFECTS, SECRETS, Effect
from companion.games.nuclear_war.state import MOST_MILLIONS, Deterrent, State
from companion.i18n import dotted, say
from ui.touch import theme
from ui.touch.frame.choices import take
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import CAPTION
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.seats import SeatButton

_DETERRENTS: list[Deterrent] = [card for kind in get_args(Deterrent) for card in get_args(kind)]


def aim(game: LiveGame[State], card: Choice, seat: int) -> None:
    """Play a card, first showing the enemies and their totals if there is a choice."""
    if not isinstance(card, Menu) or card.only_target:
        take(game, card, seat)
        return

    def target(offer: Choice, enemy: int) -> Element:
        millions = game.state.public_total(enemy)
        fire = dialog.then_close(partial(take, game, offer, seat))
        note = f"{millions} M" if millions else ""
        return SeatButton(game.badges[enemy], fire, name="pick", note=note)

    enemies = game.state.enemies_of(seat)
    dialog = Dialog(
        game.spell(card.question),
        lambda: grid(list(map(target, card.choices, enemies)), 3, theme.TILE),
        breadth=740,
    )
    game.open(dialog, seat)


def ask_secret(game: LiveGame[State], seat: int) -> None:
    def button(card: str) -> Element:
        void = SECRETS[card].is_void(at_war=game.state.war)
        secret = offers.secret(game.state, seat, card)
        play = dialog.then_close(partial(aim, game, secret, seat))
        return Button(secret.label, play, name=card, note=secret.note, idle=void)

    def rows() -> list[Child]:
        other = Button(
            say("Another card, by its effect…"), dialog.then_close(partial(_ask_effect, game, seat))
        )
        return [*grid(list(map(button, SECRETS)), 3, theme.BAR), other.sized(theme.TARGET)]

    dialog = Dialog(dotted(game.names[seat], say("Secret or Top Secret")), rows, breadth=760)
    game.open(dialog, seat)


def _ask_effect(game: LiveGame[State], seat: int) -> None:
    def play(effect: Effect, millions: int = 0) -> None:
        if effect in COUNTED and not millions:
            ask_millions(game, seat, partial(play, effect))
        else:
            aim(game, offers.other_secret(game.state, seat, effect, millions), seat)

    def rows() -> list[Element]:
        buttons = [
            Button(text.given(n="…"), dialog.then_close(partial(play, effect)), name=effect)
            for effect, text in EFFECTS.items()
        ]
        return grid(buttons, 2, theme.BAR)

    dialog = Dialog(say("What does the card do?"), rows)
    game.open(dialog, seat)


def ask_millions(game: LiveGame[State], seat: int, done: Callable[[int], object]) -> None:
    game.open(
        NumberPad(
            say("How many millions?"),
            done,
            game.colour,
            spell="{} M".format,
            most=MOST_MILLIONS,
        ),
        seat,
    )


class DeterrentDialog(Dialog):
    """Optional: the cards that this player shows from their hand."""

    breadth = 720

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(game.names[seat])
        self._game, self._seat = game, seat
        self.cards = self.watch(game.state.powers[seat].deterrents)

    def rows(self) -> Sequence[Child]:
        game = self._game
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
        show = self.then_close(game.plays(actions.Deter(self.cards.value, seat=self._seat)))
        return [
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
