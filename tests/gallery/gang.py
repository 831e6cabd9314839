from tests.gallery.starts import read_up, seat


def tour(player):
    seat(player, "gang", 6)
    player.tap("Postal van", "Russian roulette", "Traction series", "Leaders’ powers")
    player.tap("Win at once, at 20 bricks")
    yield "setup"
    player.tap("Choose the leaders…")
    yield "leaders"
    player.tap("close")
    yield from read_up(player, 5)
    yield "who-starts"
    player.tap("primary")
    yield "lottery"
    player.wait(3)
    player.play({"do": "turn", "seat": 0})
    yield "first-player"
    for part in (movement, street, heist, second_heist, van_and_raids, second_turn):
        yield from part(player)


def both_ways(player, name):
    yield name
    player.shell.preferences.change(flat=True)
    player.frame(1)
    yield f"{name}-flat"
    player.shell.preferences.change(flat=False)
    player.frame(1)


def movement(player):
    player.play(
        *({"do": "adjust", "seat": s, "track": "thunes", "by": s * 3_100_000} for s in range(6)),
        *({"do": "ally", "seat": 0, "other": other} for other in (1, 2, 4)),
        {"do": "ally", "seat": 3, "other": 5},
        {"do": "implantation", "seat": 3, "shelters": "hotels"},
    )
    player.tap("primary")
    player.wait(73, step=1)
    yield from both_ways(player, "movement")
    for button in ("Recruit", "Traction", "More…"):
        player.tap(button)
        yield button.strip("…").lower()
        player.tap("close")
    player.tap("More…", "Coup de force", "timer")
    yield "paused"
    player.tap("timer", "seat 0", "Free Sten")
    player.wait(110, step=1)
    yield from both_ways(player, "time-up")
    player.tap("money 5", "1", "2")
    yield "fortune"
    player.tap("close", "seat 5", "Pay", "to 1")
    yield "pay"
    player.tap("Other…", "1", "2")
    yield "amount"
    player.tap("OK", "More…", "Alliances", "pick 0", "pick 2")
    yield "alliances"
    player.tap("betray 2")
    yield "betrayal"
    player.wait(2)
    yield from both_ways(player, "reprisal")
    player.tap("primary")


def street(player):
    player.tap("Fight", "Russian roulette")
    yield "roulette"
    player.tap("to 2")
    yield "roulette-pull"
    player.wait(12)
    player.tap("Fight", "3 of 0", "2 of 2")
    yield "street-men"
    player.tap("Fight it out", "fire 0")
    yield "shot"
    player.tap("sten 3 at 2", "hit 2")
    yield "street"
    player.tap("primary", "primary", *["primary"] * 5)


def heist(player):
    yield from both_ways(player, "heists")
    player.tap("bank", "4 of 0", "2 of 1", "3 of 2", "1 of 3", "9 of 4", "1 of 5")
    yield "pawns"
    player.tap("Second bank", "3 of 1", "2 of 2", "1 of 3", "4 of 5", "Fight or bargain")
    yield "heist"
    player.tap("Orders")
    yield "ways-to-order"
    player.tap("On paper")
    yield "countdown"
    player.wait(5)
    player.tap("Orders", "On screen")
    yield "pass-the-screen"
    player.tap("primary", "colts at 1 +1", "bullets at 2 +1", "bullets at 3 +1", "bullets at 3 +1")
    yield "orders"
    player.tap("Shoot", "primary", "Flee", "close")
    yield from both_ways(player, "some-orders")
    player.tap("primary", *["primary", "primary"] * 3, "primary", "Flee", "Reveal the orders")
    player.wait(5)
    yield from both_ways(player, "revealed")
    player.tap("More…", "The orders")
    yield "the-orders"
    player.tap("close", "primary", "Other shares", "car of 4", "share of 0 -1000000")
    yield "share-out"
    player.tap("rest to 2", "Share it out")


def second_heist(player):
    yield "second-heist"
    player.tap("flee 1", "fire 5", "sten 2 at 2", "fire 2", "colt 2 at 5", "hit 5", "fire 3")
    player.tap("colt 1 at 5")
    player.wait(2)
    yield from both_ways(player, "fight")
    player.tap("primary", "primary")


def van_and_raids(player):
    player.tap("van", "pick 4")
    yield "van-attack"
    player.tap("12")
    yield "van-robbed"
    player.tap("seat 4", "Draw a Sten", "seat 4")
    yield "gang"
    player.tap("close", "base", "pick 1", "3 of 5", "1 of 1")
    yield "raid"
    player.tap("Fight it out", "hit 1")
    yield "base-falls"
    player.play({"do": "adjust", "seat": 5, "track": "thunes", "by": -9_000_000})
    player.play({"do": "adjust", "seat": 3, "track": "thunes", "by": -3_000_000})
    player.tap("primary", "primary")


def second_turn(player):
    yield from both_ways(player, "cards")
    player.tap("Count my cards", "place 0 +1", *["place 1 +1"] * 3)
    yield "cards-due"
    player.tap("close", "primary")
    player.wait(20, step=1)
    yield from both_ways(player, "schemes")
    player.tap("menu", "Corrections")
    yield "corrections"
    player.tap("close", "primary")
    player.play({"do": "adjust", "seat": 5, "track": "thunes", "by": 19_000_000})
    yield "about-to-win"
    player.tap("Win now")
    yield "victory"
    player.wait(2)
    yield "result"
    player.tap("Home", "Games")
    yield "games"
