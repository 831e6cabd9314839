"""Traqué against its cardboard: how many taps it takes, and what it tells the table."""

import pytest

from companion.record import Record, read_record
from ui.examples import example

HOSTAGE = {"do": "gain", "item": "hostage"}
RIFLE = {"do": "arm", "name": "Rifle", "sides": 8, "dice": 2, "reloads": 0}


def start(player, *options):
    player.tap("traque", *options, "Start")
    player.taps = 0


def is_resting(player):
    return not (player.stage.dialog or player.stage.animating or player.state.fight)


def test_a_fight_with_two_targets_and_dice_of_ones_choice_is_four_taps(player, draws):
    start(player)
    draws += [6, 5]
    player.tap("fight 4", "3", "2 dice")
    player.roll()
    assert (player.taps, is_resting(player), player.state.hero.weapons[0].loaded) == (4, True, 2)
    assert player.sees("Loot: draw 2 cards.")
    player.tap("primary")
    assert player.state.time == 18, "the loot is a reminder, and takes no tap"


@pytest.mark.parametrize(("hit", "standing"), [("target 1", (4,)), ("All hit", None)])
def test_with_real_dice_it_is_five(player, hit, standing):
    start(player, "Real dice")
    player.tap("fight 4", "3", "2 dice", hit, "primary")
    fight = player.state.fight
    assert (player.taps, player.stage.dialog, fight and fight.standing) == (5, None, standing)
    assert (player.state.time, player.state.hero.weapons[0].loaded) == (19, 2)


def test_a_new_weapon_is_four_taps_and_a_known_one_two(player):
    start(player)
    player.tap("new weapon", "3d8", "reloads 2", "Take it")
    assert (player.taps, is_resting(player)) == (4, True)
    player.tap("new weapon", "Gun 3d8")
    taken = [(each.loaded, each.sides, each.reloads) for each in player.state.hero.weapons[1:]]
    assert (player.taps, is_resting(player), taken) == (6, True, [(3, 8, 2)] * 2)


def test_two_players_never_say_whose_turn_it_is(player, draws):
    start(player, "+ Add a player")
    assert not player.sees("End turn")
    draws += [6, 5, 1, 1]
    player.tap("Fight of 1", "4", "3")
    player.roll()
    assert (player.taps, is_resting(player)) == (4, True)
    assert player.sees("No other draw this turn.")
    player.tap("keys of 0", "Gain a token", "new weapon of 1", "1d10", "Take it", "primary")
    first, second = player.state.heroes
    assert (first.keys, first.weapons[0].loaded, len(first.weapons)) == (1, 4, 1)
    assert (second.keys, second.weapons[0].loaded < 4, len(second.weapons)) == (0, True, 2)
    assert player.sees("Discard your row and the shared row.")


def test_looking_at_the_partner_changes_nothing(player):
    start(player, "+ Add a player")
    player.play({"do": "fight", "targets": [6]})
    before = player.state
    player.tap("health of 1", "close", "weapon 0 of 1", "keys of 1", "close", "close")
    assert player.state == before


def test_the_inventory_stays_in_view_in_a_fight_and_its_losses_are_told(player):
    start(player)
    player.play(HOSTAGE, HOSTAGE, {"do": "use", "item": "hostage"}, RIFLE)
    player.play({"do": "fight", "targets": [8], "takes_hostages": True})
    assert [player.control(name).count for name in ("hostages", "used_hostages")] == ["1", "1"]
    assert [player.control(f"weapon {slot}").weapon.loaded for slot in (0, 1)] == [4, 2]
    player.play({"do": "attack", "weapon": 1, "dice": [1, 2]})
    assert player.sees("Discard the empty weapon. A hostage dies: remove a face-up one.")


def test_a_grenade_that_was_not_counted_is_asked_for(player):
    start(player)
    player.tap("fight 4", "Grenade", "No")
    assert not player.sees("Throw the grenade")
    player.tap("Grenade", "Yes, use it")
    assert player.sees("Throw the grenade")


def test_real_dice_is_a_switch_that_keeps_its_place_and_spends_nothing(player):
    start(player, "1 Recover token")
    player.play({"do": "fight", "targets": [6]}, {"do": "attack", "dice": [1]})
    before, spot = player.state, player.spot("Real dice")
    player.touch(spot)
    assert player.sees("All hit")
    player.touch(spot)
    assert (player.sees("All hit"), player.state) == (False, before)


def test_a_token_spent_on_a_real_die_keeps_the_hits_that_were_marked(player):
    start(player, "Real dice", "1 Recover token")
    player.play({"do": "fight", "targets": [3, 6]})
    player.tap("3 dice", "target 0", "recovers", "Spend a token")
    assert player.sees("3 dice, 1 hit")


@pytest.mark.parametrize("taps", [["boost"], ["recovers", "Spend 2 tokens"]])
def test_recover_says_what_it_will_spend(player, taps):
    start(player)
    player.play(*[{"do": "recover"}] * 3, {"do": "test", "dice": [1, 2]})
    assert player.sees("Spend 2 tokens to pass")
    player.tap(*taps)
    assert (player.state.hero.recovers, player.sees("– passed")) == (1, True)


def test_the_last_unit_of_time_shows_its_ruling_before_and_after(player):
    start(player, "Real dice")
    player.play({"do": "adjust", "track": "time", "by": -19})
    player.play({"do": "fight", "targets": [3, 3, 3], "enemy": "lars"})
    assert player.sees("Ruling: kill Lars with the last Time, and you win.")
    player.tap("target 0", "target 1", "target 2")
    assert not player.view.over
    player.tap("primary")
    player.wait(2)
    assert player.sees("Victory!")
    assert player.sees("Ruling: the roll that spends the last Time still counts.")


def test_the_example_can_be_taken_up_at_every_step(player):
    record = read_record(example("traque"))
    for count in range(1, len(record.steps)):
        game = player.shell.store.games.add(Record(record.setup, record.steps[:count], []))
        player.shell.resume(game)
        assert player.control("primary").text
        assert player.control("weapon 0").weapon == player.state.hero.weapons[0]


@pytest.mark.parametrize("options", [[], ["Real dice"]])
def test_the_weapon_chosen_for_the_first_round_is_kept_for_the_second(player, draws, options):
    start(player, *options)
    player.play(RIFLE)
    draws += [1]
    player.tap("fight 6", "7")
    assert player.control("weapon 1").chosen, "only the rifle can hit a 7"
    player.tap("weapon 0", "1 dice")
    player.roll()
    assert (player.state.fight.round, player.control("weapon 0").chosen) == (2, True)


def test_a_weapon_is_refused_before_its_form_while_a_roll_waits(player):
    start(player, "1 Recover token")
    player.play({"do": "test", "dice": [3, 1]})
    player.tap("new weapon")
    assert (player.stage.dialog, player.sees("Settle the roll first")) == (None, True)


@pytest.mark.parametrize(
    ("hostages", "face", "verdict"),
    [(0, 1, "Missed · −1 Health"), (1, 1, "Missed · −1 hostage"), (0, 6, "1 hit · Fight won")],
)
def test_the_dice_say_what_the_round_has_done(player, draws, hostages, face, verdict):
    start(player)
    player.play(*[HOSTAGE] * hostages, {"do": "fight", "targets": [6], "takes_hostages": True})
    draws += [face]
    player.tap("1 dice")
    player.tap("primary", pause=0)
    player.wait(0.8, step=0.1)
    assert (player.stage.animating, player.sees(verdict)) == (True, True)


def test_a_single_die_does_not_read_as_a_subtraction(player):
    start(player)
    player.play({"do": "fight", "targets": [4, 6]}, {"do": "attack", "dice": [4]})
    assert player.sees("Roll (4): 1 hit · −1 Health")


def test_lars_stops_asking_once_he_has_his_three_targets(player):
    start(player)
    player.tap("Fight", "Lars", "4", "5")
    assert player.sees("Tap the three targets")
    player.tap("6")
    assert (player.sees("Tap the three targets"), player.sees("kept for next time")) == (
        False,
        True,
    )


def test_two_players_who_fire_from_the_dialog_still_learn_what_a_round_costs(player, draws):
    start(player, "+ Add a player")
    draws += [1]
    player.tap("Fight of 1", "6", "1 dice")
    player.roll()
    assert player.sees("A round costs 1 Time")


def test_after_a_relay_the_screen_says_whose_the_loot_is(player):
    start(player, "+ Add a player")
    player.play({"do": "fight", "targets": [6], "seat": 1}, {"do": "attack", "dice": [1]})
    player.play({"do": "turn", "seat": 0}, {"do": "attack", "dice": [6]})
    assert str(player.screen.game.situation.phase) == "Loot for whoever drew the card"


@pytest.mark.parametrize(("targets", "helps"), [([5, 6], True), ([5, 7], False)])
def test_reloading_is_advised_only_where_it_could_win_the_round(player, targets, helps):
    start(player)
    player.play({"do": "fight", "targets": targets}, {"do": "attack", "dice": [1, 1, 1]})
    assert player.sees("This cannot win the round.")
    assert player.sees("Reload first?") == helps


def test_a_forgotten_hostage_symbol_is_put_right_from_the_log(player):
    start(player)
    player.play(HOSTAGE, {"do": "fight", "targets": [6]}, {"do": "attack", "dice": [1]})
    player.tap("log", "step 2", "Attacks hostages first", "Yes", "Put it right")
    assert (player.state.hero.health, player.state.hero.hostages) == (6, 0)
