"""A camera on the Pi's ribbon, as picamera2 and libcamera make it behave, on a virtual clock."""

import cv2

from companion.cards.scenes import Conditions, photograph
from tests.support.camera import picture_of

SENSORS = {
    "imx708_wide": (4608, 2592),
    "imx219": (3280, 2464),
    "imx477": (4056, 3040),
    "ov5647": (2592, 1944),
    "imx296": (1456, 1088),
}
WEBCAM = {"Model": "C920", "Id": "/base/axi/usb@200000-2:1.0-046d:082d", "Num": 0}
DARK_MAT = (30, 32, 28)


class Ribbon:
    """Its lens rests at a metre, so what is on the mat is blurred until it has been focused."""

    def __init__(self, spec, model):
        self.sweep_seconds = 4
        self.seconds = self.scans = 0
        self.defocus = 5 if model.startswith("imx708") else 0
        self.controls = {}
        self._scenes, self._is_held_up = 0, False
        self._camera = camera = spec.return_value
        # libcamera numbers them as it finds them, and picamera2 lists USB cameras last.
        self.cameras = [{"Model": model, "Id": "/base/axi/i2c@88000/cam@1a", "Num": 1}, WEBCAM]
        spec.global_camera_info.side_effect = lambda: self.cameras
        spec.side_effect = self._open
        camera.sensor_resolution = SENSORS[model]
        camera.camera_controls = dict.fromkeys(("AfMode", "AfSpeed") if self.defocus else ())
        camera.create_video_configuration.side_effect = dict
        for name in ("configure", "set_controls", "capture_array", "autofocus_cycle"):
            getattr(camera, name).side_effect = getattr(self, f"_{name}")
        camera.cancel_all_and_flush.side_effect = lambda: setattr(self, "_is_held_up", False)
        self.lay()

    def lay(self, *cards, **conditions):
        self._scenes += 1
        self._has_contrast = bool(cards)
        lit = Conditions(**{"mat": DARK_MAT, **conditions})
        self._scene = photograph(list(map(picture_of, cards)), self._scenes, lit)

    @property
    def share_in_view(self):
        """The sensor's picture is cropped to the shape that is asked for."""
        (width, height), (across, down) = self.size, self._camera.sensor_resolution
        shape = width / height / (across / down)
        return min(shape, 1 / shape)

    def _open(self, position):
        if "usb" in self.cameras[position]["Id"]:
            raise RuntimeError("A USB camera gives no RGB888.")
        return self._camera

    def _configure(self, configuration):
        self.size = configuration["main"]["size"]

    def _set_controls(self, controls):
        if unknown := controls.keys() - self._camera.camera_controls:
            raise RuntimeError(f"Control {unknown} is not advertised by libcamera")
        self.controls |= controls

    def _capture_array(self, name, wait):
        if self._is_held_up:
            raise TimeoutError
        blurred = cv2.GaussianBlur(self._scene, (0, 0), self.defocus or 0.1)
        return cv2.resize(blurred, self.size)

    def _autofocus_cycle(self, wait):
        """One that times out stays at the head of the queue of jobs."""
        self._set_controls({"AfMode": 1})
        self.scans += 1
        works = self._has_contrast and self.sweep_seconds <= wait
        seconds = 0.5 if works else self.sweep_seconds
        self.seconds += min(seconds, wait)
        self.defocus = 0 if works else 6
        if seconds > wait:
            self._is_held_up = True
            raise TimeoutError
        return works
