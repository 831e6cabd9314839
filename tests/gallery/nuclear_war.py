from tests.gallery.starts import read_up, seat


def tour(player):
    seat(player, "nuclear-war", 6)
    yield "setup"
    yield from read_up(player, 2)
    yield "population"
    player.tap("count", "25 M", "10 M", "10 M")
    yield "census"
    player.tap("OK")
    player.play({"do": "deal", "totals": [120, 8, 42, 27, 6, 51]})
    yield "opening"
    player.tap("Secret")
    yield "secrets"
    player.tap("Another card, by its effect…")
    yield "effects"
    player.tap("delay", "pick 3", "Begin", "Face up", "deter saturn", "deter 100")
    yield "face-up"
    player.tap("Show these", "Propaganda")
    yield "propaganda"
    player.tap("10 M", "pick 5")
    player.play({"do": "carrier", "carrier": "polaris"})
    yield from war(player)
    yield from hidden(player)


def war(player):
    player.tap("Attack")
    yield "attack"
    player.tap("b70 20")
    yield "target"
    player.tap("pick 0")
    yield "in-the-air"
    player.tap("Intercept")
    yield "intercept"
    player.tap("close", "Our own spinner")
    yield "cardboard"
    player.tap("Beta rays")
    yield "impact"
    player.tap("seat 2", "Attack")
    yield "same-bomber"
    player.tap("same b70 20", "pick 1", "Spin")
    yield "spinning"
    player.wait(6)
    player.tap("undo", "Yes, undo")
    player.play({"do": "spin", "roll": 85})
    yield "eliminated"
    player.play(
        {"do": "attack", "target": 4, "carrier": "atlas", "warhead": 10},
        {"do": "intercept", "card": "a"},
    )
    yield "retaliation"
    player.tap("End the retaliation")
    yield "peace"
    player.play(
        {"do": "attack", "target": 0, "carrier": "saturn", "warhead": 100},
        {"do": "spin", "roll": 99},
    )
    yield "chain-reaction"


def hidden(player):
    player.tap(
        "Home", "nuclear-war", "Hidden populations", *["seat 1", "Remove"] * 4, "Start", "Begin"
    )
    player.play(
        {"do": "attack", "target": 1, "carrier": "saturn", "warhead": 50},
        {"do": "spin", "roll": 92},
    )
    yield "hidden"
    player.tap("fall 1")
    yield "fall"
    player.tap("Propaganda")
    yield "result"
    player.tap("Home", "nuclear-war", "Start", "menu", "Leave the table")
    yield "home"
