"""Le Traqueur from each player's own device."""

import pytest

from companion.engine.seats import Forbidden
from tests.support.seated import scene, send, taps


def test_both_build_at_once_and_each_sees_only_their_own_maze_until_the_end(host):
    table = host.start("le-traqueur", 2)
    seen = table.moment.revision
    assert [scene(table, seat)["prompt"]["is_awaited"] for seat in (0, 1)] == [True, True]
    send(table, 1, "build", seen=seen, fugitive="A2", barriers=["F5-F6"])
    send(table, 0, "build", seen=seen, fugitive="E5", barriers=["C1"])
    with pytest.raises(Forbidden):
        send(table, 1, "move", to="A1")
    host.settle()
    assert taps(table, 0, "A1") == 1
    host.settle()
    mazes = [scene(table, viewer)["secret"] for viewer in (0, 1, None)]
    assert [maze and maze["fugitive"] for maze in mazes] == ["E5", "A2", None]
    picture = scene(table, None)["picture"]
    assert (picture["searches"][0]["at"], picture["mazes"]) == ("A1", [])
    send(table, 0, "move", to="A2")
    host.settle()
    assert scene(table, None)["picture"]["mazes"] == mazes[:2]


def test_a_maze_made_by_the_companion_is_recorded_as_any_other(host):
    table = host.start("le-traqueur", 2)
    taps(table, 1, "Make me one")
    line = table.latest.action
    assert (line["do"], line["seat"], len(line["barriers"])) == ("build", 1, 30)
