"""Secret orders: on paper with a countdown, or entered by passing the screen round."""

from collections.abc import Sequence
from functools import partial

from companion.games.gang import heists
from companion.games.gang.actions import GiveOrders
from companion.games.gang.fight_state import Fight, Heist, Order
from companion.games.gang.state import STEN_BULLETS, State
from companion.i18n import say, say_n
from ui.touch import theme
from ui.touch.frame.cover import behind_a_cover
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.pieces import WIDE
from ui.touch.kit.animations import Countdown
from ui.touch.kit.controls import Button, primary, stepper
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.labels import Label, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, PLAIN
from ui.touch.kit.seats import seat_heading

_COUNTER = 180


def ways_to_order(game: LiveGame[State]) -> Dialog:
    awaited = heists.current(game.state).awaited

    def count_down() -> None:
        game.tick()
        countdown = Countdown(say("Show your orders!"), game.tick)
        game.stage.cover(countdown, Countdown.SECONDS, then=game.stage.refresh)

    def rows() -> list[Element]:
        in_turn = partial(pass_the_screen, game, awaited)
        paper = Button(say("On paper"), dialog.then_close(count_down), note=say("count down"))
        screen = Button(say("On screen"), dialog.then_close(in_turn), note=say("in turn"))
        phones = say("Gangs with a phone need neither: they write their orders there, all at once.")
        return [Row(paper, screen).sized(theme.TILE), Label(phones, CAPTION.font_size(theme.BODY))]

    dialog = Dialog(say("Orders"), rows)
    return dialog


def pass_the_screen(game: LiveGame[State], waiting: Sequence[int]) -> None:
    """Cover the screen for each of these gangs in turn, unless its phone has answered since."""
    heist = heists.current(game.state)
    if awaited := [seat for seat in waiting if seat in heist.awaited]:
        seat, *later = awaited
        form = partial(_OrderForm, game, heist, seat, later)
        behind_a_cover(game, seat, say("Give my orders"), form)


class _OrderForm(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(
        self, game: LiveGame[State], heist: Heist, seat: int, later: Sequence[int]
    ) -> None:
        super().__init__(game.names[seat])
        self._game, self._seat, self._later = game, seat, later
        self._men = heist.pawns[seat]
        self._rivals = [other for other in heist.inside if other != seat]
        self.colts, self.bullets = [0] * len(game.names), [0] * len(game.names)
        self.stens = 0

    @property
    def _least_stens(self) -> int:
        return -(-sum(self.bullets) // STEN_BULLETS)

    @property
    def _stens(self) -> int:
        """As few as can fire these bullets, unless the player asked for more."""
        return max(
            self._least_stens, min(self.stens, sum(self.bullets), self._men - sum(self.colts))
        )

    def title_row(self) -> Sequence[Child]:
        men = say_n("{n} man", "{n} men", self._men)
        return [Element(seat_heading(self._game.badges[self._seat], men, theme.LARGE))]

    def rows(self) -> Sequence[Child]:
        titles = [
            Label(caps(text), HEADING._replace(align="centre")).sized(_COUNTER)
            for text in (say("Colts"), say("Sten bullets"))
        ]
        cars = say_n("{n} Traction", "{n} Tractions", heists.cars(self._men))
        shooting = any(self.colts) or any(self.bullets)
        stens = Button(
            say_n("{n} Sten", "{n} Stens", self._stens),
            self._another_sten,
            name="stens",
            note=say("tap for more"),
        )
        return [
            Row(Label(caps(say("Shoot at")), HEADING), *titles, gap=24),
            *map(self._target, self._rivals),
            Row(
                Button(
                    say("Flee"),
                    partial(self._seal, GiveOrders(flees=True, seat=self._seat)),
                    note=cars,
                ),
                stens if any(self.bullets) else None,
                primary(
                    say("Shoot") if shooting else say("Stay, and hold fire"),
                    self._shoot,
                    self._game.colour,
                ).weighted(1.4),
            ).sized(theme.BAR),
        ]

    def _target(self, rival: int) -> Element:
        free = self._men - sum(self.colts) - self._least_stens
        spare = (free + self._least_stens) * STEN_BULLETS - sum(self.bullets)

        def counter(name: str, counts: list[int], room: int) -> Element:
            def add(by: int) -> None:
                counts[rival] += by
                self.refresh()

            bounds = range(counts[rival] + room + 1)
            return stepper(f"{name} at {rival}", "", counts[rival], bounds, add).sized(_COUNTER)

        name = Element(seat_heading(self._game.badges[rival], size=20))
        return Row(
            name,
            counter("colts", self.colts, free),
            counter("bullets", self.bullets, spare),
            gap=24,
        ).sized(theme.TARGET)

    def _another_sten(self) -> None:
        before = self._stens
        self.stens = before + 1
        self.stens = self.stens if self._stens > before else 0
        self.refresh()

    def _shoot(self) -> None:
        colts, bullets = (
            tuple(seat for seat, count in enumerate(counts) for _ in range(count))
            for counts in (self.colts, self.bullets)
        )
        self._seal(GiveOrders(False, colts, self._stens, bullets, seat=self._seat))

    def _seal(self, orders: GiveOrders) -> None:
        self._game.play(orders)
        self.close()
        pass_the_screen(self._game, self._later)


def revealed_orders(game: LiveGame[State], fight: Fight) -> Dialog:
    def row(order: Order) -> Element:
        name = Element(seat_heading(game.badges[order.seat], size=theme.BODY)).sized(200)
        what = Label(
            game.spell(heists.describe(fight, order)), PLAIN.font_size(theme.READABLE).left
        )
        betrays = any(
            each.traitor == order.seat and each.victim in order.targets for each in fight.betrayals
        )
        mark = Label(say("Betrayal!"), BOLD.inked(theme.RED)).fitted() if betrays else None
        return Row(name, what, mark).sized(theme.BAR)

    none = say("Nothing has happened in this round yet.")
    return ListDialog(say("The orders"), lambda _: fight.revealed, row, per_page=6, empty=none)
