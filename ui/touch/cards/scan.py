"""Scanning during a game: the cards in view, and what one tap would make of them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.cards.watch import Shown
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.cards.offers import Choice, Named, Reading
from ui.touch.cards.viewfinder import Viewfinder
from ui.touch.frame.board import Board
from ui.touch.kit.controls import Button, Control
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Colour

_MOST_CHOICES = 6


class ScanDialog(Viewfinder):
    def __init__(self, board: Board[Any]) -> None:
        shell = board.shell
        super().__init__(
            shell, shell.deck(board.table.setup.rules.id), say("Show the cards"), board.colour
        )
        self._board, self._over = board, shell.stage.dialog

    def beside(self) -> Sequence[Child]:
        summary, choices, is_urgent = self._reading()
        height = theme.BAR if len(choices) <= 4 else theme.TARGET
        buttons = [
            self._button(each, alone=len(choices) == 1).sized(height)
            for each in choices[:_MOST_CHOICES]
        ]
        style = BOLD.font_size(theme.LARGE).inked(theme.RED if is_urgent else theme.INK)
        if choices and self.strangers:
            summary = f"{self.hint()} {summary}"
        again = Button(say("Count it again"), self._count_again).sized(theme.BAR)
        is_stuck = not choices and any(map(self._is_played, self.cards))
        return [Label(summary, style), *buttons, again if is_stuck else None]

    def mark(self, card: Shown) -> tuple[Text, Colour]:
        return (say("Played"), theme.MUTED) if self._is_played(card) else super().mark(card)

    def settled(self) -> None:
        scanner = self.shell.scanner
        scanner.played = [each for each in scanner.played if any(map(each[0].is_still, self.cards))]
        super().settled()

    def _reading(self) -> Reading:
        if self.sight.trouble:
            return Reading(say("Everything can be entered by hand."))
        if cards := [self._named(card) for card in self._in_play()]:
            return self._board.read(cards, self._over)
        if any(map(self._is_played, self.cards)):
            return Reading(say("Already played, and still lying there."))
        return Reading(self.hint())

    def _in_play(self) -> list[Shown]:
        return [card for card in self.cards if self.knows(card) and not self._is_played(card)]

    def _named(self, card: Shown) -> Named:
        name = card.name or ""
        meaning = self.deck.meaning(name)
        assert meaning is not None
        return Named(name, self.deck.label(name), meaning)

    def _is_played(self, card: Shown) -> bool:
        marks = self.shell.scanner.played
        return any(card.is_still(played) and stands() for played, stands in marks)

    def _count_again(self) -> None:
        self.shell.scanner.played.clear()
        self.refresh()

    def _button(self, choice: Choice, *, alone: bool) -> Element:
        do = partial(self._choose, choice)
        if choice.seat is not None:
            button: Control = SeatButton(
                choice.seat,
                self._board.names[choice.seat],
                do,
                name="pick",
                note=choice.note,
                chosen=alone,
            )
        else:
            button = Button(choice.text, do, note=choice.note, fill=self.colour if alone else None)
        button.is_primary = alone and not self.teachable
        return button

    def _choose(self, choice: Choice) -> None:
        table = self._board.table
        used = [card for card in self._in_play() if choice.only in (None, self._named(card).card)]
        before = table.latest.number
        choice.do()
        self.close()
        if self._over and not choice.fills_in:
            self._over.close()
        filled = self.shell.stage.dialog if choice.fills_in else None

        def stands() -> bool:
            return table.latest.number > before or bool(filled and filled.on_screen)

        self.shell.scanner.played += [
            (card, stands) for card in (used[:1] if choice.only else used)
        ]
