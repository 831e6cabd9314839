from tests.gallery.starts import read_up, seat


def tour(player):
    seat(player, "la-traque", 4)
    yield "setup"
    yield from read_up(player, 2)
    yield "who-starts"
    player.tap("seat 0")
    yield "hands"
    player.tap("Done", "Capture")
    yield "capture"
    player.tap("Check the clues", "cost medal +1", "cost rumour +1", "revealed funding +1")
    yield "clues"
    player.tap("close", "collaborator 3")
    yield "collaborator"
    player.tap(
        "Science",
        "Objective",
        "science +1",
        "points +1",
        "apollo +1",
        "apollo +1",
        "name",
        "a",
        "OK",
    )
    yield "objective"
    player.tap("Complete it")
    yield "apollo"
    player.tap("Enter a board bonus", "domination +1")
    yield "bonus"
    player.tap("Remember it", "Objective")
    yield "remembered"
    player.tap("close", "End turn", "Objective", "marker 1")
    yield "objective-cccp"
    player.tap("Complete it", "OK", "Card effect", "pick 3", "politics +1")
    yield "effect"
    player.tap("It grants a capture")
    yield "granted"
    player.tap("military 3", "OK", "seat 2", "Capture", "politics 3", "OK", "Capture", "science 3")
    yield "thresholds"
    player.tap("OK", "Pass")
    yield "table"
    for place in range(4):
        player.tap(f"ambition {place}")
        yield f"faction-{place}"
        player.tap("close")
    player.tap("ambition 3", "Recurring powers", "List a power", "a", "OK")
    yield "powers"
    player.tap("close")
    player.shell.preferences.change(flat=True)
    yield "flat"
    player.shell.preferences.change(flat=False)
    player.frame(1)
    player.tap("Pass", "Pass", "Pass")
    yield "maintenance"
    player.tap("Done")
    player.play({"do": "effect", "gain": {"domination": 12}})
    yield "twelve-points"
    player.tap("OK")
    yield "last-round"
    player.tap(*["Pass"] * 4)
    yield "result"
    yield from two_players(player)


def two_players(player):
    player.tap(
        "Home",
        "la-traque",
        *["seat 1", "Remove"] * 2,
        "tzaar 0",
        "reseau 1",
        "Start",
        "seat 1",
        "Done",
    )
    player.play(
        {"do": "capture", "level": 2, "category": "science"},
        {"do": "adjust", "seat": 0, "track": "ambition", "by": 7},
    )
    player.tap("OK")
    yield "two-players"
    player.tap("Pass", "Pass")
    yield "two-maintenance"
