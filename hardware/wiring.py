"""Where each kind of part comes from: the real ones, their simulated twins, or nowhere."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from companion.threads import Post
from hardware.backlight import Backlight
from hardware.date import date_is_trusted
from hardware.dial.dial import Dial
from hardware.dial.usb import UsbDial
from hardware.gpio import Gpio, Status, find_gpio, simulated_gpio
from hardware.sound import SoundCard, desktop_speaker, find_sound_cards

if TYPE_CHECKING:
    from hardware.camera.camera import Camera


@dataclass(frozen=True)
class Wiring:
    gpio: Gpio
    dial: Callable[[Post], Dial]
    camera: Callable[[], "Camera"]
    """Loads OpenCV, so it is called only when a picture is wanted."""
    backlight: Backlight = field(default_factory=lambda: Backlight(None))
    sound_cards: Callable[[], list[SoundCard]] = list
    date_is_trusted: Callable[[], bool] = date_is_trusted

    @classmethod
    def real(cls, camera: str, *, owns_screen: bool) -> Self:
        """On a desktop, the backlight and the choice of a sound card are not ours."""
        backlight = Backlight(Path("/sys/class/backlight") if owns_screen else None)
        cards = find_sound_cards if owns_screen else desktop_speaker
        return cls(find_gpio(), UsbDial, partial(_find_camera, camera), backlight, cards)

    @classmethod
    def simulated(cls, camera: str | None = None) -> Self:
        from hardware.dial.simulated import SimulatedDial

        lens = partial(_find_camera, camera) if camera else cache(_simulated_camera)
        return cls(simulated_gpio(), SimulatedDial, lens, sound_cards=desktop_speaker)

    @classmethod
    def bare(cls) -> Self:
        """Only practice cards, which need no hardware."""
        return cls(Gpio(Status.ABSENT), _no_dial, cache(_simulated_camera))


def _no_dial(post: Post) -> Dial:
    dial = Dial(post, ports=list, clock=float)
    dial.poll()
    return dial


def _find_camera(setting: str) -> "Camera":
    from hardware.camera.find import find_camera

    return find_camera(setting)


def _simulated_camera() -> "Camera":
    from hardware.camera.simulated import SimulatedCamera

    return SimulatedCamera()
