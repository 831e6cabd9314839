"""Someone at the table: touches the real window, presses mock pins, and reads what is drawn."""

from contextlib import ExitStack
from functools import cache

from gpiozero.pins.mock import MockPWMPin
from kivy.base import ExceptionManager, runTouchApp

from companion.engine.step import read_action
from companion.paths import Paths
from companion.settings import Pins, SettingsFile
from hardware.backlight import Backlight
from hardware.dial.simulated import SimulatedDial
from hardware.gpio import Gpio, Status, simulated_gpio
from hardware.wiring import Wiring
from tests.support.camera import TableCamera
from ui.touch.launch import start_shell
from ui.touch.platform.window import open_window
from ui.touch.robot import Robot

PAUSE = 0.4
"""Between two taps of an unhurried player."""


class RecordingPin(MockPWMPin):
    """gpiozero's mock pin forgets the pitches that it sounded."""

    def __init__(self, factory, info):
        super().__init__(factory, info)
        self.pitches = []

    def _set_state(self, value):
        super()._set_state(value)
        if value and self.frequency:
            self.pitches.append(round(self.frequency))


@cache
def the_window(size=(800, 480)):
    window = open_window("offscreen", size)
    runTouchApp(embedded=True)
    return window


def wired_gpio():
    """Mock pins that pass for real ones, so that no simulator strip is shown."""
    return Gpio(Status.OK, simulated_gpio(RecordingPin).factory)


class Player(Robot):
    def __init__(self, window, folder, make_gpio=wired_gpio):
        self._window, self._paths, self._make_gpio = window, Paths.at(folder), make_gpio
        self.taps = 0
        self.camera = TableCamera()
        self.make_dial = Wiring.bare().dial
        self.backlight = Backlight(None)
        self.sound_cards = []
        self.knows_the_date = True
        self._switch_on()

    def _switch_on(self, greets=False, resumes=False):
        self.gpio = self._make_gpio()
        settings = SettingsFile(self._paths.settings)
        wiring = Wiring(
            self.gpio,
            self.make_dial,
            lambda: self.camera.open(),
            self.backlight,
            lambda: [*self.sound_cards],
            lambda: self.knows_the_date,
        )
        self._open = ExitStack()
        super().__init__(
            start_shell(
                self._open,
                self._window,
                self._paths,
                settings,
                wiring,
                greets=greets,
                resumes=resumes,
            )
        )
        if self.gpio.factory:
            self.heard()

    def switch_off(self):
        self._open.close()

    def restart(self, make_gpio=None, meanwhile=lambda: None, **opening):
        self.switch_off()
        meanwhile()
        self._make_gpio = make_gpio or self._make_gpio
        self._switch_on(**opening)

    def simulate(self):
        """Restart as with --simulate, and let the dial's needle find its magnet."""
        self.make_dial = SimulatedDial
        self.restart(simulated_gpio)
        self.wait(7, step=0.5)

    @property
    def stage(self):
        return self.shell.stage

    @property
    def screen(self):
        return self.stage.screen

    @property
    def state(self):
        return self.screen.game.state

    @property
    def view(self):
        return self.screen.game.moment.view

    def frame(self, seconds):
        """As Kivy's main loop does, which hands any exception to the shell."""
        try:
            super().frame(seconds)
        except Exception as error:
            if ExceptionManager.handle_exception(error) == ExceptionManager.RAISE:
                raise

    def control(self, name):
        """By its name, which for most is its English text."""
        controls = [*self.stage.controls(), *self._strip_controls()]
        found = [each for each in controls if name in (each.name, str(getattr(each, "text", "")))]
        found = found or [each for each in controls if name == "primary" and each.is_primary]
        assert found, f"no {name!r} among {[each.name for each in controls]}"
        return found[0]

    def spot(self, name):
        """Where this control is drawn on the glass, whatever the rotation."""
        control = self.control(name)
        # A panel that holds other controls is touched on its heading.
        return self.spot_in(control, control.area.top(24) if control.children else control.area)

    def spot_in(self, control, area):
        x, y = control.in_window(area.centre)
        x, y, _ = self._window.render_context["modelview_mat"].transform_point(x, y, 0)
        return x, self._window.system_size[1] - y

    def touch(self, spot, pause=PAUSE):
        self.taps += 1
        for event in ("on_mouse_down", "on_mouse_up"):
            self._window.dispatch(event, *spot, "left", [])
            self.frame(0.01)
        self.frame(pause)

    def swipe(self, *spots, seconds=0.02):
        self._window.dispatch("on_mouse_down", *spots[0], "left", [])
        self.frame(seconds)
        for spot in spots[1:]:
            self._window.dispatch("on_mouse_move", *spot, [])
            self.frame(seconds)
        self._window.dispatch("on_mouse_up", *spots[-1], "left", [])
        self.frame(0.01)
        self.frame(0.01)

    def tap(self, *names, pause=PAUSE):
        for name in names:
            self.touch(self.spot(name), pause)

    def type(self, text):
        """On a real keyboard, in place of whatever has been typed."""
        for _ in self.stage.dialog.text:
            self._window.dispatch("on_key_down", 8, 0, None, [])
        self._window.dispatch("on_textinput", text)

    def roll(self, name="primary"):
        """Tap, and watch the dice to the end."""
        self.tap(name, pause=0)
        self.wait(1.9, step=0.02)

    def press(self, button, pause=PAUSE):
        pin = self.gpio.factory.pin(getattr(Pins(), button))
        pin.drive_low()
        pin.drive_high()
        self.frame(0.01)
        self.frame(pause)

    def show(self, *cards, **conditions):
        """Lay cards under the camera, in place of any others, and let it settle."""
        self.camera.lay(*cards, **conditions)
        self.wait(1.2)

    def scan(self, *cards, **conditions):
        self.camera.lay(*cards, **conditions)
        self.tap("Scan")
        self.wait(1.2)

    def tap_card(self, place):
        marks = self.control("preview")
        x, y = marks.on_screen_at(marks.marks[place]).mean(axis=0)
        self.touch(self.spot_in(marks, marks.area._replace(x=x, y=y, w=0, h=0)))

    def play(self, *lines):
        """A short cut to a position: these go through the table, but not through the glass."""
        for line in lines:
            self.screen.table.play(read_action(self.screen.table.setup.rules, line))
            self.frame(0.01)
            self.stage.uncover()
        self.frame(PAUSE)

    def text(self):
        return "\n".join(each.text for element in self.stage.tree() for each in element.writings)

    def sees(self, text):
        return text in self.text().replace("\u00a0", " ")

    def leds(self):
        return "".join("#" if self.gpio.factory.pin(pin).state else "." for pin in Pins().leds)

    def heard(self):
        """The pitches played since the last time of asking."""
        pin = self.gpio.factory.pin(Pins().buzzer)
        pitches, pin.pitches = getattr(pin, "pitches", []), []
        return pitches

    def _strip_controls(self):
        strip = self.shell.simulator
        return [each for each in strip.tree() if hasattr(each, "do")] if strip else []
