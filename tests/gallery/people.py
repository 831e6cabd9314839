from tests.gallery.history import play_example
from tests.gallery.starts import LONG_NAMES, gather


def tour(player):
    player.tap("group")
    yield "no-group"
    player.tap("back")
    gather(player, ["Léa", "Sam", "Inès", "Noé", "Zoé"])
    yield "home"
    gather(player, ["Max", "Ana", "Bob", "Cléo", "Dan"])
    yield "home-ten"
    player.tap("group")
    yield "group-ten"
    player.tap("Léa")
    yield "person"
    player.tap("close", "Done", "gang")
    yield "who-sits-out"
    player.tap("back", "shelf", "set up free-table")
    yield "ten-seats"
    player.tap("back", "back", "group", "Empty the table", "A new player…")
    player.type("Léa")
    player.tap("OK")
    yield "namesake"
    player.tap("close", "Done")
    gather(player, LONG_NAMES)
    player.tap("group")
    yield "group"
    player.tap("Done", "la-traque", "seat 0", "seat 1")
    yield "bench"
    for game in ("traque", "la-traque", "nuclear-war", "la-traque", "gang"):
        play_example(player, game)
    player.tap("Rematch")
    player.wait(2)
    player.play({"do": "next"})
    player.tap("menu", "Leave the table", "Games", "Scores", "la-traque")
    yield "scores"
    player.tap("Factions")
    yield "factions"
    player.tap("Evening")
    yield "evening"
    player.tap("back", "Players")
    yield "players"
    player.tap("close", "Factions", LONG_NAMES[0])
    yield "page"
    player.tap("By faction or leader")
    yield "page-factions"
    player.tap("Against whom")
    yield "page-rivals"
    player.tap("edit")
    yield "edit"
    player.tap("Rename", "delete", "OK")
    yield "rename"
    player.tap("No", "The same person as another…")
    yield "merge-with"
    player.tap("Bob")
    yield "merge"
