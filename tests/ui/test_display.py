import pytest

from tests.support.drm import connect
from ui.display import video_driver


@pytest.mark.parametrize(
    ("variable", "status", "driver"),
    [
        (None, "disconnected", None),
        (None, "connected", "kmsdrm"),
        ("DISPLAY", "connected", "x11"),
        ("WAYLAND_DISPLAY", "connected", "wayland"),
        ("SDL_VIDEODRIVER", "connected", "chosen"),
    ],
)
def test_the_driver_fits_the_display(monkeypatch, tmp_path, variable, status, driver):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    if variable:
        monkeypatch.setenv(variable, "chosen")
    connect(monkeypatch, tmp_path, {"card1-DSI-1": status})
    assert video_driver() == driver
