"""Opens the store and the parts, wires them to the stage, and keeps them going."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock

from companion.i18n import Message, say
from companion.paths import Paths
from companion.settings import Settings, SettingsFile
from companion.store.keeper import TEND_SECONDS, Keeper
from companion.table.backup import BackupAtTheEnd
from companion.table.room import Room
from hardware.dial.display import DialColours, DialDisplay
from hardware.gpio import Status
from hardware.parts import Parts
from hardware.signals import Signals
from hardware.wiring import Wiring
from ui import systemd
from ui.touch import theme
from ui.touch.cards.station import CardStation
from ui.touch.inputs import Inputs
from ui.touch.kit.stage import Stage
from ui.touch.platform.dimmer import Dimmer
from ui.touch.platform.speaker import Speaker
from ui.touch.preferences import Preferences

if TYPE_CHECKING:
    from ui.touch.phones import PhoneSwitch
    from ui.touch.simulator import Simulator

_POLL_SECONDS = 0.1
_RETRY_SECONDS = 5


class Device(ABC):
    def __init__(self, window: Any, paths: Paths, settings: SettingsFile, wiring: Wiring) -> None:
        self.window, self.paths, self.wiring = window, paths, wiring
        self._open = True
        self._phones: PhoneSwitch | None = None
        self._is_behind = False
        self._is_portrait = window.system_size[0] < window.system_size[1]
        self.keeper = Keeper(
            paths,
            self.post,
            on_news=self._after_mending,
            on_warning=lambda: self.stage.refresh(),
            alive=lambda: systemd.notify("WATCHDOG=1\nEXTEND_TIMEOUT_USEC=30000000"),
        )
        self.store = self.keeper.store
        self.preferences = Preferences(settings, self._settings_changed)

        self.parts = Parts(wiring.gpio, settings.current.pins)
        self.dial = wiring.dial(self.post)
        self.speaker = Speaker()
        self.signals = Signals(self.parts, self.after, self.speaker.play, wiring.sound_cards)
        self._dial_display = DialDisplay(self.dial, DialColours(theme.PAWNS, theme.BLUE, theme.RED))
        subscribers = self.signals, self._dial_display, BackupAtTheEnd(self.keeper.back_up)
        self.room = Room(self.store, self.post, clock, subscribers)

        self.simulator = self._simulator() if self.parts.simulated else None
        self.stage = Stage(self.simulator)
        self.station = CardStation(
            self.stage,
            self.signals,
            self.store,
            wiring.camera,
            self.post,
            clock,
            lambda: settings.current.camera_area,
        )
        self._dimmer = Dimmer(wiring.backlight, clock)
        self._inputs = Inputs(window, self.stage, self._dimmer)
        window.add_widget(self.stage.widget)
        self.parts.buttons.listen(lambda name: self.post(partial(self._inputs.press, name)))
        if self.simulator:
            self.simulator.every(0, self.simulator.follow)
        self.stage.every(_POLL_SECONDS, self._keep_up)
        self.stage.every(_RETRY_SECONDS, self._retry_disk)
        self.stage.every(TEND_SECONDS, self.keeper.tend)
        self._apply(settings.current)

    def close(self) -> None:
        self._open = False
        if self._phones:
            self._phones.close()
        self.room.leave()
        self._inputs.close()
        self.window.remove_widget(self.stage.widget)
        self.parts.close()
        self.dial.close()
        self._dimmer.wake()
        self.speaker.close()
        self.station.close()
        self.keeper.close()

    @property
    def phones(self) -> "PhoneSwitch":
        """Nothing of the phones is loaded until this is first asked for."""
        if self._phones is None:
            from ui.phones.desk import Desk
            from ui.touch.phones import PhoneSwitch

            desk = Desk(self.room, self.store, self.paths, self.post, clock, partial(self.after, 0))
            self._phones = PhoneSwitch(desk, self.stage, self.preferences)
            self.stage.every(_POLL_SECONDS, self._restore_when_due)
        return self._phones

    def flush(self) -> None:
        """Wait for the disk and the camera."""
        self.station.flush()
        self.store.writer.flush()
        self.keeper.flush()

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        """Safe from any thread. Calls that are due together keep their order."""
        Clock.schedule_once(lambda _: call() if self._open else None, seconds)

    def post(self, call: Callable[[], object]) -> None:
        """Before the next drawing."""
        self.after(-1, call)

    @property
    def _is_in_use(self) -> bool:
        return self.room.table is not None or self.stage.screen.keeps_awake

    def _trouble(self) -> Message | None:
        if unsaved := self.store.writer.warning or self.keeper.warning:
            return unsaved
        if self.preferences.file.problems:
            return say("The settings file has a mistake")
        faulty = any(part.status is Status.FAULTY for part in self.parts.all)
        return say("A part is not working") if faulty else None

    @abstractmethod
    def _after_mending(self, news: list[Message]) -> None:
        """The store may have lost some of what is on screen, or have it back."""

    def _restore_when_due(self) -> None:
        if (backup := self.phones.desk.backup).is_due():
            news = backup.restore(self.keeper.restore)
            self.preferences.reload()
            self._after_mending(news)

    def _simulator(self) -> "Simulator":
        from ui.touch.simulator import Simulator

        return Simulator(self.parts, self.dial)

    def _keep_up(self) -> None:
        self.room.tick()
        self._dial_display.borrow(self.stage.screen.dial_face())
        self._dimmer.poll(in_use=self._is_in_use)
        if self._is_behind != bool(self.store.writer.failure):
            self._is_behind = not self._is_behind
            self.stage.screen.refresh()

    def _retry_disk(self) -> None:
        if self.store.writer.failure:
            self.store.writer.submit([])

    def _settings_changed(self, now: Settings) -> None:
        self._apply(now)
        self.stage.refresh()
        if self.simulator:
            self.simulator.refresh()

    def _apply(self, now: Settings) -> None:
        self.signals.muted, self.signals.output = not now.sound, now.sound_output
        self._dimmer.set(now.brightness)
        self.dial.set_zero(now.dial_zero)
        sideways = self._is_portrait and now.rotation in (0, 180)
        # Kivy turns anticlockwise; people count clockwise.
        self.window.rotation = -(now.rotation + 90 * sideways) % 360
        self.window.update_viewport()  # Kivy forgets to, after a half turn.


def clock() -> float:
    return float(Clock.time())
