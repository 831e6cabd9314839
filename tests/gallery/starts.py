from ui.touch.games import COVERS

LONG_NAMES = (
    "Marie-Guillemète",
    "Mohammed-Édouard",
    "Gwendoline-Maëva",
    "Jean-Barthélémyo",
    "Anne-Emmanuellèa",
    "Maximilien-Roméo",
)


def way_to(game):
    """From the home screen."""
    return (game,) if game in COVERS else ("shelf", game)


def seat(player, game, count):
    """From the home screen to a set-up with this many long names."""
    player.shell.store.people.set_group([])
    player.tap(*way_to(game))
    for place, name in enumerate(LONG_NAMES[:count]):
        if not any(control.name == f"seat {place}" for control in player.stage.controls()):
            player.tap("+ Add a player")
        player.tap(f"seat {place}")
        player.type(name)
        player.tap("OK")


def read_up(player, pages):
    """From a set-up, through its checklist and its rules, to the start of the game."""
    player.tap("Set-up checklist")
    yield "checklist"
    player.tap("close", "Rules")
    for page in range(pages):
        yield f"rules-{page}"
        player.tap("next")
    player.tap("close", "Start")


def gather(player, names):
    """From the home screen back to it, with these as tonight's group."""
    player.tap("group")
    for name in names:
        player.tap("A new player…")
        player.type(name)
        player.tap("OK")
    player.tap("Done")
