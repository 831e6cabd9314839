"""From the camera's frames to the tracks, in each game, with a camera that fails on the way."""

import pytest

from tests.support.camera import card
from ui.touch import theme
from ui.touch.platform.window import read_pixels


def start(player, game, *lines):
    player.tap(game, "Start")
    player.play(*lines)


def tracks(player, name):
    return [each.tracks[name] for each in player.view.players]


def fails(player, state, words):
    """The trouble is reported, and the dialog closed."""
    player.camera.state = state
    player.tap("Scan")
    player.wait(4)
    assert player.sees(words)
    assert player.sees("Everything can be entered by hand")
    player.tap("close")


def mends(player):
    player.camera.state = "plugged in"
    player.wait(2)


def test_la_guerre_nucleaire(player):
    start(player, "nuclear-war")
    player.scan("population-25", "population-10", "population-10", "population-5")
    assert player.sees("25 + 10 + 10 + 5 = 50 M")
    player.tap("There are more…")
    player.scan("population-5", "population-5")
    player.tap("primary", "OK")
    player.scan("population-25", "population-25")
    player.tap("Player 2 has 50 M", "Begin")
    assert tracks(player, "population") == [60, 50]

    player.taps = 0
    player.scan("propaganda")
    player.tap("pick 1")
    assert (player.taps, tracks(player, "population")) == (2, [70, 40])
    player.scan("secret")
    player.press("primary")
    assert tracks(player, "population") == [60, 40]

    fails(player, "unplugged", "No camera was found")
    player.tap("primary", "turn up atlas")
    mends(player)
    player.tap("Next player")
    player.scan("warhead-20")
    assert player.sees("Atlas, 20 Mt")
    player.tap("pick 0")
    player.scan("anti-a")
    player.tap("Intercept")
    assert (player.state.war, player.state.strike) == (True, None)
    player.scan("atlas", "warhead-10")
    player.tap("pick 1")
    player.play({"do": "spin", "roll": 40, "cardboard": True})
    assert tracks(player, "population") == [60, 38]


def test_traque(player):
    start(player, "traque")
    player.scan("corridor", "door", "terrorist-5", "rifle")
    assert player.sees("Noise: 1. One more Noise")
    player.tap("Take: Gun 2d8")
    assert [(each.sides, each.loaded) for each in player.state.heroes[0].weapons] == [
        (6, 4),
        (8, 2),
    ]

    fails(player, "frozen", "stopped sending pictures")
    player.tap("primary")
    mends(player)
    player.scan("door", "terrorist-5", "door")
    assert player.sees("Ambush! 2 Noises")
    player.show("terrorist-5", "terrorists-3-4")
    assert player.sees("Ambush! Clear the row")
    player.press("primary")
    assert player.state.fight.targets == (3, 4)
    player.play({"do": "round", "hits": [4]})
    assert (player.state.time, tracks(player, "health")) == (18, [5])


def test_la_traque(player):
    start(player, "la-traque", {"do": "first", "seat": 0})
    player.scan("scientist", "rumour", "microfilm")
    assert player.sees("1 Document missing")
    player.show("scientist", "rumour", "microfilm", "document")
    assert player.sees("the clues are enough")
    player.tap("pick 0")
    assert tracks(player, "science")[0] == 2

    player.camera.state = "unplugged"
    player.tap("Scan", "close")
    fails(player, "busy", "The camera is busy")
    player.tap("capture 0", "military 1")
    mends(player)
    player.scan("objective")
    assert player.sees("−2 Science · +1 pt")
    assert player.sees("2 Science missing")
    player.tap("pick 0", "Complete it")
    assert player.view.players[0].tracks == {
        "domination": 1,
        "military": 1,
        "science": 0,
        "politics": 0,
    }
    player.tap("capture 1")
    player.scan("collaborator")
    player.tap("Politics")
    assert (tracks(player, "politics")[1], player.stage.dialog) == (1, None)


def test_le_gang(player):
    start(player, "gang", {"do": "first", "seat": 0}, {"do": "next"})
    points = player.state.gangs[0].points
    player.scan("traction", "traction")
    player.press("primary")
    assert player.state.gangs[0].points == points + 12
    player.scan("sten")
    player.tap("pick 2")
    assert [(each.seat, each.bullets) for each in player.state.stens] == [(2, 5)]

    fails(player, "unplugged", "No camera was found")
    player.tap("Traction")
    mends(player)
    assert player.state.gangs[0].points == points + 18
    player.play(*[{"do": "next"}] * 4, {"do": "heist", "banks": [[3, 2, 0, 0]]})
    player.scan("colt", "dodge")
    assert player.sees("Every bullet is dodged")
    player.show("colt", "colt", "dodge")
    player.tap("pick 1")
    assert player.state.heists[0].pawns == (3, 1, 0, 0)


@pytest.fixture
def war(player):
    start(player, "nuclear-war", {"do": "deal", "totals": [50, 50]}, {"do": "begin"})
    return player


def look_again(player):
    player.press("scan")
    player.wait(1)


def test_a_card_counts_once_until_it_has_left_or_is_undone(war):
    war.scan("secret")
    war.tap("pick 1")
    look_again(war)
    assert war.sees("Already played")
    war.tap("close", "undo")
    look_again(war)
    war.tap("pick 1")
    look_again(war)
    war.show()
    war.show("secret")
    war.tap("pick 1")
    assert tracks(war, "population") == [50, 30]


def test_the_camera_works_only_while_it_is_looked_through(war):
    assert not war.camera.is_open
    war.scan("secret")
    war.press("scan")
    frames = war.camera.frames
    war.wait(100, step=1)
    assert (war.camera.frames, war.camera.is_open) == (frames, False)


def test_an_unknown_card_asks_once_and_is_remembered(war):
    germ = card("GERME", "25 M")
    war.scan(germ)
    assert war.sees("What is this card?")
    war.tap("close")
    war.wait(2)
    assert not war.sees("What is this card?")
    war.tap("Teach the unknown card", "secret", "supergerm")
    war.restart()
    war.tap("Resume")
    war.scan(germ, turn=180)
    war.tap("pick 1")
    assert tracks(war, "population") == [50, 25]


def test_a_blurred_card_is_not_taught(war):
    war.scan(card("FLOU"), blur=3.5)
    war.tap_card(0)
    assert (war.sees("Blurred"), war.sees("What is this card?")) == (True, False)


def test_not_that_card_mends_a_wrong_teaching(war):
    speech = card("DISCOURS", "5 M")
    war.scan(speech)
    war.tap("propaganda", "propaganda-25")
    war.show(speech)
    war.tap("Not that card", "propaganda", "propaganda-5", "The same: forget the old")
    war.show(speech)
    war.tap("pick 1")
    assert tracks(war, "population") == [55, 45]
    assert war.shell.station.deck("nuclear-war").names() == ["propaganda-5"]


def test_a_weapon_typed_by_hand_and_a_taught_one_are_in_one_library(player):
    start(player, "traque")
    player.tap("new weapon", "1d10", "Take it")
    player.scan(card("CANON"))
    player.tap("library", "Gun 1d10")
    player.show(card("UZI"))
    player.tap("weapon", "sides 6", "dice +1", "OK")
    player.show(card("CANON"))
    player.tap("Take: Gun 1d10", "new weapon", "Gun 2d6")
    assert [each.sides for each in player.state.heroes[0].weapons] == [6, 10, 10, 6]


def test_an_objective_learns_its_values_when_it_is_first_played(player):
    moon = card("LUNE")
    start(player, "la-traque", {"do": "first", "seat": 0})
    player.scan(moon)
    player.tap("objective", "OK", "l", "OK")
    player.wait(1)
    player.tap("pick 0", "Triumph", "points = 2", "Complete it")
    player.scan(moon)
    player.tap("Count it again")
    assert player.sees("+2 pts")
    player.tap("pick 0", "Complete it")
    assert tracks(player, "domination")[0] == 4


def test_a_guided_pass_then_the_browser(player):
    player.tap("Cards", "gang", "Teach the list")
    player.show(card("AUTO"))
    player.press("primary")
    player.wait(1)
    assert player.sees("That is “Traction”, which is taught")
    player.press("primary")
    assert player.sees("Taught: 1 of 6")
    player.tap("Skip")
    player.show(card("PARADE"))
    player.tap("This is it", "close")
    assert player.shell.station.deck("gang").names() == ["dodge", "traction"]
    player.tap("dodge", "Forget", "Yes, forget it")
    assert (player.sees("Traction"), player.sees("Dodge")) == (True, False)


def test_the_browser_edits_and_renames(player):
    player.tap("Cards", "traque", "Show the cards")
    player.show(card("GARDE"))
    player.tap("terrorist", "OK")
    assert player.sees("Missing: Targets")
    player.tap("targets 4", "OK", "close", "Terrorist 4+", "Values", "targets 6", "OK")
    player.tap("Terrorist 4+", "Rename", *["delete"] * 8, "OK", pause=0.35)
    player.restart()
    assert [
        (name, each.targets) for name, each in player.shell.station.deck("traque").values().items()
    ] == [("Terr", (4, 6))]


def test_a_nudged_card_does_not_count_twice_unless_the_player_says_so(war):
    war.scan("secret")
    war.tap("pick 1")
    war.show("secret")
    look_again(war)
    assert war.sees("Already played")
    war.tap("Count it again", "pick 1")
    assert tracks(war, "population") == [50, 30]


def test_no_card_ends_a_retaliation_by_accident(war):
    war.play({"do": "effect", "effect": "strike", "millions": 50, "target": 1})
    war.scan("propaganda", "atlas")
    war.press("primary")
    assert (war.state.avengers, war.sees("A retaliation fires warheads")) == ((1,), True)
    war.show("atlas", "warhead-20", "propaganda")
    war.tap("pick 0")
    assert war.state.strike.attacker == 1


def test_a_row_is_not_judged_silently_without_its_unknown_card(player):
    start(player, "traque")
    player.scan("terrorist-5", card("GARDE", "6+"))
    assert player.sees("What is this card?")
    player.tap("close")
    player.wait(1)
    assert player.sees("1 card is not known")


def test_clues_that_were_only_checked_still_capture_and_an_objective_keeps_to_its_faction(player):
    start(player, "la-traque", {"do": "first", "seat": 0})
    player.tap("capture 0", "Check the clues")
    player.scan("scientist", "document", "rumour", "rumour")
    player.tap("Count them")
    assert player.sees("That is enough")
    player.tap("close")
    look_again(player)
    player.tap("Capture")
    assert tracks(player, "science")[0] == 2
    player.scan(card("SPOUTNIK"))
    player.tap("objective", "faction tzaar", "OK", "OK")
    player.wait(1)
    assert player.sees("another faction: Tzaar")


def test_a_card_taught_at_a_desk_is_given_its_values_in_the_browser(player):
    player.shell.station.deck("nuclear-war").teach("IMG_7", card("BOMBE", "50"))
    player.tap("Cards", "nuclear-war", "IMG_7", "Give its values", "warhead", "warhead-50")
    assert player.sees("50 Mt, 1 picture")


def test_a_number_is_to_be_checked_while_its_twins_are_untaught(war):
    war.scan(card("BOMBE", "50"))
    war.tap("warhead", "warhead-50")
    war.wait(1)
    assert war.sees("Check the number")


def test_the_board_is_drawn_again_once_the_camera_closes(war):
    war.wait(3)
    before = read_pixels(war.shell.window)
    war.scan()
    assert read_pixels(war.shell.window) != before
    war.tap("close")
    assert war.control("Scan").style.colour == theme.GREEN, "the camera is still on"
    war.wait(95, step=1)
    assert read_pixels(war.shell.window) == before
