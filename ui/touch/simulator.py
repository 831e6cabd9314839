"""With --simulate, a strip below the screen shows the simulated parts and presses their buttons."""

from functools import partial
from math import cos, sin, tau

from kivy.clock import Clock

from companion.i18n import say
from hardware.buttons import LABELS, ButtonName
from hardware.dial.dial import Dial
from hardware.dial.simulated import SimulatedDial
from hardware.parts import Parts
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Button
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Live, Row
from ui.touch.kit.lettering import BOLD, HEADING, ICON
from ui.touch.theme import Icon


class Simulator(Live):
    def __init__(self, parts: Parts, dial: Dial) -> None:
        super().__init__()
        self._parts, self._dial = parts, dial
        self._followed_at = Clock.get_time()
        self.sized(theme.STRIP)
        self.refresh()

    def build(self) -> Element:
        self._outputs = _Outputs(self._parts)
        self._face = (
            _Dial(self._dial).sized(theme.STRIP - 12)
            if isinstance(self._dial, SimulatedDial)
            else None
        )
        title = Label(say("Simulated hardware"), HEADING.inked(theme.AMBER))
        buttons = [self._button(name) for name in self._parts.buttons.names]
        return Row(Column(title.sized(28), self._outputs, gap=0), self._face, *buttons)

    def follow(self) -> None:
        before, self._followed_at = self._followed_at, Clock.get_time()
        self._outputs.follow()
        if self._face:
            self._face.advance(self._followed_at - before)

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.panel, radius=0)

    def arrange(self, area: Area) -> None:
        super().arrange(area.inset(12, 6))

    def _button(self, name: ButtonName) -> Element:
        press = partial(self._parts.buttons.simulate, name)
        button = Button(
            LABELS[name], press, name=f"simulated {name}", style=BOLD.font_size(theme.COMPACT)
        )
        return button.sized(92)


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
            paint.disc(led.square(24), theme.ORANGE if on else theme.palette.raised, 0 if on else 2)
        paint.disc(buzzer.square(36), theme.YELLOW if sounding else theme.palette.control)
        self.write(buzzer, Icon.SOUND, ICON.inked(theme.DARK_INK if sounding else theme.MUTED))

    def _read(self) -> tuple[tuple[bool, ...], bool]:
        return self._parts.lights.lit, self._parts.buzzer.sounding


class _Dial(Element):
    """The ring and the needle, where the model of the motor has put it."""

    def __init__(self, dial: SimulatedDial) -> None:
        super().__init__()
        self._dial = dial
        self.shown = dial.pixels, dial.angle

    def advance(self, seconds: float) -> None:
        self._dial.advance(seconds)
        if (now := (self._dial.pixels, self._dial.angle)) != self.shown:
            self.shown = now
            self.redraw()

    def draw(self, area: Area) -> None:
        pixels, angle = self.shown
        face = area.square()
        paint.disc(face, theme.palette.background)
        for place, light in enumerate(pixels):
            turn, reach = tau * (place + 0.5) / len(pixels), face.width / 2 - 6
            red, green, blue = (min(1, 0.17 + 2 * each) for each in light[:3])
            paint.disc(
                face.square(8).moved(reach * sin(turn), reach * cos(turn)), (red, green, blue, 1)
            )
        with paint.rotated(face, -angle):
            paint.box(face.middle(3, 30).moved(up=12), theme.INK, radius=1)
        paint.disc(face.square(9), theme.AMBER if self._dial.coils_on else theme.MUTED)
