"""A faction's own business: its ambition, Destin, the tribunal and recurring powers."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from companion.games.la_traque.actions import Destiny, FoundTribunal, ListPower, Trial, UsePower
from companion.games.la_traque.ambitions import TRIBUNAL_STEP
from companion.games.la_traque.state import FACTIONS, MARKERS, Level, Power, field_of
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.board import Offer
from ui.touch.games.la_traque.common import WIDE, Hunt
from ui.touch.games.la_traque.effects import BonusDialog
from ui.touch.kit.controls import Button, Check, choice, primary
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.layout import Child, Element, Row


class FactionDialog(Dialog):
    breadth = WIDE

    def __init__(self, board: Hunt, seat: int) -> None:
        super().__init__(f"{FACTIONS[board.state.players[seat].faction]} · {board.names[seat]}")
        self._board, self._seat = board, seat

    def rows(self) -> Sequence[Child]:
        board, seat = self._board, self._seat
        player = board.state.players[seat]
        destiny = Button(
            say("Destiny"),
            self.then_close(board.plays(Destiny(seat=seat))),
            note=say("spent") if player.destiny_spent else say("once a game"),
            idle=player.destiny_spent,
        )
        bonus = Button(
            say("Board bonuses"),
            self.then_close(lambda: board.open(BonusDialog(board, seat), seat)),
        )
        powers = Button(
            say("Recurring powers"), self.then_close(lambda: board.open(_Powers(board, seat), seat))
        )
        return [
            *self._ambition(),
            board.corrector(board.track("agents", seat)),
            Row(destiny, self._tribunal(), powers, bonus).sized(72),
        ]

    def _ambition(self) -> list[Element]:
        board, seat = self._board, self._seat
        player = board.state.players[seat]
        if player.faction != "cccp":
            return [board.corrector(board.track(field_of(lane), seat)) for lane in player.lanes]
        tracks = [board.track(f"marker_{marker}", seat) for marker in MARKERS]
        markers = [
            choice(
                track.label,
                partial(board.adjust, track, 1 - 2 * track.value),
                chosen=bool(track.value),
                name=track.name,
            )
            for track in tracks
        ]
        return [Row(*markers).sized(theme.BAR)]

    def _tribunal(self) -> Child:
        board, seat = self._board, self._seat
        player = board.state.players[seat]
        if player.faction != "tzaar":
            return None
        if not player.has_tribunal:
            play = self.then_close(board.plays(FoundTribunal(seat=seat)))
            return Button(
                say("Play the tribunal"),
                play,
                idle=player.ambition < TRIBUNAL_STEP or player.tribunal_in_reserve,
            )
        levels: list[Offer] = [
            (say("Level {n}", n=n), "", Trial(n, seat=seat)) for n in get_args(Level)
        ]
        ask = self.then_close(
            partial(board.offer, say("Which fugitive is tried?"), levels, seat=seat)
        )
        return Button(say("A trial"), ask, note=say("once a round"), idle=player.trial_held)


class _Powers(ListDialog[tuple[int, Power]]):
    def __init__(self, board: Hunt, seat: int) -> None:
        self._board, self._seat = board, seat
        super().__init__(
            say("Recurring powers"),
            lambda _: list(enumerate(board.state.players[seat].powers)),
            self._power,
            per_page=5,
            empty=say("List a card here, and the companion keeps it to once a round."),
        )

    def rows(self) -> Sequence[Child]:
        return [
            *super().rows(),
            primary(say("List a power"), self._ask, self._board.colour).sized(theme.BAR),
        ]

    def _power(self, item: tuple[int, Power]) -> Element:
        index, power = item
        use = self.then_close(self._board.plays(UsePower(index, seat=self._seat)))
        return Check(power.name, use, on=power.used, colour=self._board.colour).sized(theme.BAR)

    def _ask(self) -> None:
        board, seat = self._board, self._seat
        name = Keyboard(
            say("Name of the card"),
            "",
            lambda name: board.play(ListPower(name, seat=seat)),
            board.colour,
            longest=28,
        )
        board.open(name, seat)
