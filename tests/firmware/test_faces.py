from itertools import groupby, pairwise

import pytest

from hardware.dial.faces import Gauge, Timer, Turn
from tests.support.rig import apart

BLUE, WHITE = (0, 0, 1), (1, 1, 1)


def hue(rig):
    red, green, blue = rig.seen.pixels[-1]
    if blue > max(red, green):
        return "blue"
    return "green" if green > red else "amber" if green else "red"


def head(rig):
    return max(range(24), key=lambda index: rig.seen.pixels[index][2])


@pytest.mark.parametrize("seats", range(1, 7))
def test_each_seat_has_its_own_arc_clockwise_from_the_foot(rig, seats):
    rig.start()
    lit = []
    for seat in range(seats):
        rig.dial.show(Turn(seat, seats, BLUE))
        rig.wait(0.3)
        assert (12 + 24 * seat // seats) % 24 in rig.pico.lit
        assert {tuple(map(bool, pixel)) for pixel in rig.seen.pixels if any(pixel)} == {BLUE}
        lit += rig.pico.lit
    assert len(set(lit)) == len(lit) == 24 // seats * seats


def test_a_gauge_is_shown_by_both_the_ring_and_the_needle(rig):
    rig.start()
    for value, pixels in ((20, 24), (15, 18), (1, 2), (2, 3), (0, 0)):
        rig.dial.show(Gauge(value, 20, BLUE))
        rig.wait(5)
        assert rig.pico.lit == list(range(24 - pixels, 24))
        assert apart(rig.seen.angle, 360 - 18 * value) < 0.5


@pytest.mark.parametrize("now_us", [0, (2**30 - 70_000) * 1000, 2**30 - 70_000_000])
def test_a_timer_drains_and_changes_colour_even_as_the_ticks_wrap(rig, now_us):
    rig.start(now_us=now_us)
    rig.dial.show(Timer(120, 120, running=True))
    rig.wait(7.5)
    for left in range(112, 0, -1):
        rig.wait(1, step=0.1)
        assert len(rig.pico.lit) == left // 5 + (left % 5 > 0)
        assert apart(rig.seen.angle, 360 - 3 * (left - 0.5)) < 1.5
        assert hue(rig) == ("green" if left > 30 else "amber" if left > 10 else "red")
    rig.wait(1)
    assert (len(rig.pico.lit), hue(rig), rig.seen.coils) == (24, "red", 0)


def test_a_paused_timer_is_dim_and_still(rig):
    rig.start()
    rig.dial.show(Timer(300, 600, running=True, colour=BLUE))
    rig.wait(3)
    bright = rig.seen.pixels[-1][2]
    rig.dial.show(Timer(297, 600, running=False, colour=BLUE))
    rig.wait(60, step=0.25)
    assert (len(rig.pico.lit), hue(rig), rig.seen.coils) == (12, "blue", 0)
    assert rig.seen.pixels[-1][2] < bright / 3
    assert apart(rig.seen.angle, 360 * 303 / 600) < 0.5


def test_a_small_correction_backwards_does_not_send_the_needle_round(rig):
    rig.start()
    rig.dial.show(Timer(40, 60, running=True))
    rig.wait(5)
    before = rig.seen.turned
    rig.dial.show(Timer(35.6, 60, running=True))
    rig.wait(2)
    assert rig.seen.turned - before == pytest.approx(6 * 1.4, abs=1.5)


@pytest.mark.parametrize("magnet", [0, None])
def test_the_ring_whirls_slows_and_lands_with_or_without_a_needle(rig, magnet):
    rig.start(magnet=magnet)
    rig.dial.show(Turn(0, 4, BLUE))
    outcomes, heads = [], []
    rig.dial.spin(105, outcomes.append)
    rig.wait(0.1)
    rig.until(lambda: heads.append(head(rig)) or outcomes, 6)
    moves = [(after - before) % 24 for before, after in pairwise(heads)]
    thirds = [sum(moves[len(moves) * n // 3 : len(moves) * (n + 1) // 3]) for n in range(3)]
    assert thirds[0] > thirds[1] > thirds[2] > 0
    assert 3 * 24 < sum(moves) <= 4 * 24
    assert (outcomes, rig.pico.lit) == ([True], [7])
    rig.wait(3)
    assert rig.pico.lit == list(range(9, 15))


@pytest.mark.parametrize("slowness", [1, 3])
def test_the_ring_moves_for_as_long_as_the_needle_does(rig, slowness):
    rig.start(slowness=slowness)
    outcomes, heads = [], []
    rig.dial.spin(rig.seen.angle + 59, outcomes.append)
    rig.until(lambda: heads.append(head(rig)) or outcomes, 9, step=0.05)
    *stays, landed = (0.05 * len(list(stay)) for _, stay in groupby(heads))
    assert outcomes == [True]
    assert max(stays) < 0.7
    assert landed < 0.25


def test_the_ring_never_draws_more_than_200_milliamps(rig):
    rig.start()
    for face in (Turn(0, 1, WHITE), Gauge(1, 1, WHITE), Timer(99, 99, True, WHITE)):
        rig.dial.show(face)
        rig.wait(0.3)
        assert len(rig.pico.lit) == 24
    rig.spin(0)
    assert 190 < rig.seen.peak <= 200


def test_it_goes_quiet_when_the_pi_falls_silent_and_wakes_when_it_is_back(rig):
    rig.start()
    rig.dial.show(Timer(20, 20, running=True))
    rig.wait(1)
    rig.idle(2)
    assert rig.pico.lit
    rig.idle(1.2)
    turned = rig.seen.turned
    rig.idle(5)
    assert (rig.pico.lit, rig.seen.coils, rig.seen.turned) == ([], 0, turned)
    rig.wait(1.2)
    assert len(rig.pico.lit) == 12
