"""Widgets that answer a touch. They act as the finger lands, which is quickest, and nothing
scrolls, so a touch can mean only one thing."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any, TypeAlias

from companion.i18n import Message, Text, say
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import (
    BOLD,
    CAPTION,
    ICON,
    NUMBER,
    PLAIN,
    Style,
    height_of,
    size_in,
    width_of,
)
from ui.touch.theme import Colour, Icon

Do: TypeAlias = Callable[[], object]

_FLASH_SECONDS = 0.15
_MARGIN = 16
_LEAST_SHRUNK = 0.85
_NARROWEST = 2 * theme.TARGET


class Control(Element):
    """Anything that can be tapped. Its `name` is the same in every language."""

    def __init__(self, name: str, do: Do, *children: Child) -> None:
        super().__init__(*children)
        self.name = name
        self.do = do
        self.meaning: Hashable = name
        self.is_primary = False
        self.repeats = False
        """It acts again and again while the finger stays on it."""

    @property
    def spot(self) -> Point:
        return self.in_window(self.area.centre)

    def at(self, point: Point) -> Element:
        return super().at(point) or self

    def tap(self) -> None:
        self.animate(_FLASH_SECONDS, self._fade)
        self.do()

    def press(self, point: Point) -> None:
        """Where the finger that tapped has landed."""
        self.drag(point)

    def drag(self, point: Point) -> None:
        """The finger that tapped is now here."""

    def release(self) -> None:
        """The finger that tapped has lifted."""

    def _fade(self, progress: float) -> None:
        self.canvas.after.clear()
        if progress < 1:
            with self.canvas.after:
                paint.box(self.area, theme.faded(theme.INK, 0.22 * (1 - progress)))


class Button(Control):
    """`fill` gives it a colour and dark text. `idle` greys one that would only say why not."""

    def __init__(
        self,
        text: Text,
        do: Do,
        *,
        name: str = "",
        note: Text = "",
        icon: str = "",
        style: Style = BOLD,
        fill: Colour | None = None,
        ground: Colour | None = None,
        idle: bool = False,
    ) -> None:
        super().__init__(name or name_of(text), do)
        self.text, self.note, self.icon = text, note, icon
        self.ground, self.idle = fill or ground or theme.palette.control, idle
        ink = theme.DARK_INK if fill else theme.MUTED if idle else style.colour
        self.style = style.inked(ink)
        self.note_style = CAPTION.inked(ink) if fill else CAPTION

    def natural_width(self, scale: float) -> float:
        text = width_of(str(self.text), self.style, scale)
        note = width_of(str(self.note), self.note_style, scale)
        return max(_NARROWEST, max(text, note) + (36 if self.icon else 0) + 2 * _MARGIN)

    def natural_height(self, width: float, scale: float) -> float:
        text = height_of(str(self.text), self.style, width - 2 * _MARGIN, scale)
        return max(theme.TARGET, text + (19 if self.note else 0) + theme.GAP)

    def draw(self, area: Area) -> None:
        paint.box(area, self.ground, stroke=1.5 if self.idle else 0)
        if self.icon and not self.text:
            self.write(area, self.icon, ICON.inked(self.style.colour))
            return
        area = area.inset(12 if self.style.align == "left" else 4, 3)
        if self.icon:
            if self.style.align != "left":
                snug = self.natural_width(area.scale) - _MARGIN
                area = area.middle(min(area.width, snug), area.height)
            self.write(area.left(28), self.icon, ICON.inked(self.style.colour))
            area = area.cut(left=36 if self.style.align == "left" else 30)
        if self.note:
            area = area.middle(area.width, min(area.height, self.style.size * 1.3 + 20))
            self._caption(
                area.bottom(19), self.note, self.note_style._replace(align=self.style.align)
            )
            area = area.cut(bottom=19)
        self._caption(area, self.text, self.style)

    def _caption(self, area: Area, text: Text, style: Style) -> None:
        """Clear of the edges, unless that would cut it short or make it much smaller."""
        if style.align != "left":
            words = str(text)
            least = max(1, size_in(area, words, style) * _LEAST_SHRUNK)
            narrower = (area.inset(margin, 0) for margin in (6, 3))
            area = next((each for each in narrower if size_in(each, words, style) >= least), area)
        self.write(area, text, style)


def name_of(text: Text) -> str:
    return text.text if isinstance(text, Message) else text


def icon_button(name: str, icon: str, do: Do, *, idle: bool = False) -> Button:
    return Button("", do, name=name, icon=icon, idle=idle).sized(theme.BAR)


def remove_button(name: str, do: Do) -> Button:
    return Button(
        say("Remove"), do, name=name, style=PLAIN.font_size(theme.COMPACT).inked(theme.RED)
    ).fitted()


def primary(text: Text, do: Do, colour: Colour) -> Button:
    """The one main action of a screen or dialog, which the table's big button also does."""
    button = Button(text, do, style=BOLD.font_size(theme.LARGE - 2), fill=colour)
    button.is_primary = True
    return button


def choice(
    text: Text, do: Do, *, chosen: bool, colour: Colour = theme.INK, **appearance: Any
) -> Button:
    return Button(text, do, fill=colour if chosen else None, **appearance)


class Check(Button):
    def __init__(self, text: Text, do: Do, *, on: bool, colour: Colour = theme.GREEN) -> None:
        super().__init__(text, do, style=PLAIN.font_size(theme.BODY - 1).left)
        self.on, self.colour = on, colour

    def natural_height(self, width: float, scale: float) -> float:
        return max(theme.TARGET, height_of(str(self.text), self.style, width - 48, scale))

    def draw(self, area: Area) -> None:
        paint.box(area, self.ground)
        mark = area.left(42).square(24)
        if self.on:
            paint.box(mark, self.colour, radius=6)
            self.write(mark, Icon.CHECK, ICON.font_size(theme.BODY).inked(theme.DARK_INK))
        else:
            paint.box(mark, theme.MUTED, radius=6, stroke=2)
        self.write(area.cut(left=42, right=6), self.text, self.style)


def option_checks(
    options: Any,
    labels: Mapping[str, Text],
    change: Callable[[Any], object],
    colour: Colour,
    columns: int = 2,
) -> list[Element]:
    """A check for each of these fields of a game's options."""
    checks = [
        Check(text, partial(change, options.but(**{name: not on})), on=on, colour=colour)
        for name, text in labels.items()
        for on in [getattr(options, name)]
    ]
    return grid(checks, columns, theme.TARGET)


class Figure(Control):
    """A number as large as fits."""

    def __init__(self, name: str, text: Text, do: Do, style: Style = NUMBER) -> None:
        super().__init__(name, do)
        self.text, self.style = text, style

    def draw(self, area: Area) -> None:
        self.write(area.inset(4), self.text, self.style)


def nudge(name: str, by: int, change: Callable[[int], object], *, possible: bool) -> Button:
    """A plus or a minus, which repeats when held and is greyed at the end of its track."""
    button = Button(
        "+" if by > 0 else "−",
        partial(change, by),
        name=f"{name} {by:+}",
        style=BOLD.font_size(theme.BANNER),
        idle=not possible,
    )
    button.repeats = possible
    return button


def stepper(
    name: str,
    label: Text,
    value: int,
    bounds: range,
    change: Callable[[int], object],
    shown: Text = "",
    meaning: str = "",
) -> Element:
    """`change` is given plus or minus the step of `bounds`."""
    text = str(shown or say("{n}", n=value))
    number = Label(text, BOLD.font_size(theme.TITLE))

    def button(by: int, *, possible: bool) -> Element:
        made = nudge(name, by, change if possible else lambda _: None, possible=possible)
        made.meaning = made.name, meaning or str(label)
        return made.sized(56 if label else 52)

    return Row(
        Label(label, PLAIN.left) if label else None,
        button(-bounds.step, possible=value > bounds.start),
        number.sized(64 if bounds.step < 1000 else 160) if label else number,
        button(bounds.step, possible=value + bounds.step < bounds.stop),
        gap=4,
    ).sized(theme.TARGET)
