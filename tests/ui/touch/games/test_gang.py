"""Le Gang from the glass to the pins."""

import re

import pytest

from companion.engine.cues import Cue
from companion.games.gang.state import Phase
from tests.support.cues import pitches
from ui.touch.games.gang import icons


def thunes(player):
    return [gang.thunes / 1_000_000 for gang in player.state.gangs]


@pytest.fixture
def moving(player):
    """Four gangs, and the first has just begun to move."""
    player.tap("gang", "Start", "seat 0")
    player.tap("primary")
    return player


def run_until(player, left):
    """Stop just after the timer has passed this many seconds."""
    timer = player.screen.table.timer
    player.wait(int(timer.left - left - 1), step=1)
    assert player.heard() in ([], pitches(Cue.TURN))
    while timer.left > left:
        player.frame(0.02)
    player.wait(0.12, step=0.02)


def test_six_gangs_play_a_whole_game(player, draws):
    player.tap("gang", "+ Add a player", "+ Add a player", "Postal van", "Start")
    draws += [3]
    player.tap("Draw lots")
    player.wait(3)
    assert player.leds() == "..#..."
    player.heard()

    player.tap("primary")
    for left, cue, flash, shown in [
        (30, Cue.TIME_SHORT, "###...", "0:30"),
        (10, Cue.TIME_LOW, "#.#.#.", "0:10"),
        (0, Cue.TIME_UP, "######", "Time’s up!"),
    ]:
        run_until(player, left)
        assert (player.leds(), player.sees(shown)) == (flash, True)
        player.wait(3, step=0.02)
        assert (player.heard(), player.leds()) == (pitches(cue), "..#...")

    player.wait(60, step=1)
    assert (player.view.turn, player.heard()) == (2, [])
    player.tap("extra time")
    assert (thunes(player), player.sees("3:00")) == ([0.6, 0.6, 0, 0.6, 0.6, 0.6], True)

    turns = []
    for _ in range(5):
        player.press("primary")
        turns.append(player.leds().index("#"))
    assert turns == [3, 4, 5, 0, 1]

    player.tap("primary", "A heist", "more of 0", "1", "2", "OK", "1 of 1", "primary")
    assert player.sees("from the car park")
    player.tap("Rob the van", "pick 0")
    draws += [6, 6]
    player.tap("Roll for the loot")
    player.wait(3)
    player.tap(*["primary"] * 4, "seat 0", "Home safe")
    assert (player.state.round, thunes(player)[0]) == (2, 15)

    player.tap(*["primary"] * 5, "A heist", "4 of 0", "primary", "A raid", "pick 1", "3 of 0")
    player.wait(1)
    player.heard()
    player.tap("primary", pause=0)
    player.wait(0.5, step=0.02)
    assert (player.stage.animating, player.sees("Player 1 is the Boss")) == (True, True)
    player.wait(5, step=0.02)
    assert (player.view.winners, player.sees("20.6 bricks")) == ((0,), True)
    victory = pitches(Cue.VICTORY)
    assert (player.leds(), player.heard()[-len(victory) :]) == ("#.....", victory)


def test_a_quiet_turn_for_six_takes_nine_taps(player):
    player.tap("gang", "+ Add a player", "+ Add a player", "Postal van", "Start", "seat 0")
    player.tap(*["primary"] * 9)
    assert (player.state.round, player.state.phase) == (2, Phase.SCHEMES)
    assert player.sees("Give the first-player marker to Player 6.")
    player.tap("primary")
    assert (player.sees("discards down to 4"), player.leds()) == (True, ".....#")
    player.tap(*["primary"] * 8)
    assert (player.state.round, player.state.phase) == (3, Phase.SCHEMES)


def test_looking_at_a_gang_changes_nothing(moving):
    before = moving.state
    moving.tap("seat 2", "close", "money 2", "close")
    assert moving.state == before
    moving.tap("seat 2", "Move now")
    assert moving.view.turn == 2


def test_a_tap_or_the_button_pauses(moving):
    moving.wait(10, step=1)
    moving.tap("timer", pause=0)
    moving.wait(100, step=1)
    assert (moving.sees("2:50"), moving.sees("Paused")) == (True, True)
    moving.press("pause", pause=0)
    moving.wait(20, step=1)
    assert moving.sees("2:30")


def test_the_sand_runs_and_warns_under_a_dialog(moving):
    moving.tap("menu")
    run_until(moving, 30)
    assert moving.sees("30 seconds left")


def test_the_timer_comes_back_paused(moving):
    moving.wait(60, step=1)
    moving.restart()
    moving.tap("Resume")
    moving.wait(30, step=1)
    assert (moving.sees("2:00"), moving.sees("Paused")) == (True, True)


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (["More…", "Pay", "to 2", "pay 300000"], [0.2, 0.5, 0.8, 0.5]),
        (["seat 1", "Pay", "to 0", "pay 500000"], [1, 0, 0.5, 0.5]),
        (["More…", "Share a hotel", "pick 3"], [0.2, 0.5, 0.5, 0.8]),
        (["money 3", "thunes +100000"], [0.5, 0.5, 0.5, 0.6]),
    ],
)
def test_money_moves_in_four_taps_at_most(moving, taps, after):
    moving.tap(*taps)
    assert thunes(moving) == after


def test_a_payment_that_cannot_be_made_says_why(moving):
    moving.tap("More…", "Pay", "to 2", "Other…", ".", "6", "OK")
    assert moving.sees("Player 1 has only 0.5 bricks, and this costs 0.6 bricks.")


def test_an_alliance_in_three_taps_and_its_betrayal(moving):
    moving.tap("seat 1", "Alliances", "pick 3")
    assert moving.state.allies_of(3) == [1]
    moving.tap("seat 1", "Alliances", "pick 3", "betray 3")
    assert moving.sees("Player 4 betrays Player 2")
    moving.wait(2)
    assert moving.sees("Reprisal: Player 2 may replace 2 of Player 4’s pawns")


def test_a_house_rule_shortens_the_glass(player):
    player.tap("gang", "movement_seconds -30", "Start", "seat 0", "primary")
    assert player.sees("2:30")


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (["thunes -100000"], 0.4),
        (["1", "2", ".", "3", "4", "add"], 12.84),
        ([".", "0", "5", "take"], 0.45),
        (["7", ".", ".", "9", "delete", "1", "set"], 7.1),
    ],
)
def test_any_amount_is_typed_in_bricks(moving, taps, after):
    moving.tap("money 1", *taps)
    assert (thunes(moving)[1], moving.stage.dialog) == (after, None)
    assert not re.search(r"\d,000|bucks", moving.text(), re.IGNORECASE)


def test_points_move_by_one_in_a_tap_and_by_any_number_from_the_keypad(moving):
    moving.tap("−1 point", "points", "7", "take")
    assert (moving.state.gangs[0].points, moving.stage.dialog) == (4, None)


def test_part_of_the_loot_comes_home_and_part_is_stolen(moving):
    moving.play({"do": "adjust", "seat": 1, "track": "van_loot", "by": 2_400_000})
    moving.tap("seat 1", "van loot", "3", "OK")
    assert moving.sees("Player 2 is carrying only 2.4 bricks.")
    moving.tap("delete", "1", "OK", "Home safe")
    moving.tap("seat 1", "van loot", ".", "4", "OK", "Stolen", "pick 3")
    assert [gang.van_loot for gang in moving.state.gangs] == [0, 1_000_000, 0, 400_000]
    assert (thunes(moving)[1], moving.sees("+0.4")) == (1.5, True)


def test_an_implantation_shows_until_the_turn_ends(moving):
    moving.tap("seat 2", "Cafés", *["primary"] * 5)
    assert moving.sees(icons.CAFE)
    moving.tap("primary")
    assert not moving.sees(icons.CAFE)


def test_a_coup_de_force_says_what_to_move(moving):
    moving.tap("More…", "Coup de force")
    assert moving.sees("Move 3 pawns from your base")


def test_a_correction_that_reaches_twenty_wins_at_once(moving):
    moving.tap("money 2", "2", "0", "set")
    moving.wait(2)
    assert moving.view.winners == (2,)


@pytest.mark.parametrize("taps", [["Win now"], [*["primary"] * 4, "Crown the Boss"]])
def test_a_victory_that_waits_for_the_raids_says_so(player, taps):
    player.tap("gang", "Win at once, at 20 bricks", "Start", "seat 0", "primary")
    player.tap("money 2", "2", "0", "set")
    assert (player.view.over, player.sees("Player 3 wins when the raids end")) == (False, True)
    player.tap(*taps)
    player.wait(2)
    assert player.view.winners == (2,)


def test_each_pull_of_the_roulette_is_shown(player, draws):
    player.tap("gang", "Russian roulette", "Start", "seat 0", "primary", "Fight")
    draws += [4, 1]
    player.tap("Russian roulette", "to 2")
    assert (player.sees("Click."), player.sees("Bang!")) == (True, False)
    player.wait(1)
    assert player.sees("Bang!")
    player.wait(2)
    assert player.sees("Put Player 3’s man back in the reserve.")


def test_the_rules_page_shows_the_options_and_powers_in_play(player):
    player.tap("gang", "Postal van", "Leaders’ powers", "Start", "menu", "Rules", "next", "next")
    assert player.sees("Postal van")
    player.tap("next")
    assert (player.sees("Player 3’s men take two hits"), player.sees("Monmon")) == (True, False)


def test_the_corrections_and_the_chart_are_in_bricks_too(moving):
    moving.tap("menu", "Corrections", "thunes of 0", "2", "1", ".", "5", "set")
    moving.wait(2)
    assert (moving.view.winners, moving.sees("21.5"), moving.sees(",000")) == ((0,), True, False)
