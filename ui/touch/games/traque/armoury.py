"""Taking a weapon: one that was entered before, or the values on a new card."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from companion.games.traque.actions import Arm
from companion.games.traque.deck import WeaponCard
from companion.games.traque.state import MOST_DICE, Sides, State
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.tiles import BRASS
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button, choice, icon_button, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, Watched
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.theme import Colour, Icon

_DECK = "traque"


class Armoury(Dialog):
    breadth = 760
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(say("Take a weapon"))
        self._game, self._seat = game, seat
        self._pager = Pager(lambda _: sorted(self._known().items()), 2, self.refresh)
        self._name = self.watch("")
        self._dice: Watched[tuple[int, Sides] | None] = self.watch(None)
        self._reloads = self.watch(0)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        known = [self._model(name, card) for name, card in self._pager.items()]
        hint = Label(say("Tap the dice and the reloads that its card shows."), PLAIN.left)
        name = Button(
            self._name.value or say("Name (optional)"), self._ask_name, name="name", style=PLAIN
        )
        take = primary(say("Take it"), self.then_close(self._take), self._game.colour)
        return [
            Row(*known, gap=16).sized(theme.BAR) if known else hint,
            Column(*map(self._dice_row, get_args(Sides)), gap=4),
            self._reloads_row(),
            Row(name, take).sized(theme.BAR),
        ]

    def _known(self) -> dict[str, WeaponCard]:
        cards = self._game.equipment.cards.values(_DECK)
        return {name: card for name, card in cards.items() if isinstance(card, WeaponCard)}

    def _model(self, name: str, card: WeaponCard) -> Element:
        style = BOLD.font_size(theme.COMPACT).left
        take = choice_button(self._game, card.offer(name, name), self, self._seat, style=style)
        forget = icon_button(f"forget {name}", Icon.CLOSE, partial(self._forget, name), idle=True)
        return Row(take, forget.sized(theme.TARGET), gap=4)

    def _forget(self, name: str) -> None:
        self._game.equipment.cards.forget(_DECK, name)
        self.refresh()

    def _dice_row(self, sides: Sides) -> Element:
        keys = [
            choice(
                f"{count}d{sides}",
                self._dice.setter((count, sides)),
                chosen=self._dice.value == (count, sides),
                colour=theme.BLUE,
            )
            for count in range(1, MOST_DICE + 1)
        ]
        return _keys(f"traque/d{sides}", theme.BLUE, f"d{sides}", keys)

    def _reloads_row(self) -> Element:
        keys = [
            choice(
                str(count),
                self._reloads.setter(count),
                chosen=self._reloads.value == count,
                colour=BRASS,
                name=f"reloads {count}",
            )
            for count in range(MOST_DICE)
        ]
        return _keys("traque/bullet", BRASS, say("Reloads"), keys)

    def _ask_name(self) -> None:
        prompt = say("Name of the weapon")
        self.open_over(Keyboard(prompt, self._name.value, self._name.set, self._game.colour))

    def _take(self) -> None:
        if self._dice.value is None:
            raise Refusal(say("Tap the dice that its card shows."))
        dice, sides = self._dice.value
        name = self._name.value or str(WeaponCard(sides, dice).label)
        self._game.play(Arm(name, sides, dice, self._reloads.value, seat=self._seat))
        noise = known.noise if (known := self._known().get(name)) else 0
        card = WeaponCard(sides, dice, self._reloads.value, noise)
        self._game.equipment.cards.save(_DECK, {name: card})


def _keys(art: str, colour: Colour, label: Text, keys: Sequence[Element]) -> Element:
    piece = Column(Element(), Art(art, colour).sized(28), Element(), gap=0)
    row = Row(piece.sized(32), Label(label, BOLD.left).sized(100), *keys, gap=4)
    return row.sized(theme.TARGET)
