from companion.games.free_table.options import Counter, Options, Sector
from tests.gallery.starts import seat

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
