from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.nuclear_war.actions import Spin
from companion.games.nuclear_war.state import Options
from tests.gallery.starts import LONG_NAMES, read_up, seat
from tests.support.following import follow
from tests.support.games import setup_of
from tests.support.seated import send_under


def tour(player):
    seat(player, "nuclear-war", 6)
    yield "setup"
    yield from read_up(player, 2)
    player.tap("1", "2", "0", "OK", "8")
    yield "population"
    player.tap("count", "25 M", "10 M", "10 M")
    yield "census"
    player.tap("OK")
    player.play({"do": "deal", "totals": [120, 8, 42, 27, 6, 51]})
    yield "opening"
    yield from peace(player)
    yield from war(player)
    yield from hidden(player)
    yield from four(player)
    yield from six_hidden(player)
    yield from private(player)


def flat(player, name):
    player.shell.preferences.change(flat=True)
    player.stage.refresh()
    yield f"flat-{name}"
    player.shell.preferences.change(flat=False)
    player.stage.refresh()


def peace(player):
    player.tap("play 0")
    yield "secrets"
    player.tap("Another card, by its effect…")
    yield "effects"
    player.tap("delay", "pick 1", "Begin", "play 0")
    yield "turn"
    player.tap("Deterrent force", "deter saturn", "deter 100")
    yield "deterrents"
    player.tap("Show these", "play 0", "10 M", "pick 5")
    yield "propaganda"
    yield from flat(player, "propaganda")
    player.play(
        {"do": "deter", "cards": ["polaris", "polaris"]},
        {"do": "carrier", "carrier": "polaris"},
        {"do": "adjust", "seat": 2, "track": "lost_turns", "by": 2},
    )
    yield "crowded"
    yield from flat(player, "crowded")


def war(player):
    player.tap("play 3", "b70 20")
    yield "target"
    player.tap("pick 2")
    player.wait(2)
    yield "in-the-air"
    yield from flat(player, "in-the-air")
    player.tap("Our own spinner")
    yield "cardboard"
    player.tap("Radioactive fallout")
    yield "impact"
    yield from flat(player, "impact")
    player.tap("play 3")
    yield "same-bomber"
    player.tap("same b70 20", "pick 1")
    player.screen.table.play(Spin(85))
    player.wait(1)
    yield "spinning"
    player.wait(3)
    yield "landed"
    player.wait(2)
    yield "eliminated"
    player.tap("primary")
    yield "fire"
    player.tap("atlas 10", "pick 4", "A")
    yield "retaliation"
    player.tap("End the retaliation")
    yield "peace"
    yield from flat(player, "peace")
    player.tap("play 0", "saturn 100", "pick 5")
    player.wait(2)
    yield "100-megatons"
    player.screen.table.play(Spin(99))
    player.wait(4)
    yield "doomsday"
    player.wait(2)
    yield "chain-reaction"


def hidden(player):
    player.tap(
        "Home", "nuclear-war", "Hidden populations", *["seat 1", "Remove"] * 4, "Start", "Begin"
    )
    player.play(
        {"do": "attack", "target": 1, "carrier": "saturn", "warhead": 50},
        {"do": "spin", "roll": 92},
    )
    yield "hidden"
    player.tap("fall 1")
    yield "fall"
    player.tap("Propaganda")
    yield "victory"
    player.wait(2)
    yield "result"
    player.tap("Home", "nuclear-war", "Start", "menu", "Leave the table")
    yield "home"


def four(player):
    player.shell.start(setup_of("nuclear-war", 4, population=[42, 27, 31, 51]))
    player.play(
        {"do": "carrier", "carrier": "atlas"},
        {"do": "attack", "target": 3, "carrier": "b70", "warhead": 20},
        {"do": "spin", "roll": 70},
    )
    yield "four"
    yield from flat(player, "four")


def six_hidden(player):
    player.shell.start(Setup(GAMES["nuclear-war"], LONG_NAMES, Options(hidden=True, backfire=True)))
    player.play(
        {"do": "effect", "effect": "delay", "target": 1},
        {"do": "deter", "cards": ["polaris", "polaris"]},
        {"do": "fall", "seat": 4, "by": "propaganda"},
        {"do": "attack", "target": 5, "carrier": "polaris", "warhead": 10},
    )
    yield from flat(player, "backfire")
    player.play({"do": "spin", "roll": 55})
    yield "six-hidden"
    yield from flat(player, "six-hidden")


def private(player):
    player.shell.start(Setup(GAMES["nuclear-war"], LONG_NAMES, Options(private=True)))
    send_under(player, 1, "census", millions=8)
    send_under(player, 4, "census", millions=31)
    yield "private-census"
    player.tap("primary")
    yield "private-cover"
    player.tap("primary", "4", "2")
    yield "private-keypad"
    player.tap("OK")
    player.play({"do": "deal", "totals": [42, 8, 27, 51, 31, 19]}, {"do": "begin"})
    player.tap("play 0", "10 M", "pick 1")
    yield "private"
    yield from flat(player, "private")
    follow(player)
    yield from flat(player, "private-following")
    player.shell.preferences.change(follow=False)
    player.stage.refresh()
    player.tap("population 0", "primary")
    yield "private-glance"
    player.tap("Hide it")
    send_under(player, 3, "attack", target=5, carrier="atlas", warhead=20)
    send_under(player, 5, "no-intercept")
    player.wait(2)
    yield "let-it-come"
    player.play({"do": "spin", "roll": 70})
    yield "private-impact"
    player.tap("log", "step 6", "target 2")
    yield "private-amendment"
