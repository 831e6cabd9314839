"""Reporting a capture, and checking its clues."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import get_args

from companion.games.la_traque.actions import Capture
from companion.games.la_traque.clues import CLUES, Clue, missing
from companion.games.la_traque.deck import Category
from companion.games.la_traque.plays import CATEGORIES
from companion.games.la_traque.state import INFLUENCES, Level
from companion.i18n import Message, joined, say
from ui.touch import theme
from ui.touch.frame.board import Offer
from ui.touch.games.la_traque.common import ICONS, WIDE, Hunt
from ui.touch.kit.controls import Button, Check, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, PLAIN, SYMBOL

_COUNTER = 190


class CaptureDialog(Dialog):
    breadth = 700

    def __init__(self, board: Hunt, seat: int, *, granted: bool = False) -> None:
        title = (
            say("{who} captures, by a card", who=seat)
            if granted
            else say("{who} captures", who=seat)
        )
        super().__init__(board.spell(title))
        self._board, self._seat, self._granted = board, seat, granted
        self.ambition = True
        self.tool = board.scan_button

    def capture(self, category: Category, level: Level) -> partial[Capture]:
        """It still needs a track, for a collaborator."""
        return partial(
            Capture, level, category, granted=self._granted, ambition=self.ambition, seat=self._seat
        )

    def rows(self) -> Sequence[Child]:
        board = self._board
        last: Child = Button(
            say("Check the clues"), lambda: board.open(CluesDialog(board), self._seat)
        )
        if self._granted:
            counts = board.state.players[self._seat].faction in ("tzaar", "reseau")
            toggle = partial(self.change, ambition=not self.ambition)
            last = (
                Check(
                    say("It advances the ambition"), toggle, on=self.ambition, colour=board.colour
                )
                if counts
                else None
            )
        return [
            *map(self._row, INFLUENCES),
            self._row("collaborator"),
            last and last.sized(theme.TARGET),
        ]

    def _row(self, category: Category) -> Element:
        levels = [
            Button(
                "★" * level,
                self.then_close(partial(self._capture, category, level)),
                name=f"{category} {level}",
                style=SYMBOL.font_size(28),
            )
            for level in get_args(Level)
        ]
        icon = Label("?" if category == "collaborator" else ICONS[category], SYMBOL.font_size(32))
        name = Label(CATEGORIES[category], BOLD.font_size(20).left).sized(190)
        return Row(icon.sized(44), name, *levels).sized(theme.BAR + 8)

    def _capture(self, category: Category, level: Level) -> None:
        capture = self.capture(category, level)
        if category != "collaborator":
            self._board.play(capture())
            return
        offers: list[Offer] = [
            (label, f"+{level}", capture(track)) for track, label in INFLUENCES.items()
        ]
        self._board.offer(say("On which one track?"), offers, seat=self._seat)


class CluesDialog(Dialog):
    """It changes nothing: it only answers."""

    breadth = WIDE
    is_form = True

    def __init__(self, board: Hunt) -> None:
        super().__init__(say("Check the clues"))
        self.tool = board.scan_button
        self.cost: Counter[Clue] = Counter()
        self.revealed: Counter[Clue] = Counter()

    def rows(self) -> Sequence[Child]:
        titles = [
            Label(caps(text), HEADING._replace(align="centre")).sized(_COUNTER)
            for text in (say("Cost"), say("Revealed"))
        ]
        hint = Label(say("Count a fugitive as the clues it shows."), CAPTION.left)
        return [
            Row(hint, *titles, gap=20).sized(22),
            *map(self._row, CLUES),
            self._verdict().sized(theme.TARGET),
        ]

    def _row(self, clue: Clue) -> Element:
        def counter(name: str, clues: Counter[Clue]) -> Element:
            def add(by: int) -> None:
                clues[clue] += by
                self.refresh()

            return stepper(f"{name} {clue}", "", clues[clue], range(10), add).sized(_COUNTER)

        label = Label(CLUES[clue], PLAIN.font_size(20).left)
        return Row(
            label, counter("cost", self.cost), counter("revealed", self.revealed), gap=20
        ).sized(theme.TARGET)

    def _verdict(self) -> Element:
        if not self.cost.total():
            return Label(say("Any clue can stand for a rumour."), CAPTION.font_size(20))
        if lacking := missing(self.cost, self.revealed):
            return Label(
                say("Missing: {what}", what=listed(lacking)), BOLD.font_size(20).inked(theme.RED)
            )
        enough = say("That is enough. Every card under the agent is spent.")
        return Label(enough, BOLD.font_size(20).inked(theme.GREEN))


def listed(clues: Counter[Clue]) -> Message:
    return joined(say("{amount} {track}", amount=n, track=CLUES[clue]) for clue, n in clues.items())
