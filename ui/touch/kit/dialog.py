"""A sheet over the screen, as tall as its rows."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.controls import Button, Control, Do, icon_button, primary
from ui.touch.kit.facing import Facing, Side
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Live, Panel, Row
from ui.touch.kit.lettering import CAPTION, PLAIN, TITLE
from ui.touch.theme import Colour, Icon

T = TypeVar("T")
_PADDING = 14


class Dialog(Live):
    """Give it a function for its rows, or override `rows`. A row that is not `sized` is fitted."""

    breadth: float = 560
    is_form = False
    """It holds something typed, so a stray touch beside it does not close it."""
    hides_screen = False
    """It fills the screen and moves, so what is behind it is not worth drawing."""

    def __init__(
        self, title: Text, rows: Callable[[], Sequence[Child]] = tuple, breadth: float | None = None
    ) -> None:
        super().__init__()
        self.breadth = breadth or self.breadth
        self.title = title
        self.far = False
        self.tool: Callable[[], Child] = lambda: None
        """Makes a button for the title row."""
        self._rows = rows

    def rows(self) -> Sequence[Child]:
        return self._rows()

    def title_row(self) -> Sequence[Child]:
        return [Label(self.title, TITLE.font_size(theme.LARGE))]

    def build(self) -> Element:
        title = Row(*self.title_row(), self.tool(), icon_button("close", Icon.CLOSE, self.close))
        rows = (row if row.span else row.fitted() for row in self.rows() if row)
        sheet = Panel(title.sized(theme.TARGET), *rows, padding=_PADDING)
        backdrop = _Backdrop("backdrop", self.refresh if self.is_form else self.close)
        backdrop.is_shaded = not self.hides_screen
        return Element(
            backdrop, Facing(_Sheet(sheet, self.breadth), Side.FAR if self.far else Side.NEAR)
        )

    def close(self) -> None:
        if layer := self.parent:
            layer.set_children(*(dialog for dialog in layer.children if dialog is not self))

    def open_over(self, dialog: "Dialog") -> None:
        """Facing the same way as this one."""
        if layer := self.parent:
            dialog.far = self.far
            dialog.refresh()
            layer.set_children(*layer.children, dialog)

    def then_close(self, do: Do) -> Do:
        """A refusal leaves the dialog open, with whatever was entered."""

        def act() -> None:
            do()
            self.close()

        return act

    def type(self, text: str) -> None:
        """A key of a real keyboard, on a laptop. "\\b" rubs out."""

    def takes_button(self, name: str) -> bool:
        """One of the table's buttons. True keeps it from doing what it usually does."""
        return False


class Question(Dialog):
    def __init__(self, title: Text, text: Text, yes: Text, do: Do, colour: Colour) -> None:
        super().__init__(title)
        self.text, self.yes, self.do, self.colour = text, yes, do, colour

    def rows(self) -> Sequence[Child]:
        agree = primary(self.yes, self.then_close(self.do), self.colour)
        return [
            Label(self.text, PLAIN.left),
            Row(Button(say("No"), self.close), agree).sized(theme.BAR),
        ]


class Notice(Dialog):
    """OK goes on to the paragraphs that did not fit."""

    breadth = 700
    is_form = True
    _FITS = 3

    def __init__(self, title: Text, paragraphs: Sequence[Text]) -> None:
        super().__init__(title)
        self._paragraphs = paragraphs

    def rows(self) -> Sequence[Child]:
        style = PLAIN.font_size(theme.READABLE).left
        read = primary(say("OK"), self._read, theme.AMBER).sized(theme.BAR)
        return [*(Label(each, style) for each in self._paragraphs[: self._FITS]), read]

    def _read(self) -> None:
        self._paragraphs = self._paragraphs[self._FITS :]
        self.refresh() if self._paragraphs else self.close()


class Pager(Generic[T]):
    """Turns the pages of a list. It asks only for what it shows, and one more."""

    def __init__(self, fetch: Callable[[int], Sequence[T]], size: int, turned: Do) -> None:
        self._fetch, self._size, self._turned = fetch, size, turned
        self.page = 0

    def items(self) -> Sequence[T]:
        """The page before, if this one has been emptied."""
        fetched = self._fetch((self.page + 1) * self._size)
        self.page = min(self.page, max(0, len(fetched) - 1) // self._size)
        return fetched[self.page * self._size :][: self._size]

    def arrows(self) -> list[Element]:
        end = (self.page + 1) * self._size
        more = len(self._fetch(end + 1)) > end
        if not more and not self.page:
            return []
        return [
            self._arrow("previous", Icon.PREVIOUS, -1 if self.page else 0),
            Label(str(self.page + 1), CAPTION.font_size(theme.BODY)).sized(36),
            self._arrow("next", Icon.NEXT, 1 if more else 0),
        ]

    def _arrow(self, name: str, icon: str, by: int) -> Element:
        def turn() -> None:
            self.page += by
            self._turned()

        return icon_button(name, icon, turn, idle=not by)


class ListDialog(Dialog, Generic[T]):
    breadth = 740

    def __init__(
        self,
        title: Text,
        fetch: Callable[[int], Sequence[T]],
        row: Callable[[T], Element],
        *,
        per_page: int,
        empty: Text = "",
    ) -> None:
        super().__init__(title)
        self._pager = Pager(fetch, per_page, self.refresh)
        self._row, self._per_page, self._empty = row, per_page, empty

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        rows = [self._row(item) for item in self._pager.items()]
        if not rows:
            return [Label(self._empty, CAPTION.font_size(theme.BODY)).sized(80)]
        # Later pages are as tall as the first, so that the arrows stay under the finger.
        missing = self._per_page - len(rows) if self._pager.page else 0
        return [*rows, *(Element().sized(rows[0].span or 0) for _ in range(missing))]


class _Backdrop(Control):
    is_shaded = True

    def draw(self, area: Area) -> None:
        if self.is_shaded:
            paint.box(area.inset(-theme.WIDTH), theme.SHADE, radius=0)

    def tap(self) -> None:
        self.do()


class _Sheet(Element):
    def __init__(self, panel: Panel, breadth: float) -> None:
        super().__init__(panel)
        self._breadth = breadth

    def arrange(self, area: Area) -> None:
        super().arrange(area.middle(self._breadth, self.natural_height(self._breadth, area.scale)))

    def at(self, point: Point) -> Element | None:
        return super().at(point) or (self if self.children[0].area.holds(point) else None)
