"""Reporting a card: an attack, an interception, propaganda, a secret, what lies face up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, get_args

from companion.engine.rules import Action
from companion.engine.spinner import first_roll
from companion.games.nuclear_war import actions
from companion.games.nuclear_war.arsenal import CARRIERS, WARHEADS, Carrier, Warhead
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.deck import PROPAGANDA
from companion.games.nuclear_war.secrets import AIMED, COUNTED, EFFECTS, SECRETS, Effect
from companion.games.nuclear_war.state import Deterrent, State, Strike
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.frame.board import Board, Offer
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.numberpad import NumberPad

War: TypeAlias = Board[State]

_DETERRENTS: list[Deterrent] = [card for kind in get_args(Deterrent) for card in get_args(kind)]


def aim(board: War, title: Text, action: Callable[[int], Action]) -> None:
    """With one enemy left there is nothing to ask."""
    enemies = board.state.enemies_of(board.state.actor)
    if len(enemies) == 1:
        board.play(action(enemies[0]))
    else:
        board.ask_seat(title, action, enemies)


def launch(board: War, carrier: Carrier, warhead: Warhead, *, new: bool) -> None:
    name = CARRIERS[carrier].name
    title = say("{carrier}, {warhead} Mt: the target", carrier=name, warhead=warhead)
    aim(board, title, lambda target: actions.Attack(target, carrier, warhead, new))


def ask_attack(board: War) -> None:
    """Only the pairs that can fly are offered."""
    power = board.state.powers[board.state.actor]

    def row(label: Text, carrier: Carrier, room: int, *, new: bool) -> Element:
        name = carrier if new or carrier != "b70" else "same b70"
        loads = [
            Button(
                f"{warhead} Mt",
                dialog.then_close(partial(launch, board, carrier, warhead, new=new)),
                name=f"{name} {warhead}",
                style=BOLD.font_size(theme.LARGE),
                fill=board.colour if carrier == power.face_up else None,
            )
            if warhead <= room
            else Element()
            for warhead in WARHEADS
        ]
        return Row(Label(label, BOLD.font_size(20).left).weighted(1.7), *loads).sized(theme.BAR + 4)

    def rows() -> list[Child]:
        same = say("Same B-70, {n} Mt left", n=power.bomber)
        return [
            row(same, "b70", power.bomber, new=False) if power.bomber else None,
            *(
                row(
                    say("New B-70") if carrier == "b70" and power.bomber else model.name,
                    carrier,
                    model.megatons,
                    new=carrier == "b70",
                )
                for carrier, model in CARRIERS.items()
            ),
        ]

    dialog = Dialog(say("Carrier and warhead"), rows, breadth=720)
    board.open(dialog)


def ask_interception(board: War, strike: Strike) -> None:
    model = CARRIERS[strike.carrier]
    offers: list[Offer] = [(card.upper(), "", actions.Intercept(card)) for card in model.stopped_by]
    board.offer(
        say("Which anti-missile stops the {carrier}?", carrier=model.name),
        offers,
        seat=strike.target,
    )


def ask_cardboard(board: War) -> None:
    fallout = board.state.options.fallout
    offers: list[Offer] = [
        (
            sector.label,
            "" if sector.harmless else sector.modifier,
            actions.Spin(first_roll(fallout.weights, index) + sector.percent // 2, True),
        )
        for index, sector in enumerate(fallout.sectors)
    ]
    board.offer(say("Where did your needle stop?"), offers)


def ask_propaganda(board: War) -> None:
    state = board.state
    if state.war:
        raise Refusal(say("Propaganda is void in wartime: discard it."))

    def take(millions: int) -> None:
        aim(
            board,
            say("Take {n} M from", n=millions),
            lambda target: actions.Propaganda(target, millions),
        )

    def rows() -> list[Child]:
        amounts = [
            Button(f"{n} M", dialog.then_close(partial(take, n)), style=BOLD.font_size(26))
            for n in PROPAGANDA
        ]
        other = Button(say("Other…"), dialog.then_close(partial(_ask_millions, board, take)))
        return [Row(*amounts, other).sized(76)]

    dialog = Dialog(say("Propaganda"), rows)
    board.open(dialog)


def ask_secret(board: War) -> None:
    def play(card: str) -> None:
        secret = SECRETS[card]
        if secret.effect in AIMED and not (secret.only_in_peace and board.state.war):
            aim(board, secret.title, partial(actions.PlaySecret, card))
        else:
            board.play(actions.PlaySecret(card))

    def button(card: str) -> Element:
        secret = SECRETS[card]
        void = secret.only_in_peace and board.state.war
        note = say("void in wartime") if void else EFFECTS[secret.effect].given(n=secret.millions)
        return Button(
            secret.title, dialog.then_close(partial(play, card)), name=card, note=note, idle=void
        )

    def rows() -> list[Child]:
        other = Button(
            say("Another card, by its effect…"), dialog.then_close(partial(_ask_effect, board))
        )
        return [*grid(list(map(button, SECRETS)), 3, theme.BAR), other.sized(theme.TARGET)]

    dialog = Dialog(say("Secret or Top Secret"), rows, breadth=760)
    board.open(dialog)


def _ask_effect(board: War) -> None:
    def play(effect: Effect, millions: int = 0) -> None:
        if effect in COUNTED and not millions:
            _ask_millions(board, partial(play, effect))
        elif effect in AIMED:
            aim(board, say("Which enemy?"), partial(actions.PlayEffect, effect, millions))
        else:
            board.play(actions.PlayEffect(effect, millions))

    def rows() -> list[Element]:
        buttons = [
            Button(text.given(n="…"), dialog.then_close(partial(play, effect)), name=effect)
            for effect, text in EFFECTS.items()
        ]
        return grid(buttons, 2, theme.BAR)

    dialog = Dialog(say("What does the card do?"), rows)
    board.open(dialog)


def _ask_millions(board: War, done: Callable[[int], object]) -> None:
    board.open(
        NumberPad(say("How many millions?"), done, board.colour, spell="{} M".format, most=9999)
    )


class FaceUpDialog(Dialog):
    """Optional: the cards that everyone can see in front of this player."""

    breadth = 720

    def __init__(self, board: War) -> None:
        super().__init__(board.names[board.state.actor])
        self._board = board
        self.cards = board.state.powers[board.state.actor].deterrents

    def rows(self) -> Sequence[Child]:
        board = self._board
        carriers = [
            Button(
                model.name,
                self.then_close(board.plays(actions.ShowCarrier(carrier))),
                name=f"turn up {carrier}",
            )
            for carrier, model in CARRIERS.items()
        ]
        cards = [
            choice(
                card_name(card),
                partial(self._toggle, card),
                chosen=card in self.cards,
                name=f"deter {card}",
            )
            for card in _DETERRENTS
        ]
        shown = Label(" + ".join(map(card_name, self.cards)), CAPTION.font_size(20).left)
        show = self.then_close(board.plays(actions.Deter(self.cards)))
        return [
            Heading(caps(say("A carrier is turned up")), say("this ends the turn")),
            Row(*carriers).sized(theme.TARGET),
            Heading(caps(say("Deterrent force")), say("two cards at most")),
            *grid(cards, 4, theme.TARGET),
            Row(
                shown,
                Button(say("Clear"), partial(self.change, cards=())).sized(120),
                primary(say("Show these"), show, board.colour).sized(220),
            ).sized(theme.BAR),
        ]

    def _toggle(self, card: Deterrent) -> None:
        self.change(cards=(*self.cards, card)[-2:])
