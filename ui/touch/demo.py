"""Plays an example game through the real screens, one moment at a time."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from companion.engine.step import read_action
from companion.record import read_record
from ui.examples import example
from ui.touch.frame.camera_switch import can_scan
from ui.touch.frame.game_screen import GameScreen
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan
from ui.touch.games import COVERS
from ui.touch.shell import Shell

PACE_SECONDS = 1.8


class Stop(NamedTuple):
    name: str
    worth_a_picture: bool = True


def perform(shell: Shell, game: str) -> Iterator[Stop]:
    """The caller lets time pass between moments."""
    record = read_record(example(game))
    shell.go_home()
    yield Stop("home")
    if game not in COVERS:
        shell.open_shelf()
        yield Stop("shelf")
    shell.set_up(game)
    yield Stop("setup")
    shell.start(record.setup)
    screen = shell.stage.screen
    assert isinstance(screen, GameScreen)
    yield Stop("start")
    if can_scan(screen.game):
        yield from _scan(shell, screen.game)
    seen = set()
    for previous, step in pairwise(record.steps):
        if screen.table.latest.state != previous.state:
            return  # Someone pressed one of the table's buttons.
        shell.stage.close_dialogs()
        screen.table.play(read_action(record.setup.rules, step.action))
        name = "result" if step is record.steps[-1] else step.action["do"]
        yield Stop(name, name not in seen)
        seen.add(name)
    yield Stop("result", worth_a_picture=False)


def _scan(shell: Shell, game: LiveGame[Any]) -> Iterator[Stop]:
    """Practice cards under the simulated camera."""
    from hardware.camera.simulated import HANDS, SimulatedCamera

    camera = shell.wiring.camera()
    assert isinstance(camera, SimulatedCamera)
    camera.lay(HANDS[game.table.setup.rules.id][0])
    scan(game)
    yield Stop("scan", worth_a_picture=False)
    yield Stop("scan")
