from tests.gallery.starts import seat
from tests.support.camera import card
from tests.support.following import in_the_picture, lay


def tour(player):
    yield from nuclear_war(player)
    yield from traque(player)
    yield from la_traque(player)
    yield from gang(player)
    yield from library(player)
    yield from following(player)


def start(player, game, players):
    player.shell.go_home()
    player.frame(1)
    seat(player, game, players)
    player.tap("Start")


def nuclear_war(player):
    start(player, "nuclear-war", 6)
    player.scan("population-25", "population-10", "population-5", "population-5", "population-10")
    yield "population"
    player.tap("close")
    player.play({"do": "deal", "totals": [120, 8, 42, 27, 6, 51]}, {"do": "begin"})
    player.scan("atlas", "warhead-20")
    yield "attack"
    player.show("secret", card("GERME", "25 M"))
    yield "what-is-it"
    player.tap("close")
    player.wait(1)
    yield "one-unknown"
    player.tap_card(1)
    player.tap("secret")
    yield "which-secret"
    player.tap("back", "other-secret")
    yield "effect-form"
    player.tap("close", "secret", "supergerm")
    player.show(card("LOIN", "?"), height=150)
    yield "too-far"
    player.camera.state = "unplugged"
    player.wait(3)
    yield "unplugged"
    player.camera.state = "plugged in"
    player.tap("close")
    player.wait(2)


def traque(player):
    start(player, "traque", 2)
    player.scan("door", "terrorist-5", "rifle")
    yield "row"
    player.show("terrorist-5", "corridor", "terrorists-3-4")
    yield "ambush"
    player.show(card("GARDE", "4+ 6+"))
    player.tap("terrorist", "targets 4", "targets 6")
    yield "terrorist-form"
    player.tap("OK")
    player.wait(1)
    player.tap("Not that card")
    yield "not-that-card"
    player.tap("weapon", "sides 8")
    yield "weapon-form"
    player.tap("OK")
    yield "mistaught"
    player.tap("The same: forget the old", "close")


def la_traque(player):
    start(player, "la-traque", 4)
    player.play({"do": "first", "seat": 0})
    player.scan("scientist", "rumour", "microfilm")
    yield "clues-missing"
    player.show("collaborator", "microfilm")
    yield "collaborator"
    player.show("objective")
    yield "objective"
    player.show(card("FUGITIF", "3"))
    player.tap("fugitive", "category collaborator", "level 3", "worth funding", "worth microfilm")
    yield "fugitive-form"
    player.tap("close", "objective")
    yield "objective-form"
    player.tap("Success")
    yield "terms-form"
    player.tap("close", "close", "close", "close")


def gang(player):
    start(player, "gang", 6)
    player.scan("sten")
    yield "sten"
    player.show("coup-de-force")
    yield "reminder"
    player.tap("close")


def library(player):
    player.shell.go_home()
    player.frame(1)
    player.tap("Cards")
    yield "decks"
    player.tap("nuclear-war")
    player.camera.lay(card("POLARIS", "10 Mt"))
    player.tap("Teach the list")
    player.wait(1)
    yield "guided"
    player.tap("This is it")
    player.wait(1)
    yield "guided-duplicate"
    player.tap("close")
    yield "deck"
    player.tap("back", "traque")
    player.tap(player.shell.station.deck("traque").pictures[0].name)
    yield "card"
    player.tap("Forget")
    yield "forget"


def following(player):
    start(player, "traque", 1)
    player.tap("menu")
    yield "menu"
    player.camera.lay("door", "terrorist-5", "rifle", card("MAIN"))
    player.tap("Follow the table")
    player.wait(0.2)
    player.swipe(in_the_picture(player, 0.9, 0.9), in_the_picture(player, 0.75, 0.85))
    yield "aiming"
    player.tap("The whole view", "Done")
    lay(player)
    yield "following"
    lay(player, "corridor", "door", "terrorist-5", "rifle")
    yield "following-row"
    lay(player, "door", "terrorists-3-4", "door")
    yield "following-ambush"
    lay(player, "door", card("VIGILE", "4+ 6+"), card("VIGILE", "4+ 6+"))
    yield "following-unknown"
    player.tap("unknown", "terrorist", "targets 4", "targets 6", "OK")
    yield "one-pass"
    player.tap("primary", "menu", "Real dice", "close", "primary")
    yield "what-is-hit"
    player.tap("close", "camera")
    yield "following-view"
    player.tap("close")

    start(player, "traque", 2)
    lay(player, "terrorist-5", "terrorists-3-4")
    yield "following-pair"
    start(player, "la-traque", 4)
    player.play({"do": "first", "seat": 0})
    lay(player, "scientist", "rumour", "microfilm")
    yield "following-capture"
    start(player, "gang", 6)
    player.play({"do": "first", "seat": 0}, {"do": "next"})
    lay(player, "sten")
    yield "following-sten"
    player.play(*[{"do": "next"}] * 6, {"do": "heist", "banks": [[3, 2, 1, 1, 1, 1]]})
    lay(player, "colt")
    yield "following-heist"
    start(player, "nuclear-war", 6)
    lay(player, "population-25", *["population-10"] * 2, *["population-5"] * 3)
    yield "following-census"
    player.play({"do": "deal", "totals": [120, 8, 42, 27, 6, 51]}, {"do": "begin"})
    lay(player, "atlas", "warhead-20")
    yield "following-attack"
    player.camera.state = "unplugged"
    player.wait(3)
    yield "following-unplugged"
    player.camera.state = "plugged in"
