from companion.engine.step import Setup
from tests.gallery.starts import LONG_NAMES
from tests.support.games import setup_of


def begin(player, game, seats, **options):
    rules_and_options = setup_of(game, seats, **options)
    player.shell.start(
        Setup(rules_and_options.rules, LONG_NAMES[:seats], rules_and_options.options)
    )


def tour(player):
    begin(player, "nuclear-war", 6, population=[90] * 6)
    player.play(
        {"do": "propaganda", "target": 1, "millions": 10},
        {"do": "attack", "target": 2, "carrier": "atlas", "warhead": 20},
        {"do": "intercept", "card": "s"},
        {"do": "attack", "seat": 0, "target": 3, "carrier": "saturn", "warhead": 100},
        {"do": "spin", "roll": 80},
        {"do": "next"},
    )
    player.tap("log")
    yield "log"
    player.tap("whose")
    yield "whose"
    player.tap("pick 0")
    yield "log-of-one"
    player.tap("step 4")
    yield "what-is-wrong"
    player.tap("Megatons")
    yield "choices"
    player.tap("close", "target 4")
    yield "outcome"
    player.tap("Put it right", "log")
    yield "log-amended"
    player.tap("step 2", "target 5")
    yield "in-the-way"
    player.tap("Drop the steps from there on")
    yield "dropping"
    player.stage.close_dialogs()
    player.tap("menu", "Corrections")
    yield "corrections"

    begin(player, "gang", 6)
    banks = [[3, 2, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]]
    player.play(*[{"do": "next"}] * 7, {"do": "heist", "banks": banks, "home": True})
    player.tap("log", "all of step 8")
    yield "all-its-lines"
    player.tap("close", "step 8")
    yield "heist"
    player.tap("Strike it out")
    yield "many-changes"
    player.stage.close_dialogs()
    player.tap("menu", "Corrections", "thunes of 0", "1", "2")
    yield "keypad"

    begin(player, "la-traque", 4)
    player.play({"do": "first", "seat": 1})
    player.tap("menu", "Corrections", "pick 1")
    yield "switches"
