"""La Traque from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from tests.support.cues import pitches


def tracks(player, seat):
    return list(player.view.players[seat].tracks.values())


def complete(player, *taps):
    player.tap("Objective", *taps, "Complete it")


@pytest.fixture
def four(player):
    player.tap("la-traque", "+ Add a player", "+ Add a player", "Start", "seat 0", "Done")
    player.taps = 0
    return player


def test_four_players_to_a_win_on_influence(four):
    four.tap("Capture", "science 3")
    complete(four, "Triumph", *["science +1"] * 3, *["points +1"] * 6, "apollo +1")
    assert four.sees("Apollo, step 1: take any bonus")
    four.tap("OK")
    four.press("primary")
    four.wait(1)
    assert (tracks(four, 0), four.leds()) == ([6, 0, 0, 0], ".#....")

    complete(four, *["points +1"] * 7, "marker 2")
    four.tap("OK", "Pass", "Capture", "military 2")
    assert four.sees("one of the two hunters")
    four.tap("OK", "Pass", "Pass", "Pass")
    assert four.sees("Pass the first-player token to Player 2.")
    four.tap("Done", "Capture", "politics 1")
    four.wait(1)
    four.heard()

    four.tap("Card effect", *["domination +1"] * 5)
    four.tap("Apply", pause=0)
    four.wait(0.1, step=0.02)
    assert (four.sees("this round is the last"), four.leds()) == (True, "#....#")
    four.wait(2, step=0.02)
    assert four.heard() == pitches(Cue.LAST_ROUND)
    four.tap("OK", "Pass", "Pass", "Pass")
    assert four.sees("LAST ROUND")
    complete(four, *["points +1"] * 6)
    four.tap("Pass")
    four.wait(3)
    assert (four.sees("wins on remaining influence"), four.leds()) == (True, ".#....")


def test_two_players_recall_the_neutral_agents_and_share_the_win(player, draws):
    player.tap("la-traque", "A first game: one more rumour each", "Start")
    draws += [2]
    player.tap("Draw lots")
    player.wait(3)
    assert player.sees("Player 1: 1 clue from each of the 3 piles, and 4 rumours")
    player.tap("Done", "Pass", "Pass")
    assert (player.sees("neutral agent"), player.sees("Green card")) == (True, True)
    player.press("primary")
    complete(player, *["points +1"] * 12)
    player.tap("OK", "Pass")
    complete(player, *["points +1"] * 12)
    player.tap("Pass")
    player.wait(3)
    assert (player.sees("share the win"), player.leds()) == (True, "##....")


def test_the_longest_capture_is_four_taps(four):
    four.play({"do": "turn", "seat": 3})
    four.tap("Capture", "collaborator 3", "Politics", "OK")
    assert (four.taps, tracks(four, 3), four.stage.dialog) == (4, [0, 0, 0, 3], None)


def test_a_track_is_corrected_in_two_taps(four):
    four.tap("science 2", "science of 2 +1")
    assert (tracks(four, 2), four.view.turn) == ([0, 0, 1, 0], 0)


def test_a_cost_that_cannot_be_paid_keeps_the_form(four):
    complete(four, "military +1", "points +1")
    assert four.sees("Military: this costs 1, and Player 1 has 0.")
    four.tap("military -1", "Complete it")
    assert tracks(four, 0) == [1, 0, 0, 0]


def test_an_objective_and_a_bonus_are_entered_once(four):
    complete(four, "points +1", "apollo +1", "name", "b", "o", "n", "OK")
    four.tap("Enter a board bonus", "science +1", "Remember it")
    assert tracks(four, 0) == [1, 0, 1, 0]
    four.restart()
    four.tap("la-traque", "Start", "seat 0", "Done", "Objective", "Bon success", "Complete it")
    assert (tracks(four, 0), four.sees("Apollo, step 1: +1 Science (added for you)")) == (
        [1, 0, 1, 0],
        True,
    )


def test_an_objective_can_grant_a_capture_after_the_third_action(four):
    four.tap("Other action", "Other action")
    complete(four, "It grants a capture")
    four.tap("science 1")
    assert (tracks(four, 0), four.view.turn) == ([0, 0, 1, 0], 1)


def test_a_card_may_move_tracks_and_grant_a_capture(four):
    four.tap("Card effect", "domination +1", "It grants a capture", "science 1")
    assert tracks(four, 0) == [1, 0, 1, 0]


def test_the_clues_are_checked(four):
    four.tap("Capture", "Check the clues", "cost medal +1", "cost rumour +1", "revealed medal +1")
    assert four.sees("Missing: 1 Rumour")
    four.tap("revealed funding +1")
    assert four.sees("That is enough.")


def test_after_a_third_action_habit_neither_skips_nor_passes_the_next_player(player):
    player.tap("la-traque", "Start")
    player.play({"do": "first", "seat": 0}, *[{"do": "act"}] * 3)
    player.tap("Pass", "No", "primary")
    assert (player.view.turn, player.state.players[1].passed) == (1, False)
    player.tap("Pass")
    assert player.state.players[1].passed


def test_a_capture_owed_by_an_objective_survives_a_restart_and_goes_with_an_undo(player):
    player.tap("la-traque", "Start")
    player.play({"do": "first", "seat": 0}, {"do": "objective", "captures": True})
    assert player.sees("Player 1 captures, by a card")
    player.restart()
    player.tap("Resume", "Capture owed", "science 2")
    assert (player.view.players[0].tracks["science"], player.state.actions) == (2, 1)
    assert not player.sees("Capture owed")
    player.tap("undo")
    assert player.sees("Capture owed")
    player.tap("undo")
    assert not player.sees("Capture owed")
