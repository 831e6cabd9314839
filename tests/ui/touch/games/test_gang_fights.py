"""Le Gang's heists, raids and street fights, by touch, and how many taps they take."""

import pytest

from companion.engine.cues import Cue
from tests.support.cues import pitches
from ui.touch.games.gang.pieces import Bullets, Men


def gains(player):
    return [(gang.thunes - 500_000) / 1_000_000 for gang in player.state.gangs]


def start(player, *options):
    player.tap("gang", *options, "Start")
    player.play({"do": "first", "seat": 0}, *[{"do": "next"}] * 5)
    player.taps = 0
    return player


@pytest.fixture
def table(player):
    """Four gangs have moved."""
    return start(player)


def taps_to_rest(player):
    assert (player.stage.dialog, player.state.fight, player.stage.animating) == (None, None, False)
    return player.taps


def drawn(player):
    """For each gang in the fight: its living men, and the bullets coming at them."""
    men, bullets = ([e for e in player.stage.tree() if type(e) is kind] for kind in (Men, Bullets))
    return [(crew.alive, coming.count) for crew, coming in zip(men, bullets, strict=True)]


def test_a_peaceful_heist_takes_a_tap_a_gang_and_two_more(table):
    table.tap("A heist", "5 of 0", "2 of 1", "1 of 3", "All drive home: 8 bricks")
    assert (gains(table), taps_to_rest(table)) == ([5, 2, 0, 1], 3 + 2)


def test_two_banks_say_what_they_pay(table):
    table.tap("A heist", "4 of 0", "Second bank", "2 of 1")
    assert (table.sees("too few"), table.sees("All drive home: 4 bricks")) == (True, True)
    table.tap("6 of 1", "All drive home: 10 bricks")
    assert (gains(table), table.control("undo").text) == ([4, 6, 0, 0], "Two heists: 10 bricks")


def test_a_raid_by_three_pawns_takes_four_taps(table):
    table.play({"do": "adjust", "seat": 1, "track": "thunes", "by": 5_000_000})
    table.tap("A raid", "pick 1", "3 of 2", "Take 3 bricks")
    assert (gains(table), taps_to_rest(table)) == ([0, 2, 3, 0], 4)


TEN_PAWNS = ("A heist", "3 of 0", "2 of 1", "2 of 2", "3 of 3", "Fight or bargain")


def test_ten_pawns_and_a_round_with_every_shot_noted_take_fourteen_taps(table):
    table.tap(*TEN_PAWNS, "flee 0", "fire 1", "sten 3 at 3", "fire 2", "colt 1 at 1", "dodge 1")
    table.tap("3 bullets hit", "Share out 7 bricks")
    assert (gains(table), taps_to_rest(table)) == ([3, 3.5, 3.5, 0], 14)


def test_counting_only_the_dead_is_shorter_still(table):
    table.tap(*TEN_PAWNS, "flee 0", *["hit 3"] * 3, "primary")
    assert (gains(table), taps_to_rest(table)) == ([3, 3.5, 3.5, 0], 11)


def test_orders_from_phones_leave_only_the_outcome_to_tap(table):
    table.tap(*TEN_PAWNS)
    orders = [{"flees": True}, {"stens": 1, "bullets": [3, 3]}, {"colts": [1]}, {"flees": True}]
    table.play(*({"do": "order", "seat": seat, **order} for seat, order in enumerate(orders)))
    table.tap("Reveal the orders")
    table.wait(5)
    table.tap("dodge 1", "2 bullets hit", "primary")
    assert (gains(table), taps_to_rest(table)) == ([3, 3, 3, 1], 10)


def test_who_took_home_how_much_is_the_short_way(table):
    table.tap("A heist", "3 of 0", "3 of 1", "Fight or bargain", "Other shares", "share of 0")
    table.tap("1", ".", "2", "5", "OK", "rest to 1", "Share it out")
    assert gains(table) == [1.25, 4.75, 0, 0]


def test_men_and_bullets_are_shown_as_they_stand(table):
    table.tap("A heist", "1 of 0", "4 of 1", "Fight or bargain", "fire 0", "sten 3 at 1")
    assert drawn(table) == [(1, 0), (4, 3)]
    table.tap("hit 1", "hit 1")
    assert (drawn(table), table.sees("Player 2: dodge 1 bullet")) == ([(1, 0), (2, 1)], True)
    assert table.sees("To the reserve: 1 man of Player 2.")


def test_a_heist_that_nobody_survives_has_a_way_on(table):
    table.tap("A heist", "2 of 0", "1 of 1", "Fight or bargain", "hit 0", "hit 0", "hit 1")
    table.tap("End of the heist")
    assert (gains(table), table.state.fight) == ([0] * 4, None)


def test_the_mammouth_flees_one_colt_with_all_his_men(player):
    start(player, "Leaders’ powers")
    player.tap("A heist", "1 of 0", "2 of 2", "Fight or bargain", "fire 0", "colt 1 at 2", "flee 2")
    assert gains(player)[2] == 2


def test_a_raid_fought_out_pays_for_every_attacker_who_went_in(table):
    table.play({"do": "adjust", "seat": 1, "track": "thunes", "by": 5_000_000})
    table.tap("A raid", "pick 1", "3 of 2", "1 of 1", "Fight it out", "hit 2")
    assert table.sees("The base holds")
    table.tap("hit 1", "Take 3 bricks")
    assert gains(table) == [0, 2, 3, 0]


def test_the_sand_waits_for_a_street_fight(player):
    player.tap("gang", "Start", "seat 0", "primary")
    player.wait(60, step=1)
    player.tap("Fight", "1 of 1", "Fight it out")
    player.wait(200, step=5)
    player.tap("hit 1", "End the fight")
    assert player.screen.table.timer.left == pytest.approx(118, abs=2)
    assert (player.screen.table.timer.running, player.view.turn) == (True, 0)


def test_flat_on_the_table_each_gang_fights_from_its_own_side(table):
    table.shell.preferences.change(flat=True)
    table.tap(*TEN_PAWNS, *(f"hit {seat}" for seat in (0, 1, 2, 3, 3)))
    near, left, far, right = (table.spot(f"hit {seat}") for seat in range(4))
    assert (near[1] > 300, left[0] < 100, far[1] < 150, right[0] > 700) == (True,) * 4
    assert table.state.fight.pawns == (2, 1, 1, 1)


def test_orders_pass_round_unseen_and_the_share_out_adds_up(table):
    table.tap("A heist", "2 of 0", "1 of 1", "Fight or bargain", "Orders", "On screen")
    table.tap("Give my orders", "colts at 1 +1", "Shoot")
    shown = [table.text()]
    table.tap("Give my orders", "Flee", "menu", "Log")
    shown.append(table.text())
    assert "Pass the screen" in shown[0]
    secrets = ("Colt", "to flee", "Flee", "bullet")
    assert not any(word in text for text in shown for word in secrets)

    table.tap("close", "Reveal the orders")
    table.wait(5)
    assert (drawn(table), table.sees("meant to flee")) == ([(2, 0), (1, 1)], True)
    table.tap("flee 1", "Other shares", "share of 0 -1000000", "Share it out")
    assert table.sees("The shares add up to 2 bricks")
    table.tap("share of 0 +1000000", "car of 0", "Share it out")
    assert (gains(table)[0], table.sees("+3")) == (0, True)


def test_paper_orders_get_a_countdown_that_changes_nothing(table):
    table.play({"do": "heist", "banks": [[2, 1, 0, 0]]})
    before = table.state
    table.tap("Orders")
    table.heard()
    table.tap("On paper")
    table.wait(3.2)
    assert (table.sees("Show your orders!"), table.heard()) == (True, pitches(Cue.TICK) * 4)
    table.wait(2)
    assert (table.state, table.sees("Show your orders!")) == (before, False)


@pytest.mark.parametrize(
    "orders", [("flee 0", "fire 1", "colt 1 at 0"), ("fire 1", "colt 1 at 0", "flee 0")]
)
def test_paper_orders_pay_the_same_whichever_is_read_first(table, orders):
    table.tap("A heist", "3 of 0", "2 of 1", "Fight or bargain", *orders)
    while table.state.fight:
        table.tap("primary")
    assert gains(table) == [2, 3, 0, 0]


def test_a_gang_that_fled_in_an_earlier_round_is_out_of_reach(table):
    table.tap(*TEN_PAWNS, "flee 0", "fire 1", "colt 1 at 3", "1 bullet hits")
    assert table.state.fight.within_reach_of(1) == [2, 3]


def test_the_roulette_is_between_gangs_in_the_fight_and_its_loser_falls(player):
    start(player, "Russian roulette")
    player.tap("A heist", "2 of 1", "2 of 3", "Fight or bargain", "More…", "Russian roulette")
    assert not player.sees("Player 3")
    player.tap("to 3")
    player.wait(12)
    assert sorted(drawn(player)) == [(1, 0), (2, 0)]


def test_a_count_mended_later_carries_through_the_share_out(table):
    table.tap("A heist", "3 of 0", "2 of 1", "Fight or bargain")
    counted = table.screen.table.moment.step.number
    table.tap("hit 1", "hit 1", "primary", "primary", "primary")
    heist = {"do": "heist", "banks": [[4, 2, 0, 0]]}
    table.play({"do": "amend", "step": counted, "action": heist})
    assert gains(table) == [6, 0, 0, 0]


def test_only_gangs_still_in_the_bank_are_asked_for_a_traction(table):
    table.tap("A heist", "3 of 0", "1 of 1", "1 of 2", "Fight or bargain", "hit 1", "flee 2")
    table.tap("Other shares")
    assert table.text().count("Has 1 Traction") == 1


def test_a_street_duel_takes_a_tap_a_card_and_five_more(player):
    player.tap("gang", "Start", "seat 0", "primary")
    player.taps = 0
    player.tap("Fight", "1 of 1", "Fight it out", "colt 0", "dodge 1", "colt 1", "hit 0")
    assert drawn(player) == [(0, 0), (1, 0)]
    player.tap("End the fight")
    assert taps_to_rest(player) == 3 + 5


def test_a_fight_says_who_fired_what_and_who_must_answer(table):
    table.tap(*TEN_PAWNS, "flee 1", "fire 0", "colt 1 at 1", "fire 2", "sten 2 at 3")
    assert {"Colt", "Sten"} <= set(table.text().splitlines())
    assert table.sees("Player 2: dodge and stay, or be hit and flee.")
    table.tap("3 bullets hit")
    assert table.sees("To the reserve: 1 man of Player 2, 2 men of Player 4.")


def test_only_a_dodge_earns_a_riposte(table):
    table.tap("Fight", "2 of 0", "2 of 1", "Fight it out", "colt 0", "dodge 1")
    assert table.sees("Player 2 may fire back")
    table.tap("colt 0", "hit 1")
    assert not table.sees("may fire back")


@pytest.mark.parametrize("way", ["hit 0", "flee 0", "1 bullet hits"])
def test_a_cornered_gang_that_gives_up_a_man_gets_none_of_his_share(table, way):
    table.tap("A heist", "3 of 0", "2 of 1", "Fight or bargain", "flee 0", "fire 1", "colt 1 at 0")
    table.tap(way, "Share out 3 bricks")
    assert gains(table) == [2, 3, 0, 0]


def test_a_street_fight_recalls_the_loot_that_a_dead_man_may_carry(table):
    table.play({"do": "adjust", "seat": 1, "track": "van_loot", "by": 1_000_000})
    table.tap("Fight", "1 of 0", "1 of 1", "Fight it out", "hit 1", "End the fight")
    assert table.sees("Did Player 2’s dead man carry loot?")
