"""With --simulate, a strip below the screen shows the simulated pins and presses their buttons."""

from functools import partial

from companion.words import say
from hardware.buttons import ButtonName
from hardware.parts import Parts
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Button
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Live, Row
from ui.touch.kit.lettering import BOLD, HEADING, SYMBOL
from ui.touch.theme import Icon

DEPTH = 60

_BUTTONS = {"undo": say("Undo"), "pause": say("Pause"), "primary": say("Primary")}


class Simulator(Live):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self._outputs = _Outputs(parts)
        self.sized(DEPTH)
        self.refresh()

    def build(self) -> Element:
        self._outputs = _Outputs(self._parts)
        title = Label(say("Simulated hardware"), HEADING.inked(theme.AMBER))
        buttons = [self._button(name) for name in self._parts.buttons.names if name in _BUTTONS]
        return Row(title.sized(140), self._outputs, *buttons)

    def follow(self) -> None:
        self._outputs.follow()

    def draw(self, area: Area) -> None:
        paint.box(area, theme.PANEL, radius=0)

    def arrange(self, area: Area) -> None:
        super().arrange(area.inset(12, 6))

    def _button(self, name: ButtonName) -> Element:
        press = partial(self._parts.buttons.simulate, name)
        button = Button(_BUTTONS[name], press, name=f"simulated {name}", style=BOLD.sized(16))
        return button.sized(96)


class _Outputs(Element):
    """Reads the pins back, so it shows what a real LED would."""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self.shown = self._read()

    def follow(self) -> None:
        if (now := self._read()) != self.shown:
            self.shown = now
            self.redraw()

    def draw(self, area: Area) -> None:
        lit, sounding = self.shown
        *leds, buzzer = area.left(7 * 40).columns(7)
        for led, on in zip(leds, lit, strict=False):
            paint.disc(led.square(24), theme.ORANGE if on else theme.RAISED, 0 if on else 2)
        paint.disc(buzzer.square(36), theme.YELLOW if sounding else theme.CONTROL)
        self.write(buzzer, Icon.SOUND, SYMBOL.inked(theme.DARK_INK if sounding else theme.MUTED))

    def _read(self) -> tuple[tuple[bool, ...], bool]:
        return self._parts.lights.lit, self._parts.buzzer.sounding
