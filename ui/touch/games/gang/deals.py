"""Dialogs for what passes between gangs: a payment, and alliances."""

from collections.abc import Sequence
from functools import partial

from companion.games.gang.actions import Ally, Betray, EndAlliance, Pay
from companion.games.gang.money import money
from companion.games.gang.offers import USUAL_PAYMENTS
from companion.games.gang.state import Phase, State
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.amounts import amount_pad
from ui.touch.games.gang.pieces import WIDE
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import CAPTION
from ui.touch.kit.seats import SeatButton


class PayDialog(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], payer: int) -> None:
        super().__init__(say("A payment"))
        self._game = game
        self.payer = payer
        self.payee: int | None = None

    def rows(self) -> Sequence[Child]:
        game = self._game
        everyone = range(len(game.names))
        amounts = [
            Button(
                money(amount),
                partial(self._pay, amount),
                name=f"pay {amount}",
            )
            for amount in USUAL_PAYMENTS
        ]
        where = say("Only within the same café") if game.state.phase is Phase.SCHEMES else ""
        return [
            Heading(caps(say("From")), where),
            *seat_buttons(game, self._from, everyone, self.payer, name="from"),
            Heading(caps(say("To"))),
            *seat_buttons(game, self._to, game.state.rivals_of(self.payer), self.payee, name="to"),
            Heading(caps(say("Amount"))),
            Row(*amounts, Button(say("Other…"), self._type), gap=6).sized(theme.BAR),
        ]

    def _from(self, seat: int) -> None:
        self.payer, self.payee = seat, None if seat == self.payee else self.payee
        self.refresh()

    def _to(self, seat: int) -> None:
        self.payee = seat
        self.refresh()

    def _payee(self) -> int:
        if self.payee is None:
            raise Refusal(say("First choose who is paid."))
        return self.payee

    def _pay(self, amount: int) -> None:
        self._game.play(Pay(self._payee(), amount, seat=self.payer))
        self.close()

    def _type(self) -> None:
        game = self._game
        title = game.spell(say("To {who}", who=self._payee()))
        game.open(amount_pad(game, title, self._pay), self.payer)


class AllianceDialog(Dialog):
    """Tap two gangs. If they are not allies yet, they are now."""

    breadth = WIDE

    def __init__(self, game: LiveGame[State], first: int | None = None) -> None:
        super().__init__(say("Alliances"))
        self._game = game
        self.first = first
        self.second: int | None = None

    def rows(self) -> Sequence[Child]:
        game = self._game
        seats = [
            SeatButton(
                game.badges[seat],
                partial(self._pick, seat),
                name="pick",
                chosen=seat in (self.first, self.second),
                others=[game.badges[ally] for ally in game.state.allies_of(seat)],
            )
            for seat in range(len(game.names))
        ]
        return [*grid(seats, 3, theme.BAR), self._below().sized(76)]

    def _below(self) -> Element:
        game, first, second = self._game, self.first, self.second
        if first is None or second is None:
            hint = say(
                "Tap two gangs to note their alliance, which they write down and sign. "
                "Tap two allies to end it."
            )
            return Label(hint, CAPTION.font_size(theme.BODY))

        def betrays(traitor: int, victim: int) -> Element:
            text = game.spell(say("{who} betrays", who=traitor))
            do = self.then_close(game.plays(Betray(victim, seat=traitor)))
            return Button(text, do, name=f"betray {traitor}", fill=theme.RED)

        peace = self.then_close(game.plays(EndAlliance(second, seat=first)))
        return Row(
            betrays(first, second), Button(say("End by agreement"), peace), betrays(second, first)
        )

    def _pick(self, seat: int) -> None:
        if self.first is None or self.second is not None:
            self.first, self.second = seat, None
            self.refresh()
        elif seat == self.first:
            self.first = None
            self.refresh()
        elif seat in self._game.state.allies_of(self.first):
            self.second = seat
            self.refresh()
        else:
            self._game.play(Ally(seat, seat=self.first))
            self.close()
