"""Times this device's start, touches and card reading, off screen and with none of its parts.

    python -m ui.touch.timing SCRATCH_FOLDER LAUNCHED_AT

`LAUNCHED_AT` is on the monotonic clock. Each result is a line of JSON, printed as soon as it is
known, so that a later failure does not cost it. Modules load in the order of a real start.
"""

import gc
import json
import os
import sys
import time
from collections import Counter
from contextlib import closing
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any

from companion.i18n import Refusal, speak
from companion.paths import Paths
from companion.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from ui.touch.robot import Robot
    from ui.touch.shell import Shell

_TOUCHES = 20
_DECK = "nuclear-war"


def time_cards() -> dict[str, int]:
    began = time.monotonic()
    from companion.cards import practice
    from companion.cards.vision.reader import Reader
    from hardware.camera.simulated import HANDS, SimulatedCamera

    reader = Reader(practice.faces(_DECK))
    opening, camera = time.monotonic() - began, SimulatedCamera()
    times, named = [], 0
    for hand in HANDS[_DECK]:
        camera.lay(hand)
        began = time.monotonic()
        seen = reader.read(camera.frame())
        times.append(time.monotonic() - began)
        shown: Counter[str | None] = Counter(f"practice-{name}" for name in hand)
        named += (shown & Counter(card.name for card in seen)).total()
    laid = sum(map(len, HANDS[_DECK]))
    return {"opening_ms": _ms(opening), **_spread(times), "laid": laid, "named": named}


def time_touches(shell: "Shell") -> dict[str, int]:
    """From a touch until its step is saved and drawn."""
    from ui.touch.robot import Robot

    robot, times = Robot(shell), []
    _tap(robot, "traque")
    _tap(robot, "Start")
    for _ in range(_TOUCHES):
        before = _steps(shell)
        times.append(_tap(robot, "primary"))
        if _steps(shell) == before:
            raise RuntimeError("The touch played no step.")
        _tap(robot, "undo")
    return _spread(times)


def _tap(robot: "Robot", name: str) -> float:
    robot.wait(1, step=0.5)
    window, controls = robot.shell.window, robot.shell.stage.controls()
    x, y = next(
        each.spot for each in controls if name in (each.name, each.is_primary and "primary")
    )
    began = time.monotonic()
    for event in ("on_mouse_down", "on_mouse_up"):
        window.dispatch(event, x, window.height - y, "left", [])
    robot.frame(0.01)
    _draw(window)
    return time.monotonic() - began


def _steps(shell: "Shell") -> int:
    return next(iter(shell.store.games.recent())).cursor


def _draw(window: Any) -> None:
    from kivy.graphics.opengl import glFinish

    window.dispatch("on_draw")
    window.dispatch("on_flip")
    glFinish()


def _open_shell(folder: Path) -> "Shell":
    import_module("ui.cli.main")
    from ui.touch.platform.unstyled import load_kivy_unstyled

    load_kivy_unstyled()
    from kivy.base import runTouchApp

    from hardware.wiring import Wiring
    from ui.touch import theme
    from ui.touch.launch import open_shell
    from ui.touch.platform.window import open_window

    paths = Paths.at(folder)
    settings = SettingsFile(paths.settings)
    settings.current = Settings(sound=False)
    window = open_window("offscreen", (theme.WIDTH, theme.HEIGHT))
    shell = open_shell(window, paths, settings, Wiring.bare())
    runTouchApp(embedded=True)
    return shell


def _time_screen(folder: Path, launched_at: float) -> None:
    gc.disable()
    with closing(_open_shell(folder)) as shell:
        from kivy.base import EventLoop
        from kivy.graphics.opengl import GL_RENDERER, glGetString

        from ui.touch.platform.collector import collect_in_lulls

        EventLoop.idle()
        _draw(shell.window)
        _tell(start_ms=_ms(time.monotonic() - launched_at))
        _tell(renderer=glGetString(GL_RENDERER).decode())
        collect_in_lulls()
        _tell(touch=time_touches(shell))


def _spread(seconds: list[float]) -> dict[str, int]:
    return {"median_ms": _ms(median(seconds)), "worst_ms": _ms(max(seconds))}


def _ms(seconds: float) -> int:
    return round(1000 * seconds)


def _tell(**results: object) -> None:
    print(json.dumps(results), flush=True)


def main(folder: str, launched_at: str) -> None:
    speak("en")
    _tell(load_average=round(os.getloadavg()[0], 1))
    try:
        _time_screen(Path(folder), float(launched_at))
    except Refusal as refusal:
        _tell(no_screen=str(refusal))
    _tell(cards=time_cards())


if __name__ == "__main__":
    main(*sys.argv[1:])
