"""Seeded scenes of practice cards, and of others in their style."""

from collections import Counter
from functools import cache
from random import Random

import cv2
import numpy as np
import pytest

from companion.cards import practice
from companion.cards.scenes import Conditions, photograph
from companion.cards.vision.face import CardFace
from companion.cards.vision.quality import flaw
from companion.cards.vision.reader import Reader
from companion.cards.vision.strangers import cards_in
from tests.support.camera import card, picture_of

LIGHTS = {
    "plain": Conditions(),
    "any way up": Conditions(turn=180),
    "dim": Conditions(turn=180, light=0.3),
    "glare": Conditions(turn=180, glare=0.4),
    "soft": Conditions(turn=40, blur=1.5),
    "pale mat": Conditions(turn=40, mat=(205, 210, 215)),
}


@cache
def reader():
    return Reader(practice.faces(practice.DECK))


def reader_of(**pictures):
    return Reader([CardFace.of(name, picture) for name, picture in pictures.items()])


def names(reader, frame):
    return [each.name for each in reader.read(frame)]


def symbol(ink, hatched=False):
    """Flat line art, as in older games."""
    picture = np.full((440, 315, 3), 240, np.uint8)
    for y in (150, 290):
        shape = cv2.ellipse(np.zeros((440, 315), np.uint8), (157, y), (95, 45), 0, 0, 360, 1, -1)
        picture[(shape > 0) & (np.arange(315) % 6 < 2 * hatched)] = ink
        cv2.ellipse(picture, (157, y), (95, 45), 0, 0, 360, ink, 5, cv2.LINE_AA)
    return picture


@pytest.mark.parametrize("light", LIGHTS)
@pytest.mark.parametrize("seed", range(3))
def test_every_card_is_named_from_left_to_right(light, seed):
    hand = Random(f"{light} {seed}").choices(list(practice.CARDS), k=3)
    assert (
        names(reader(), photograph(list(map(practice.picture, hand)), seed, LIGHTS[light])) == hand
    )


def test_copies_and_twins_are_counted_one_by_one():
    hand = (
        ["population-10"] * 3 + ["population-5"] * 2 + ["population-25", "warhead-10", "warhead-20"]
    )
    seen = names(reader(), photograph(list(map(picture_of, hand)), 1))
    assert Counter(seen) == Counter(f"practice-{name}" for name in hand)


@pytest.mark.parametrize("light", LIGHTS)
def test_an_untaught_twin_is_seen_but_not_named(light):
    twins = [
        card("OGIVE", "50 Mt"),
        card("POPULATION", "2 M"),
        card("TRACTION", "+8", "Embrouille"),
    ]
    seen = reader().read(photograph(twins, 4, LIGHTS[light]))
    assert [each.name for each in seen] == [None] * 3
    assert "practice-warhead-20" in seen[0].resembles


def test_twins_whose_difference_is_hidden_are_not_guessed():
    covered = picture_of("warhead-20").copy()
    covered[295:360, :170] = (120, 150, 210)
    assert not any(names(reader(), photograph([covered], 1)))


def test_line_art_is_told_apart_by_its_colour_and_its_hatching():
    red, green, blue = (40, 40, 200), (60, 140, 30), (170, 60, 30)
    taught = {"red": symbol(red), "green": symbol(green), "hatched": symbol(red, hatched=True)}
    frame = photograph([*taught.values(), symbol(blue)], 2, Conditions(turn=30))
    assert names(reader_of(**taught), frame) == [*taught, None]


def test_with_nothing_taught_cards_are_still_outlined_and_a_bare_mat_is_empty():
    assert names(Reader([]), photograph([card("A"), card("B")], 1)) == [None, None]
    assert reader().read(photograph([], 1)) == []


@pytest.mark.parametrize("size", [(32, 32), (40, 3000), (720, 1280)])
def test_noise_and_odd_shapes_hold_no_card(size):
    noise = np.random.default_rng(1).integers(0, 256, (*size, 3), np.uint8)
    assert not any(names(reader(), noise))


def test_overlapping_cards_on_a_busy_mat_are_found_by_their_keypoints():
    frame = cv2.resize(card("TAPIS")[90:275, 35:280], (1280, 720)) // 2
    frame[100:540, 300:615] = picture_of("sten")
    frame[330:720, 520:835] = picture_of("atlas")[:390]
    assert names(reader(), frame) == ["practice-sten", "practice-atlas"]


@pytest.mark.parametrize(("ground", "light"), [(60, 0.3), (150, 1)], ids=["shade", "pool of light"])
def test_a_plain_card_does_not_hide_a_stranger_that_stands_out_less(ground, light):
    frame = np.full((720, 1280, 3), 60, np.uint8)
    frame[60:, 600:] = ground
    frame[100:540, 150:465] = picture_of("sten")
    frame[120:560, 700:1015] = card("AUTRE", "3") * np.float32(light)
    assert names(reader(), frame) == ["practice-sten", None]


def test_a_card_is_read_in_steep_perspective():
    square_on = np.float32([(0, 0), (1280, 0), (1280, 720), (0, 720)])
    from_the_side = np.float32([(260, 130), (1020, 130), (1280, 680), (0, 680)])
    tilt = cv2.getPerspectiveTransform(square_on, from_the_side)
    frame = photograph([picture_of("colt"), picture_of("warhead-10")], 1, Conditions(height=420))
    assert names(reader(), cv2.warpPerspective(frame, tilt, (1280, 720))) == [
        "practice-colt",
        "practice-warhead-10",
    ]


@pytest.mark.parametrize("is_landscape", [False, True])
@pytest.mark.parametrize("quarters", range(4))
def test_corners_start_at_the_cards_own_top_left(is_landscape, quarters):
    taught = np.rot90(card("SENS", "1"), is_landscape).copy()
    frame = np.full((720, 720, 3), 60, np.uint8)
    frame[100 : 100 + taught.shape[0], 150 : 150 + taught.shape[1]] = taught
    frame[100, 150] = (255, 0, 255)
    frame = np.rot90(frame, quarters).copy()
    (seen,) = reader_of(it=taught).read(frame)
    ((y, x),) = np.argwhere((frame == (255, 0, 255)).all(axis=2))
    assert (seen.name, tuple(seen.corners[0])) == ("it", pytest.approx((x, y), abs=5))


def test_a_scan_is_taught_whole_and_a_photo_is_cut_out():
    for scan in (picture_of("secret"), symbol((0, 0, 0)), np.rot90(picture_of("colt")).copy()):
        assert [each.shape for each in cards_in(scan)] == [scan.shape]
    (cut,) = cards_in(photograph([card("PHOTO", "7")], 3, Conditions(height=560, turn=30)))
    assert names(reader_of(it=cut), photograph([card("PHOTO", "7"), card("PHOTO", "1")], 9)) == [
        "it",
        None,
    ]


@pytest.mark.parametrize(
    ("conditions", "advice"),
    [
        (Conditions(height=160), "Too far"),
        (Conditions(blur=3.5), "Blurred"),
        (Conditions(light=0.08), "Too dark"),
        (Conditions(), "None"),
    ],
)
def test_what_is_wrong_with_a_picture_is_named(conditions, advice):
    (cut,) = cards_in(photograph([card("DEFAUT", "1")], 5, conditions))
    assert str(flaw(cut)).startswith(advice)


def test_glare_is_told_from_white_paper():
    dazzled = (card("REFLET") * 0.8).astype(np.uint8)
    cv2.circle(dazzled, (150, 200), 80, (255, 255, 255), -1)
    assert (str(flaw(dazzled))[:5], flaw(cv2.add(card("REFLET"), (20, 20, 20)))) == ("Glare", None)


def test_a_photo_in_which_no_card_stands_out_is_not_taught_as_one():
    squares = np.indices((960, 1280)) // 60 % 2
    cloth = (230 - 80 * squares.sum(axis=0))[..., None].repeat(3, axis=2).astype(np.uint8)
    assert cards_in(cloth) == cards_in(photograph([], 1)) == []


def test_on_a_sparse_card_one_small_digit_is_enough():
    def million(digits):
        picture = symbol((120, 50, 30))
        cv2.putText(
            picture, f"{digits} MILLIONS", (60, 390), cv2.FONT_HERSHEY_DUPLEX, 0.8, (0, 0, 0), 2
        )
        return picture

    frame = photograph([million(n) for n in (2, 5, 6, 7)], 1, Conditions(height=420, turn=3))
    assert names(reader_of(two=million(2), five=million(5)), frame) == ["two", "five", None, None]
    assert names(reader_of(two=million(2)), frame) == ["two", None, None, None]
