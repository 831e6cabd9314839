"""La Traque from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from companion.record import Record, read_record
from tests.support.cues import pitches
from ui.examples import example

FOUR = ("la-traque", "+ Add a player", "+ Add a player")


def tracks(player, seat):
    return list(player.view.players[seat].tracks.values())


def passed(player):
    return [seat for seat, each in enumerate(player.state.players) if each.passed]


def complete(player, seat, *taps):
    player.tap(f"objective {seat}", *taps, "Complete it")


def rests_after(player, taps):
    return (player.taps, player.stage.dialog, player.stage.animating) == (taps, None, False)


@pytest.fixture
def four(player):
    player.tap(*FOUR, "Start", "seat 0")
    player.taps = 0
    return player


@pytest.fixture
def by_turn(player):
    player.tap(*FOUR, "Follow turns and count actions", "Start", "seat 0")
    return player


def test_four_players_to_a_win_on_influence(four):
    four.tap("capture 0", "science 3")
    complete(four, 0, "science = 3", "points = 6", "apollo = 1")
    assert four.sees("Apollo, step 1: take any bonus")
    four.wait(1)
    assert (tracks(four, 0), four.leds()) == ([6, 0, 0, 0], "###...")

    complete(four, 1, "points = 7", "marker 2")
    four.tap("capture 2", "military 2")
    assert four.sees("one of the two hunters")
    four.press("primary")
    four.tap("by hand")
    assert four.sees("Pass the first-player token to Player 2.")
    four.tap(
        "close", "capture 1", "politics 1", "ambition 1", "Card effect", *["domination +1"] * 5
    )
    four.tap("Apply")
    assert (four.stage.animating, four.sees("LAST ROUND")) == (True, True)
    four.heard()
    four.wait(4, step=0.02)
    assert (four.sees("this round is the last"), four.leds()) == (True, "######")
    assert four.heard()[-3:] == pitches(Cue.LAST_ROUND)
    complete(four, 0, "points = 6")
    four.tap("End the game")
    assert four.sees("Victory: CCCP")
    four.wait(5)
    assert (four.sees("wins on remaining influence"), four.leds()) == (True, ".#....")
    assert four.sees("CCCP · Player 2")


def test_two_players_recall_the_neutral_agents_and_share_the_win(player, draws):
    player.tap("la-traque", "A first game: one more rumour each", "Start")
    draws += [2]
    player.tap("Draw lots")
    player.wait(3)
    assert player.sees("3 rumours; Player 1, one rumour more")
    player.tap("pass 0", "pass 1")
    assert player.sees("neutral agent")
    player.tap("by hand")
    assert player.sees("Green card")
    player.tap("close")
    for seat in (0, 1):
        complete(player, seat, "points = …", "1", "2", "OK")
        player.wait(2)
        player.tap(f"pass {seat}")
    player.wait(5)
    assert (player.sees("share the win"), player.leds()) == (True, "##....")


class TestTaps:
    def test_a_quiet_round_is_one_tap_and_its_reminder_none(self, four):
        for taps in (1, 2):
            four.tap("primary")
            assert (rests_after(four, taps), four.state.round) == (True, taps + 1)
            assert four.sees("Keep up to 2 cards")

    @pytest.mark.parametrize("flat", [False, True])
    def test_a_capture_is_two_from_any_side(self, four, flat):
        four.shell.preferences.change(flat=flat)
        four.stage.refresh()
        for seat in range(4):
            four.tap(f"capture {seat}", "military 3")
            assert (rests_after(four, 2 * seat + 2), tracks(four, seat)) == (True, [0, 3, 0, 0])

    def test_a_collaborator_is_two_even_at_a_threshold(self, four):
        four.tap("capture 3", "collaborator 3 politics")
        assert (rests_after(four, 2), tracks(four, 3)) == (True, [0, 0, 0, 3])
        assert four.sees("one of the two plots")

    def test_an_objective_is_five_even_when_others_are_remembered(self, four):
        complete(four, 0, "name", "b", "OK")
        four.tap("undo", "capture 0", "science 3")
        four.taps = 0
        complete(four, 0, "science = 3", "points = 1", "apollo = 2")
        assert (rests_after(four, 5), tracks(four, 0)) == (True, [1, 0, 0, 0])
        assert four.state.players[0].ambition == 2

    @pytest.mark.parametrize("track", ["domination", "science"])
    def test_a_track_by_one_is_two_and_by_any_amount_three_with_its_digits(self, four, track):
        four.tap(f"{track} 2", f"{track} of 2 +1")
        four.wait(3)
        assert rests_after(four, 2)
        four.tap(f"{track} 2", "1", "0", "add")
        assert (rests_after(four, 6), four.view.players[2].tracks[track]) == (True, 11)

    def test_an_old_capture_goes_to_another_faction_in_four(self, four):
        four.tap("capture 0", "science 2", "primary")
        four.taps = 0
        four.tap("log", "step 2", "played by 1", "primary")
        assert (rests_after(four, 4), tracks(four, 0), tracks(four, 1)) == (
            True,
            [0] * 4,
            [0, 0, 2, 0],
        )


class TestPassing:
    def test_a_double_tap_passes_one_player_and_one_tap_comes_back(self, four):
        four.tap("pass 1")
        spot = four.spot("pass 0")
        four.touch(spot, pause=0.1)
        four.touch(spot)
        assert passed(four) == [0, 1]
        four.tap("capture 0")
        assert (four.stage.dialog, four.sees("must come back")) == (None, True)
        four.tap("come back 0")
        assert passed(four) == [1]

    def test_after_the_last_pass_habit_neither_passes_again_nor_skips_a_round(self, four):
        four.tap("pass 0", "pass 1", "pass 2")
        four.tap("pass 3", pause=0.1)
        four.tap("pass 3", "primary", "No")
        assert (passed(four), four.state.round) == ([], 2)
        four.tap("primary", "Yes")
        assert four.state.round == 3


class TestObjectives:
    def test_its_numbers_are_in_the_same_place_for_every_faction(self, four):
        places = set()
        for seat in range(4):
            four.tap(f"objective {seat}")
            places.add(tuple(map(four.spot, ("science = 0", "points = 2", "Complete it"))))
            four.tap("close")
        assert len(places) == 1

    def test_success_or_triumph_is_asked_and_logged_only_with_a_name(self, four):
        four.tap("objective 0", "points = 2")
        assert not four.sees("Triumph")
        four.tap("Complete it")
        assert four.sees("Player 1, objective: +2 Domination")
        complete(four, 1, "points = 3", "name", "b", "OK", "Triumph")
        assert four.sees("Player 2, B (Triumph): +3 Domination")

    def test_only_costs_within_the_factions_means_are_offered(self, four):
        four.tap("capture 1", "military 2", "objective 1")
        names = [each.name for each in four.stage.controls()]
        assert [name for name in names if name.startswith(("military", "science", "apollo"))] == [
            "military = 0",
            "military = 1",
            "military = 2",
            "science = 0",
        ]
        assert "CCCP · Player 2" in [w.text for e in four.stage.dialog.tree() for w in e.writings]

    def test_it_and_a_bonus_are_entered_once_and_it_is_completed_once(self, four):
        complete(four, 0, "points = 1", "apollo = 1", "name", "b", "o", "n", "OK")
        four.tap("Enter a board bonus", "science +1", "Remember it")
        assert tracks(four, 0) == [1, 0, 1, 0]
        four.restart()
        four.tap("la-traque", "Start", "seat 0")
        complete(four, 0, "Remembered…", "Bon success")
        assert tracks(four, 0) == [1, 0, 1, 0]
        assert four.sees("Apollo, step 1: +1 Science (added for you)")
        four.tap("objective 0")
        assert not four.sees("Remembered…")

    def test_a_remembered_cost_that_cannot_be_paid_keeps_the_form(self, four):
        four.tap("capture 0", "military 1")
        complete(four, 0, "military = 1", "points = 1", "name", "b", "OK")
        four.tap("undo", "undo")
        complete(four, 0, "Remembered…", "B success")
        assert four.sees("Military: this costs 1, and Player 1 has 0.")
        four.tap("military = 0", "Complete it")
        assert tracks(four, 0) == [1, 0, 0, 0]

    def test_forgetting_one_asks_first(self, four):
        complete(four, 0, "points = 1", "name", "b", "OK")
        four.tap("undo", "objective 0", "Remembered…", "forget B success", "No")
        assert four.sees("B (Success)")
        four.tap("forget B success", "Forget")
        assert not four.shell.store.cards.values("la-traque")

    def test_a_capture_that_it_grants_survives_a_restart_and_goes_with_an_undo(self, four):
        complete(four, 1, "It grants a capture")
        assert four.sees("Capture by a card")
        four.restart()
        four.tap("Resume", "Capture owed", "science 2")
        assert (tracks(four, 1), four.sees("Capture owed")) == ([0, 0, 2, 0], False)
        four.tap("undo")
        assert four.sees("Capture owed")
        four.tap("undo")
        assert not four.sees("Capture owed")


def test_a_factions_buttons_are_in_its_colour(four):
    for seat, badge in enumerate(four.screen.game.badges):
        grounds = {four.control(f"{name} {seat}").ground[:3] for name in ("capture", "objective")}
        assert grounds == {badge.colour[:3]}


def test_a_reminder_opens_only_if_there_is_more_to_read(four):
    four.tap("capture 2", "military 2")
    assert four.sees("one of the two hunters")
    assert "by hand" not in [each.name for each in four.stage.controls()]
    four.tap("capture 2", "military 3", "capture 2", "military 3", "by hand")
    assert four.sees("put the tribunal in your Reserve")


def test_a_card_may_move_tracks_and_grant_a_capture(four):
    four.tap("ambition 1", "Card effect", "domination +1", "It grants a capture", "science 1")
    assert tracks(four, 1) == [1, 0, 1, 0]


def test_the_checklist_for_four_fits_one_page(player):
    player.tap(*FOUR, "Set-up checklist")
    assert player.sees("Sort the clues")
    assert player.sees("the last player, one more")


def test_the_clues_are_checked(four):
    four.tap("capture 0", "Check the clues", "cost medal +1", "cost rumour +1", "revealed medal +1")
    assert four.sees("Missing: 1 Rumour")
    four.tap("revealed funding +1")
    assert four.sees("That is enough.")


class TestFollowingTurns:
    @pytest.mark.parametrize("restarts", [False, True])
    def test_after_a_third_action_and_a_bonus_nobody_is_skipped(self, by_turn, restarts):
        by_turn.tap("Other action", "Other action")
        complete(by_turn, 0, "apollo = 1")
        by_turn.tap("Enter a board bonus", "science +1", "Remember it")
        if restarts:
            by_turn.restart()
            by_turn.tap("Resume")
        by_turn.tap("Over to Player 2")
        by_turn.wait(1)
        assert (by_turn.view.turn, by_turn.leds()) == (1, ".#....")
        by_turn.tap("Over to Player 3")
        assert by_turn.view.turn == 2

    def test_an_objective_can_grant_a_capture_after_the_third_action(self, by_turn):
        by_turn.tap("Other action", "Other action")
        complete(by_turn, 0, "It grants a capture")
        by_turn.tap("science 1", "primary")
        assert (tracks(by_turn, 0), by_turn.view.turn) == ([0, 0, 1, 0], 1)

    def test_what_another_player_forgot_leaves_the_count_alone(self, by_turn):
        by_turn.tap(
            "Other action", "Other action", "capture 2", "science 1", "ambition 3", "Destiny"
        )
        complete(by_turn, 2, "science = 1", "points = 1")
        by_turn.tap("pass 1")
        assert (by_turn.view.turn, by_turn.state.actions, passed(by_turn)) == (0, 2, [1])
        by_turn.tap("ambition 3", "Take the turn")
        assert (by_turn.view.turn, by_turn.state.actions) == (3, 0)

    def test_the_choice_is_remembered(self, by_turn):
        by_turn.restart()
        by_turn.tap("la-traque", "Start")
        assert not by_turn.state.by_seat

    def test_the_example_can_be_played_on_from_any_step(self, player):
        record = read_record(example("la-traque"))
        player.shell.resume(player.shell.store.games.add(Record(record.setup, record.steps, [])))
        for number in reversed(range(1, len(record.steps) - 1)):
            player.screen.table.undo()
            player.frame(0.4)
            assert player.screen.game.moment.step.number == number
            assert player.control("primary")
            assert player.control(f"pass {player.view.turn}")
