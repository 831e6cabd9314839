"""Le Traqueur from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from tests.support.cues import pitches
from ui.touch.platform.window import read_pixels


def step(player, *squares):
    for square in squares:
        plan = player.control(f"search {player.view.turn}")
        player.touch(player.spot_in(plan, plan.square(square)))


def build(player, fugitive, *barriers):
    player.tap("Build my maze")
    plan = player.control("draft")
    for area in (plan.square(fugitive), *map(plan.slot, barriers)):
        player.touch(player.spot_in(plan, area), pause=0.05)


@pytest.fixture
def friends(player):
    player.tap("le-traqueur", "Start")
    return player


def test_two_friends_build_and_search(friends):
    build(friends, "A3", "A1", "B1-B2")
    assert (friends.sees("2 / 30"), friends.sees("There is a way in.")) == (True, True)
    friends.tap("My maze is ready")
    assert friends.sees("looks away")
    build(friends, "C3", "B2-B3")
    friends.tap("My maze is ready")

    step(friends, "B0", "B2")
    friends.heard()
    step(friends, "B3")
    friends.wait(1)
    assert (friends.heard(), friends.leds()) == (pitches(Cue.FAILURE), ".#....")
    step(friends, "A1", "B1", "B0")
    assert [search.at for search in friends.state.searches] == ["out", "out"]
    step(friends, "B1", "B2", "B2", "C2")
    friends.heard()
    step(friends, "C3")
    assert friends.sees("Player 1 finds the fugitive on C3")
    friends.wait(5)
    assert (friends.view.winners, friends.sees("found the fugitive!"), friends.leds()) == (
        (0,),
        True,
        "#.....",
    )
    assert friends.text().count("⚑") == 2


def test_the_screen_is_the_same_whatever_is_hidden(friends):
    pictures = set()
    for fugitive, barriers in (("F6", []), ("C4", ["C4-C5", "B1", "D3-D4"])):
        maze = {"do": "build", "fugitive": fugitive, "barriers": barriers}
        friends.play(maze, maze, {"do": "move", "to": "A1"})
        friends.wait(2)
        pictures.add(read_pixels(friends.shell.window))
        friends.tap("menu", "Leave the table", "le-traqueur", "Start")
    assert len(pictures) == 1


def test_a_barrier_is_as_easy_to_hit_as_a_square(friends):
    build(friends, "F6")
    plan = friends.control("draft")
    assert plan.square("A1").w >= 56
    for right, up in ((22, 0), (-22, 0), (0, 22), (0, -22)):
        for present in (True, False):
            friends.touch(friends.spot_in(plan, plan.slot("C3-C4").moved(right, up)))
            assert friends.sees(f"{present:d} / 30")


def test_a_stroke_draws_a_wall_and_the_check_is_live(friends):
    build(friends, "F6")
    plan = friends.control("draft")
    top, middle, bottom = (
        plan.slot("A3-A4").top(1),
        plan.slot("C3-C4").bottom(1),
        plan.slot("F3-F4").bottom(3),
    )
    for ends in ((top, middle), (middle, bottom)):
        friends.swipe(*(friends.spot_in(plan, end) for end in ends))
    assert (friends.sees("6 / 30"), friends.sees("No way leads")) == (True, True)
    friends.tap("My maze is ready")
    assert friends.state.mazes == (None, None)


def test_a_draft_survives_a_restart_behind_its_cover(friends):
    friends.tap("Build my maze", "Make me one", "Clear", "take back")
    first = friends.screen.table.id
    friends.restart()
    friends.tap(
        "le-traqueur", "Start", "Build my maze", "Clear", "menu", "Leave the table", "Games", first
    )
    assert not friends.sees("⚑")
    friends.tap("Build my maze")
    assert friends.sees("30 / 30")


@pytest.mark.parametrize("level", ["Gentle", "Strong"])
def test_a_whole_game_against_the_companion_on_hints(player, level):
    player.tap("le-traqueur", level, "Start", "Build my maze", "Make me one", "My maze is ready")
    for _ in range(1500):
        if player.view.over:
            break
        if player.view.turn == 0:
            player.press("primary")
        player.frame(0.7)
    assert (player.view.over, player.screen.names[1]) == (True, "Companion")


def test_undo_asks_before_reopening_the_other_players_maze(friends):
    friends.tap("Build my maze", "Make me one", "My maze is ready", "Build my maze", "undo")
    assert (friends.sees("Take this back?"), friends.state.builder) == (True, 1)


def test_the_companion_waits_behind_a_dialog(player):
    player.tap(
        "le-traqueur", "Gentle", "Start", "Build my maze", "Make me one", "My maze is ready", "menu"
    )
    player.wait(5)
    assert player.state.builder == 1


def test_after_an_undo_the_companion_waits(player):
    player.tap(
        "le-traqueur",
        "Gentle",
        "first 1",
        "Start",
        "Build my maze",
        "Make me one",
        "My maze is ready",
    )
    player.wait(30)
    player.tap("undo", "Yes, undo")
    steps = player.screen.table.latest.number
    player.wait(5)
    assert (player.screen.table.latest.number, player.sees("Play, companion")) == (steps, True)
