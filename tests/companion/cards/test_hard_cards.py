"""Twins by colour and in black ink, under other lamps, in fingers and past the frame's edge."""

import cv2
import numpy as np
import pytest

from companion.cards import practice
from companion.cards.scenes import Conditions, photograph
from tests.companion.cards.test_reader import names, reader, reader_of, symbol
from tests.support.camera import card, picture_of
from tests.support.fingers import held

TWINS = [name.removeprefix("practice-") for name in practice.TWINS]
LAMPS = {
    "white": (1, 1, 1),
    "filament": (0.62, 0.86, 1.08),
    "blue sky": (1.12, 0.95, 0.7),
    "tube": (0.82, 1.05, 0.85),
}
CORNERS = np.array([(240, 80), (555, 80), (555, 520), (240, 520)])


def under(lamp, picture):
    """A camera's black is never quite black, and takes the lamp's tint too."""
    return cv2.transform(
        picture, np.column_stack([np.diag(LAMPS[lamp]), np.array(LAMPS[lamp]) * 9])
    )


def alone(name, mat=(70, 88, 44)):
    frame = np.full((600, 800, 3), mat, np.uint8)
    frame[80:520, 240:555] = picture_of(name) * 0.92
    return cv2.GaussianBlur(frame, (0, 0), 0.7)


def short_names(frame):
    return [each and each.removeprefix("practice-") for each in names(reader(), frame)]


@pytest.mark.parametrize("lamp", LAMPS)
def test_twins_are_told_apart_under_any_lamp(lamp):
    frame = photograph(list(map(picture_of, TWINS)), 3, Conditions(turn=180))
    assert sorted(short_names(under(lamp, frame)), key=str) == sorted(TWINS)


@pytest.mark.parametrize("lamp", LAMPS)
@pytest.mark.parametrize("taught", ["blue-7", "black-7", "red-discs", "black-pentagons"])
def test_no_untaught_twin_passes_for_one_taught_under_another_lamp(taught, lamp):
    family = [each for each in TWINS if each[-1] == taught[-1]]
    frame = photograph(list(map(picture_of, family)), 5, Conditions(turn=30))
    place = [each.corners.mean(axis=0) for each in reader().read(frame) if taught in each.name]
    seen = reader_of(it=under(lamp, picture_of(taught))).read(frame)
    named = [each.corners.mean(axis=0) for each in seen if each.name]
    assert named == [pytest.approx(place[0], abs=5)]


def test_black_ink_is_not_a_grey_picture_of_red_ink():
    black, red = symbol((0, 0, 0)), symbol((40, 40, 200))
    assert names(reader_of(black=black), photograph([black, red], 1)) == ["black", None]


def test_paper_of_another_colour_is_not_taken_for_a_lamp():
    green, pink = (symbol((0, 0, 0)) * np.float32(it) for it in ((0.6, 1, 0.6), (0.9, 0.6, 1)))
    frame = photograph([green.astype(np.uint8), pink.astype(np.uint8)], 1, Conditions(mat=(9,) * 3))
    assert names(reader_of(green=green.astype(np.uint8)), frame) == ["green", None]


def test_small_black_pips_are_told_apart_and_an_untaught_one_is_not_named():
    discs, pentagons = picture_of("black-discs"), picture_of("black-pentagons")
    frame = under("filament", photograph([discs, pentagons], 2, Conditions(height=140, turn=40)))
    assert short_names(frame) == ["black-discs", "black-pentagons"]
    assert names(reader_of(discs=discs), frame) == ["discs", None]


def test_an_empty_shape_is_not_a_hatched_one_seen_from_afar():
    purple = (120, 50, 90)
    empty = symbol(purple)
    hatched = cv2.addWeighted(empty, 0.4, symbol(purple, hatched=True), 0.6, 0)
    frame = photograph([empty, hatched], 1, Conditions(height=170, blur=0.9))
    assert names(reader_of(empty=empty), frame) == ["empty", None]


@pytest.mark.parametrize("name", ["yellow-7", "blue-7"])
def test_a_white_border_on_a_white_table_is_no_obstacle(name):
    assert short_names(alone(name, mat=(215, 224, 228))) == [name]


@pytest.mark.parametrize("side", range(4))
@pytest.mark.parametrize("name", ["warhead-20", "green-7", "black-discs"])
def test_a_card_is_read_in_fingers(name, side):
    assert short_names(held(alone(name), CORNERS, seed=side, side=side, along=0.5)) == [name]


@pytest.mark.parametrize("side", range(4))
def test_fingers_do_not_excuse_an_untaught_twins_number(side):
    frame = held(alone(card("OGIVE", "50 Mt")), CORNERS, seed=side, side=side, along=0.5)
    assert not any(short_names(frame))


@pytest.mark.parametrize("marked", [False, True])
def test_a_card_is_not_named_while_the_mark_that_tells_it_is_out_of_sight(marked):
    plain = picture_of("red-discs")
    with_mark = cv2.circle(plain.copy(), (282, 215), 13, (40, 35, 205), cv2.FILLED)
    both, frame = reader_of(plain=plain, marked=with_mark), alone(with_mark if marked else plain)
    thumb = cv2.line(frame.copy(), (525, 295), (790, 330), (120, 155, 205), 70)
    assert names(both, frame) == ["marked" if marked else "plain"]
    assert not any(names(both, thumb) + names(both, frame[:, :503]))


@pytest.mark.parametrize("name", ["warhead-10", "population-25", "red-pentagons", "blue-7"])
def test_a_card_that_the_frame_cuts_is_never_named_as_another(name):
    frame = alone(name)
    cuts = [frame[:490], frame[:380], frame[200:], frame[:, :470], frame[:, 395:]]
    assert {each for cut in cuts for each in short_names(cut.copy())} - {None} <= {name}


def test_twins_are_read_from_the_side_under_another_lamp():
    square_on = np.float32([(0, 0), (1280, 0), (1280, 720), (0, 720)])
    from_the_side = np.float32([(240, 150), (1040, 150), (1280, 660), (0, 660)])
    hand = ["green-7", "blue-7", "black-discs", "red-discs"]
    frame = under("filament", photograph(list(map(picture_of, hand)), 1, Conditions(turn=20)))
    tilt = cv2.getPerspectiveTransform(square_on, from_the_side)
    assert short_names(cv2.warpPerspective(frame, tilt, (1280, 720))) == hand
