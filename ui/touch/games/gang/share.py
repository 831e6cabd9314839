"""Who takes home how much, when it is not the usual split. The total must add up."""

from collections.abc import Sequence
from functools import partial

from companion.engine.rules import with_item
from companion.games.gang.actions import Share
from companion.games.gang.fight_state import Heist
from companion.games.gang.heists import cars, current, usual_split
from companion.games.gang.money import BRIQUE, money
from companion.games.gang.state import State
from companion.i18n import say, say_n
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.amounts import amount_pad
from ui.touch.games.gang.pieces import WIDE
from ui.touch.kit.controls import Button, Check, nudge, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, Watched
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.seats import seat_heading


class ShareDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__("")
        self._game = game
        self.shares = self.watch(usual_split(game.state))
        self.stranded: Watched[frozenset[int]] = self.watch(frozenset())

    @property
    def _heist(self) -> Heist:
        """As it stands, since a gang may flee from its phone meanwhile."""
        return current(self._game.state)

    @property
    def _rest(self) -> int:
        return self._heist.loot - sum(self.shares.value)

    def title_row(self) -> Sequence[Child]:
        self.title = say("Share-out of {amount}", amount=money(self._heist.loot))
        if self._rest > 0:
            balance, colour = say("{amount} to share", amount=money(self._rest)), theme.AMBER
        elif self._rest:
            balance, colour = say("{amount} too much", amount=money(-self._rest)), theme.RED
        else:
            balance, colour = say("It adds up"), theme.GREEN
        style = BOLD.font_size(theme.READABLE).inked(colour).right
        return [*super().title_row(), Label(balance, style)]

    def rows(self) -> Sequence[Child]:
        game = self._game
        share = game.plays(Share(self.shares.value, tuple(sorted(self.stranded.value))))
        return [
            Column(*map(self._row, self._heist.crew), gap=3),
            primary(say("Share it out"), self.then_close(share), game.colour).sized(theme.BAR),
        ]

    def _row(self, seat: int) -> Element:
        game, share, name = self._game, self.shares.value[seat], f"share of {seat}"
        add = partial(self._add, seat)
        pad = partial(amount_pad, game, game.names[seat], partial(self._give, seat))
        rest = Button(
            say("The rest"), partial(add, self._rest), name=f"rest to {seat}", idle=not self._rest
        )
        return Row(
            Element(seat_heading(game.badges[seat], size=theme.BODY)),
            nudge(name, -BRIQUE, add, possible=share > 0).sized(theme.TARGET),
            Button(money(share), lambda: self.open_over(pad()), name=name).sized(130),
            nudge(name, BRIQUE, add, possible=share < self._heist.loot).sized(theme.TARGET),
            rest.sized(96),
            self._car(seat).sized(200),
            gap=4,
        ).sized(theme.TARGET)

    def _car(self, seat: int) -> Element:
        men = self._heist.pawns[seat]
        if seat not in self._heist.inside:
            home = say("home with {amount}", amount=money(men * BRIQUE))
            return Label(home if men else say("no man left"), CAPTION)
        needed = cars(men)
        text = say_n("Has {n} Traction", "Has {n} Tractions", needed)
        toggle = self.stranded.setter(self.stranded.value ^ {seat})
        check = Check(text, toggle, on=seat not in self.stranded.value, colour=self._game.colour)
        check.name = check.meaning = f"car of {seat}"
        return check

    def _add(self, seat: int, by: int) -> None:
        self._give(seat, max(0, min(self._heist.loot, self.shares.value[seat] + by)))

    def _give(self, seat: int, share: int) -> None:
        self.shares.set(with_item(self.shares.value, seat, share))
