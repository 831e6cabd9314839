"""The firmware's tests are worth only as much as this model's refusals."""

import pytest

from hardware.dial.model import Model

HALF_STEPS = (3, 2, 6, 4, 12, 8, 9, 1)


def driven(sequence, pause_us=1000, **setup):
    model = Model(half_steps=4096, start=0, **setup)
    for index, coils in enumerate(sequence):
        model.drive(coils, index * pause_us)
    return model


def test_the_needle_follows_the_coils_less_the_play():
    assert driven(HALF_STEPS * 128, play=7).angle == pytest.approx(90 - 7)
    assert driven(HALF_STEPS * 128, play=0).angle == pytest.approx(90)


def test_the_reverse_order_turns_it_back():
    model = driven((9, 8, 12, 4, 6, 2, 3, 1) * 128)
    assert (model.angle, model.steps_back) == (pytest.approx(270), 1024)


def test_it_follows_neither_a_wrong_order_nor_a_hurried_one():
    assert abs(driven((3, 12, 6, 9) * 256, 4000, play=0).turned) < 1
    assert abs(driven(HALF_STEPS * 128, 400, play=0).turned) < 45


def test_a_knock_moves_the_needle_only_within_the_play():
    model = driven(HALF_STEPS * 128, play=7)
    model.push(30)
    assert model.angle == pytest.approx(90)


def test_the_ring_takes_green_first_and_can_draw_far_too_much():
    model = Model()
    model.light(bytes([1, 2, 3]) * 24)
    assert model.pixels == [(2, 1, 3)] * 24
    model.light(b"\xff" * 72)
    assert model.milliamps == 1464
