"""The WS2812B ring. A frame is three bytes for each pixel, clockwise from the face's zero."""

from machine import Pin, bitstream

from firmware.pins import RING

PIXELS = 24
OFF = bytes(3)
DARK = OFF * PIXELS

_MOST_MA, _IDLE_MA, _CHANNEL_MA = 200, 1, 20
_BUDGET = (_MOST_MA - PIXELS * _IDLE_MA) * 255 // _CHANNEL_MA
_TIMING_NS = (400, 850, 800, 450)


def pixel(colour: int, percent: int = 100) -> bytes:
    """Squared, since the eye is not linear: a screen's colours would otherwise look washed out."""
    channels = (colour >> 8 & 255, colour >> 16, colour & 255)
    return bytes([channel * channel * percent // 25_500 for channel in channels])


def starting_at(first: int, pixels: bytes) -> bytes:
    """A frame with these pixels from `first` onwards, and the others dark."""
    frame = pixels + DARK[len(pixels) :]
    cut = -first % PIXELS * 3
    return frame[cut:] + frame[:cut]


class Ring:
    def __init__(self) -> None:
        self._pin = Pin(RING, Pin.OUT, value=0)
        self._shown = b""
        self.show(DARK)

    def show(self, frame: bytes) -> None:
        if frame == self._shown:
            return
        self._shown = frame
        if (total := sum(frame)) > _BUDGET:
            frame = bytes([value * _BUDGET // total for value in frame])
        bitstream(self._pin, 0, _TIMING_NS, frame)
