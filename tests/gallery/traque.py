from tests.gallery.starts import seat


def tour(player):
    yield from solo(player)
    player.tap("Home")
    yield from last_moment(player)
    player.tap("Home")
    yield from two_players(player)


def solo(player):
    player.tap("traque")
    yield "setup"
    player.tap("Rules")
    for page in range(3):
        yield f"rules-{page}"
        player.tap("next")
    player.tap("close", "Start")
    yield "start"
    player.play({"do": "recover"}, {"do": "advance", "cards": 2})
    yield "locations"
    player.play({"do": "test", "dice": [3, 4]})
    yield "test-waiting"
    player.tap("Reroll")
    yield "reroll"
    player.tap("close", "primary")
    yield "test-failed"
    for tile in ("recovers", "keys", "hostages", "grenades", "time", "weapon 0"):
        player.tap(tile)
        yield tile.replace(" ", "-")
        player.tap("close")
    player.tap("new weapon", "2d10", "reloads 0")
    yield "new-weapon"
    player.tap("Take it", "new weapon")
    yield "armoury"
    player.tap("close", "hostages", "Save a hostage", *["+2"] * 3, "Fight")
    yield "encounter"
    player.tap("4", "5", "Attacks hostages first")
    yield "encounter-targets"
    player.tap("other card", "6")
    yield "encounter-two-cards"
    player.tap("Start the fight")
    yield "fight"
    player.tap("Grenade")
    yield "no-grenade"
    player.tap("No", "primary", pause=0.7)
    yield "tumble"
    player.wait(1)
    player.tap("undo")
    yield "undo-roll"
    player.tap("Yes, undo")
    player.play({"do": "attack", "dice": [4, 3]})
    yield "fight-waiting"
    player.tap("primary")
    yield "hostage-lost"
    player.tap("Card effect")
    yield "card-effect"
    player.tap("close")
    player.play({"do": "attack", "weapon": 1, "dice": [9, 1]})
    yield "spoils"
    player.tap("keys", "Spend a token")
    yield "refusal"
    player.tap("close", "menu", "Log")
    yield "log"
    player.tap("close", "menu", "Counters only", "close")
    yield "counters-only"
    player.tap("Show dice and inventory")
    player.play({"do": "adjust", "track": "time", "by": -20})
    yield "defeat"


def last_moment(player):
    player.tap("traque", "Start")
    player.play(
        {"do": "adjust", "track": "location", "by": 13},
        {"do": "adjust", "track": "time", "by": -19},
    )
    yield "near-the-roof"
    player.tap("Roof!", "4", "5", "6")
    yield "lars-targets"
    player.tap("primary", pause=0.7)
    yield "lars"
    player.wait(2)
    player.tap("Real dice", "target 1")
    yield "last-chance"
    player.tap("All hit", "primary", pause=0.7)
    yield "rescue"
    player.wait(2)
    yield "victory"


def two_players(player):
    seat(player, "traque", 2)
    player.tap("Real dice", "1 Recover token", "First-aid Kit", "Smoke Bomb")
    yield "two-setup"
    player.tap("Set-up checklist", "Shuffle the Traqué deck.")
    yield "two-checklist"
    player.tap("close", "Start")
    yield "two-start"
    player.play({"do": "test", "dice": [3, 1]})
    yield "two-test-waiting"
    player.tap("primary")
    yield "two-test-failed"
    player.play(
        {"do": "arm", "name": "Colt", "sides": 6, "dice": 1, "reloads": 0, "seat": 1},
        {"do": "gain", "item": "hostage", "seat": 1},
        {"do": "arm", "name": "Colt", "sides": 6, "dice": 1, "reloads": 0, "seat": 1},
        {"do": "fight", "targets": [4], "seat": 1, "takes_hostages": True},
        {"do": "attack", "weapon": 1, "dice": [1]},
    )
    yield "two-losses"
    player.play({"do": "attack", "weapon": 1, "dice": [5]})
    yield "two-spoils"
    player.play(
        {"do": "arm", "name": "Fusil-mitrailleur", "sides": 10, "dice": 8, "reloads": 12},
        *[{"do": "arm", "name": "Uzi", "sides": 8, "dice": 3, "reloads": 1, "seat": 1}] * 5,
        *[{"do": "gain", "item": "hostage"}] * 3,
        {"do": "use", "item": "hostage"},
        {"do": "adjust", "track": "location", "by": 13},
        {"do": "adjust", "track": "time", "by": -12},
        {"do": "give", "card": "hostage"},
    )
    yield "two-near-the-roof"
    for tile in ("Give of 0", "weapons", "Roof!"):
        player.tap(tile)
        yield f"two-{tile.split()[0].strip('!').lower()}"
        player.tap("close")
    player.tap("menu", "Corrections")
    yield "two-corrections"
    player.tap("close", "Fight of 0", "3", "12", "5", "10", "4", "Attacks hostages first")
    yield "two-encounter"
    player.tap("Start the fight")
    yield "two-largest-fight"
    player.play({"do": "attack", "weapon": 1, "dice": [1, 2, 3, 4, 5, 1, 2, 9]})
    yield "two-largest-roll"
    player.tap("primary", "weapon 1 of 0")
    yield "two-empty-weapon"
    player.tap("weapon 0 of 1")
    yield "two-partners-inventory"
    player.tap("close", "Real dice", "seat 1", "target 1")
    yield "two-real-dice"
    player.shell.preferences.change(flat=True)
    yield "two-flat"
    player.tap("Card effect")
    yield "two-flat-dialog"
    player.tap("It ends the fight")
    yield "two-flat-resting"
    player.shell.preferences.change(flat=False)
    player.frame(1)
    player.tap("menu", "Counters only", "close")
    yield "two-counters-only"
    player.tap("Lars is beaten")
    yield "two-hostages"
    player.tap("Count the score")
    player.wait(2)
    yield "two-victory"
