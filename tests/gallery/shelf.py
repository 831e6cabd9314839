from random import Random

from companion.engine.step import Setup
from companion.files import convert
from companion.games import rules_of
from companion.games.shelf.sheet import sheet_of
from companion.games.shelf.shipped import shipped_ids
from tests.gallery.free_table import TEN
from tests.gallery.starts import LONG_NAMES, gather


def start(player, game, names, *, flat=False, **options):
    rules = rules_of(game)
    player.shell.preferences.change(flat=flat)
    player.shell.start(Setup(rules, tuple(names), convert(options, rules.options)))
    player.wait(0.4)


def write(player, *numbers):
    """Each on the keypad, and on to the next cell."""
    for number in numbers:
        player.tap(*str(number), "primary")


def fill(player, cells):
    """Plausible values in this many cells, not through the glass."""
    random, game = Random(cells), player.screen.table.setup.rules.game
    for _ in range(cells):
        if not (asks := [ask for ask in sheet_of(game, player.state).asks if ask.is_due]):
            player.play({"do": "next"})
            continue
        ask, field = asks[0], asks[0].field
        numbers = range(max(field.least, 0), min(field.most, 12) + 1, field.step)
        values = {"number": numbers, "choice": list(field.choices)}.get(field.kind, (0, 1))
        do = "round" if ask.seat is None else "enter"
        player.play({"do": do, "seat": ask.seat, "values": {ask.name: random.choice(values)}})


def tour(player):
    yield from the_shelf(player)
    yield from skyjo(player)
    yield from tarot(player)
    yield from yams(player)
    yield from counters(player)
    yield from others(player)
    yield from making(player)


def the_shelf(player):
    gather(player, TEN[:6])
    player.tap("shelf")
    yield "shelf"
    player.tap("set up rounds")
    yield "house-rules"
    player.tap("winner")
    yield "house-rule"
    player.tap("close", "back", "tarot", "Rules")
    yield "rules"
    player.tap("close", "back", "set up skyjo")
    yield "setup"


def skyjo(player):
    start(player, "skyjo", TEN[:4])
    for closer, cards in ((2, (14, 22, 8, 31)), (0, (10, 24, 10, -2)), (2, (5, 17, 20, 9))):
        player.play(
            *({"do": "enter", "seat": n, "values": {"cards": v}} for n, v in enumerate(cards)),
            {"do": "round", "values": {"closer": closer}, "closes": True},
        )
    write(player, 7, 12)
    player.tap("tick closer", "3", "+", "8")
    yield "skyjo"
    player.tap("2 of 0")
    yield "skyjo-old-cell"
    player.tap("primary")
    write(player, 70)
    player.stage.uncover()
    yield "skyjo-result"
    player.tap("Sheet", "1 of 1")
    yield "skyjo-finished-sheet"


def tarot(player):
    start(player, "tarot", TEN[:4])
    yield "tarot-taker"
    player.tap("pick 2", "petite", "1", "5", "8", "primary")
    player.tap("pick 0")
    yield "tarot-contract"
    player.tap("garde", "2", "4", "9", "petit", "attack", "poignee", "simple")
    yield "tarot-explained"
    player.tap("primary", "menu")
    yield "menu"
    player.tap("close")
    start(player, "tarot", TEN[:5])
    player.tap("pick 0")
    yield "tarot-partner"
    player.tap("Taker alone", "petite", "1", "5", "0", "primary")
    yield "tarot-level"


def yams(player):
    start(player, "yams", TEN[:3])
    fill(player, 12)
    player.play({"do": "roll", "dice": [5, 2, 5, 5, 2]})
    player.tap("die 0", "die 2", "die 3")
    yield "yams-held"
    player.tap("full", "sixes")
    yield "yams-real-dice"


def counters(player):
    start(player, "commander", TEN[:4])
    player.play({"do": "adjust", "seat": 1, "track": "commander_0", "by": 21})
    yield "commander-beaten"
    player.tap("Out?")
    yield "commander-out"
    start(player, "commander", LONG_NAMES)
    player.tap("commander of 2")
    yield "commander-damage"
    for game in ("commander", "catan"):
        for seats in (4, 6):
            start(player, game, LONG_NAMES[:seats], flat=True)
            yield f"{game}-flat-{seats}"


def others(player):
    """Every shipped game under way, with as many as may play."""
    for game in shipped_ids():
        rules = rules_of(game)
        most = rules.players[-1]
        start(player, game, (LONG_NAMES if most <= len(LONG_NAMES) else TEN)[:most])
        if rules.game.kind != "counters":
            fill(player, 2 * most + 3)
        yield game
    start(player, "scrabble", TEN[:3], minutes=25)
    write(player, 24, 31)
    yield "scrabble-clock"
    start(player, "rounds", TEN)
    fill(player, 10)
    player.tap("menu", "End the game")
    player.stage.uncover()
    yield "ten-ranked"


def making(player):
    player.shell.go_home()
    player.tap("shelf", "+ Your game")
    yield "maker-rounds"
    player.tap("look", "green")
    yield "maker-look"
    player.tap("bird", "counters")
    yield "maker-counters"
    player.tap("categories")
    for name in ("Routes", "Destinations", "Gares"):
        player.tap("+ Category")
        player.type(name)
        player.tap("OK")
    yield "maker-categories"
    player.tap("primary")
    player.type("Les Aventuriers du Rail")
    player.tap("OK", "back", "own games")
    yield "own-games"
    player.tap("close", "back", "Games", "shelf")
    yield "played"
    player.tap("skyjo", "Scores")
    yield "scores"
