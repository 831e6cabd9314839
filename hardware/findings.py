"""What the doctor finds of each part, and what to do about it."""

import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.files import unwritable
from companion.i18n import Refusal, Text, say
from companion.paths import Paths
from companion.store.recovery import needs_recovery
from companion.store.store import Store
from hardware import hotspot
from hardware.dial.health import Health
from hardware.displays import connected_displays, panel_warning
from hardware.gpio import Gpio, Status
from hardware.part import Part

if TYPE_CHECKING:
    from hardware.camera.camera import Camera

LEAST_FREE_MB = 100
TITLES: dict[str, Text] = {
    "gpio": "GPIO",
    "leds": say("LEDs"),
    "buzzer": say("Buzzer"),
    "buttons": say("Buttons"),
    "dial": say("Dial"),
    "camera": say("Camera"),
    "touch": say("Touch"),
    "storage": say("Storage"),
    "hotspot": say("Hotspot"),
}
STATUSES = {
    Status.OK: say("ready"),
    Status.SIMULATED: say("simulated"),
    Status.ABSENT: say("absent"),
    Status.FAULTY: say("faulty"),
}
DARK_LED = say("Its long leg goes to GPIO{pin}, and its short leg through 470 Ω to ground.")
SILENT_BUZZER = say(
    "Wire it from GPIO{pin} through 330 Ω to ground. If it only clicks or has one pitch, set "
    "“active_buzzer”."
)
DEAD_BUTTON = say(
    "Wire it between GPIO{pin} and ground, on two legs that touch only when it is pressed."
)

_INPUT_PROP_DIRECT = 2


class Finding(NamedTuple):
    status: Status
    detail: Text = ""
    remedy: Text = ""

    @property
    def advice(self) -> Text:
        if self.status is Status.SIMULATED:
            return self.remedy or say("Leave out --simulate to check the real part.")
        return self.remedy or say("Nothing to do.")


def of_gpio(gpio: Gpio) -> Finding:
    if gpio.status is Status.ABSENT:
        remedy = say(
            "On a Pi, install python3-lgpio. Elsewhere, --simulate shows the parts on screen."
        )
        return Finding(gpio.status, gpio.cause or say("There is no GPIO header."), remedy)
    if gpio.status is Status.FAULTY:
        return Finding(gpio.status, gpio.cause, say("Join the “gpio” group, then log in again."))
    return Finding(gpio.status)


def of_part(part: Part, gpio: Gpio) -> Finding:
    if not part.pins:
        return Finding(
            Status.ABSENT,
            say("It has no pin."),
            say("If it is fitted, give its pin in the settings file."),
        )
    if gpio.factory is None:
        return of_gpio(gpio)
    if part.status is Status.FAULTY:
        return Finding(
            part.status,
            part.cause,
            say("Stop whatever else uses this pin, or choose another in the settings file."),
        )
    return Finding(part.status, ", ".join(f"GPIO{pin}" for pin in part.pins))


def of_dial(health: Health) -> Finding:
    steps = say("The needle takes {n} steps a turn.", n=health.steps) if health.steps else ""
    return Finding(health.status, health.cause or steps, health.remedy or "")


def of_camera(find: Callable[[], "Camera"]) -> Finding:
    from hardware.camera.camera import Trouble
    from hardware.camera.lens import Lens

    try:
        with closing(Lens(find, clock=float)) as lens:
            height, width = lens.frame().shape[:2]
            return of_picture(lens.status, width, height)
    except Trouble as trouble:
        return Finding(trouble.status, trouble.cause, trouble.remedy)


def of_picture(status: Status, width: int, height: int) -> Finding:
    coarse = say("This is coarse: show few cards at a time, close to the camera.")
    return Finding(status, f"{width} × {height}", coarse if width < 1280 else "")


def of_touch(inputs: Path = Path("/sys/class/input")) -> Finding:
    for device in sorted(inputs.glob("input*")):
        if int((device / "properties").read_text(), 16) & _INPUT_PROP_DIRECT:
            name = (device / "name").read_text().strip()
            return Finding(Status.OK, name, panel_warning(connected_displays()) or "")
    remedy = say("Check the screen’s ribbon or USB cable. A mouse works too.")
    return Finding(Status.ABSENT, say("No touchscreen was found."), remedy)


def of_hotspot(state: hotspot.State) -> Finding:
    match state:
        case hotspot.State.NOT_INSTALLED:
            remedy = say("Phones use the network that this device is on. The installer adds one.")
            return Finding(Status.ABSENT, say("This device has no hotspot."), remedy)
        case hotspot.State.NO_RADIO:
            remedy = say("Plug in a network cable or a Wi-Fi adapter.")
            return Finding(Status.ABSENT, say("This device has no Wi-Fi."), remedy)
        case hotspot.State.BLOCKED:
            remedy = say("Run the installer again, and give it the Wi-Fi country.")
            return Finding(Status.FAULTY, say("The Wi-Fi is switched off."), remedy)
        case hotspot.State.OFF:
            return Finding(Status.OK, say("It is off until phones need it."))
    return Finding(Status.OK, say("It is on."))


def of_storage(paths: Paths) -> Finding:
    try:
        paths.data.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=paths.data) as file:
            file.write(bytes(4096))
            file.flush()
            os.fsync(file.fileno())
        free = shutil.disk_usage(paths.data).free // 10**6
    except OSError as error:
        remedy = say(
            "Make room, or check the folder’s owner. A card that has turned read-only is worn out."
        )
        return Finding(Status.FAULTY, unwritable(paths.data, error).reason, remedy)
    if needs_recovery(paths):
        return Finding(
            Status.FAULTY,
            say("The saved data is damaged."),
            say("Restart: the latest backup will be restored."),
        )
    try:
        Store(paths.store).close()
    except Refusal as refusal:
        return Finding(
            Status.FAULTY, refusal.reason, say("Upgrade Table Companion, or restore a backup.")
        )
    room = say("{n} MB are free.", n=free)
    if free < LEAST_FREE_MB:
        return Finding(Status.FAULTY, room, say("Make room on the disk."))
    return Finding(Status.OK, room)
