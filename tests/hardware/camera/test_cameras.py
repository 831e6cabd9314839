import re
from itertools import groupby
from unittest import mock

import cv2
import numpy as np
import pytest

from hardware.camera import usb
from hardware.camera.camera import Trouble
from hardware.camera.find import find_camera
from hardware.camera.lens import Lens
from hardware.camera.recorded import FRAMES_A_PICTURE
from hardware.camera.usb import usb_cameras
from hardware.gpio import Status
from tests.support.camera import TableCamera


def test_only_a_usb_cameras_first_device_is_a_camera(tmp_path):
    (tmp_path / "sys/class/video4linux").mkdir(parents=True)
    for number, bus, index in ((0, "csi", 0), (8, "usb1", 0), (9, "usb1", 1), (19, "codec", 0)):
        device = tmp_path / f"sys/devices/{bus}/video{number}"
        device.mkdir(parents=True)
        (device / "index").write_text(f"{index}\n")
        (tmp_path / f"sys/class/video4linux/video{number}").symlink_to(device)
    assert usb_cameras(tmp_path) == [8]


def test_a_frozen_camera_is_noticed_and_reopened():
    now, camera = [0], TableCamera()
    lens = Lens(camera.open, lambda: now[0])
    camera.state = "frozen"
    lens.frame()
    now[0] = 4
    with pytest.raises(Trouble, match="stopped sending"):
        lens.frame()
    camera.state, now[0] = "plugged in", 5
    with pytest.raises(Trouble):
        lens.frame()
    assert not camera.is_open
    now[0] = 7
    assert lens.frame().any()


@pytest.mark.parametrize("state", ["frozen", "one frame at each opening"])
def test_a_warning_stays_until_the_camera_really_works(state):
    now, camera = [0], TableCamera()
    lens, works = Lens(camera.open, lambda: now[0]), []
    for tenth in range(300):
        now[0], camera.state = tenth / 10, state if tenth < 200 else "plugged in"
        try:
            works.append(lens.frame().any())
        except Trouble:
            works.append(False)
    assert [each for each, _ in groupby(works)] == [True, False, True]


def film(path, shades):
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 5, (64, 48))
    for shade in shades:
        video.write(np.full((48, 64, 3), shade, np.uint8))
    video.release()


def test_a_usb_camera_drops_stale_frames_and_tells_stopped_from_busy(tmp_path, monkeypatch):
    """OpenCV's real capture, with a film where the device would be."""
    now = [0]
    film(tmp_path / "film.avi", range(0, 240, 30))
    capture = cv2.VideoCapture(str(tmp_path / "film.avi"))
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: capture)
    monkeypatch.setattr(usb, "time", mock.Mock(monotonic=lambda: now[0]))
    camera = find_camera("3")
    shades = [camera.frame().mean(), camera.frame().mean()]
    now[0] = 1
    assert [*shades, camera.frame().mean()] == pytest.approx([30, 60, 210], abs=4)
    with pytest.raises(Trouble, match="stopped sending"):
        camera.frame()
    with pytest.raises(Trouble, match="busy"):
        find_camera("3")
    assert not capture.isOpened()


def test_a_folder_and_a_video_play_over_and_over(tmp_path):
    film(tmp_path / "film.avi", (50, 200))
    for shade in (50, 200):
        cv2.imwrite(str(tmp_path / f"{shade:03}.png"), np.full((48, 64, 3), shade, np.uint8))
    for source, hold in ((tmp_path, FRAMES_A_PICTURE), (tmp_path / "film.avi", 1)):
        camera = find_camera(str(source))
        shades = [camera.frame().mean() for _ in range(3 * hold)][::hold]
        assert (shades, camera.status) == (pytest.approx([50, 200, 50], abs=4), Status.SIMULATED)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("None", "turned off"), ("61", "No camera"), ("gone.mp4", "gone.mp4 is not a video")],
)
def test_a_setting_that_gives_no_camera_says_why(setting, cause):
    with pytest.raises(Trouble, match=re.escape(cause)):
        find_camera(setting)
