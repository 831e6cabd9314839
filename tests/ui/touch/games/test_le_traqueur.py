"""Le Traqueur from the glass to the pins."""

import pytest

from companion.engine.cues import Cue
from companion.games.le_traqueur.maze import Maze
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


def mazes_shown(player):
    return [player.control(f"search {seat}").maze for seat in (0, 1)]


def search(player, *squares, barriers=()):
    """Both mazes are the same, and these squares have been tried."""
    maze = {"do": "build", "fugitive": "F6", "barriers": list(barriers)}
    player.play(maze, maze, *({"do": "move", "to": square} for square in squares))
    player.taps = 0


@pytest.fixture
def friends(player):
    player.tap("le-traqueur", "Start")
    return player


def test_two_friends_build_and_search(friends):
    build(friends, "A3", "A1", "B1-B2")
    assert (friends.sees("2 / 30"), friends.sees("way in is 4 squares")) == (True, True)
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
    assert (friends.view.winners, friends.sees("Victory!"), friends.leds()) == (
        (0,),
        True,
        "#.....",
    )
    assert mazes_shown(friends) == [*reversed(friends.state.mazes)]
    assert friends.sees("3 steps short")
    assert friends.control("search 1").way_left == ("B1", "A1", "A2", "A3")


def test_between_friends_nothing_hidden_changes_a_pixel(friends, draws):
    def pictures(fugitive, barriers):
        def picture():
            friends.wait(1)
            return read_pixels(friends.shell.window)

        friends.shell.start(friends.screen.table.setup)
        for _ in range(2):
            yield picture()
            build(friends, fugitive, *barriers)
            friends.tap("My maze is ready")
        step(friends, "A1", "A2", "A3")
        draws.append(1)
        for taps in (["Hint"], ["log"], ["close", "undo"], ["Yes, undo"]):
            friends.tap(*taps)
            yield picture()
        friends.shell.preferences.change(flat=True)
        for _ in range(3):
            friends.tap("undo", "Yes, undo")
            yield picture()
        friends.shell.preferences.change(flat=False)

    list(pictures("F5", ["A2-A3"]))  # The lessons are shown only in a first game.
    first, second = list(pictures("F6", ["A2-A3"])), pictures("C4", ["A2-A3", "C4-C5", "B1"])
    assert [one == other for one, other in zip(first, second, strict=True)] == [True] * 9


def test_alone_you_see_your_own_maze_and_never_the_companions(player):
    player.tap("le-traqueur", "Gentle", "Start")
    theirs = {"do": "build", "fugitive": "F6", "barriers": ["A1"]}
    player.play({"do": "build", "fugitive": "C5"}, theirs)
    assert mazes_shown(player) == [None, Maze("C5")]
    plan = player.control("search 1")
    player.touch(player.spot_in(plan, plan.square("A1")))
    assert player.sees("This is your own maze.")
    step(player, "A1")
    assert (player.view.turn, mazes_shown(player)) == (1, [None, Maze("C5")])


@pytest.mark.parametrize(("draw", "slot"), [(1, "A2-B2"), (2, "B1-B2")])
def test_a_tap_on_a_far_hint_walks_there_and_steps(friends, draws, draw, slot):
    """A barrier makes B2 the best square to try. Only the hint can say from which side."""
    path = ("B1", "A1", "A2", "A3", "B3", "B2", "A1", "out")
    search(friends, *path, barriers=["B2-B3"])
    friends.play({"do": "walk", "to": "A1"})
    step(friends, "B2")
    assert friends.sees("Several ways lead to B2")
    draws.append(draw)
    friends.tap("Hint", "Hint")
    assert friends.state.searches[0].at == "A1"
    friends.taps = 0
    step(friends, "B2")
    now = friends.state.searches[0]
    assert (now.at, now.open[-1], friends.taps) == ("B2", slot, 1)


def test_a_far_square_with_one_way_to_it_is_one_tap(friends):
    search(friends, "A1", "A2", "A3", "A4")
    step(friends, "B2")
    assert (friends.state.searches[0].open[-1], friends.taps) == ("A2-B2", 1)
    step(friends, "B4", "B3")
    assert friends.state.searches[0].open[-2:] == ("A4-B4", "B3-B4")


def test_leaving_from_afar_is_one_tap_on_the_arrow(friends):
    search(friends, "A1", "A2", "A3")
    step(friends, "D0")
    assert friends.sees("first leave by an arrow")
    friends.taps = 0
    step(friends, "A0")
    assert (friends.state.searches[0].at, friends.view.turn, friends.taps) == ("out", 1, 1)
    assert friends.sees("Outside")


def test_a_double_tap_on_an_entrance_does_not_leave_again(friends):
    search(friends)
    plan = friends.control("search 0")
    arrow, beyond = (friends.spot_in(plan, plan.square(each)) for each in ("C0", "C2"))
    for spot in (arrow, arrow, beyond):
        friends.touch(spot, pause=0.05)
    assert (friends.state.searches[0].at, friends.view.turn) == ("C2", 0)


def test_the_waiting_players_grid_says_whose_turn_it_is(friends):
    search(friends, "A1", "A2", barriers=["A1-A2"])
    plan = friends.control("search 0")
    friends.touch(friends.spot_in(plan, plan.square("B1")))
    assert (friends.sees("Barrier!"), friends.sees("It is Player 2’s turn.")) == (True, True)


def test_the_far_player_searches_a_grid_that_faces_them(friends):
    friends.shell.preferences.change(flat=True)
    search(friends, "A1", barriers=["A1"])
    plan = friends.control("search 1")
    assert friends.spot_in(plan, plan.square("A1")) > friends.spot_in(plan, plan.square("A6"))
    step(friends, "B0", "B2")
    assert friends.state.searches[1].at == "B2"


def test_a_first_game_explains_each_phase_once(friends):
    assert friends.sees("Unseen, hide your fugitive")
    search(friends, barriers=["A2-A3", "A2-B2", "A1-B1"])
    assert friends.sees("Tap an arrow to try an entrance")
    step(friends, "A1", "A2")
    assert friends.sees("Going back to a red dot is free")
    step(friends, "A3", "A1", "B1", "B2", "A2", "A3", "B1", "B2")
    assert friends.sees("Nothing is left to find from here")
    friends.shell.start(friends.screen.table.setup)
    friends.wait(0.4)
    assert friends.sees("Building the mazes")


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
    assert not friends.sees("/ 30")
    friends.tap("Build my maze")
    assert friends.sees("30 / 30")


@pytest.mark.parametrize("level", ["Gentle", "Strong"])
def test_a_whole_game_against_the_companion_on_hints(player, level):
    player.tap("le-traqueur", level, "Start", "Make me one", "My maze is ready")
    for _ in range(1500):
        if player.view.over:
            break
        if player.view.turn == 0 and not player.stage.animating:
            player.press("primary")
            player.tap("Follow the hint")
        player.frame(0.7)
    assert (player.view.over, player.screen.names[1]) == (True, "Companion")


def test_undo_asks_before_reopening_the_other_players_maze(friends):
    friends.tap("Build my maze", "Make me one", "My maze is ready", "Build my maze", "undo")
    assert (friends.sees("Take this back?"), friends.state.builder) == (True, 1)


def test_the_companion_waits_behind_a_dialog(player):
    player.tap("le-traqueur", "Gentle", "Start", "Make me one", "My maze is ready", "menu")
    player.wait(5)
    assert player.state.builder == 1


def test_after_an_undo_the_companion_waits(player):
    player.tap(
        "le-traqueur",
        "Gentle",
        "first 1",
        "Start",
        "Make me one",
        "My maze is ready",
    )
    player.wait(30)
    player.tap("undo", "Yes, undo")
    steps = player.screen.table.latest.number
    player.wait(5)
    assert (player.screen.table.latest.number, player.sees("Play, companion")) == (steps, True)
    plan = player.control("search 0")
    player.touch(player.spot_in(plan, plan.square("A1")))
    assert (player.sees("The companion is waiting"), player.sees("searching")) == (True, False)


@pytest.mark.parametrize(
    ("taps", "turn"),
    [(("menu",), 1), (("undo", "Yes, undo"), 1), (("menu",), 0)],
    ids=["as it plays", "after an undo", "after its turn"],
)
def test_alone_a_slip_is_undone_with_the_companions_whole_answer(player, taps, turn):
    player.tap("le-traqueur", "Gentle", "Start")
    search(player, "A1", barriers=["A1-A2", "E6-F6", "B4-B5"])
    before = player.state
    answer = ["B1", "B2", "B3", "B4", "B5"][: 5 - turn]
    player.play(*({"do": "move", "to": square} for square in ("A2", *answer)))
    assert (player.view.turn, player.sees("Faster")) == (turn, turn == 1)
    player.tap(*taps, "Undo my step", "Yes, undo")
    player.wait(3)
    assert player.state == before
