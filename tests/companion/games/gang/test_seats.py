"""Le Gang from each gang's own device."""

import pytest

from companion.engine.actions import Next
from companion.engine.seats import Forbidden
from companion.games.gang.actions import EndPhase, EndRound, Reveal, Rob
from companion.table.revisions import Stale
from tests.support.seated import scene, send, taps


@pytest.fixture
def moving(host):
    table = host.start("gang", 4)
    table.play(Next())
    host.settle()
    return table


@pytest.fixture
def heist(host, moving):
    for _ in range(4):
        moving.play(Next())
    moving.play(Rob(((3, 2, 2, 3),)))
    host.settle()
    return moving


def test_orders_are_written_at_once_and_each_gang_reads_only_its_own(host, heist):
    seen = heist.moment.revision
    send(heist, 3, "order", seen=seen, flees=True)
    send(heist, 2, "pay", seen=seen, to=0, amount=100_000)
    send(heist, 1, "order", seen=seen, stens=1, bullets=[3, 3, 3])
    host.settle()
    prompts = [scene(heist, seat)["prompt"] for seat in range(4)]
    assert [each["secret"] for each in prompts] == ["", "3 Sten bullets at Noé", "", "Flee"]
    assert [each["is_awaited"] for each in prompts] == [True, False, True, False]
    assert {each["note"] for each in prompts} == {"2 of 4 orders are sealed"}
    assert scene(heist, None)["remarks"][1] == "2 men · orders sealed"


def test_an_order_takes_no_more_taps_than_behind_the_cover(heist):
    assert taps(heist, 0, "Flee") == 1
    assert taps(heist, 1, "Shoot", "1 Sten", bullets=(3, 3, 3)) == 5
    assert taps(heist, 2, "Shoot", "Colts", colts=(1,)) == 3


def test_an_order_neither_wipes_out_bullets_nor_slips_into_the_next_round(host, heist):
    seen = heist.moment.revision
    for seat in range(4):
        send(heist, seat, "order", colts=[(seat + 1) % 4])
    heist.play(Reveal())
    host.settle()
    assert scene(heist, 1)["prompt"]["title"] == "You are under fire"
    with pytest.raises(Forbidden):
        send(heist, 1, "order", flees=True)
    heist.play(EndRound())
    with pytest.raises(Stale):
        send(heist, 1, "order", seen=seen, flees=True)


def test_an_alliance_needs_both_signatures(host, moving):
    with pytest.raises(Forbidden):
        send(moving, 1, "ally", other=2)
    assert taps(moving, 1, "Offer an alliance", "Inès") == 2
    host.settle()
    assert scene(moving, 2)["prompt"]["title"] == "Sam offers you an alliance"
    for seat, other in ((1, 2), (3, 1)):
        with pytest.raises(Forbidden):
            send(moving, seat, "ally", other=other)
    assert taps(moving, 2, "An alliance with Sam", "Sign") == 1
    assert (moving.latest.state.allies_of(1), moving.latest.state.proposals) == ([2], ())


def test_two_offers_that_cross_make_an_alliance_and_leave_the_mover_alone(moving):
    seen = moving.moment.revision
    send(moving, 1, "propose", seen=seen, other=2)
    send(moving, 2, "propose", seen=seen, other=1)
    send(moving, 0, "next", seen=seen)
    assert (moving.latest.state.allies_of(1), moving.latest.state.turn) == ([2], 1)


@pytest.mark.parametrize(("seat", "other"), [(1, 2), (2, 1)])
def test_an_offer_that_was_withdrawn_or_turned_down_has_passed(host, moving, seat, other):
    send(moving, 1, "propose", other=2)
    host.settle()
    seen = moving.moment.revision
    send(moving, seat, "decline", other=other)
    with pytest.raises(Stale):
        send(moving, 2, "ally", seen=seen, other=1)


def test_an_offer_lapses_with_the_turn(moving):
    send(moving, 1, "propose", other=2)
    while moving.latest.state.round == 1:
        moving.play(EndPhase())
    assert moving.latest.state.proposals == ()


def test_paying_buying_time_and_ending_a_move(host, moving):
    for seat, path, most in [
        (3, ("Pay", "Sam", "0.2 bricks"), 3),
        (0, ("+3:00",), 1),
        (0, ("Over to Sam",), 1),
    ]:
        assert taps(moving, seat, *path) == most
        host.settle()
    assert [gang.thunes // 100_000 for gang in moving.latest.state.gangs] == [2, 8, 6, 4]
    assert [scene(moving, seat)["prompt"]["title"] for seat in (0, 1)] == ["", "Your move"]


def test_only_a_phone_is_sent_to_the_touchscreen_for_the_first_player(host):
    opening = scene(host.start("gang", 4), 0)
    assert opening["situation"]["reminders"][0] == "Draw lots, or choose a gang."
    assert opening["prompt"]["note"] == "The first player is chosen on the touchscreen."
