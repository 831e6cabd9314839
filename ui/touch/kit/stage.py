"""The root element: scales the layers to the window, and decides which taps count."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, NamedTuple, cast

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.i18n import Refusal, Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.controls import Control
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Child, Element
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.screen import Screen

LOCK_SECONDS = 0.3
SURPRISE_SECONDS = 0.5
"""A finger that lands this soon after the screen changed by itself set off before it did."""
_REPEAT_AFTER_SECONDS, _REPEAT_EVERY_SECONDS = 0.45, 0.14
_TOAST_SECONDS = 3.5
_MOST_STRETCH = 1.25


class _Tap(NamedTuple):
    time: float
    point: Point
    meaning: Hashable


class _Before(NamedTuple):
    """The controls as they were, before a change that nobody at the screen made."""

    time: float
    controls: list[tuple[Area, Hashable]]
    primary: Hashable
    changed: list[Hashable]
    """The meanings of those that have come or moved since."""


class Stage(Element):
    """From the back: a screen, its dialogs, an animation, a toast. A strip may lie below."""

    def __init__(self, strip: Element | None) -> None:
        self.screen = Screen()
        self._screen = Element()
        self._dialogs = _Dialogs(self._screen)
        self._cover, self._toast = Element(), Element()
        self._strip = strip
        super().__init__(self._screen, self._dialogs, self._cover, self._toast, strip)
        self.widget = _StageWidget(self)
        self._uncovered: Callable[[], None] | None = None
        self._held: Control | None = None
        self._finger: Point = (0, 0)
        self._last_tap = _Tap(-LOCK_SECONDS, (0, 0), None)
        self._surprises: list[_Before] = []

    @property
    def on_screen(self) -> bool:
        return self.widget.parent is not None

    @property
    def dialog(self) -> Dialog | None:
        """The foremost."""
        return next(reversed(self.dialogs), None)

    @property
    def dialogs(self) -> list[Dialog]:
        return [each for each in self._dialogs.children if isinstance(each, Dialog)]

    @property
    def animating(self) -> bool:
        return self._uncovered is not None

    @property
    def front(self) -> Element:
        """The layer that a touch would reach."""
        layers = [*self._screen.children, *self._dialogs.children, *self._cover.children]
        return layers[-1]

    def fit(self, width: float, height: float) -> None:
        depth = theme.HEIGHT + (self._strip.span or 0 if self._strip else 0)
        scale = max(0.1, min(width / theme.WIDTH, height / depth))
        window = Area(0, 0, width, height, scale)
        stretched = theme.WIDTH * _MOST_STRETCH, depth * _MOST_STRETCH
        self.place(window.middle(*map(min, (window.width, window.height), stretched)))

    def arrange(self, area: Area) -> None:
        if self._strip and self._strip.span:
            self._strip.place(area.bottom(self._strip.span))
            area = area.cut(bottom=self._strip.span)
        self._screen.place(area.inset(12, 8))
        for layer in (self._dialogs, self._cover, self._toast):
            layer.place(area)

    def show(self, screen: Screen) -> None:
        theme.palette = screen.palette
        try:
            screen.refresh()  # First, so that a refusal leaves the present screen as it is.
        except Refusal:
            theme.palette = self.screen.palette
            raise
        self._uncovered = None
        for layer in (self._dialogs, self._cover, self._toast):
            layer.set_children()
        self.screen = screen
        self._screen.set_children(screen)
        screen.enter()

    def open(self, dialog: Dialog) -> None:
        dialog.refresh()
        self._dialogs.set_children(*self._dialogs.children, dialog)

    def close_dialogs(self) -> None:
        self._dialogs.set_children()

    def refresh(self) -> None:
        for live in (self.screen, *self.dialogs):
            live.refresh()

    def unasked(self, change: Callable[[], None]) -> None:
        """Change the screen under the players' hands. For a moment, a spot that has changed its
        meaning takes no tap."""
        controls, primary = self._layout(), self._primary_meaning()
        change()
        changed = [each[1] for each in self._layout() if each not in controls]
        if changed:
            before = _Before(Clock.get_time(), controls, primary, changed)
            self._surprises = [*self._recent_surprises(), before]

    def toast(self, text: Text) -> None:
        toast = _Toast(text)
        toast.later(_TOAST_SECONDS, self._toast.set_children)
        self._toast.set_children(toast)

    def cover(self, animation: Element, seconds: float, then: Callable[[], None]) -> None:
        """Play an animation over everything. A tap or a button skips to `then`."""
        self.uncover()
        self._uncovered = then
        self._cover.set_children(animation)
        animation.later(seconds, self.uncover)

    def uncover(self) -> bool:
        then, self._uncovered = self._uncovered, None
        if then is None:
            return False
        self._cover.set_children()
        then()
        # Someone reaching out to skip it must not land on the next roll.
        if main := self._primary():
            self._last_tap = _Tap(Clock.get_time(), main.spot, None)
        return True

    def controls(self) -> Iterator[Control]:
        return (element for element in self.front.tree() if isinstance(element, Control))

    def press_primary(self) -> None:
        if self.uncover() or not (main := self._primary()):
            return
        if all(before.primary == main.meaning for before in self._recent_surprises()):
            self._tap(main, main.spot)

    def press_back(self, name: str) -> None:
        """Close the dialog or, with none open, tap the control of this name."""
        if self.uncover():
            return
        if self.dialog:
            self.dialog.close()
        elif control := next((each for each in self.controls() if each.name == name), None):
            self._tap(control, control.spot)

    def touch(self, point: Point) -> None:
        if self._strip and self._strip.area.holds(point):
            touched = self._strip.at(point)
        else:
            touched = None if self.uncover() else self.front.at(point)
        self._held, self._finger = None, point
        if isinstance(touched, Control) and self._tap(touched, point):
            self._held = held = touched
            if held.repeats:
                self.later(_REPEAT_AFTER_SECONDS, partial(self._repeat, held))
            if held.on_screen:
                self._answer(lambda: held.press(held.from_window(point)))

    def drag(self, point: Point) -> None:
        self._finger = point
        if (held := self._held) and held.on_screen:
            self._answer(lambda: held.drag(held.from_window(point)))

    def release(self) -> None:
        held, self._held = self._held, None
        if held and held.on_screen:
            self._answer(held.release)

    def _repeat(self, held: Control) -> None:
        """The screen has been built again since, so it is the control's twin that acts."""
        twin = self.front.at(self._finger)
        if held is self._held and isinstance(twin, Control) and twin.meaning == held.meaning:
            self._answer(twin.tap)
            self.later(_REPEAT_EVERY_SECONDS, partial(self._repeat, held))

    def _primary(self) -> Control | None:
        return next((control for control in self.controls() if control.is_primary), None)

    def _layout(self) -> list[tuple[Area, Hashable]]:
        return [(each.area, each.meaning) for each in self.controls()]

    def _primary_meaning(self) -> Hashable:
        main = self._primary()
        return main and main.meaning

    def _recent_surprises(self) -> list[_Before]:
        now = Clock.get_time()
        return [each for each in self._surprises if now - each.time < SURPRISE_SECONDS]

    def _has_just_changed(self, control: Control, point: Point) -> bool:
        spot = control.from_window(point)
        return any(
            not any(
                area.holds(spot) and meaning == control.meaning for area, meaning in before.controls
            )
            for before in self._recent_surprises()
            if control.meaning in before.changed
        )

    def _tap(self, control: Control, point: Point) -> bool:
        """The second half of a double tap does not count if the spot has changed its meaning.

        The primary button always has: the same words now stand for the next round, or player.
        """
        last, now = self._last_tap, Clock.get_time()
        same_spot = control.area.holds(control.from_window(last.point))
        changed = control.is_primary or control.meaning != last.meaning
        if same_spot and changed and now - last.time < LOCK_SECONDS:
            return False
        if self._has_just_changed(control, point):
            return False
        self._last_tap, self._surprises = _Tap(now, point, control.meaning), []
        self._toast.set_children()
        self._answer(control.tap)
        return True

    def _answer(self, do: Callable[[], None]) -> None:
        try:
            do()
        except Refusal as refusal:
            self.toast(refusal.reason.render(self.screen.names))


class _Dialogs(Element):
    def __init__(self, screen: Element) -> None:
        self._screen, self._hides_screen = screen, False
        super().__init__()

    def set_children(self, *children: Child) -> None:
        super().set_children(*children)
        hides = any(cast(Dialog, each).hides_screen for each in self.children)
        if self.parent and hides != self._hides_screen:
            self._hides_screen, stage = hides, self.parent.canvas
            if hides:
                stage.remove(self._screen.canvas)
            else:
                stage.insert(stage.indexof(self.canvas), self._screen.canvas)


class _StageWidget(Widget):
    """The one Kivy widget. It fills the window, shows the stage and hands it each touch."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self._finger: object = None
        self.canvas.add(stage.canvas)

    def on_size(self, _: object, size: Point) -> None:
        self._stage.fit(*size)

    def on_touch_down(self, touch: Any) -> bool:
        if not touch.is_mouse_scrolling:
            self._finger = touch.uid
            self._stage.touch(touch.pos)
        return True

    def on_touch_move(self, touch: Any) -> bool:
        if touch.uid == self._finger:
            self._stage.drag(touch.pos)
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if touch.uid == self._finger:
            self._stage.release()
        return True


class _Toast(Element):
    def __init__(self, text: Text) -> None:
        super().__init__()
        self.text = text

    def draw(self, area: Area) -> None:
        banner = area.top(62).inset(8, 3)
        style = BOLD.font_size(theme.READABLE).inked(theme.DARK_INK)
        paint.box(banner, theme.INK)
        self.write(banner.inset(12, 1), self.text, style)
