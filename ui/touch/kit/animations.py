"""Animations that make the table wait a moment: a countdown, a fanfare, a drawing of lots."""

import math
from collections.abc import Callable, Sequence

from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.badge import Badge
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, NUMBER, SYMBOL
from ui.touch.theme import Colour


class Curtain(Element):
    """Hides the screen, and shows one `step` after another. `tick` marks each."""

    SECONDS: float

    def __init__(self, tick: Callable[[], object]) -> None:
        super().__init__()
        self._tick = tick
        self.step = self.step_at(0)
        self.animate(self.SECONDS, self._advance)

    def step_at(self, progress: float) -> int:
        raise NotImplementedError

    def draw(self, area: Area) -> None:
        paint.box(area, theme.faded(theme.palette.background, 0.96), radius=0)

    def _advance(self, progress: float) -> None:
        if (step := self.step_at(progress)) != self.step:
            self.step = step
            self._tick()
            self.redraw()


class Countdown(Curtain):
    SECONDS = 4.5

    def __init__(self, last_word: Text, tick: Callable[[], object]) -> None:
        self._last_word = last_word
        super().__init__(tick)

    def step_at(self, progress: float) -> int:
        return max(0, 3 - int(progress * self.SECONDS))

    def draw(self, area: Area) -> None:
        super().draw(area)
        if self.step:
            self.write(area, str(self.step), NUMBER.font_size(340))
        else:
            self.write(area.inset(30), self._last_word, BOLD.font_size(90))


class Fanfare(Curtain):
    """A big moment: a drawing of `ui/art` that swells, over a few words."""

    SECONDS = 1.8
    _SIZES = 6

    def __init__(self, art: str, text: Text, colour: Colour) -> None:
        self._art, self._text, self._colour = art, text, colour
        super().__init__(tick=lambda: None)

    def step_at(self, progress: float) -> int:
        return round(self._SIZES * min(1, 6 * progress))

    def draw(self, area: Area) -> None:
        super().draw(area)
        side = 100 + 26 * self.step
        draw_art(area.middle(2 * side, side).moved(up=60), self._art, self._colour)
        self.write(area.middle(740, 120).moved(up=-145), self._text, BOLD.font_size(theme.HEADLINE))


class Lottery(Curtain):
    """Goes round the seats, slowing, and stops on one that is already drawn."""

    SECONDS = 2.6

    def __init__(self, badges: Sequence[Badge], drawn: int, tick: Callable[[], object]) -> None:
        self._badges, self._drawn = badges, drawn
        super().__init__(tick)

    def step_at(self, progress: float) -> int:
        return self._drawn - round(5 * math.pow(max(0, 1 - progress / 0.85), 1.2))

    def draw(self, area: Area) -> None:
        super().draw(area)
        _, name, colour, shape = self._badges[self.step % len(self._badges)]
        self.write(area.middle(200, 170).moved(up=70), shape, SYMBOL.font_size(140).inked(colour))
        self.write(area.middle(700, 80).moved(up=-70), name, BOLD.font_size(60))
