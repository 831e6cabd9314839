from msgspec.structs import replace

from companion.engine.step import read_action
from companion.games import GAMES
from companion.record import read_record
from tests.gallery.starts import LONG_NAMES
from ui.examples import example


def play_example(player, game, names=LONG_NAMES):
    """Each step takes a while, as at a real table."""
    record = read_record(example(game))
    player.shell.start(replace(record.setup, players=tuple(names[: len(record.setup.players)])))
    for step in record.steps[1:]:
        player.frame(20 + step.number % 7 * 9)
        player.screen.table.play(read_action(record.setup.rules, step.action))
    player.frame(0.01)
    player.stage.uncover()
    player.frame(1)
    return player.screen.table.id


def tour(player):
    played = {}
    for game in GAMES:
        played[game] = play_example(player, game)
        yield f"result-{game}"
    player.tap("BG Stats")
    yield "qr-code"
    player.tap("Done")
    player.knows_the_date = False
    play_example(player, "traque")
    player.tap("BG Stats")
    yield "uncertain-date"
    player.tap("close", "Home", "Games")
    yield "games"
    player.tap("gang", f"details of {played['gang']}")
    yield "report"
    player.tap("Delete")
    yield "delete"
    player.tap("close", "back", "Scores")
    yield "scores"
    player.tap("traque")
    yield "scores-traque"
