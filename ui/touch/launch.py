"""Wires the window, the store and the parts together, and runs them."""

import logging
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from kivy.base import EventLoop, runTouchApp
from kivy.clock import Clock

from companion.i18n import Message, Refusal, say
from companion.paths import Paths
from companion.settings import Settings, SettingsFile
from companion.store.lock import only_screen
from hardware.gpio import Status
from hardware.wiring import Wiring
from ui import systemd
from ui.display import video_driver
from ui.endpoint import Endpoint
from ui.touch import theme
from ui.touch.platform.collector import collect_in_lulls
from ui.touch.platform.window import open_window
from ui.touch.shell import Shell

_PHONES_AFTER_SECONDS = 0.2
"""The first screen is drawn before the server is loaded."""

logger = logging.getLogger(__name__)


def open_shell(window: Any, paths: Paths, settings: SettingsFile, wiring: Wiring) -> Shell:
    shell = Shell(window, paths, settings, wiring)
    try:
        shell.go_home()
    except BaseException:
        shell.close()
        raise
    return shell


def open_touchscreen(
    paths: Paths,
    settings: SettingsFile,
    wiring: Wiring,
    *,
    greets: bool,
    resumes: bool,
    listen: Endpoint | None = None,
) -> None:
    run = _stoppable()
    driver = _display()
    _log_to(paths.log)
    with only_screen(paths.lock), ExitStack() as stack:
        window = _window(driver, wiring)
        shell = start_shell(
            stack, window, paths, settings, wiring, greets=greets, resumes=resumes, listen=listen
        )
        if listen:
            print(shell.phones.link, flush=True)

        def ready(_: object) -> None:
            window.unbind(on_flip=ready)
            shell.post(lambda: systemd.notify("READY=1"))

        window.bind(on_flip=ready)
        if seconds := systemd.watchdog_seconds():
            shell.stage.every(seconds, lambda: systemd.notify("WATCHDOG=1"))
        run()


def start_shell(
    stack: ExitStack,
    window: Any,
    paths: Paths,
    settings: SettingsFile,
    wiring: Wiring,
    *,
    greets: bool,
    resumes: bool = False,
    listen: Endpoint | None = None,
) -> Shell:
    """An appliance has no terminal to refuse on, so it plays on without its store."""
    try:
        shell = stack.enter_context(closing(open_shell(window, paths, settings, wiring)))
    except Refusal as refusal:
        if not systemd.is_appliance():
            raise
        news = [refusal.reason, say("It is left untouched. Games played now will not be kept.")]
        shell = stack.enter_context(_scratch(window, settings.current, wiring))
    else:
        if greets and settings.is_new:
            shell.welcome()
        else:
            with suppress(Refusal):
                settings.create()
        news = []
    if listen:
        shell.phones.listen(listen)
    elif settings.current.phones:
        shell.after(_PHONES_AFTER_SECONDS, lambda: shell.phones.come_back())
    if resumes:
        news += _resume_the_last_game(shell)
    if news:
        logger.warning("%s", " ".join(map(str, news)))
        shell.tell(news)
    return shell


def _resume_the_last_game(shell: Shell) -> list[Message]:
    """With none, or one that cannot be opened, the first screen stays."""
    try:
        for game in shell.store.games.recent(1, over=False):
            shell.resume(game.id)
    except Refusal as refusal:
        return [refusal.reason]
    return []


def watch_demo(games: Sequence[str], settings: Settings, wiring: Wiring) -> None:
    from ui.touch.demo import PACE_SECONDS, perform

    run = _stoppable()
    window = _window(_display(), wiring)
    with _scratch(window, settings, wiring) as shell:
        moments = (moment for game in games for moment in perform(shell, game))

        def advance(_: float) -> None:
            if not shell.stage.animating and next(moments, None) is None:
                EventLoop.quit = True

        def take_over(*_: object) -> None:
            if show.is_triggered:
                show.cancel()
                shell.post(lambda: shell.stage.toast(say("Yours to try. Nothing here is kept.")))

        show = Clock.schedule_interval(advance, PACE_SECONDS)
        window.bind(on_touch_down=take_over)
        shell.stage.toast(say("This is a demo. Touch the screen to take over."))
        run()


def draw_demo(games: Sequence[str], folder: Path, wiring: Wiring) -> Iterator[Path]:
    from ui.touch.demo import PACE_SECONDS, perform
    from ui.touch.robot import Robot

    window = _window("offscreen", wiring)
    with _scratch(window, Settings(sound=False), wiring) as shell:
        robot = Robot(shell)
        for game in games:
            for number, moment in enumerate(perform(shell, game)):
                robot.wait(PACE_SECONDS)
                shell.stage.uncover()
                if moment.worth_a_picture:
                    yield robot.picture(folder / f"{game}-{number:02}-{moment.name}.png")


def _stoppable() -> Callable[[], None]:
    """Kivy's loop, which a signal ends cleanly even if it comes before the loop has started."""
    asked: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _: asked.append(received))

    def check(_: float) -> None:
        EventLoop.quit |= bool(asked)

    def run() -> None:
        collect_in_lulls()
        Clock.schedule_interval(check, 0.1)
        runTouchApp()

    return run


def _display() -> str:
    driver = video_driver()
    if driver is None:
        raise Refusal(say("No display was found. “companion demo --pictures DIR” needs none."))
    return driver


def _window(driver: str, wiring: Wiring) -> Any:
    strip = theme.STRIP if wiring.gpio.status is Status.SIMULATED else 0
    return open_window(driver, (theme.WIDTH, theme.HEIGHT + strip))


@contextmanager
def _scratch(window: Any, settings: Settings, wiring: Wiring) -> Iterator[Shell]:
    with tempfile.TemporaryDirectory() as folder:
        paths = Paths.at(Path(folder))
        file = SettingsFile(paths.settings)
        file.current = settings
        with closing(open_shell(window, paths, file, wiring)) as shell:
            yield shell


def _log_to(path: Path) -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    handlers[0].addFilter(lambda record: record.name != "kivy")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(path, "a", 500_000, backupCount=1, encoding="utf-8"))
    for handler in handlers:
        handler.setLevel(logging.WARNING)
    logging.basicConfig(format="%(asctime)s %(name)s: %(message)s", handlers=handlers, force=True)
