"""While it follows, the camera never surprises the players, and reads only what it was shown."""

import pytest

from companion.cards import deck, practice
from companion.cards.vision.quality import flaw
from companion.cards.vision.reader import Reader
from companion.cards.vision.strangers import cut_out
from hardware.camera.simulated import TO_TEACH, SimulatedCamera
from tests.support.camera import card
from tests.support.following import coloured, in_the_picture, lay, start, steps, until
from tests.ui.touch.cards.test_scanning import tracks


@pytest.fixture
def war(player):
    start(player, "nuclear-war", {"do": "deal", "totals": [50, 50]}, {"do": "begin"}, players=2)
    return player


def test_it_is_switched_on_from_a_game_aimed_once_and_remembered(player):
    player.tap("traque", "Start")
    player.camera.lay("door", "corridor", "rifle")
    player.tap("menu", "Follow the table")
    player.wait(0.2)
    player.swipe(in_the_picture(player, 0.9, 0.9), in_the_picture(player, 0.66, 0.95))
    player.tap("Done")
    assert player.shell.preferences.current.camera_area == (0, 0, 66, 95)

    player.restart()
    player.tap("Resume")
    player.wait(1.5)
    assert (player.sees("live"), player.sees("Noise: 1"), coloured(player)) == (True, True, [])
    player.tap("camera")
    player.wait(0.2)
    assert player.sees("2 cards in view")
    height, width, _ = player.shell.station.mat.sight.preview.shape
    assert width / height == pytest.approx(1280 * 66 / (720 * 95), rel=0.01)

    player.tap("Follow the table")
    assert (player.sees("live"), player.stage.dialog) == (False, None)
    player.tap("Scan", "Follow the table")
    assert (player.sees("live"), player.stage.dialog) == (True, None)


def test_an_area_cannot_be_dragged_to_nothing_and_is_kept_only_when_confirmed(player):
    player.tap("settings", "Camera")
    player.wait(0.2)
    player.swipe(in_the_picture(player, 0.1, 0.1), in_the_picture(player, 1.1, 1.1))
    player.tap("Done", "Camera", "The whole view", "close")
    assert player.shell.preferences.current.camera_area == (80, 80, 100, 100)


def test_the_camera_is_on_only_in_a_game_that_has_cards_and_keeps_nothing(war, tmp_path):
    lay(war, "secret", card("MAIN"))
    assert war.camera.is_open
    war.tap("menu", "Settings")
    war.wait(4)
    assert not war.camera.is_open
    war.tap("back")
    until(war, lambda: coloured(war))

    war.tap("menu", "Leave the table")
    assert (war.camera.is_open, war.shell.station.mat) == (False, None)
    start(war, "le-traqueur", players=2)
    war.wait(1)
    assert (war.camera.is_open, war.sees("live")) == (False, False)
    assert deck.Deck(war.shell.store, "nuclear-war").pictures == ()
    assert not any(b"JFIF" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_a_finger_on_its_way_plays_neither_an_offer_that_has_come_nor_what_replaces_it(player):
    start(player, "traque", {"do": "hide"})
    undo = player.control("undo")
    far_end_of_undo = player.spot_in(undo, undo.area.right(20))
    player.camera.lay("rifle")
    until(player, lambda: coloured(player))
    player.touch(far_end_of_undo, pause=0)
    player.press("primary", pause=0)
    assert steps(player) == 1

    player.wait(0.5)
    offer = player.control("primary")
    ends = [player.spot_in(offer, end) for end in (offer.area.left(20), offer.area.right(20))]
    player.camera.lay()
    until(player, lambda: not coloured(player))
    for spot in ends:
        player.touch(spot, pause=0)
    player.press("primary", pause=0)
    assert steps(player) == 1


def test_the_usual_action_keeps_its_place_and_the_board_does_not_move(player):
    start(player, "traque")
    hide, minus = player.spot("primary"), player.control("time -1")
    player.camera.lay("rifle")
    until(player, lambda: coloured(player))
    assert player.control("time -1") is minus
    player.touch(hide)
    assert (player.state.time, coloured(player)) == (19, ["Take: {weapon}"])


def test_a_card_counts_once_however_it_is_entered_and_again_if_that_is_undone(war):
    lay(war, "propaganda")
    war.tap("primary")
    assert coloured(war) == []
    war.tap("undo")
    war.play({"do": "adjust", "seat": 0, "track": "population", "by": 1})
    assert coloured(war) == ["pick 1"]
    war.play({"do": "propaganda", "millions": 10, "target": 1})
    assert (coloured(war), tracks(war, "population")) == ([], [61, 40])
    war.tap("camera", "Count it again", "close")
    assert coloured(war) == ["pick 0"]


def test_an_offer_waits_for_its_players_turn_and_one_that_would_be_refused_says_why(war):
    lay(war, "atlas", "warhead-20")
    war.tap("Next player", "pick 0")
    assert war.state.strike.attacker == 1
    start(war, "nuclear-war", players=2)
    lay(war, "propaganda")
    assert (coloured(war), war.sees("First count everyone")) == ([], True)


def test_a_payment_in_population_cards_is_not_offered_as_a_correction(war):
    lay(war, "population-10", "population-5")
    assert (war.sees("10 + 5 = 15 M"), coloured(war)) == (True, [])


def test_a_private_population_is_counted_and_never_shown(player):
    start(player, "nuclear-war", players=2, private=True)
    lay(player, "population-25", "population-10")
    for tap in ("camera", "close", "primary", "camera", "Count it again"):
        shown = [each for each in player.stage.tree() if type(each).__name__ == "Photo"]
        assert (shown, player.sees("35"), player.sees("25 M")) == ([], False, False), tap
        player.tap(tap)
    assert player.state.powers[0].population == 35


def test_two_players_rows_are_judged_apart(player):
    start(player, "traque", players=2)
    lay(player, "terrorist-5", "door", "corridor", "corridor", "terrorists-3-4", "door")
    assert (player.sees("Noise: 1 in the top row, 1 in the bottom"), coloured(player)) == (True, [])


def test_unknown_cards_wait_at_the_edge_and_are_taught_in_one_pass(war):
    speech = card("DISCOURS", "5 M")
    war.heard()
    lay(war, card("DOS"), speech, card("FUSÉE", "100 Mt"), speech)
    assert (war.stage.dialog, war.sees("4 ?"), war.heard()) == (None, True, [])
    war.tap("unknown", "ignore", "propaganda", "propaganda-5", "skip")
    assert war.sees("4 of 4")
    war.tap("Another “Propaganda 5 M”")
    assert (war.stage.dialog, coloured(war), war.control("unknown").name) == (
        None,
        ["pick 1"],
        "unknown",
    )
    war.tap("unknown", "carrier", "saturn")
    assert war.shell.station.deck("nuclear-war").names() == ["propaganda-5", "saturn"]
    lay(war, speech, turn=180)
    assert war.sees("check the number")
    war.tap("primary")
    assert tracks(war, "population") == [55, 45]


def test_a_fault_withdraws_the_offer_and_its_warning_is_steady(war):
    lay(war, "secret")
    war.camera.state = "frozen"
    war.wait(3.5)
    for _ in range(60):
        war.frame(0.2)
        assert (war.sees("stopped sending"), coloured(war)) == (True, [])
    war.camera.state = "plugged in"
    war.wait(3)
    assert (war.sees("live"), coloured(war)) == (True, ["pick 1"])


def test_the_simulated_camera_lays_cards_to_follow_and_then_cards_to_teach(player):
    camera = SimulatedCamera()
    player.camera.open = lambda: camera
    start(player, "traque")
    player.wait(1)
    player.tap("Lay cards")
    until(player, lambda: player.sees("Noise: 1"))
    assert player.sees("simulated")
    player.tap("Lay cards")
    until(player, lambda: player.sees("Ambush!"))
    player.tap("Lay cards", "Lay cards")
    until(player, lambda: player.sees("2 ?"))
    player.wait(0.5)
    player.tap("unknown", "terrorist", "targets 4", "OK", "other", "noise +1", "OK")
    assert player.sees("Ambush! 2 Noises")
    start(player, "la-traque", players=2)
    player.wait(1.5)
    assert player.shell.station.mat.cards == []


@pytest.mark.parametrize("game", TO_TEACH)
def test_each_games_last_simulated_hand_has_a_card_that_is_fit_to_teach(game):
    camera = SimulatedCamera()
    camera.lay(TO_TEACH[game])
    frame = camera.frame()
    unknown = [each for each in Reader(practice.faces(game)).read(frame) if each.name is None]
    assert {flaw(cut_out(frame, each.corners)) for each in unknown} == {None}


def test_the_boards_own_fight_button_has_the_rows_targets_entered(player):
    start(player, "traque")
    lay(player, "terrorist-5", "terrorists-3-4")
    player.tap("Fight", "Start the fight")
    assert (player.state.fight.standing, player.sees("Ambush!")) == ((3, 4), False)


@pytest.mark.parametrize("area", ["[]", "[0, 0, 5, 5]", "[0, 0, 60]", "[0, 0, 60, 160]", '"left"'])
def test_without_a_good_area_nothing_is_followed_until_the_camera_is_aimed(player, tmp_path, area):
    settings = tmp_path / "home" / "settings.toml"
    player.restart(meanwhile=lambda: settings.write_text(f"follow = true\ncamera_area = {area}"))
    player.stage.close_dialogs()
    player.camera.lay("door")
    player.tap("traque", "Start")
    assert (player.sees("live"), player.camera.frames) == (False, 0)
    player.tap("menu", "Follow the table", "Done")
    assert player.sees("live")
