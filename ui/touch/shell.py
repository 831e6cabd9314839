"""What every screen can reach: the store, the settings, the signals and the stage."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.base import ExceptionManager
from kivy.clock import Clock

from companion.engine.timer import SandTimer
from companion.i18n import Refusal, speak
from companion.paths import Paths
from companion.settings import SettingsFile
from companion.store.backups import back_up
from companion.store.store import Store
from companion.table import Room
from hardware.buttons import ButtonName
from hardware.dial.faces import DialFace
from hardware.parts import Parts
from hardware.signals import DARK, Signals
from hardware.wiring import Wiring
from ui.touch.kit.hourglass import timer_warning
from ui.touch.kit.layout import Live
from ui.touch.kit.stage import Stage
from ui.touch.platform.dimmer import Dimmer
from ui.touch.platform.speaker import Speaker

if TYPE_CHECKING:
    from companion.cards.deck import Deck
    from ui.touch.cards.scanner import Scanner
    from ui.touch.simulator import Simulator

_POLL_SECONDS = 0.1
_RETRY_SECONDS = 5
_ENTER, _ESCAPE, _BACKSPACE = 13, 27, 8

logger = logging.getLogger(__name__)


class Screen(Live):
    names: tuple[str, ...] = ()
    """The players that a refusal may speak of."""
    keeps_awake = False

    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self.shell = shell

    def enter(self) -> None:
        self.shell.signals.show(DARK)

    def leave(self) -> None:
        pass

    def press_pause(self) -> None:
        pass

    def press_scan(self) -> None:
        pass

    def face(self) -> DialFace:
        """What the dial shows."""
        return None

    def watch(self, timer: Callable[[], SandTimer]) -> None:
        """Give a timer's warnings for as long as this screen is shown."""

        def poll() -> None:
            if cue := timer().poll():
                self.shell.signals.play([cue])
                self.shell.stage.refresh()
                if self.shell.stage.dialog:
                    self.shell.stage.toast(timer_warning(timer()))

        self.every(_POLL_SECONDS, poll)


class Shell:
    """`first` and `failed` make the home and error screens, which know the shell in turn."""

    def __init__(
        self,
        window: Any,
        paths: Paths,
        settings: SettingsFile,
        wiring: Wiring,
        first: Callable[["Shell"], Screen],
        failed: Callable[["Shell", Exception], Screen],
    ) -> None:
        self.window, self.paths, self.settings = window, paths, settings
        self._first, self._failed = first, failed
        self._open = True
        self.wiring = wiring
        self._scanner: Scanner | None = None
        self._deck: Deck | None = None
        self.store = Store(paths.store)
        self.room = Room(self.store, self.post, lambda: float(Clock.time()))
        self.parts = Parts(wiring.gpio, settings.current.pins)
        self.dial = wiring.dial(self.post)
        self._is_behind = False
        self._dimmer = Dimmer(wiring.backlight, self.room.clock)
        self._is_portrait = window.system_size[0] < window.system_size[1]
        self._backups = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup")
        self.speaker = Speaker()
        self.signals = Signals(self.parts, self.after, self.speaker.play)
        self.simulator = self._simulator() if self.parts.simulated else None
        self.stage = Stage(self.refuse, self.simulator)
        self._events = {
            "on_key_down": self._key,
            "on_textinput": self._text,
            "on_touch_down": lambda *_: self._dimmer.wake(),
        }
        window.add_widget(self.stage.widget)
        window.bind(**self._events)
        ExceptionManager.add_handler(self)
        self.parts.buttons.listen(lambda name: self.post(partial(self._press, name)))
        if self.simulator:
            self.simulator.every(0, self.simulator.follow)
        self.stage.every(_POLL_SECONDS, self._keep_up)
        self.stage.every(_RETRY_SECONDS, self._retry_disk)
        self._apply_settings()

    def close(self) -> None:
        self._open = False
        if self.stage.screen:
            self.stage.screen.leave()
        ExceptionManager.remove_handler(self)
        self.window.unbind(**self._events)
        self.window.remove_widget(self.stage.widget)
        self.parts.close()
        self.dial.close()
        self._dimmer.wake()
        self.speaker.close()
        if self._scanner:
            self._scanner.close()
        self._backups.shutdown()
        self.store.close()

    @property
    def scanner(self) -> "Scanner":
        if self._scanner is None:
            from ui.touch.cards.scanner import Scanner

            self._scanner = Scanner(self.wiring.camera, self.post, self.room.clock)
            self.stage.every(5, self._scanner.rest)
        return self._scanner

    def deck(self, name: str) -> "Deck":
        """The last one stays open, with its reader."""
        from companion.cards.deck import Deck

        if self._deck is None or self._deck.name != name:
            self._deck = Deck(self.store, name)
        self._deck.reload()
        return self._deck

    def back_up(self) -> None:
        self._backups.submit(back_up, self.paths)

    def flush(self) -> None:
        """Wait for the disk and the camera."""
        if self._scanner:
            self._scanner.flush()
        self.store.writer.flush()
        self._backups.submit(int).result()

    def show(self, screen: Screen) -> None:
        screen.refresh()  # First, so that a refusal leaves the present screen as it is.
        if self.stage.screen:
            self.stage.screen.leave()
        self.stage.show(screen)
        self.window.allow_screensaver = not screen.keeps_awake
        screen.enter()

    def go_home(self) -> None:
        self.show(self._first(self))

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        """Safe from any thread. Calls that are due together keep their order."""
        Clock.schedule_once(lambda _: call() if self._open else None, seconds)

    def post(self, call: Callable[[], object]) -> None:
        """Before the next drawing."""
        self.after(-1, call)

    def change_settings(self, **changes: Any) -> None:
        """They hold for this run even if the file cannot take them."""
        if "language" in changes:
            speak(changes["language"])
        try:
            self.settings.change(**changes)
        finally:
            self._apply_settings()
            self.stage.refresh()
            if self.simulator:
                self.simulator.refresh()

    def refuse(self, refusal: Refusal) -> None:
        self.stage.toast(refusal.reason.render(self.stage.screen.names))

    def handle_exception(self, error: BaseException) -> int:
        """Kivy brings here whatever its loop would otherwise die of."""
        if not isinstance(error, Exception):
            return int(ExceptionManager.RAISE)
        logger.error("A screen failed", exc_info=error)
        self.show(self._failed(self, error))
        return int(ExceptionManager.PASS)

    def _simulator(self) -> "Simulator":
        from ui.touch.simulator import Simulator

        return Simulator(self.parts, self.dial)

    def _keep_up(self) -> None:
        screen = self.stage.screen
        self.dial.show(screen.face())
        self._dimmer.poll(in_use=screen.keeps_awake)
        if self._is_behind != bool(self.store.writer.failure):
            self._is_behind = not self._is_behind
            screen.refresh()

    def _retry_disk(self) -> None:
        if self.store.writer.failure:
            self.store.writer.submit([])

    def _apply_settings(self) -> None:
        now = self.settings.current
        self.signals.muted = not now.sound
        self._dimmer.set(now.brightness)
        self.dial.set_zero(now.dial_zero)
        sideways = self._is_portrait and now.rotation in (0, 180)
        # Kivy turns anticlockwise; people count clockwise.
        self.window.rotation = -(now.rotation + 90 * sideways) % 360
        self.window.update_viewport()  # Kivy forgets to, after a half turn.

    def _press(self, name: ButtonName) -> None:
        if self._dimmer.wake() or (self.stage.dialog and self.stage.dialog.takes_button(name)):
            return
        if name == "primary":
            self.stage.press_primary()
        elif name == "undo":
            self.stage.press_back("undo")
        elif name == "pause":
            self.stage.screen.press_pause()
        else:
            self.stage.screen.press_scan()

    def _key(self, _: object, key: int, *details: object) -> None:
        if key == _ENTER:
            self.stage.press_primary()
        elif key == _ESCAPE:
            self.stage.press_back("back")
        elif key == _BACKSPACE:
            self._text(self.window, "\b")

    def _text(self, _: object, text: str) -> None:
        if self.stage.dialog:
            self.stage.dialog.type(text)
