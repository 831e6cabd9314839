"""The starting populations: typed as totals, or counted card by card."""

from collections.abc import Sequence
from functools import partial

from companion.engine.cards import Named
from companion.engine.offers import Offer
from companion.games.nuclear_war.actions import Census
from companion.games.nuclear_war.chance import DealPopulation
from companion.games.nuclear_war.scanning import addition, population_among
from companion.games.nuclear_war.situation import cards_counted
from companion.games.nuclear_war.state import CARDS_DEALT, MOST_MILLIONS, POPULATION_CARDS, State
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.frame.board import Command
from ui.touch.frame.card_forms import CardsCounter, CardsTally
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan_button
from ui.touch.kit.controls import Button, Figure, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Banner, Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.numberpad import digit_keys, with_key
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Icon


def census_dialog(game: LiveGame[State], offer: Offer, cards: Sequence[Named]) -> Dialog:
    return CensusDialog(game, game.turn, population_among(cards))


class CensusForm:
    """The board until everyone is counted. It moves on to the next player by itself."""

    def __init__(self, game: LiveGame[State]) -> None:
        self._game = game
        self._chosen: int | None = None
        self._typed = ""

    @property
    def _seat(self) -> int:
        return self._game.turn if self._chosen is None else self._chosen

    def moved(self) -> None:
        """Another player's count from a phone leaves what is being typed here."""
        if self._game.moment.sender in (None, self._chosen):
            self._chosen, self._typed = None, ""

    def build(self) -> Element:
        game, seat = self._game, self._seat
        count = partial(game.open, CensusDialog(game, seat), seat)
        keypad = Column(
            Banner(game.situation.instructions[0], Icon.CARDS),
            *grid(digit_keys(self._type, "00"), 3, gap=6),
            Button(say("Add up the cards one by one"), count, name="count").sized(theme.TARGET),
            gap=6,
        )
        totals = Column(*map(self._total, range(len(game.names))), gap=6)
        return game.facing(seat, Row(totals, keypad.sized(420)))

    def confirm(self) -> Command:
        return Command(say("OK"), self._count)

    def deal(self) -> Offer | None:
        """Not while a total is being typed, which it would lose."""
        is_untouched = len(self._game.state.uncounted) == len(self._game.names)
        label = say("Deal for us") if is_untouched else say("Deal the rest")
        return None if self._typed else Offer(label, DealPopulation())

    def _total(self, seat: int) -> Element:
        game, is_chosen = self._game, seat == self._seat
        millions = (is_chosen and self._typed) or game.state.powers[seat].population or "…"
        style = BOLD.font_size(theme.BANNER).inked(game.colour if is_chosen else theme.INK)
        choose = partial(self._choose, seat)
        return Row(
            SeatButton(game.badges[seat], choose, chosen=is_chosen),
            Figure(f"population {seat}", f"{millions} M", choose, style).sized(120),
        )

    def _choose(self, seat: int) -> None:
        self._chosen, self._typed = seat, ""
        self._game.stage.refresh()

    def _type(self, key: str) -> None:
        self._chosen, self._typed = self._seat, with_key(self._typed, key, MOST_MILLIONS)
        self._game.stage.refresh()

    def _count(self) -> None:
        if not (millions := int(self._typed or 0)):
            raise Refusal(say("Type {who}’s population, in millions.", who=self._seat))
        self._game.play(Census(millions, seat=self._seat))


class CensusDialog(CardsCounter):
    breadth = 640
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int, cards: tuple[int, ...] = ()) -> None:
        super().__init__(game.spell(say("{who}: tap each population card", who=seat)))
        self._game, self._seat = game, seat
        self.cards = self.watch(cards)
        self.tool = partial(scan_button, game)

    def tally(self, cards: Sequence[Named]) -> CardsTally | None:
        if not (more := population_among(cards)):
            return None
        add = self.cards.setter((*self.cards.value, *more))
        return CardsTally(addition(more), say("Add {n} M", n=sum(more)), add)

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
        counted = cards_counted(game.state, len(self.cards.value))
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
