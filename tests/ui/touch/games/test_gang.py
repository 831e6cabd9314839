"""Le Gang from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from companion.games.gang.state import Phase
from tests.support.cues import pitches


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

    player.tap("primary", "A heist", *["pawns of 0 +1"] * 12, "pawns of 1 +1", "All drive home")
    player.tap("primary", "Attack it", "pick 0")
    draws += [6, 6]
    player.tap("Roll for the loot")
    player.wait(3)
    player.tap(
        "primary", "primary", "primary", "Nobody in a café", "primary", "money 0", "Home safe"
    )
    assert (player.state.round, thunes(player)[0]) == (2, 15)

    player.tap(
        *["primary"] * 5, "A heist", *["pawns of 0 +1"] * 4, "All drive home", "primary", "primary"
    )
    player.tap("A base falls", "pick 1", *["pawns of 0 +1"] * 3, "Take the money")
    player.wait(1)
    player.heard()
    player.tap("Crown the Boss", pause=0)
    player.wait(3, step=0.02)
    assert (player.view.winners, player.sees("20.6 bricks")) == ((0,), True)
    assert (player.leds(), player.heard()) == ("#.....", pitches(Cue.VICTORY))


def test_a_quiet_turn_needs_only_the_primary_button(moving):
    for _ in range(4 + 3 + 2):
        moving.press("primary")
    assert (moving.state.round, moving.state.phase, moving.leds()) == (2, Phase.MOVEMENT, "...#..")
    assert moving.sees("discards down to 4")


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
        (["money 1", "Pay", "to 0", "pay 500000"], [1, 0, 0.5, 0.5]),
        (["More…", "Share a hotel", "pick 3"], [0.2, 0.5, 0.5, 0.8]),
        (["money 3", "thunes +100000"], [0.5, 0.5, 0.5, 0.6]),
    ],
)
def test_money_moves_in_four_taps_at_most(moving, taps, after):
    moving.tap(*taps)
    assert thunes(moving) == after


def test_a_payment_that_cannot_be_made_says_why(moving):
    moving.tap("More…", "Pay", "to 2", "Other…", "6", "00 000", "OK")
    assert moving.sees("Player 1 has only 500,000 bucks, and this costs 600,000 bucks.")


def test_an_alliance_in_three_taps_and_its_betrayal(moving):
    moving.tap("money 1", "Alliances", "pick 3")
    assert moving.state.allies_of(3) == [1]
    moving.tap("money 1", "Alliances", "pick 3", "betray 3")
    assert moving.sees("Reprisal: Player 2 may replace 2 of Player 4’s pawns")


def test_orders_pass_round_unseen_and_the_share_out_adds_up(moving):
    moving.tap(*["primary"] * 4, "A heist", "pawns of 0 +1", "pawns of 0 +1", "pawns of 1 +1")
    moving.tap("Orders and share-out", "On screen", "Give my orders", "colts at 1 +1", "Shoot")
    shown = [moving.text()]
    moving.tap("Give my orders", "Flee", "menu", "Log")
    shown.append(moving.text())
    assert "Pass the screen" in shown[0]
    assert not any(word in text for text in shown for word in ("Colt", "flee", "Flee", "bullet"))

    moving.tap("close", "Reveal the orders")
    moving.wait(5)
    assert moving.sees("1 Colt at Player 2")
    moving.tap("close", "Flee anyway", "1", "Share out", "share of 0 -1000000", "Share it out")
    assert moving.sees("The shares add up to 2 bricks")
    moving.tap("share of 0 +1000000", "car of 0", "Share it out")
    assert (thunes(moving)[0], moving.sees("+3 loot")) == (0.5, True)


def test_paper_orders_get_a_countdown_that_changes_nothing(moving):
    moving.play(*[{"do": "next"}] * 4, {"do": "heist", "banks": [[2, 1, 0, 0]]})
    before = moving.state
    moving.heard()
    moving.tap("On paper")
    moving.wait(3.2)
    assert (moving.sees("Show your orders!"), moving.heard()) == (True, pitches(Cue.TICK) * 4)
    moving.wait(2)
    assert (moving.state, moving.sees("Show your orders!")) == (before, False)


def test_a_house_rule_shortens_the_glass(player):
    player.tap("gang", "movement_seconds -30", "Start", "seat 0", "primary")
    assert player.sees("2:30")


def test_with_orders_on_paper_a_gang_flees_with_its_own_share(player):
    player.tap("gang", "Start")
    player.play(
        {"do": "first", "seat": 0}, *[{"do": "next"}] * 5, {"do": "heist", "banks": [[3, 3, 3, 0]]}
    )
    before = [gang.thunes for gang in player.state.gangs]
    player.tap("A gang leaves", "pick 0")
    player.play(*[{"do": "casualty", "seat": 2}] * 3)
    player.tap("Share out", "primary")
    gained = [gang.thunes - had for gang, had in zip(player.state.gangs, before, strict=True)]
    assert gained == [3_000_000, 6_000_000, 0, 0]
