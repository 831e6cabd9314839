import importlib
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import cv2
import numpy as np
import pytest

from hardware.camera import usb
from hardware.camera.camera import Trouble
from hardware.camera.find import find_camera
from hardware.camera.lens import Lens
from hardware.camera.pi import PiCamera
from hardware.camera.recorded import FRAMES_A_PICTURE
from hardware.camera.usb import usb_cameras
from hardware.gpio import Status
from tests.support.camera import TableCamera

SIGNATURES = Path(sys.prefix, "signatures")
MODULE_3 = {"Model": "imx708_wide", "Id": "/base/axi/i2c@88000/imx708@1a", "Num": 1}
WEBCAM = {"Model": "C920", "Id": "/base/axi/usb@200000-2:1.0-046d:082d", "Num": 0}


@pytest.fixture(scope="module")
def real_class():
    """picamera2's own class, with stand-ins for whatever only a Pi has."""
    with mock.patch.dict(sys.modules), mock.patch.object(sys, "path", [str(SIGNATURES), *sys.path]):
        assert find_spec("picamera2"), "`make test` fetches picamera2"
        for _ in range(40):
            try:
                return importlib.import_module("picamera2").Picamera2
            except ModuleNotFoundError as error:
                sys.modules[error.name] = mock.MagicMock(__path__=[], __spec__=None)
                for name in [name for name in sys.modules if name.startswith("picamera2")]:
                    del sys.modules[name]
    raise AssertionError("picamera2 does not import")


@pytest.fixture
def picamera2(real_class, monkeypatch):
    """It refuses any method or keyword that the real class lacks."""
    spec = mock.create_autospec(real_class)
    spec.global_camera_info.return_value = [WEBCAM, MODULE_3]
    spec.return_value.camera_controls = {"AfMode": (0, 2, 0)}
    monkeypatch.setitem(sys.modules, "picamera2", mock.Mock(Picamera2=spec))
    return spec


def test_the_pi_camera_sees_its_whole_view_focuses_once_and_never_waits_for_ever(picamera2):
    camera, real = PiCamera(), picamera2.return_value
    assert camera.frame() is real.capture_array.return_value
    picamera2.assert_called_once_with(1)
    wishes = real.create_video_configuration.call_args.kwargs
    assert (wishes["main"]["format"], wishes["raw"]) == ("RGB888", {"size": (2304, 1296)})
    assert real.capture_array.call_args.kwargs["wait"] > 0
    assert real.autofocus_cycle.call_count == 1


def test_a_fixed_lens_is_not_asked_to_focus(picamera2):
    picamera2.return_value.camera_controls = {}
    PiCamera()
    picamera2.return_value.autofocus_cycle.assert_not_called()


def test_after_a_time_out_the_pi_camera_is_flushed_closed_and_made_anew(picamera2):
    now, real = [0], picamera2.return_value
    real.capture_array.side_effect = [TimeoutError, np.ones((9, 9, 3))]
    lens = Lens(PiCamera, lambda: now[0])
    with pytest.raises(Trouble, match="stopped sending"):
        lens.frame()
    assert [call[0] for call in real.method_calls[-2:]] == ["cancel_all_and_flush", "close"]
    now[0] = 3
    assert (lens.frame().shape, picamera2.call_count) == ((9, 9, 3), 2)


def test_a_pi_camera_that_is_missing_or_busy(picamera2):
    picamera2.side_effect = RuntimeError("Camera __init__ sequence did not complete.")
    with pytest.raises(Trouble, match="busy"):
        PiCamera()
    picamera2.global_camera_info.return_value = [WEBCAM]
    with pytest.raises(Trouble, match="No camera"):
        PiCamera()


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
