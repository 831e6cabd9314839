"""The share-out of a heist. Its total must add up."""

from collections.abc import Sequence
from functools import partial

from companion.engine.rules import with_item
from companion.games.gang.actions import Share
from companion.games.gang.heists import cars, current, usual_split
from companion.games.gang.money import BRIQUE, NOTE, in_briques, money
from companion.games.gang.state import State
from companion.i18n import say, say_n
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.common import WIDE
from ui.touch.kit.controls import Button, Check, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, Watched, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import seat_heading


class ShareDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State]) -> None:
        heist = current(game.state)
        super().__init__(say("Share-out of {amount}", amount=money(heist.loot)))
        self._game, self._heist = game, heist
        self.shares = usual_split(game.state)
        self.stranded: Watched[frozenset[int]] = self.watch(frozenset())
        self.unit = self.watch(BRIQUE)

    def title_row(self) -> Sequence[Child]:
        rest = self._heist.loot - sum(self.shares)
        if rest > 0:
            balance, colour = say("{amount} to share", amount=money(rest)), theme.AMBER
        elif rest:
            balance, colour = say("{amount} too much", amount=money(-rest)), theme.RED
        else:
            balance, colour = say("It adds up"), theme.GREEN
        return [
            *super().title_row(),
            Label(balance, BOLD.font_size(theme.READABLE).inked(colour).right),
        ]

    def rows(self) -> Sequence[Child]:
        game, heist = self._game, self._heist
        cards = [self._card(seat) for seat in heist.inside or heist.crew]
        finer = self.unit.setter(NOTE if self.unit.value == BRIQUE else BRIQUE)
        unit = Button(
            say("By {amount}", amount=money(self.unit.value)),
            finer,
            name="unit",
            note=say("tap to change"),
        )
        share = self.then_close(game.plays(Share(self.shares, tuple(sorted(self.stranded.value)))))
        return [
            *grid(cards, 3, 134, gap=24),
            Row(unit, primary(say("Share it out"), share, game.colour)).sized(theme.BAR),
        ]

    def _card(self, seat: int) -> Element:
        share = self.shares[seat]
        bounds = range(0, self._heist.loot + self.unit.value, self.unit.value)
        car = say_n(
            "Home, by {n} Traction", "Home, by {n} Tractions", max(1, cars(self._heist.pawns[seat]))
        )
        toggle = self.stranded.setter(self.stranded.value ^ {seat})
        check = Check(car, toggle, on=seat not in self.stranded.value, colour=self._game.colour)
        check.name = f"car of {seat}"
        return Column(
            seat_heading(self._game.badges[seat]),
            stepper(
                f"share of {seat}", "", share, bounds, partial(self._add, seat), in_briques(share)
            ),
            check.sized(theme.TARGET),
            gap=5,
        )

    def _add(self, seat: int, by: int) -> None:
        share = max(0, min(self._heist.loot, self.shares[seat] + by))
        self.shares = with_item(self.shares, seat, share)
        self.refresh()
