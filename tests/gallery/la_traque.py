from companion.games.la_traque.deck import ObjectiveCard, Terms
from tests.gallery.starts import read_up, seat


def tour(player):
    seat(player, "la-traque", 4)
    yield "setup"
    yield from read_up(player, 2)
    yield "who-starts"
    player.tap("seat 0")
    yield "hands"
    yield from flat(player, "flat-hands")
    yield from reports(player)
    for place in range(4):
        player.tap(f"ambition {place}")
        yield f"faction-{place}"
        player.tap("close")
    player.tap("ambition 3", "Recurring powers", "List a power", "a", "OK")
    yield "powers"
    player.tap("close", "primary")
    yield "maintenance"
    player.tap("by hand")
    yield "maintenance-in-full"
    player.tap("close", "capture 1", "politics 2", "pass 3")
    player.wait(2)
    yield "table"
    yield from flat(player, "flat")
    player.tap("primary", "objective 0", "Remembered…")
    yield "remembered"
    player.tap("forget Lune triumph")
    yield "forget"
    player.tap("close", "close", "close", "objective 2", "points = …", "1", "2", "OK")
    player.tap("Complete it")
    yield "twelve-points"
    player.wait(2)
    yield "last-round"
    player.tap("primary")
    yield "victory"
    player.wait(2)
    yield "result"
    yield from three_players_by_turn(player)
    yield from two_players(player)


def flat(player, name):
    for is_flat in (True, False):
        player.shell.preferences.change(flat=is_flat)
        player.stage.refresh()
        player.frame(1)
        yield from [name] if is_flat else []


def reports(player):
    player.tap("capture 0")
    yield "capture"
    player.tap("Check the clues", "cost medal +1", "cost rumour +1", "revealed funding +1")
    yield "clues"
    player.tap("close", "collaborator 3 science", "capture 0", "military 2")
    player.tap("objective 0", "science = 3", "points = 4", "apollo = 2", "name", "a", "OK")
    yield "objective"
    player.tap("Complete it")
    yield "apollo"
    player.tap("Enter a board bonus", "domination +1")
    yield "bonus"
    player.tap("Remember it", "objective 1", "marker 1", "points = 3")
    yield "objective-cccp"
    player.tap("Complete it", "ambition 3", "Card effect", "politics +1")
    yield "effect"
    player.tap("It grants a capture")
    yield "granted"
    player.tap("close")
    yield "owed"
    player.tap("capture 3", "military 3")
    yield "plot"
    player.tap("capture 2", "politics 2", "capture 2", "science 3", "capture 2", "science 3")
    yield "thresholds"
    moon = ObjectiveCard("usa", Terms(military=2, points=1), Terms(science=4, points=3))
    player.shell.store.cards.save("la-traque", {"Lune": moon})


def three_players_by_turn(player):
    player.tap("Home", "la-traque", "seat 1", "Remove", "Follow turns and count actions")
    player.tap("reseau 1", "Start", "seat 1")
    yield from flat(player, "flat-turns")
    player.tap("Other action", "capture 1", "science 2", "pass 0")
    yield "turns"


def two_players(player):
    player.shell.go_home()
    player.frame(1)
    player.tap("la-traque", "seat 1", "Remove", "Follow turns and count actions", "tzaar 0")
    player.tap("Start", "seat 1", "capture 1", "science 2")
    player.play({"do": "adjust", "seat": 0, "track": "ambition", "by": 9})
    yield "two-players"
    player.tap("pass 0", "pass 1")
    yield "two-maintenance"
    yield from flat(player, "flat-two")
    player.tap("by hand")
    yield "neutral-agents"
    player.tap("close", "primary")
    yield "empty-round"
