from tests.gallery.starts import seat


def tour(player):
    yield from solo(player)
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
    player.play({"do": "recover"}, {"do": "advance", "cards": 2}, {"do": "test", "dice": [3, 4]})
    yield "test-waiting"
    player.tap("Reroll")
    yield "reroll"
    player.tap("close", "primary")
    yield "test-failed"
    for tile in ("recovers", "keys", "hostages", "grenades", "Heal", "time", "weapons"):
        player.tap(tile)
        yield tile.lower()
        player.tap("close")
    player.tap("weapons", "Take a weapon", "d10")
    yield "new-weapon"
    player.tap("Take it", "weapons", "Take a weapon")
    yield "armoury"
    player.tap("close", "Fight")
    yield "encounter"
    player.tap("4", "3")
    yield "encounter-targets"
    player.tap("other card", "6")
    yield "encounter-two-cards"
    player.tap("Start the fight")
    yield "fight"
    player.tap("primary", pause=0.7)
    yield "tumble"
    player.wait(1)
    player.tap("undo")
    yield "undo-roll"
    player.tap("Yes, undo")
    player.play({"do": "attack", "dice": [6, 2]})
    yield "fight-waiting"
    player.tap("primary")
    yield "fight-round-2"
    player.tap("Card effect")
    yield "card-effect"
    player.tap("close", "Inventory")
    yield "fight-inventory"
    player.tap("close")
    player.play({"do": "attack", "dice": [4, 1]})
    yield "spoils"
    player.tap("Continue", "keys", "Spend a token")
    yield "refusal"
    player.tap("close", "menu", "Log")
    yield "log"
    player.tap("close", "menu", "Counters only", "close")
    yield "counters-only"
    player.tap("Show dice and inventory")
    player.play({"do": "adjust", "track": "time", "by": -20})
    yield "defeat"


def two_players(player):
    seat(player, "traque", 2)
    player.tap("1 Recover token", "First-aid Kit", "Smoke Bomb")
    yield "two-setup"
    player.tap("Set-up checklist", "Shuffle the Traqué deck.")
    yield "two-checklist"
    player.tap("close", "Start")
    player.play(
        {"do": "arm", "name": "Fusil-mitrailleur", "sides": 10, "dice": 8, "reloads": 12},
        *[{"do": "gain", "item": "hostage"}] * 3,
        {"do": "use", "item": "hostage"},
        {"do": "adjust", "track": "location", "by": 13},
        {"do": "adjust", "track": "time", "by": -14},
        {"do": "give", "card": "hostage"},
    )
    yield "two-near-the-roof"
    for tile in ("Give", "weapons"):
        player.tap(tile)
        yield f"two-{tile.lower()}"
        player.tap("close")
    player.tap("menu", "Corrections")
    yield "two-corrections"
    player.tap("close")
    player.play({"do": "fight", "targets": [3, 12, 5, 10, 4], "takes_hostages": True})
    yield "two-largest-fight"
    player.play({"do": "attack", "weapon": 1, "dice": [1, 2, 3, 4, 5, 1, 2, 9]})
    yield "two-largest-roll"
    player.tap("primary", "weapon")
    yield "two-empty-weapon"
    player.tap("menu", "Real dice", "close", "seat 1", "target 1")
    yield "two-real-dice"
    player.shell.preferences.change(flat=True)
    yield "two-flat"
    player.tap("Card effect")
    yield "two-flat-dialog"
    player.tap("It ends the fight")
    player.shell.preferences.change(flat=False)
    player.frame(1)
    player.tap("menu", "Counters only", "close")
    yield "two-counters-only"
    player.tap("Lars is beaten")
    yield "two-hostages"
    player.tap("Count the score")
    yield "two-victory"
