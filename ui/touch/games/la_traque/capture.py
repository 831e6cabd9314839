"""Reporting a capture, and checking its clues."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import get_args

from companion.engine.cards import Named
from companion.engine.offers import Choice, Menu, Reading
from companion.games.la_traque.clues import CLUES, Clue, listed, missing
from companion.games.la_traque.offers import Captor
from companion.games.la_traque.scanning import Evidence, read_hunt
from companion.games.la_traque.state import CATEGORIES, INFLUENCES, Category, Level, State
from companion.i18n import say, signed
from ui.touch import theme
from ui.touch.frame.card_forms import CardsCounter, CardsForm, CardsTally
from ui.touch.frame.choices import take
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan_button
from ui.touch.games.la_traque import colours, icons
from ui.touch.games.la_traque.forms import WIDE, faction_heading, labelled
from ui.touch.kit.controls import Button, Check, Do, stepper
from ui.touch.kit.labels import Label, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, ICON, PLAIN

_COUNTER = 190


class CaptureDialog(CardsForm):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], seat: int, *, granted: bool = False) -> None:
        super().__init__(game.spell(say("{who} captures", who=seat)))
        self._game, self._seat = game, seat
        self._granted = granted or game.state.players[seat].captures_owed > 0
        self._ambition = self.watch(True)
        self.tool = partial(scan_button, game)

    @property
    def _captor(self) -> Captor:
        late = self._game.state.is_late(self._seat)
        return Captor(self._seat, self._granted, self._ambition.value, late)

    def read_cards(self, cards: Sequence[Named]) -> Reading:
        return read_hunt(self._game.state, cards, self._captor)

    def title_row(self) -> Sequence[Child]:
        what = say("Capture by a card") if self._granted else say("Capture")
        return [faction_heading(self._game, self._seat), Label(what, BOLD).fitted()]

    def rows(self) -> Sequence[Child]:
        last = self._ruling() if self._granted else self._clues()
        return [*map(self._row, CATEGORIES), last and last.sized(theme.TARGET)]

    def _clues(self) -> Element:
        return Button(say("Check the clues"), lambda: self.open_over(CluesDialog(self._game)))

    def _ruling(self) -> Child:
        if not self._game.state.players[self._seat].advances_by_captures:
            return None
        on, colour = self._ambition.value, self._game.badges[self._seat].colour
        return Check(
            say("It advances the ambition"), self._ambition.setter(not on), on=on, colour=colour
        )

    def _row(self, category: Category) -> Element:
        levels = [self._cell(category, level) for level in get_args(Level)]
        icon, colour = icons.CATEGORIES[category], colours.CATEGORIES[category]
        return labelled(icon, colour, CATEGORIES[category], [Row(*levels)]).sized(theme.BAR + 8)

    def _cell(self, category: Category, level: Level) -> Element:
        """A collaborator's holds the three tracks, which spares a second question."""
        capture = self._captor.capture(self.title, category, level)
        name = f"{category} {level}"
        if not isinstance(capture, Menu):
            style = ICON.inked(colours.CATEGORIES[category])
            return Button(icons.STAR * level, self._takes(capture), name=name, style=style)
        tracks = [
            Button(
                icons.CATEGORIES[track],
                self._takes(offer),
                name=f"{name} {track}",
                note=signed(level),
                style=ICON.inked(colours.CATEGORIES[track]),
            )
            for track, offer in zip(INFLUENCES, capture.choices, strict=True)
        ]
        return Row(*tracks, gap=2)

    def _takes(self, capture: Choice) -> Do:
        return self.then_close(partial(take, self._game, capture, self._seat))


class CluesDialog(CardsCounter):
    """It changes nothing: it only answers."""

    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Check the clues"))
        self.tool = partial(scan_button, game)
        self.cost: Counter[Clue] = Counter()
        self.revealed: Counter[Clue] = Counter()

    def tally(self, cards: Sequence[Named]) -> CardsTally | None:
        hunted, revealed = Evidence.among(cards)

        def add() -> None:
            self.cost = hunted.cost if hunted else self.cost
            self.revealed += revealed
            self.refresh()

        summary = listed(revealed) if revealed else hunted.label if hunted else None
        return CardsTally(summary, say("Count them"), add) if summary else None

    def rows(self) -> Sequence[Child]:
        titles = [
            Label(caps(text), HEADING._replace(align="centre")).sized(_COUNTER)
            for text in (say("Cost"), say("Revealed"))
        ]
        hint = Label(say("Count a fugitive as the clues it shows."), CAPTION.left)
        return [
            Row(hint, *titles, gap=20),
            *map(self._row, CLUES),
            self._verdict().sized(theme.TARGET),
        ]

    def _row(self, clue: Clue) -> Element:
        def counter(name: str, clues: Counter[Clue]) -> Element:
            def add(by: int) -> None:
                clues[clue] += by
                self.refresh()

            return stepper(f"{name} {clue}", "", clues[clue], range(10), add).sized(_COUNTER)

        label = Label(CLUES[clue], PLAIN.font_size(theme.READABLE).left)
        return Row(
            label, counter("cost", self.cost), counter("revealed", self.revealed), gap=20
        ).sized(theme.TARGET)

    def _verdict(self) -> Element:
        if not self.cost.total():
            return Label(say("Any clue can stand for a rumour."), CAPTION.font_size(theme.READABLE))
        if lacking := missing(self.cost, self.revealed):
            return Label(
                say("Missing: {what}", what=listed(lacking)),
                BOLD.font_size(theme.READABLE).inked(theme.RED),
            )
        enough = say("That is enough. Every card under the agent is spent.")
        return Label(enough, BOLD.font_size(theme.READABLE).inked(theme.GREEN))
