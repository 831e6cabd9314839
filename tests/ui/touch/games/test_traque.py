"""Traqué from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from tests.support.cues import pitches


@pytest.fixture
def solo(player):
    player.tap("traque", "Start")
    player.taps = 0
    return player


@pytest.fixture
def pair(player):
    player.tap("traque", "+ Add a player", "Start")
    return player


def test_a_victory(solo, draws):
    assert solo.leds() == "######"
    solo.tap("+2", "hostages", "Save a hostage", "Fight", "4", "3", "2 dice")
    assert solo.sees("42%")

    draws += [6, 2]
    solo.tap("primary", pause=0)
    assert (solo.leds(), solo.state.heroes[0].health) == ("######", 6), "the dice are still rolling"
    solo.wait(2.5, step=0.02)
    assert (solo.leds(), solo.heard()) == ("#####.", pitches(Cue.ROLL, Cue.HIT))

    draws += [3]
    solo.roll()
    assert solo.sees("Loot: draw 2 cards")
    solo.tap("weapon 0", "Reload", *["+2"] * 6, "Roof!", "4", "5", "6", "Start the fight")
    solo.wait(2)
    solo.heard()

    draws += [6, 1, 5, 4]
    solo.roll()
    solo.wait(3)
    assert solo.sees("Victory!")
    assert (solo.view.score, solo.sees("29")) == (2 * 5 + 16 + 3, True)
    assert (solo.leds(), solo.heard()) == ("#####.", pitches(Cue.ROLL, Cue.VICTORY))


def test_a_defeat_by_the_buttons(solo):
    for _ in range(14):
        solo.press("primary")
    assert solo.heard() == []
    solo.press("primary", pause=0)
    assert solo.leds() == "#.#.#."
    solo.frame(0.4)
    assert solo.leds() == ".#.#.#"
    solo.wait(2.5)
    assert solo.sees("Running out!")
    assert (solo.heard(), solo.leds()) == (pitches(Cue.TIME_LOW), "######")

    for _ in range(4):
        solo.press("primary")
    solo.wait(2)
    solo.heard()
    solo.press("primary")
    solo.wait(3)
    assert (solo.sees("Time has run out"), solo.leds()) == (True, "......")
    assert solo.heard() == pitches(Cue.DEFEAT)

    solo.press("undo")
    assert (solo.state.time, solo.leds()) == (1, "######")


def test_a_defeat_in_combat_waits_for_a_reroll(solo, draws):
    solo.tap(*["health of 0 -1"] * 5, "Fight", "6", "Start the fight", "Bare hands")
    assert solo.sees("its loaded dice are lost")
    draws += [2]
    solo.roll()
    assert solo.sees("Keeping this roll loses the game.")
    draws += [3]
    solo.roll("Reroll")
    solo.tap("Keep this roll")
    solo.wait(3)
    assert (solo.sees("Player 1 has no Health left"), solo.leds()) == (True, "......")


@pytest.mark.parametrize(
    ("taps", "track", "value"),
    [
        (["primary"], "time", 19),
        (["time -1"], "time", 19),
        (["time", "time -1"], "time", 19),
        (["health of 0 -1"], "health", 5),
        (["location", "location +1"], "location", 1),
        (["keys", "keys of 0 +1"], "keys", 1),
        (["grenades", "Take a grenade"], "grenades", 1),
        (["weapon 0", "loaded_0 of 0 -1"], "loaded_0", 3),
        (["hostages", "used_hostages of 0 +1"], "used_hostages", 1),
        (["recovers", "Activate a card"], "recovers", 1),
        (["weapon 0", "Ammo found"], "reloads_0", 4),
    ],
)
def test_a_track_moves_in_two_taps_at_most(solo, taps, track, value):
    solo.tap(*taps)
    assert next(each.value for each in solo.screen.game.tracks() if each.name == track) == value
    solo.wait(3, step=0.5)
    assert solo.stage.dialog is None


@pytest.mark.parametrize(
    ("taps", "track", "value"),
    [
        (["time", "1", "2", "take"], "time", 8),
        (["keys", "keys of 0", "3", "add"], "keys", 3),
        (["weapon 0", "reloads_0 of 0", "9", "set"], "reloads_0", 9),
    ],
)
def test_any_amount_is_three_taps_and_the_digits(solo, taps, track, value):
    solo.tap(*taps)
    assert next(each.value for each in solo.screen.game.tracks() if each.name == track) == value
    assert solo.stage.dialog is None


def test_a_round_of_combat_is_two_taps(solo, draws):
    solo.play({"do": "fight", "targets": [5]})
    draws += [5, 1]
    solo.tap("2 dice")
    solo.roll()
    assert (solo.taps, solo.state.fight) == (2, None)


def test_every_round_with_real_dice_is_confirmed_alike(solo):
    solo.play({"do": "fight", "targets": [3, 5]})
    solo.tap("Real dice", "3 dice")
    solo.tap("target 1", "3 dice, 1 hit")
    assert (solo.state.fight.standing, solo.state.heroes[0].health) == ((3,), 5)
    solo.tap("Reload", "2 dice", "target 0")
    assert solo.state.fight
    solo.tap("2 dice, 1 hit")
    assert (solo.state.fight, solo.state.heroes[0].weapons[0].loaded) == (None, 2)


def test_a_token_turns_a_test(player, draws):
    player.tap("traque", "1 Recover token", "Start")
    draws += [3, 4]
    player.roll("Test")
    assert player.sees("3 and 4 – failed")
    player.tap("boost")
    assert (player.sees("– passed"), player.state.heroes[0].recovers) == (True, 0)


def test_a_reroll_starts_from_the_dice_that_missed(solo, draws):
    solo.play({"do": "fight", "targets": [3, 3]}, {"do": "attack", "dice": [2, 6]})
    draws += [4, 1]
    solo.tap("Reroll")
    solo.roll("Reroll 1 die")
    assert (solo.state.roll.faces, solo.state.heroes[0].health) == ((4, 6), 6)


def test_a_tap_skips_the_dice_and_does_nothing_else(solo, draws):
    solo.play({"do": "fight", "targets": [6]})
    draws += [1] * 4
    spot = solo.spot("primary")
    for _ in range(3):
        solo.touch(spot, pause=0.1)
    assert (solo.state.fight.round, solo.state.time) == (2, 19)


def test_undoing_a_roll_asks_first(solo, draws):
    draws += [1, 2]
    solo.roll("Test")
    solo.tap("undo", "No")
    assert solo.state.roll
    solo.tap("undo", "Yes, undo", "menu", "Log")
    assert (solo.state.roll, solo.sees("Undone: Test: 1 and 2 – failed")) == (None, True)


def test_an_ambush_is_fought_against_the_stronger_card(solo):
    solo.tap("Fight", "3", "3", "other card", "6", "Attacks hostages first", "Start the fight")
    assert (solo.state.fight.targets, solo.state.fight.takes_hostages) == ((3, 3), True)


def test_a_weapon_and_lars_are_entered_once(solo):
    solo.tap("new weapon", "Take it")
    assert solo.sees("Tap the dice that its card shows.")
    solo.tap("name", "u", "z", "i", "OK", "2d8", "reloads 1", "Take it")
    solo.tap("Fight", "Lars", "4", "5", "6", "Start the fight")
    solo.wait(2)
    solo.tap("Card effect", "It eliminates them all")
    solo.restart()
    solo.tap("traque", "Start", "new weapon", "Uzi", "Fight", "Lars", "primary")
    solo.wait(2)
    uzi = solo.state.heroes[0].weapons[1]
    assert (uzi.name, uzi.sides, uzi.loaded, uzi.reloads) == ("Uzi", 8, 2, 1)
    assert solo.state.fight.targets == (4, 5, 6)


def test_two_big_counters_are_enough_for_a_whole_game(player):
    player.tap("traque", "Counters only", "Start", "time -1", "health of 0 -1")
    assert not player.sees("Pistol")
    player.tap("Lars is beaten", "hostages of 0 +1", "Count the score")
    player.wait(2)
    assert player.view.score == 10 + 19 + 3


def test_partners_swap_by_a_tap_and_the_leds_follow(pair):
    pair.play({"do": "fight", "targets": [6]}, {"do": "attack", "dice": [1]})
    pair.wait(1)
    assert pair.leds() == "###..."
    pair.tap("seat 1")
    assert (pair.state.fight.fighter, pair.leds()) == (1, "####..")


def test_where_turns_are_followed_one_ends_in_one_tap(player):
    player.tap("traque", "+ Add a player", "Follow turns", "Start", "End turn")
    assert (player.view.turn, player.state.time) == (1, 20)


def test_the_last_unit_of_time_is_not_offered_to_a_reload(solo):
    empty = {"do": "adjust", "track": "loaded_0", "by": -4}
    solo.play(empty, {"do": "adjust", "track": "time", "by": -19})
    assert solo.sees("Hide, and lose")
    solo.play({"do": "fight", "targets": [3]})
    assert solo.sees("Strike")


def test_the_far_player_touches_panels_that_face_them(pair):
    pair.tap("menu", "Settings", "Flat on the table", "back")
    assert pair.spot("health of 1 +1")[0] < pair.spot("health of 1 -1")[0]
    pair.tap("health of 1 -1", "Give of 1")
    assert pair.spot("close")[0] < 400
    pair.tap("Pistol")
    assert [(hero.health, len(hero.weapons)) for hero in pair.state.heroes] == [(4, 2), (3, 0)]
