"""The free table, and its tools alone, from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from companion.games.shelf.options import Counter
from tests.gallery.free_table import CROWDED, DUEL, TEN, start
from tests.support.cues import pitches
from ui.touch import theme


def test_a_set_up_is_made_saved_played_and_found_again(player, draws):
    player.tap(
        "shelf", "free-table", "+ Add a player", "Counters", "Score", "win", "1", "2", "OK", "OK"
    )
    player.tap(
        "Add a counter",
        "name",
        "d",
        "OK",
        "Shared by everyone",
        "least",
        "±",
        "3",
        "OK",
        "OK",
        "close",
    )
    player.tap(
        "Spinner", "Add a sector", "a", "OK", "Add a sector", "b", "OK", "weight 1 +1", "close"
    )
    player.tap("Sand timer", "A bank each", "close", "Save as…", "x", "OK", "Start")

    draws += [2]
    player.tap("Who?")
    player.wait(3)
    assert player.leds() == ".#...."
    player.wait(20, step=1)
    player.press("primary")
    assert (player.leds(), player.sees("0:37")) == ("#.....", True)

    draws += [19, 3]
    player.tap("Dice", "dice +1")
    player.roll("d20")
    assert player.sees("2d20: 19 and 3, 22 in all")
    draws += [2]
    player.tap("close", "Spinner", "Spin")
    player.wait(6)
    player.tap("close", *["D -1"] * 4, "Score of 0 +1", "undo")
    assert (player.view.shared, player.state.spin) == ({"D": -3}, 1)

    player.restart()
    player.tap("Resume", "Score of 1", "1", "5", "add")
    assert player.view.winners == (1,)
    player.tap(
        "Home",
        "shelf",
        "free-table",
        "Counters",
        "remove Score",
        "close",
        "Saved set-ups",
        "X",
        "Start",
    )
    assert player.view.players[0].tracks == {"Score": 0}


def test_a_counter_that_cannot_work_is_refused_in_its_form(player):
    player.tap("shelf", "free-table", "Counters", "Score", "win", "OK", "OK")
    assert player.sees("Score: the game would be over as it starts.")


def test_a_new_counter_goes_below_zero_and_a_bound_says_that_it_stops_one(player):
    player.tap("shelf", "free-table", "Start", "Score of 0", "3", "add", "Score of 0", "5", "take")
    assert player.view.players[0].tracks == {"Score": -2}
    start(player, TEN[:2], DUEL.but(counters=(Counter("Or"),)))
    player.tap("Or of 0", "5", "take")
    assert player.sees("Or: it can go no further")


def test_a_game_is_ended_by_hand(player):
    player.tap(
        "shelf",
        "free-table",
        "+ Add a player",
        "Start",
        "menu",
        "End the game",
        "pick 1",
        "primary",
    )
    assert player.view.winners == (1,)


def test_the_tools_need_no_players_and_save_no_game(player, draws):
    player.tap("Tools", "−5:00", "Turn the glass")
    player.wait(8, step=0.02)
    assert (player.sees("Time’s up!"), player.heard()) == (True, pitches(Cue.TIME_UP))
    draws += [4, 2]
    player.tap("Dice")
    player.roll("d6")
    assert player.sees("2d6: 4 and 2, 6 in all")
    player.tap("Spinner", "Change the sectors", "Add a sector", "z", "OK", "close")
    draws += [7]
    player.tap("Spin")
    player.wait(6)
    assert (player.text().count("Z"), list(player.shell.store.games.recent())) == (2, [])


@pytest.mark.parametrize(("seats", "flat"), [(2, False), (10, False), (4, True), (10, True)])
def test_losing_seven_life_is_one_press_held(player, seats, flat):
    start(player, TEN[:seats], DUEL, flat=flat)
    window, spot = player.shell.window, player.spot("Points de vie of 1 -1")
    window.dispatch("on_mouse_down", *spot, "left", [])
    for _ in range(100):
        player.frame(0.02)
        if player.state.values[0][1] == 13:
            break
    window.dispatch("on_mouse_up", *spot, "left", [])
    player.wait(1)
    assert player.state.values[0] == (20, 13, *[20] * (seats - 2))


@pytest.mark.parametrize("flat", [False, True])
def test_each_of_ten_players_has_their_own_counters_and_headings(player, flat):
    start(player, TEN, CROWDED, flat=flat)
    assert player.text().count("Gloire") == 10
    for seat in (0, 4, 6, 9):
        player.tap(f"Gloire of {seat}", str(seat), "take", f"seat {seat}")
        assert (player.view.players[seat].tracks["Gloire"], player.view.turn) == (120 - seat, seat)
    player.tap("menu", "End the game", "pick 9", "primary")
    assert (player.view.winners, all(map(player.sees, TEN))) == ((9,), True)


@pytest.mark.parametrize(("seats", "flat"), [(7, False), (10, False), (4, True), (10, True)])
def test_a_name_on_a_tile_is_a_whole_touch_target(player, seats, flat):
    start(player, TEN[:seats], DUEL, flat=flat)
    for seat in reversed(range(seats)):
        tile = player.control(f"seat {seat}")
        name = tile.plate.area
        assert min(name.width, name.height) >= theme.TARGET
        player.touch(player.spot_in(tile, name.bottom(4)))
        assert player.view.turn == seat


def test_in_a_crowd_the_menu_also_gives_the_turn(player):
    start(player, TEN, CROWDED)
    player.tap("menu", "Give the turn to…", "pick 7")
    assert (player.view.turn, player.stage.dialog) == (7, None)


def test_flat_on_the_table_the_panels_face_all_four_sides(player):
    start(player, TEN[:4], DUEL, flat=True)

    def up(seat):
        control = player.control(f"seat {seat}")
        (x, y), (x0, y0) = control.in_window((0, 1)), control.in_window((0, 0))
        return round(x - x0), round(y - y0)

    assert list(map(up, range(4))) == [(0, 1), (1, 0), (0, -1), (-1, 0)]


def test_a_finger_between_minus_and_plus_takes_nobodys_turn(player):
    start(player, TEN, DUEL, flat=True)
    minus = player.control("Points de vie of 1 -1")
    player.touch(player.spot_in(minus, minus.area.right(0).moved(right=1)))
    assert player.screen.table.latest.number == 0


def test_removing_a_saved_set_up_asks_first(player):
    player.tap("shelf", "free-table", "Save as…", "x", "OK", "Saved set-ups", "forget X", "No")
    assert not player.sees("None yet.")
    player.tap("forget X", "Yes, remove")
    assert player.sees("None yet.")
