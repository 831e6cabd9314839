"""In the VM: a multi-touch panel that speaks as a Touch Display's driver does. QEMU 7 has none.

panel.py FIFO WIDTH HEIGHT     then write "X Y" to the FIFO for each tap
"""

import fcntl
import itertools
import os
import struct
import sys
import time
from pathlib import Path

SYN, KEY, ABS = 0, 1, 3
BTN_TOUCH, DIRECT = 0x14A, 1
X, Y, SLOT, FINGER_X, FINGER_Y, FINGER = 0x00, 0x01, 0x2F, 0x35, 0x36, 0x39
SET_EVENT, SET_KEY, SET_AXIS, SET_PROPERTY = 0x40045564, 0x40045565, 0x40045567, 0x4004556E
SET_UP_AXIS, SET_UP, CREATE = 0x401C5504, 0x405C5503, 0x5501
BUS_I2C = 0x18


def plug_in(width: int, height: int) -> int:
    panel = os.open("/dev/uinput", os.O_WRONLY)
    traits = [(SET_EVENT, KEY), (SET_EVENT, ABS), (SET_KEY, BTN_TOUCH), (SET_PROPERTY, DIRECT)]
    for request, value in traits:
        fcntl.ioctl(panel, request, value)
    sizes = {X: width, Y: height, FINGER_X: width, FINGER_Y: height, SLOT: 10, FINGER: 65536}
    for axis, size in sizes.items():
        fcntl.ioctl(panel, SET_AXIS, axis)
        fcntl.ioctl(panel, SET_UP_AXIS, struct.pack("H6i", axis, 0, 0, size - 1, 0, 0, 0))
    fcntl.ioctl(panel, SET_UP, struct.pack("4H80sI", BUS_I2C, 0, 0, 0, b"panel", 0))
    fcntl.ioctl(panel, CREATE)
    return panel


def report(panel: int, *events: tuple[int, int, int]) -> None:
    packed = (struct.pack("llHHi", 0, 0, *event) for event in (*events, (SYN, 0, 0)))
    os.write(panel, b"".join(packed))


def tap(panel: int, finger: int, x: int, y: int) -> None:
    x, y = x + finger % 3, y + finger % 3  # The kernel does not report the same place twice.
    place = [(ABS, FINGER_X, x), (ABS, FINGER_Y, y), (ABS, X, x), (ABS, Y, y)]
    report(panel, (ABS, FINGER, finger), *place, (KEY, BTN_TOUCH, 1))
    time.sleep(0.1)
    report(panel, (ABS, FINGER, -1), (KEY, BTN_TOUCH, 0))


def main(fifo: Path, width: int, height: int) -> None:
    panel = plug_in(width, height)
    os.mkfifo(fifo)
    for finger in itertools.count():
        tap(panel, finger, *map(int, fifo.read_text().split()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
