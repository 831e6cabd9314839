from random import Random

import pytest

from companion.engine.spinner import sector_middle, sector_of
from companion.games.nuclear_war.fallout import STANDARD
from hardware.dial.faces import Turn, Zero
from hardware.dial.protocol import Needle
from hardware.gpio import Status
from tests.support.rig import apart


@pytest.mark.parametrize("half_steps", [4076, 4096])
@pytest.mark.parametrize("start", [0, 6, 13, 180, 359])
def test_it_homes_from_anywhere_and_measures_its_own_turn(rig, half_steps, start):
    rig.start(half_steps=half_steps, start=start, play=7)
    assert (rig.dial.health.status, rig.dial.health.needle) == (Status.OK, Needle.READY)
    assert abs(rig.dial.health.steps - half_steps / 2) <= 1
    assert not rig.seen.coils


@pytest.mark.parametrize("half_steps", [4076, 4096])
def test_a_thousand_spins_all_end_in_their_sector(rig, half_steps):
    random, weights = Random(half_steps), STANDARD.weights
    rig.dial.set_zero(360 - 37)
    rig.start(half_steps=half_steps, play=7, magnet=37)
    for _ in range(1000):
        sector = sector_of(weights, random.randrange(100))
        assert rig.spin(sector_middle(weights, sector), step=0.25) == [True]
        rig.pico.order(push=random.uniform(0, 7))
        assert sector_of(weights, int(rig.seen.angle / 3.6)) == sector
        assert not rig.seen.coils
    assert rig.seen.steps_back == 0


@pytest.mark.parametrize("travel", [0, 1, 59, 61, 180, 359])
def test_any_spin_is_seen_to_move_and_is_told_as_the_needle_stops(rig, travel):
    rig.start()
    start, outcomes, path = rig.seen.turned, [], []
    assert rig.dial.spin(start + travel, outcomes.append)
    took = rig.until(lambda: path.append(rig.seen.turned) or outcomes, 6, step=0.02)
    assert 3 < took < 5.5
    assert rig.seen.turned - start == pytest.approx(travel + 360 * (travel < 60), abs=0.5)
    assert path[-6] < path[-1]
    rig.wait(1)
    assert (outcomes, rig.seen.turned) == ([True], path[-1])


@pytest.mark.parametrize("slowness", [2, 4])
def test_a_slower_pico_loses_no_step_and_ends_its_longest_spin_in_time(rig, slowness):
    rig.start(slowness=slowness)
    start = rig.seen.turned
    assert rig.spin(start + 59) == [True]
    assert rig.seen.turned - start == pytest.approx(419, abs=0.5)


def test_the_needle_keeps_the_result_through_the_next_turn(rig):
    rig.start()
    rig.spin(123)
    rig.dial.show(Turn(1, 2, (0, 0, 1)))
    rig.wait(5)
    assert apart(rig.seen.angle, 123) < 0.5


def test_the_zero_is_nudged_either_way_by_going_forwards(rig):
    rig.start(magnet=350)
    rig.dial.show(Zero())
    for zero in (0, 11, 10):
        rig.dial.set_zero(zero)
        rig.wait(5)
        assert apart(rig.seen.angle, 350 + zero) < 0.4
    assert (rig.pico.lit, rig.seen.coils, rig.seen.steps_back) == ([0], 0, 0)


def test_a_stall_fails_the_spin_frees_the_coils_and_is_tried_again(rig):
    rig.start()
    rig.spin(200)
    rig.pico.order(set={"jammed": True})
    assert rig.spin(100) == [False]
    assert (rig.dial.health.status, rig.dial.health.needle) == (Status.FAULTY, Needle.STALLED)
    assert not rig.seen.coils
    assert not rig.dial.spin(100, pytest.fail)
    rig.pico.order(set={"jammed": False})
    rig.until(lambda: rig.dial.health.needle is Needle.READY, 40, step=0.2)
    assert rig.spin(100) == [True]
    assert apart(rig.seen.angle, 100) < 0.5


def test_a_few_lost_steps_are_made_up_at_the_magnet(rig):
    rig.start()
    outcomes = []
    rig.dial.spin(50, outcomes.append)
    rig.wait(1)
    rig.pico.order(0.06, set={"jammed": True})
    rig.pico.order(set={"jammed": False})
    rig.until(lambda: outcomes, 5)
    assert outcomes == [True]
    assert apart(rig.seen.angle, 50) < 0.5


def test_a_needle_that_has_slipped_forwards_on_its_shaft_is_not_trusted(rig):
    rig.start()
    rig.spin(200)
    rig.pico.order(set={"magnet": 320})
    assert rig.spin(100) == [False]
    assert rig.dial.health.needle is Needle.STALLED


def test_a_needle_stuck_over_its_magnet_is_a_stall(rig):
    rig.plug(start=6).order(set={"jammed": True})
    rig.until(lambda: rig.dial.health.needle is Needle.STALLED, 7)
    assert "stalled" in str(rig.dial.health.cause)


def test_a_motor_with_other_gears_is_not_trusted(rig):
    rig.start(half_steps=3000)
    assert rig.dial.health.needle is Needle.STALLED


def test_with_no_magnet_it_gives_up_and_tries_again_when_asked_for_its_zero(rig):
    rig.start(magnet=None, start=0)
    assert (rig.dial.health.needle, rig.dial.health.steps) == (Needle.NO_MAGNET, None)
    assert "magnet" in str(rig.dial.health.remedy)
    assert (rig.seen.turned / 360, rig.seen.coils) == (pytest.approx(1.25, abs=0.02), 0)
    rig.pico.order(set={"magnet": 0})
    rig.dial.show(Zero())
    rig.wait(14)
    assert apart(rig.seen.angle, 0) < 0.4


def test_a_crash_releases_the_coils_and_darkens_the_ring(rig):
    rig.start()
    rig.dial.spin(200, lambda _: None)
    rig.wait(1)
    assert rig.seen.coils
    assert rig.pico.lit
    rig.pico.order(0.05, crash=True)
    assert (rig.seen.running, rig.seen.coils, rig.pico.lit) == (False, 0, [])
