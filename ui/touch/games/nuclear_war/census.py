"""Counting a power's population cards, or dealing them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from companion.chance import shuffled
from companion.games.nuclear_war.actions import Census, Deal
from companion.games.nuclear_war.state import CARDS_DEALT, POPULATION_CARDS
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.games.nuclear_war.dialogs import War
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.theme import Icon


def deal(board: War) -> None:
    players = len(board.names)
    deck = shuffled(Counter(POPULATION_CARDS).elements())
    hands = (deck[seat::players][: CARDS_DEALT[players]] for seat in range(players))
    board.play(Deal(tuple(map(sum, hands))))


class CensusDialog(Dialog):
    breadth = 640
    is_form = True

    def __init__(self, board: War, seat: int, cards: tuple[int, ...] = ()) -> None:
        super().__init__(board.spell(say("{who}: tap each population card", who=seat)))
        self._board, self._seat = board, seat
        self.cards = cards
        self.tool = board.scan_button

    def rows(self) -> Sequence[Child]:
        board = self._board
        keys = [
            Button(
                f"{millions} M",
                partial(self.change, cards=(*self.cards, millions)),
                note=f"× {self.cards.count(millions)}",
                style=BOLD.font_size(26),
            )
            for millions in POPULATION_CARDS
        ]
        counted = say("{n} of {all} cards", n=len(self.cards), all=CARDS_DEALT[len(board.names)])
        complete = len(self.cards) == CARDS_DEALT[len(board.names)]
        back = partial(self.change, cards=self.cards[:-1])
        return [
            Row(
                Label(f"{sum(self.cards)} M", BOLD.font_size(48).left),
                Label(
                    counted,
                    CAPTION.font_size(20).inked(theme.GREEN if complete else theme.AMBER).right,
                ),
            ).sized(64),
            Row(*keys).sized(84),
            Row(
                Button("", back, name="delete", icon=Icon.DELETE).sized(116),
                primary(say("OK"), self.then_close(self._count), board.colour),
            ).sized(theme.BAR),
        ]

    def _count(self) -> None:
        if not self.cards:
            raise Refusal(say("Tap the value of each card."))
        self._board.play(Census(sum(self.cards), seat=self._seat))
