"""The picture that opens each player's page. Each function returns its rows of shots."""

from tests.support.camera import card
from tests.support.following import follow, lay

SKYJO_ROUNDS = ((2, (14, 22, 8, 31)), (0, (10, 24, 10, -2)), (2, (5, 17, 20, 9)))
"""Who closed each, and everyone's cards."""


def using(studio):
    player = studio.player
    studio.start_example("nuclear-war", 13)
    player.tap("log")
    log = studio.screen()
    player.stage.close_dialogs()
    player.tap("menu", "Leave the table")
    return [[studio.screen(), log]]


def traque(studio):
    player = studio.player
    lines = studio.start_example("traque", 20)
    exploring = studio.screen()
    player.play(lines[0])
    player.wait(3)
    return [[exploring, studio.screen()]]


def la_traque(studio):
    studio.start("la-traque", by_seat=True)
    studio.player.play({"do": "first", "seat": 1})
    for seat, category, level, points in (
        (0, "science", 3, 4),
        (1, "politics", 2, 3),
        (2, "military", 3, 5),
        (3, "science", 2, 2),
    ):
        capture = {"do": "capture", "seat": seat, "category": category, "level": level}
        studio.player.play(
            capture,
            {"do": "objective", "seat": seat, category: 2, "points": points},
            capture | {"category": "military" if seat % 2 else "politics", "level": 1 + seat % 3},
        )
    studio.player.play({"do": "end-round"}, capture | {"seat": 0}, {"do": "pass", "seat": 2})
    factions = studio.screen()
    studio.player.tap("capture 0")
    return [[factions, studio.screen()]]


def gang(studio):
    player = studio.player
    lines = studio.start_example("gang", 40)
    player.wait(50, step=1)
    moving = studio.screen()
    player.play(*lines[: lines.index({"do": "reveal"}) + 1])
    player.wait(3)
    return [[moving, studio.screen()]]


def nuclear_war(studio):
    lines = studio.start_example("nuclear-war", 10)
    powers = studio.screen()
    studio.player.play(*lines[:2])
    studio.player.wait(3)
    return [[powers, studio.screen()]]


def le_traqueur(studio):
    player = studio.player
    lines = studio.start_example("le-traqueur")
    player.tap("primary", "Make me one")
    building = studio.screen()
    player.play(*lines[:-4])
    player.wait(3)
    return [[building, studio.screen()]]


def phones(studio):
    player, browser = studio.player, studio.browser
    lines = studio.start_example("nuclear-war", 8)
    lea, sam = browser.phones(["Léa", "Sam"])
    newcomer = browser.open()
    newcomer.shows(".seat.held")
    choosing = studio.page(newcomer, has_joined=False)
    player.wait(8)
    player.tap("menu", "Phones")
    code = studio.screen()
    player.stage.close_dialogs()
    player.play(lines[0])
    player.wait(3)
    return [[code, choosing, studio.page(sam), studio.page(lea)]]


def cards(studio):
    player = studio.player
    follow(player)
    studio.start_example("traque", 6)
    lay(player, "door", "terrorists-3-4", "door")
    ambush = studio.screen()
    player.tap("camera")
    player.wait(1)
    view = studio.screen()
    player.tap("close")
    lay(player, card("VIGILE", "4+ 6+"))
    player.tap("unknown", "terrorist", "targets 4", "targets 6")
    teaching = studio.screen()
    player.stage.close_dialogs()
    studio.start_example("nuclear-war", 8)
    lay(player, "atlas", "warhead-20")
    return [[ambush, studio.screen()], [view, teaching]]


def start_skyjo(studio):
    studio.start("skyjo")
    for closer, hands in SKYJO_ROUNDS:
        studio.player.play(
            *({"do": "enter", "seat": n, "values": {"cards": v}} for n, v in enumerate(hands)),
            {"do": "round", "values": {"closer": closer}, "closes": True},
        )


def shelf(studio):
    player = studio.player
    player.tap("shelf")
    games = studio.screen()
    start_skyjo(studio)
    player.tap("7", "primary", "1", "2", "primary", "3", "+", "8")
    skyjo = studio.screen()
    studio.start_example("tarot", 6)
    player.tap("pick 0", "garde", "2", "4", "9", "petit", "attack")
    tarot = studio.screen()
    studio.start_example("yams", 18)
    player.play({"do": "roll", "dice": [5, 2, 5, 5, 2]})
    player.tap("die 0", "die 2", "die 3")
    return [[games, skyjo], [tarot, studio.screen()]]


def free_table(studio):
    player = studio.player
    studio.start_example("free-table", 12)
    counters = studio.screen()
    player.shell.go_home()
    player.frame(1)
    player.tap("Tools", "Turn the glass")
    player.wait(20, step=1)
    return [[counters, studio.screen()]]


STILLS = {
    still.__name__.replace("_", "-"): still
    for still in (
        *(using, traque, la_traque, gang, nuclear_war, le_traqueur),
        *(phones, cards, shelf, free_table),
    )
}
"""By the name of the page, which is also the picture's."""
