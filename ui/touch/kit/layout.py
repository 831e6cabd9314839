"""Elements of a screen, laid out in one pass from the top down, each on a Kivy canvas.

A screen is a function from state to a tree of these, run again at each change. They are not Kivy
widgets, which are too heavy to throw away by the screenful.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Generic, Self, TypeAlias, TypeVar

from kivy.clock import Clock
from kivy.graphics import Canvas, CanvasBase

from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import lettering, paint
from ui.touch.kit.area import NOWHERE, Area, Point
from ui.touch.kit.lettering import Style, Writing
from ui.touch.theme import Colour

T = TypeVar("T")
Child: TypeAlias = "Element | None"
"""None is skipped, so that a child can be conditional."""


class Element:
    """Draws itself in the area it is given, and gives all of that area to each of its children."""

    def __init__(self, *children: Child) -> None:
        # A compiled canvas refers to itself, and `canvas.before` to its owner: both would be left
        # for the collector, which stalls a frame.
        self.canvas = Canvas(nocompiler=True)
        self._drawing: CanvasBase | None = None
        self.parent: Element | None = None
        self.children: list[Element] = []
        self.span: float | None = None
        self.is_fitted = False
        self.weight: float = 1
        self.area = NOWHERE
        self.writings: list[Writing] = []
        self.set_children(*children)

    @property
    def on_screen(self) -> bool:
        return self.parent is not None and self.parent.on_screen

    def sized(self, span: float) -> Self:
        """Take this much of a row's width, or of a column's height."""
        self.span, self.is_fitted = span, False
        return self

    def fitted(self) -> Self:
        """Take just as much as its content needs."""
        self.span, self.is_fitted = None, True
        return self

    def weighted(self, weight: float) -> Self:
        """Take this share of what the sized children leave."""
        self.weight = weight
        return self

    def natural_width(self, scale: float) -> float:
        """What its content needs. `scale` is real pixels to a design pixel, for measuring text."""
        return max((child.natural_width(scale) for child in self.children), default=0)

    def natural_height(self, width: float, scale: float) -> float:
        return max((child.natural_height(width, scale) for child in self.children), default=0)

    def set_children(self, *children: Child) -> None:
        """Replace this element's children. Those that are not kept are emptied."""
        for child in self.children:
            self.canvas.remove(child.canvas)
            if child not in children:
                child._release()
        self.children = [child for child in children if child is not None]
        for child in self.children:
            child.parent = self
            self.canvas.add(child.canvas)
        if self.area is not NOWHERE:
            self.arrange(self.area)

    def _release(self) -> None:
        """Undo the reference cycles, so that nothing piles up for the collector."""
        self.parent, self.area = None, NOWHERE
        self.erase()
        self.set_children()

    def place(self, area: Area) -> None:
        self.area = area = area.snapped()
        self.redraw()
        self.arrange(area)

    def redraw(self) -> None:
        # Half of a screen's elements only lay others out, and need no canvas to draw on.
        if self.area is not NOWHERE and type(self).draw is not Element.draw:
            self.erase()
            self.writings, self._drawing = [], CanvasBase(nocompiler=True)
            self.canvas.insert(0, self._drawing)
            with self._drawing:
                self.draw(self.area)

    def erase(self) -> None:
        """Its own drawing, not its children's."""
        if self._drawing is not None:
            self.canvas.remove(self._drawing)
            self._drawing.clear()
            self._drawing = None

    def draw(self, area: Area) -> None:
        pass

    def arrange(self, area: Area) -> None:
        for child in self.children:
            child.place(area)

    def write(self, area: Area, text: Text, style: Style) -> Writing:
        self.writings.append(lettering.write(area, str(text), style))
        return self.writings[-1]

    def later(self, seconds: float, call: Callable[[], object]) -> None:
        """Unless it has left the screen by then."""
        Clock.schedule_once(lambda _: self.on_screen and call(), seconds)

    def every(self, seconds: float, call: Callable[[], object]) -> None:
        """Until it leaves the screen."""

        def tick(_: float) -> bool:
            if self.on_screen:
                call()
            return self.on_screen

        Clock.schedule_interval(tick, seconds)

    def animate(self, seconds: float, frame: Callable[[float], None]) -> None:
        """Call `frame` with the progress, from 0 to 1, until then or until off the screen."""
        start = Clock.get_time()

        def tick(_: float) -> bool:
            if not self.on_screen:
                return False
            progress = min(1, (Clock.get_time() - start) / seconds)
            frame(progress)
            return bool(progress < 1)

        Clock.schedule_interval(tick, 0)

    def at(self, point: Point) -> "Element | None":
        """The foremost element here that takes touches."""
        found = (child.at(point) for child in reversed(self.children) if child.area.holds(point))
        return next(filter(None, found), None)

    def in_window(self, point: Point) -> Point:
        """Where one of this element's points is seen."""
        return self.parent.in_window(point) if self.parent else point

    def from_window(self, point: Point) -> Point:
        return self.parent.from_window(point) if self.parent else point

    def tree(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.tree()


class _Line(Element):
    """Lays its children out one after the other."""

    def __init__(self, *children: Child, gap: float = theme.GAP) -> None:
        self.gap = gap
        super().__init__(*children)

    def _spans(self, length: float, natural: Callable[[Element], float]) -> list[float]:
        fixed = [natural(child) if child.is_fitted else child.span for child in self.children]
        pairs = list(zip(self.children, fixed, strict=True))
        free = length - self._gaps - sum(filter(None, fixed))
        weights = sum(child.weight for child, span in pairs if span is None)
        return [free * child.weight / weights if span is None else span for child, span in pairs]

    def _length(self, natural: Callable[[Element], float]) -> float:
        return self._gaps + sum(child.span or natural(child) for child in self.children)

    @property
    def _gaps(self) -> float:
        return self.gap * (len(self.children) - 1)


class Row(_Line):
    def natural_width(self, scale: float) -> float:
        return self._length(lambda child: child.natural_width(scale))

    def natural_height(self, width: float, scale: float) -> float:
        heights = (child.natural_height(span, scale) for child, span in self._widths(width, scale))
        return max(heights, default=0)

    def arrange(self, area: Area) -> None:
        for child, width in self._widths(area.width, area.scale):
            child.place(area.left(width))
            area = area.cut(left=width + self.gap)

    def _widths(self, width: float, scale: float) -> Iterator[tuple[Element, float]]:
        spans = self._spans(width, lambda child: child.natural_width(scale))
        return zip(self.children, spans, strict=True)


class Column(_Line):
    def natural_height(self, width: float, scale: float) -> float:
        return self._length(lambda child: child.natural_height(width, scale))

    def arrange(self, area: Area) -> None:
        heights = self._spans(
            area.height, lambda child: child.natural_height(area.width, area.scale)
        )
        for child, height in zip(self.children, heights, strict=True):
            child.place(area.top(height))
            area = area.cut(top=height + self.gap)


class Panel(Column):
    def __init__(
        self,
        *children: Child,
        outline: Colour | None = None,
        gap: float = theme.GAP,
        padding: float = theme.PADDING,
    ) -> None:
        self.outline = outline
        self.padding = padding
        super().__init__(*children, gap=gap)

    def natural_width(self, scale: float) -> float:
        return super().natural_width(scale) + 2 * self.padding

    def natural_height(self, width: float, scale: float) -> float:
        return super().natural_height(width - 2 * self.padding, scale) + 2 * self.padding

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.panel, theme.RADIUS + 2)
        if self.outline:
            paint.box(area, self.outline, theme.RADIUS + 2, stroke=2)

    def arrange(self, area: Area) -> None:
        super().arrange(area.inset(self.padding))


class Watched(Generic[T]):
    """Something that the player chooses on a screen, which is drawn again when it is set."""

    def __init__(self, value: T, changed: Callable[[], None]) -> None:
        self.value, self._changed = value, changed

    def set(self, value: T) -> None:
        self.value = value
        self._changed()

    def setter(self, value: T) -> Callable[[], None]:
        return partial(self.set, value)


class Live(Element):
    """Builds its content anew at each `refresh`."""

    def build(self) -> Element:
        raise NotImplementedError

    def refresh(self) -> None:
        self.set_children(self.build())

    def watch(self, value: T) -> Watched[T]:
        return Watched(value, self.refresh)


def grid(
    children: Sequence[Element], columns: int, height: float | None = None, gap: float = theme.GAP
) -> list[Element]:
    """Rows of equal cells, the last one padded."""
    cells = [*children, *(Element() for _ in range(-len(children) % columns))]
    rows: list[Element] = [
        Row(*cells[at : at + columns], gap=gap) for at in range(0, len(cells), columns)
    ]
    return [row.sized(height) for row in rows] if height else rows
