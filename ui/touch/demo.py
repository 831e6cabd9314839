"""Plays an example game through the real screens, one moment at a time."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from companion.record import read_action, read_record
from ui.examples import example
from ui.touch.frame.board import Board
from ui.touch.games import GAME_UIS
from ui.touch.screens.game import start
from ui.touch.screens.setup import SetupScreen
from ui.touch.shell import Shell

PACE_SECONDS = 1.8


class Shown(NamedTuple):
    name: str
    worth_a_picture: bool = True


def perform(shell: Shell, game: str) -> Iterator[Shown]:
    """The caller lets time pass between moments."""
    record = read_record(example(game))
    shell.go_home()
    yield Shown("home")
    shell.show(SetupScreen(shell, GAME_UIS[game]))
    yield Shown("setup")
    start(shell, record.setup)
    screen = shell.stage.screen
    yield Shown("start")
    if screen.board.can_scan:
        yield from _scan(shell, screen.board, game)
    seen = set()
    for previous, step in pairwise(record.steps):
        if screen.table.latest.state != previous.state:
            return  # Someone pressed one of the table's buttons.
        shell.stage.close_dialogs()
        screen.board.play(read_action(record.setup.rules, step.action))
        name = "result" if step is record.steps[-1] else step.action["do"]
        yield Shown(name, name not in seen)
        seen.add(name)
    yield Shown("result", worth_a_picture=False)


def _scan(shell: Shell, board: Board[Any], game: str) -> Iterator[Shown]:
    """Practice cards under the simulated camera."""
    from hardware.camera.simulated import HANDS, SimulatedCamera

    camera = shell.wiring.camera()
    assert isinstance(camera, SimulatedCamera)
    camera.lay(HANDS[game][0])
    board.scan()
    yield Shown("scan", worth_a_picture=False)
    yield Shown("scan")
