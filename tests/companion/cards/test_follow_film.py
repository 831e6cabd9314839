import json

import cv2
import numpy as np
import pytest

from companion.cards.follow.film import frames_of
from companion.i18n import Refusal
from tests.support.camera import card
from tests.support.command import output, refusal
from tests.support.evenings import compared
from tests.support.films import Film


def noise(path, frames, rate, size=(64, 48), codec="MJPG"):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), rate, size)
    for seed in range(frames):
        writer.write(np.random.default_rng(seed).integers(0, 255, (*size[::-1], 3), np.uint8))
    writer.release()
    return path


def test_a_screen_recording_is_told_by_its_own_clock_and_for_named_cards_only(tmp_path):
    film = Film(1, mat="red", size=(800, 450), height=0.42)
    film.put(card("INCONNUE"), (0.75, 0.5))
    film.take(film.lay("colt", (0.3, 0.5)))
    path = film.save(tmp_path / "partie %d: été.MP4", repeats=3)

    lines = map(json.loads, output("cards", "follow", "gang", path, "--json").splitlines())
    told = [(line.pop("at"), *line.popitem()) for line in lines]
    assert compared(told, film.truth[1:])[1:] == ([], [])
    assert output("cards", "follow", "gang", path).splitlines() == [
        f"0:{told[0][0]:04.1f}  practice-colt arrives",
        f"0:{told[1][0]:04.1f}  practice-colt leaves",
    ]


def test_refusals_are_one_line_that_names_the_cause(tmp_path):
    film = tmp_path / "film.mp4"
    assert "No such file" in refusal("cards", "follow", "gang", film)
    film.write_bytes(noise(tmp_path / "whole.mp4", 40, 10, codec="mp4v").read_bytes()[:9000])
    assert "film.mp4 cannot be read: it is not a film" in refusal("cards", "follow", "gang", film)
    assert "There is no deck" in refusal("cards", "follow", "nothing", film)


@pytest.mark.parametrize(("rate", "times"), [(30, 30), (25, 30), (10, 30), (4, 12)])
def test_no_more_than_ten_frames_a_second_are_looked_at(tmp_path, rate, times):
    seen = [now for _, now in frames_of(noise(tmp_path / "a.avi", 3 * rate, rate))]
    assert len(seen) == pytest.approx(times, abs=1)
    assert (seen[0], seen[-1]) == pytest.approx((0, 2.85), abs=0.12)


def cut_short(path):
    whole = noise(path, 100, 10).read_bytes()
    path.write_bytes(whole[: len(whole) // 2])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_bytes(b""), "not a film"),
        (lambda path: path.mkdir(), "Is a directory"),
        (lambda path: path.write_bytes(cv2.imencode(".png", card("A"))[1]), "not a film"),
        (cut_short, "damaged after 4 seconds"),
        (lambda path: noise(path, 1, 10, (4400, 4000)), "more than 16 million pixels"),
        (lambda path: noise(path, 22_000, 1, (16, 16)), "more than 6 hours"),
    ],
)
def test_a_file_that_cannot_be_followed(tmp_path, make, cause):
    make(path := tmp_path / "film.avi")
    with pytest.raises(Refusal, match=cause):
        list(frames_of(path))
