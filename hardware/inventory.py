"""What this machine is and what is plugged into it, as the kernel tells, with no serial number."""

import os
import platform
from contextlib import suppress
from pathlib import Path

_BLUETOOTH = "0005"


def computer(sysfs: Path = Path("/sys")) -> dict[str, object]:
    degrees = _read(sysfs / "class/thermal/thermal_zone0/temp")
    alarms = [_read(alarm) for alarm in sysfs.glob("class/hwmon/*/in0_lcrit_alarm")]
    return {
        "model": _read(sysfs / "firmware/devicetree/base/model")
        or _read(sysfs / "class/dmi/id/product_name"),
        "os": _os_name(),
        "kernel": platform.release(),
        "processor": platform.machine(),
        "cores": os.cpu_count(),
        "memory_mb": os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 10**6,
        "celsius": round(int(degrees) / 1000) if degrees else None,
        "under_voltage": "1" in alarms if alarms else None,
    }


def input_devices(sysfs: Path = Path("/sys")) -> list[str]:
    return [_input_device(each) for each in sorted(sysfs.glob("class/input/input*"))]


def video_devices(sysfs: Path = Path("/sys")) -> list[str]:
    """Cameras, their sensors, and a Pi's own image processors."""
    return sorted({_read(name) for name in sysfs.glob("class/video4linux/*/name")})


def _input_device(folder: Path) -> str:
    """People name a Bluetooth keyboard after themselves."""
    bus, vendor, product = (_read(folder / "id" / key) for key in ("bustype", "vendor", "product"))
    name = "Bluetooth device" if bus == _BLUETOOTH else _read(folder / "name")
    return f"{name} ({vendor}:{product})"


def _os_name() -> str:
    with suppress(OSError):
        name = platform.freedesktop_os_release()["PRETTY_NAME"]  # Raspberry Pi OS says Debian.
        image = _read(Path("/etc/rpi-issue")).partition("\n")[0]
        return f"{name}, {image}" if image else name
    return platform.system()


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip("\0 \n")
    except OSError:
        return ""
