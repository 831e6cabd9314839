import json

from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.le_traqueur.state import Options
from tests.gallery.starts import LONG_NAMES
from ui.examples import example


def start(player, **options):
    player.shell.start(Setup(GAMES["le-traqueur"], LONG_NAMES[:2], Options(**options)))
    player.wait(0.4)


def tour(player):
    _, *lines = map(json.loads, example("le-traqueur").read_text().splitlines())
    player.tap("le-traqueur")
    yield "setup"
    player.tap("Rules")
    yield "rules"
    start(player)
    yield "cover"
    player.tap("primary")
    yield "workshop"
    player.tap("Make me one")
    yield "maze"
    player.play(*lines[:2])
    yield "entrances"
    player.play(*lines[2:5])
    yield "barrier"
    player.play(*lines[5:-6])
    player.tap("Hint")
    yield "hint"
    player.shell.preferences.change(flat=True)
    player.stage.refresh()
    yield "flat"
    player.shell.preferences.change(flat=False)
    player.play(*lines[-6:-1])
    plan = player.control(f"search {player.view.turn}")
    player.touch(player.spot_in(plan, plan.square(lines[-1]["to"])), pause=1)
    yield "found"
    player.wait(2)
    yield "result"
    start(player)
    pocket = {"do": "build", "fugitive": "F6", "barriers": ["A1-A2", "A1-B1", "B1"]}
    moves = ({"do": "move", "to": to} for to in ("A1", "A2", "A1", "A2", "B1", "B1"))
    player.play(pocket, pocket, *moves)
    yield "dead-end"
    start(player, opponent="strong")
    yield "alone-workshop"
    player.play(*lines[:2])
    yield "alone-entrances"
    player.play(*lines[2:-6])
    yield "alone"
    player.tap("menu")
    yield "alone-menu"
    player.tap("Undo my step")
    yield "alone-undo"
    player.tap("No")
    player.stage.close_dialogs()
    player.play(*lines[-6:])
    yield "alone-result"
