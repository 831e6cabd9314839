"""La guerre nucléaire from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.record import Record, read_record
from tests.support.cues import pitches
from tests.support.games import setup_of
from tests.support.nuclear_war import begin, controls, people, written
from ui.examples import example
from ui.touch.games.nuclear_war import icons


def test_a_game_with_a_chain_of_retaliations(player, draws):
    begin(player, 20, 7, 9, 5)
    player.tap("play 0", "5 M", "pick 2")
    assert (player.taps, people(player), player.leds()) == (3, [25, 7, 4, 5], ".#....")

    player.wait(1)
    player.heard()
    player.taps = 0
    player.tap("play 3", "atlas 20")
    player.tap("pick 1", pause=0)
    player.wait(2, step=0.02)
    assert player.heard() == pitches(Cue.LAUNCH, Cue.WAR)
    draws += [71]
    player.tap("Spin")
    assert people(player) == [25, 7, 4, 5], "the needle is still turning"
    player.wait(4, step=0.02)
    assert (player.stage.animating, player.sees("−10 M")) == (True, True)
    player.wait(3, step=0.02)
    assert (player.taps, player.sees("5 M for 20 Mt, +5 by the spinner")) == (4, True)
    heard = player.heard()
    assert heard.count(*pitches(Cue.TICK)) > 20
    assert (heard[-5:], player.leds()) == (pitches(Cue.HIT, Cue.ELIMINATED), ".#....")

    player.tap("primary", "polaris 10", "pick 0", "P")
    player.tap(
        "primary", "saturn 50", "pick 2", "Our own spinner", "No fallout", "End the retaliation"
    )
    player.tap("primary", "b70 20", "pick 3", "Our own spinner", "Fireball", "End the retaliation")
    player.tap("primary", "atlas 10", "Our own spinner", "Dirty bomb")
    player.wait(3)
    player.heard()
    player.tap("End the retaliation", pause=0)
    player.wait(5, step=0.02)
    assert (people(player), player.view.winners, player.leds()) == ([21, 0, 0, 0], (0,), "#.....")
    assert player.heard() == pitches(Cue.VICTORY)


def test_only_what_can_fly_or_intercept_is_offered(player):
    begin(player, 50, 50)
    player.tap("play 0")
    pairs = {name for name in controls(player) if name.split()[0] in CARRIERS}
    assert (len(pairs), {"polaris 20", "atlas 50", "b70 100"} & pairs) == (10, set())
    player.tap("b70 20")
    assert controls(player) & set("PABS") == {"B", "S"}


def test_four_known_populations_are_typed(player):
    player.tap("nuclear-war", "+ Add a player", "+ Add a player", "Start")
    player.taps = 0
    for total in ("42", "27", "105", "51"):
        player.tap(*total, "primary")
    assert (people(player), player.taps) == ([42, 27, 105, 51], 13)


def test_a_total_is_typed_again_before_the_others_are_known(player):
    player.tap("nuclear-war", "Start", "4", "primary", "seat 0", "4", "2", "primary")
    assert people(player) == [42, None]


def test_a_total_is_corrected_from_its_panel(player):
    begin(player, 50, 50)
    player.tap("population 1", "population of 1 -1")
    player.wait(3)
    assert (people(player), player.taps, player.stage.dialog) == ([50, 49], 2, None)
    player.tap("population 0", "3", "7", "set")
    assert (people(player), player.taps, player.stage.dialog) == ([37, 49], 6, None)


def test_populations_are_tapped_in_or_dealt(player):
    player.tap("nuclear-war", "Start", "count", "25 M", "25 M", "2 M", "5 M", "delete", "OK")
    assert people(player) == [52, None]
    player.tap("primary")
    assert (people(player), player.sees("Type Player 2’s population")) == ([52, None], True)
    player.tap("Deal the rest")
    counted, dealt = people(player)
    assert (counted, 20 <= dealt <= 185) == (52, True)
    assert player.sees("Opening secrets")


def test_an_unknown_secret_by_its_effect(player):
    begin(player, 50, 50, 50)
    player.tap("play 0", "Secret", "Another card, by its effect…", "take", "7", "OK", "pick 2")
    assert people(player) == [57, 50, 43]


def test_a_wrong_spinner_file_stops_the_start_and_says_why(player):
    player.shell.paths.spinner.write_text("casualties = [1, 2, 3, 4]")
    player.tap("nuclear-war", "Start")
    assert player.sees("missing required field `sectors`")


def test_the_coloured_button_ends_nobodys_turn(player):
    begin(player, 20, 20, 20)
    player.play(
        {"do": "carrier", "seat": 1, "carrier": "atlas"},
        {"do": "effect", "seat": 0, "effect": "delay", "target": 2},
        {"do": "propaganda", "seat": 0, "target": 1, "millions": 5},
        {"do": "adjust", "seat": 2, "track": "lost_turns", "by": 1},
    )
    before = player.state
    player.tap("primary")
    player.press("primary")
    assert (player.state, player.stage.dialog.title) == (before, "Player 2")


def test_a_quiet_turn_is_one_tap_and_loses_the_bomber(player):
    begin(player, 20, 20, 20)
    player.play(
        {"do": "attack", "target": 1, "carrier": "b70", "warhead": 20},
        {"do": "spin", "roll": 40, "cardboard": True},
    )
    player.tap("Next player")
    assert (player.taps, player.view.turn, player.state.powers[0].bomber) == (1, 2, 30)
    player.tap("Next player", "Next player")
    assert (player.view.turn, player.state.powers[0].bomber) == (1, 0)


def test_only_play_uses_a_lost_turn_and_says_so(player):
    begin(player, 20, 20, 20, 20)
    player.tap("play 0", "Secret", "summit", "pick 1")
    before = player.state
    player.tap("play 3", "close", "play 2", "5 M", "close", "population 3", "close")
    assert player.state == before
    player.tap("play 2", "10 M", "pick 0")
    assert player.state.powers[1].lost_turns == 0
    assert player.sees("Player 1 gives 10 M to Player 3. Player 2 misses a turn.")


def test_with_hidden_totals_only_the_dead_wear_a_skull(player):
    player.shell.start(setup_of("nuclear-war", 3, hidden=True))
    player.tap("Begin")
    assert not player.sees(icons.SKULL)
    player.tap("fall 1", "Propaganda")
    assert (player.text().count(icons.SKULL), player.state.alive) == (1, [0, 2])
    assert {"fall 1", "play 1"} & controls(player) == set()


def test_a_panel_shows_its_carrier_its_deterrent_and_its_lost_turn_together(player):
    begin(player, 20, 20, 20)
    player.tap("play 1", "Deterrent force", "deter saturn", "deter 100", "Show these")
    player.tap("play 1", "Secret", "test-ban", "play 1", "turn up atlas")
    assert {"Atlas", "Saturn + 100 Mt", "misses 1 turn"} <= set(player.text().split("\n"))


def test_a_carrier_is_turned_up_by_its_picture_except_in_a_retaliation(player):
    begin(player, 20, 5, 20)
    player.tap("play 0", "turn up b70")
    assert (player.taps, player.state.powers[0].face_up, player.view.turn) == (2, "b70", 1)
    player.tap("play 1", "Secret", "tornado", "play 1")
    assert {"turn up b70", "b70 10"} & controls(player) == {"b70 10"}


def test_the_target_is_named_under_its_city_and_offered_its_cards_by_name(player):
    begin(player, 20, 30)
    player.tap("play 0", "saturn 50")
    assert player.control("S").text == "Anti-S"
    assert written(player, "Player 2 · 30 M").area.x > 600


def test_a_secret_recalls_its_effect_while_its_target_is_chosen(player):
    begin(player, 20, 20, 20)
    player.tap("play 0", "Secret", "old-ladies")
    assert player.sees("Little old ladies: you give 2 M")


def test_with_four_players_a_note_is_readable_and_leaves_the_total_in_its_place(player):
    begin(player, 42, 30, 30, 30)
    before = written(player, "42").area.centre[0]
    player.play(
        {"do": "attack", "target": 1, "carrier": "b70", "warhead": 20},
        {"do": "spin", "roll": 40, "cardboard": True},
    )
    assert written(player, "B-70, 30 Mt left").style.size == 20
    assert written(player, "42").area.centre[0] == pytest.approx(before, abs=1)


def test_an_unreported_turn_discards_a_carrier_and_a_lost_turn_keeps_it(player):
    begin(player, 20, 20, 20, 20)
    for seat, carrier in enumerate(("atlas", "polaris", "saturn", "b70")):
        player.tap(f"play {seat}", f"turn up {carrier}")
    player.play({"do": "adjust", "seat": 2, "track": "lost_turns", "by": 1})
    player.tap("play 3", "Secret", "population-explosion")
    assert [power.face_up for power in player.state.powers] == [None, None, "saturn", "b70"]


def test_a_change_stands_in_for_the_crowd_rather_than_cutting_it_short(player):
    begin(player, 52, 41, 10, 10)
    player.tap("play 0", "10 M", "pick 1")
    assert (player.sees("+10 M"), player.text().count(icons.PERSON)) == (True, 1 + 1)
    player.tap("Next player")
    assert player.text().count(icons.PERSON) == 7 + 4 + 1 + 1


def test_a_survivor_is_told_how_to_get_past_a_retaliation(player):
    begin(player, 20, 5, 20)
    player.tap("play 1", "Secret", "tornado", "play 2")
    assert player.sees("First end Player 2’s final retaliation")


def test_cards_scanned_from_a_players_sheet_are_theirs(player):
    begin(player, 20, 20, 20)
    player.tap("play 2")
    player.scan("propaganda")
    player.tap("pick 0")
    assert (people(player), player.stage.dialog) == ([10, 20, 30], None)


def test_flat_on_the_table_each_side_plays_from_its_own_panel(player):
    player.shell.preferences.change(flat=True)
    begin(player, 20, 20, 20, 20)
    near, left, far, right = (player.spot(f"play {seat}") for seat in range(4))
    assert left[0] < far[0] < near[0] < right[0]
    assert far[1] < 240 < near[1]
    for seat in range(4):
        player.tap(f"play {seat}", "polaris 10", f"pick {(seat + 1) % 4}")
        assert player.state.strike.attacker == seat
        player.tap("S")
        assert player.view.turn == (seat + 1) % 4


def test_a_game_saved_at_any_step_goes_on_from_the_coloured_button(player):
    record = read_record(example("nuclear-war"))
    for count in range(1, len(record.steps)):
        player.shell.resume(
            player.shell.store.games.add(Record(record.setup, record.steps[:count], []))
        )
        player.frame(1)
        player.tap("primary")
        assert player.stage.dialog or player.screen.table.latest.number == count
