from tests.gallery.starts import read_up, seat


def tour(player):
    seat(player, "gang", 6)
    player.tap("Postal van", "Russian roulette", "Traction series", "Leaders’ powers")
    yield "setup"
    player.tap("Choose the leaders…")
    yield "leaders"
    player.tap("close")
    yield from read_up(player, 3)
    yield "who-starts"
    player.tap("primary")
    yield "lottery"
    player.wait(3)
    player.tap("seat 1", "seat 0")
    yield "first-player"
    yield from movement(player)
    yield from heist(player)
    yield from van_and_raids(player)


def movement(player):
    player.play(
        *({"do": "adjust", "seat": s, "track": "thunes", "by": s * 3_100_000} for s in range(6)),
        *({"do": "ally", "seat": 0, "other": other} for other in (1, 2, 4)),
    )
    player.tap("primary")
    player.wait(73, step=1)
    yield "movement"
    for button in ("Recruit", "Traction", "More…"):
        player.tap(button)
        yield button.strip("…").lower()
        player.tap("close")
    player.tap("timer")
    yield "paused"
    player.tap("timer", "More…", "Fight", "Free Sten", "sten 0 fires 2", "Draw a Sten")
    yield "whose-sten"
    player.tap("pick 3")
    yield "fight"
    player.tap("Russian roulette")
    yield "roulette"
    player.tap("to 1")
    player.wait(1)
    yield "roulette-result"
    player.wait(85, step=1)
    yield "thirty-seconds"
    player.wait(30, step=1)
    yield "time-up"
    player.tap("money 5", "Pay", "to 1")
    yield "pay"
    player.tap("Other…", "1", "2", "00 000")
    yield "amount"
    player.tap("OK", "More…", "Alliances", "pick 0", "pick 2")
    yield "alliances"
    player.tap("betray 2")
    yield "reprisal"
    player.tap(*["primary"] * 6)


def heist(player):
    yield "heists"
    player.tap("A heist", *(f"pawns of {seat} +1" for seat in (0, 0, 1, 2, 3, 4, 4, 5)))
    yield "pawns"
    player.tap("Second bank", *["pawns of 2 +1"] * 3, "Orders and share-out")
    yield "heist"
    player.tap("On paper")
    yield "countdown"
    player.wait(5)
    player.tap("On screen")
    yield "pass-the-screen"
    player.tap("primary", "colts at 1 +1", "bullets at 2 +1", "bullets at 3 +1", "bullets at 3 +1")
    yield "orders"
    player.tap("Shoot", "primary", "Flee", "close")
    yield "some-orders"
    player.tap("primary", *["primary", "primary"] * 3, "primary", "Flee", "Reveal the orders")
    player.wait(5)
    yield "revealed"
    player.tap("close")
    yield "after-the-orders"
    player.tap("Flee anyway")
    yield "under-fire"
    player.tap("1", "Share out", "car of 4")
    yield "share-out"
    player.tap("Share it out")
    yield "second-heist"
    player.tap("Share out", "Share it out")


def van_and_raids(player):
    player.tap("primary")
    yield "van"
    player.tap("Attack it", "pick 4")
    yield "van-attack"
    player.tap("12")
    yield "van-robbed"
    player.tap("money 4")
    yield "purse"
    player.tap("close", "primary")
    yield "raids"
    player.tap("A base falls", "pick 1", *["pawns of 5 +1"] * 3)
    yield "raid"
    player.tap("Take the money", "primary")
    yield "cards"
    player.tap("Count my cards", "place 0 +1", *["place 1 +1"] * 3)
    yield "cards-due"
    player.tap("close", "primary")
    yield "second-turn"
    player.tap("primary")
    player.wait(20, step=1)
    yield "schemes"
    player.tap("menu", "Corrections")
    yield "corrections"
    player.tap("close", "primary")
    player.shell.preferences.change(flat=True)
    yield "flat"
    player.shell.preferences.change(flat=False)
    player.frame(1)
    player.play({"do": "adjust", "seat": 5, "track": "thunes", "by": 9_000_000})
    player.tap(*["primary"] * 8)
    yield "about-to-win"
    player.tap("primary")
    yield "result"
    player.tap("Home", "Games")
    yield "games"
