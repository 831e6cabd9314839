"""La Traque and Traqué from a seat's own device, within the touchscreen's counts of taps."""

import pytest

from companion.engine.actions import Adjust
from companion.engine.seats import Forbidden
from tests.support.seated import scene, send, taps


@pytest.fixture
def hunt(host):
    table = host.start("la-traque", 3, by_seat=True)
    table.play(Adjust("science", 4, seat=0))
    host.settle()
    return table


@pytest.mark.parametrize(
    ("path", "answers", "count"),
    [
        (("Capture", "Scientist", "★★"), {}, 2),
        (("Capture", "Collaborator", "★", "Politics"), {}, 3),
        (("Objective",), {"science": 3, "points": 1, "apollo": 2}, 5),
        (("Pass",), {}, 1),
    ],
)
def test_a_faction(hunt, path, answers, count):
    assert taps(hunt, 0, *path, **answers) == count


def test_factions_report_at_once_and_move_only_their_own_tracks(hunt):
    seen = hunt.moment.revision
    send(hunt, 1, "capture", seen=seen, level=2, category="military")
    send(hunt, 0, "objective", seen=seen, science=3, points=1)
    send(hunt, 2, "adjust", seen=seen, track="politics", by=1)
    usa, cccp, tzaar = hunt.latest.state.players
    assert (usa.domination, cccp.military, tzaar.politics) == (1, 2, 1)
    with pytest.raises(Forbidden):
        send(hunt, 2, "adjust", seat=0, track="domination", by=-1)


def test_nobody_is_awaited_where_turns_are_not_followed(host, hunt):
    pair = host.start("traque", 2, follow_turns=False)
    prompts = [scene(table, seat)["prompt"] for table in (hunt, pair) for seat in (0, 1)]
    assert not any(each["is_awaited"] for each in prompts)


@pytest.mark.parametrize(
    ("path", "answers", "count"),
    [
        (("Hide (−1 Time)",), {}, 1),
        (("Locations", "+2"), {}, 1),
        (("Test",), {}, 1),
        (("Take a weapon", "d8", "3d8"), {"reloads": 2}, 4),
    ],
)
def test_a_hero(host, path, answers, count):
    assert taps(host.start("traque"), 0, *path, **answers) == count


def test_a_fight_with_two_targets_through_its_first_round_takes_four_taps(host):
    table = host.start("traque")
    count = taps(table, 0, "Fight", "4+", targets=(4, 5))
    host.settle()
    assert scene(table, 0)["prompt"]["detail"] == "4+ · 5+"
    fire = next(each for each in table.offers(0) if each.is_primary)
    assert count + taps(table, 0, str(fire.label)) == 4
    assert table.latest.action["do"] == "attack"
