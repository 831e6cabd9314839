"""Counting a power's population cards."""

from collections.abc import Sequence
from functools import partial

from companion.engine.cards import Named
from companion.engine.offers import Offer
from companion.games.nuclear_war.actions import Census
from companion.games.nuclear_war.scanning import addition, population_among
from companion.games.nuclear_war.state import CARDS_DEALT, POPULATION_CARDS, State
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.frame.card_forms import CardsCounter, Tally
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan_button
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.theme import Icon


def census_dialog(game: LiveGame[State], offer: Offer, cards: Sequence[Named]) -> Dialog:
    return CensusDialog(game, game.turn, population_among(cards))


class CensusDialog(CardsCounter):
    breadth = 640
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int, cards: tuple[int, ...] = ()) -> None:
        super().__init__(game.spell(say("{who}: tap each population card", who=seat)))
        self._game, self._seat = game, seat
        self.cards = self.watch(cards)
        self.tool = partial(scan_button, game)

    def tally(self, cards: Sequence[Named]) -> Tally | None:
        if not (more := population_among(cards)):
            return None
        add = self.cards.setter((*self.cards.value, *more))
        return Tally(addition(more), say("Add {n} M", n=sum(more)), add)

    def rows(self) -> Sequence[Child]:
        game = self._game
        keys = [
            Button(
                f"{millions} M",
                self.cards.setter((*self.cards.value, millions)),
                note=f"× {self.cards.value.count(millions)}",
                style=BOLD.font_size(theme.KEY),
            )
            for millions in POPULATION_CARDS
        ]
        counted = say(
            "{n} of {all} cards", n=len(self.cards.value), all=CARDS_DEALT[len(game.names)]
        )
        complete = len(self.cards.value) == CARDS_DEALT[len(game.names)]
        back = self.cards.setter(self.cards.value[:-1])
        return [
            Row(
                Label(f"{sum(self.cards.value)} M", BOLD.font_size(theme.HEADLINE).left),
                Label(
                    counted,
                    CAPTION.font_size(theme.READABLE)
                    .inked(theme.GREEN if complete else theme.AMBER)
                    .right,
                ),
            ),
            Row(*keys).sized(theme.TILE),
            Row(
                Button("", back, name="delete", icon=Icon.DELETE).fitted(),
                primary(say("OK"), self.then_close(self._count), game.colour),
            ).sized(theme.BAR),
        ]

    def _count(self) -> None:
        if not self.cards.value:
            raise Refusal(say("Tap the value of each card."))
        self._game.play(Census(sum(self.cards.value), seat=self._seat))
