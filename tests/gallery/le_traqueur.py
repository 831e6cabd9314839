import json

from tests.gallery.starts import seat
from ui.examples import example


def tour(player):
    seat(player, "le-traqueur", 2)
    yield "setup"
    player.tap("Rules")
    yield "rules"
    player.tap("close", "Start")
    yield "cover"
    player.tap("primary")
    yield "workshop"
    player.tap("Make me one")
    yield "maze"
    _, *lines = map(json.loads, example("le-traqueur").read_text().splitlines())
    player.play(*lines[:2])
    yield "entrances"
    player.play(*lines[2:-6])
    player.tap("Hint")
    yield "hint"
    player.shell.preferences.change(flat=True)
    yield "flat"
    player.shell.preferences.change(flat=False)
    player.play(*lines[-6:-1])
    plan = player.control(f"search {player.view.turn}")
    player.touch(player.spot_in(plan, plan.square(lines[-1]["to"])), pause=1)
    yield "found"
    player.wait(2)
    yield "result"
