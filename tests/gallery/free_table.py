from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.shelf.options import Counter, Options, Sector
from tests.gallery.starts import LONG_NAMES, seat

FULLEST = Options(
    name="Les Aventuriers du Désert",
    counters=(
        *(Counter(name, start=120) for name in ("Victoire", "Munitions", "Vivres", "Réputation")),
        *(
            Counter(name, shared=True, start=8)
            for name in ("Menace", "Manche", "Provisions", "Moral")
        ),
    ),
    timer="bank",
    seconds=900,
    spinner=(
        Sector("Oasis", 3),
        Sector("Tempête", 2),
        Sector("Mirage"),
        Sector("Caravansérail", 4),
        Sector("7"),
    ),
)
TEN = ("Léa", "Sam", "Inès", "Noé", "Zoé", "Hugo", "Jade", "Tom", "Lou", "Maël")
CROWDED = FULLEST.but(
    counters=(
        *(Counter(name, start=120) for name in ("Victoire", "Or", "Vivres", "Gloire")),
        *(Counter(name, shared=True, start=8) for name in ("Menace", "Manche", "Eau", "Moral")),
    )
)
DUEL = Options(counters=(Counter("Points de vie", start=20, lose=0),))


def start(player, names, options, *, flat=False):
    player.shell.preferences.change(flat=flat)
    player.shell.start(Setup(GAMES["free-table"], names, options))
    player.wait(0.4)


def tour(player):
    player.tap("Tools", "Turn the glass")
    player.wait(20, step=1)
    yield "tools-timer"
    player.tap("Dice")
    player.roll("d20")
    yield "tools-dice"
    player.tap("Spinner")
    yield "tools-spinner"
    player.tap("back")
    seat(player, "free-table", 2)
    yield "setup"
    player.tap("Counters")
    yield "counters"
    player.tap("Score")
    yield "counter"
    player.tap("least", "±", "5")
    yield "number"
    player.tap("close", "close", "close", "Sand timer")
    yield "timer"
    player.tap("close", "Rules")
    yield "rules"
    player.tap("close", "Start", "Score of 0 +1")
    yield "simplest"
    player.tap("menu", "Leave the table")
    seat(player, "free-table", 6)
    player.shell.store.library.remember("free-tables", FULLEST.name, FULLEST)
    player.tap("Saved set-ups")
    yield "saved"
    player.tap(f"forget {FULLEST.name}")
    yield "forget"
    player.tap("No")
    player.tap(FULLEST.name, "Spinner")
    yield "sectors"
    player.tap("close", "Start")
    yield "fullest"
    player.tap("Vivres of 2")
    yield "change"
    player.tap("close", "Dice")
    player.roll("d6")
    yield "dice"
    player.tap("close", "Spinner", "Spin")
    player.wait(6)
    yield "spinner"
    player.tap("close", "menu", "End the game", "pick 0", "pick 3")
    yield "winners"
    player.tap("primary")
    yield "result"
    yield from crowds(player)
    yield from flat(player)


def crowds(player):
    start(player, TEN[:7], DUEL)
    player.play({"do": "adjust", "track": "Points de vie", "by": -20, "seat": 5})
    yield "seven"
    start(player, TEN, CROWDED)
    player.play(*({"do": "adjust", "track": "Victoire", "by": 7 * n, "seat": n} for n in range(10)))
    yield "ten"
    player.tap("menu", "End the game", "pick 0", "pick 9")
    yield "ten-winners"
    player.tap("primary")
    yield "ten-result"


def flat(player):
    for name, names, options in (
        ("two", LONG_NAMES[:2], DUEL),
        ("three", LONG_NAMES[:3], Options(timer="turn")),
        ("four", LONG_NAMES[:4], DUEL),
        ("together", LONG_NAMES[:4], FULLEST.but(counters=FULLEST.counters[4:])),
        ("five", LONG_NAMES[:5], FULLEST.but(counters=FULLEST.counters[2:6])),
        ("six", LONG_NAMES, FULLEST),
        ("ten", TEN, DUEL),
        ("ten-fullest", TEN, CROWDED),
    ):
        start(player, names, options, flat=True)
        yield f"flat-{name}"
