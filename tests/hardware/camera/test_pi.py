import importlib
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from companion.cards import practice
from companion.cards.follow.follower import Follower
from companion.cards.vision.reader import Reader
from hardware.camera.camera import Trouble
from hardware.camera.lens import Lens
from hardware.camera.pi import PiCamera
from tests.support.picamera_twin import SENSORS, WEBCAM, Ribbon

SIGNATURES = Path(sys.prefix, "signatures")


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
    monkeypatch.setitem(sys.modules, "picamera2", mock.Mock(Picamera2=spec))
    return spec


@pytest.fixture
def module_3(picamera2):
    return Ribbon(picamera2, "imx708_wide")


def look(camera, frames=4):
    for _ in range(frames):
        camera.frame()


def names_read(camera):
    """What the screen is first told."""
    reader = Reader(practice.faces("nuclear-war"))
    follower = Follower(lambda: reader)
    for tick in range(12):
        if follower.see(camera.frame(), tick / 10) and follower.is_settled:
            break
    return [card.name for card in follower.cards]


@pytest.mark.parametrize("model", SENSORS)
def test_beside_a_webcam_each_sensor_opens_and_shows_its_whole_view(picamera2, model):
    ribbon = Ribbon(picamera2, model)
    height, width, _ = PiCamera().frame().shape
    assert ribbon.share_in_view > 0.995
    assert (1400 < width <= 1920, width % 2, height % 2) == (True, 0, 0)


def test_module_3_is_asked_for_its_uncropped_mode_and_its_fast_focus(picamera2, module_3):
    PiCamera()
    wishes = picamera2.return_value.create_video_configuration.call_args.kwargs
    assert (wishes["main"]["format"], wishes["raw"]) == ("RGB888", {"size": (2304, 1296)})
    assert module_3.controls == {"AfSpeed": 1}


@pytest.mark.parametrize("mat", [{}, {"mat": (70, 88, 44)}, {"mat": (200, 200, 200)}])
def test_on_a_bare_mat_the_lens_is_left_alone(module_3, mat):
    module_3.lay(**mat)
    look(PiCamera())
    assert module_3.seconds == 0


@pytest.mark.parametrize("sweep_seconds", [4, 25])
def test_a_lens_that_would_fail_on_the_bare_mat_costs_no_card(module_3, sweep_seconds):
    module_3.sweep_seconds = sweep_seconds
    camera = PiCamera()
    look(camera)
    module_3.sweep_seconds = 4
    module_3.lay("atlas", "warhead-20")
    assert names_read(camera) == ["practice-atlas", "practice-warhead-20"]


def test_once_it_is_sharp_it_does_not_hunt(module_3):
    camera = PiCamera()
    for hand in (["atlas"], [], ["secret", "anti-a"], ["population-5"] * 6):
        module_3.lay(*hand)
        look(camera)
    assert (module_3.scans, module_3.defocus) == (1, 0)


def test_it_focuses_again_after_the_mount_has_moved(module_3):
    camera = PiCamera()
    module_3.lay("atlas")
    look(camera)
    module_3.defocus = 4
    module_3.lay("secret", "anti-a")
    assert names_read(camera) == ["practice-secret", "practice-anti-a"]


def test_a_focus_that_times_out_stops_no_picture_and_is_tried_again_on_other_cards(module_3):
    camera, module_3.sweep_seconds = PiCamera(), 25
    module_3.lay("atlas")
    look(camera, 8)
    assert (module_3.scans, module_3.seconds) == (1, 5)
    module_3.sweep_seconds = 4
    module_3.lay("secret", "anti-a")
    assert names_read(camera) == ["practice-secret", "practice-anti-a"]


def test_it_waits_for_hands_to_leave(module_3):
    camera = PiCamera()
    for count in (1, 2, 3, 4):
        module_3.lay(*["atlas"] * count)
        camera.frame()
    assert module_3.scans == 0


def test_a_fixed_lens_is_not_asked_to_focus(picamera2):
    ribbon = Ribbon(picamera2, "imx219")
    ribbon.lay("atlas", blur=5)
    look(PiCamera())
    assert (ribbon.scans, ribbon.controls) == (0, {})


def test_after_a_time_out_it_is_flushed_closed_and_made_anew(picamera2, module_3):
    now, real = [0], picamera2.return_value
    real.capture_array.side_effect = [TimeoutError, np.ones((9, 9, 3), np.uint8)]
    lens = Lens(PiCamera, lambda: now[0])
    with pytest.raises(Trouble, match="stopped sending"):
        lens.frame()
    assert real.capture_array.call_args.kwargs["wait"] > 0
    assert [call[0] for call in real.method_calls[-2:]] == ["cancel_all_and_flush", "close"]
    now[0] = 3
    assert (lens.frame().shape, picamera2.call_count) == ((9, 9, 3), 2)


def test_one_that_is_missing_or_busy(picamera2, module_3):
    picamera2.side_effect = RuntimeError("Camera __init__ sequence did not complete.")
    with pytest.raises(Trouble, match="busy"):
        PiCamera()
    module_3.cameras = [WEBCAM]
    with pytest.raises(Trouble, match="No camera"):
        PiCamera()
