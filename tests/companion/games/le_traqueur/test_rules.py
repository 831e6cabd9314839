from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.le_traqueur import match
from companion.games.le_traqueur import builder, searcher
from companion.games.le_traqueur.actions import Move, Walk
from companion.games.le_traqueur.grid import OUT, SLOTS, SQUARES, WAYS, distances
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.offers import way_to
from companion.games.le_traqueur.search import Search
from companion.i18n import Refusal
from tests.support.games import Game, refused

DOORS = [f"{row}1" for row in "ABCDEF"]
seeds = st.integers(0, 2**32)


def against(fugitive="F6", *barriers):
    """Léa searches this maze; Sam's turns are spent on her shut doors."""
    game = Game("le-traqueur", 2).do("build", fugitive="F6", barriers=DOORS[:5])
    return game.do("build", fugitive=fugitive, barriers=list(barriers))


def walk(game, *squares):
    for square in squares:
        game.do("move", to=square)
    return game.view.turn, game.state.searches[0].at


def test_open_ways_keep_the_turn():
    assert walk(against(), "B1", "B2") == (0, "B2")


def test_a_barrier_is_marked_and_ends_the_turn():
    game = against("F6", "B4-B3")
    assert walk(game, "B1", "B2", "B3", "B4") == (1, "B3")
    assert game.state.searches[0].barriers == ("B3-B4",)
    walk(game, "A1")
    refused(game, "already known", "move", to="B4")


def test_a_barrier_blocks_both_ways():
    assert walk(against("F6", "A1-B1"), "B1", "A1") == (1, "B1")
    assert walk(against("F6", "A1-B1"), "A1", "B1") == (1, "A1")


def test_the_maze_of_figure_3():
    column = [f"{row}1-{row}2" for row in "ABCDE"]
    barriers = ["C1", "E1-F1", *column]
    for door in "ABDE":
        game = against("E5", *barriers)
        assert walk(game, f"{door}1", f"{door}2") == (1, f"{door}1")
    assert walk(against("E5", *barriers), "C1") == (1, OUT)
    game = against("E5", *barriers)
    walk(game, "F1", "F2", "F3", "F4", "F5", "E5")
    assert (game.view.status, game.view.winners) == ("over", (0,))


def test_leaving_ends_the_turn_and_a_shut_door_keeps_you_in():
    assert walk(against(), "A1", "B1", "out") == (1, OUT)
    assert walk(against("F6", "B1"), "A1", "B1", "out") == (1, "B1")


@pytest.mark.parametrize(
    ("path", "to", "reason"),
    [
        ([], "A2", "Enter by"),
        (["A1"], "B2", "neighbouring"),
        (["A1", "A2"], "out", "Leave from"),
        (["A1"], "G1", "not a square"),
    ],
)
def test_a_step_that_is_not_one_costs_nothing(path, to, reason):
    game = against()
    walk(game, *path)
    refused(game, reason, "move", to=to)


def test_a_walk_follows_known_ways_only():
    game = against()
    walk(game, "A1", "A2", "A3", "B3")
    refused(game, "know the way", "walk", to="B2")
    assert game.do("walk", to="a1").state.searches[0].at == "A1"
    assert game.do("move", via="B3", to="B4").log == ["Léa: B3 to B4"]
    refused(game, "Léa’s turn", "move", seat=1, to="F1")


@pytest.mark.parametrize(
    ("fugitive", "barriers", "reason"),
    [
        ("C3", DOORS, "No way"),
        ("A6", ["A5-A6", "A6-B6"], "No way"),
        ("F1", list(SLOTS[:31]), "only 30"),
        ("A1", ["B2"], "neither two"),
        ("A1", ["A1-B2"], "neither two"),
    ],
)
def test_illegal_mazes(fugitive, barriers, reason):
    refused(Game("le-traqueur", 2), reason, "build", fugitive=fugitive, barriers=barriers)


def test_a_far_place_is_tried_only_if_one_side_allows_it():
    game = against()
    walk(game, "B1", "A1", "A2", "A3", "A4")
    search = game.state.searches[0]
    assert [way_to(search, place) for place in ("A1", "B4", "C1", "B3", "B2")] == [
        Walk("A1"),
        Move("B4"),
        Move("C1", via="B1"),
        Move("B3", via="A3"),
        Move("B2"),
    ]
    refused(game, "Several ways lead to B2", "move", to="B2")


def test_the_way_in_and_the_steps_that_were_left():
    maze = Maze("A2", ("A1-A2", "A1-B1"))
    assert maze.way_in() == ["B1", "B2", "A2"]
    assert [len(maze.way_from(place)) for place in ("A2", "A3", OUT, "A1")] == [0, 1, 3, 4]
    assert maze.way_from("A1") == [OUT, "B1", "B2", "A2"]
    pocket = Maze("B1", ("A1-B1", "A2-B2", "A2-A3"))
    assert pocket.way_from("A2") == ["A1", OUT, "B1"]
    assert Maze("A2", tuple(DOORS)).way_in() == []


def test_there_are_66_slots():
    assert (len(SLOTS), sum("-" not in slot for slot in SLOTS)) == (66, 6)


@settings(max_examples=40)
@given(seeds)
def test_every_generated_maze_is_legal(seed):
    draw = Random(seed).randrange
    for maze in (builder.hard_maze(draw), builder.easy_maze(draw), builder.random_maze(draw, 30)):
        assert (
            Game("le-traqueur", 2)
            .do("build", fugitive=maze.fugitive, barriers=list(maze.barriers))
            .log
        )


@given(seeds)
def test_nothing_public_depends_on_what_is_undiscovered(seed):
    random = Random(seed)
    maze = builder.random_maze(random.randrange, 24)

    def public(fugitive, barriers, squares):
        game = against(fugitive, *barriers)
        seen = []
        for square in squares:
            with suppress(Refusal):
                game.do("move", to=square)
            seen.append(msgspec.json.encode([game.view, game.state.searches, game.step.log]))
        return game, seen

    squares = [random.choice(random.choice([DOORS, SQUARES[:18], [OUT]])) for _ in range(120)]
    game, seen = public(maze.fugitive, maze.barriers, squares)
    search = game.state.searches[0]
    unasked = [slot for slot in SLOTS if slot not in (*search.open, *search.barriers)]
    other = [
        *search.barriers,
        *random.sample(unasked, min(len(unasked), 30 - len(search.barriers), 6)),
    ]
    if maze.fugitive in distances(OUT, lambda slot: slot not in other):
        assert public(maze.fugitive, other, squares)[1] == seen


@pytest.mark.parametrize("advise", [searcher.strong, searcher.gentle])
@given(seed=seeds)
def test_a_searcher_always_finds_the_fugitive_by_legal_steps(advise, seed):
    draw = Random(seed).randrange
    maze, search = builder.random_maze(draw, 30), Search()
    for _ in range(2 * len(SLOTS)):
        via, to = advise(search, draw)
        slot = WAYS[via][to]
        assert via in search.known_ways()
        assert slot not in search.barriers
        assert via in search.approaches(to)
        if advise is searcher.strong:
            assert search.is_in_dead_end == (to == OUT)
        search = search.but(at=via).after(to, slot, blocked=slot in maze.barriers)
        if search.at == maze.fugitive:
            return
    pytest.fail("the search went round in circles")


def test_the_strong_opponent_wins_more_than_the_gentle_one():
    strong, gentle = (
        match(builder.hard_maze, searcher.strong, 60),
        match(builder.easy_maze, searcher.gentle, 60),
    )
    assert strong[0] > 0.7 > 0.55 > gentle[0]
