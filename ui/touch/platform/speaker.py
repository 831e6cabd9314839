"""Plays the buzzer's tunes through a sound card."""

import logging
from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from math import pi, sin
from typing import TYPE_CHECKING

from hardware.patterns import Tune
from hardware.sound import SoundCard

if TYPE_CHECKING:
    from ui.touch.platform.sdl_audio import AudioDevice

RATE = 22_050
_LOUDNESS = 9_000
_FADE = RATE // 200  # Five milliseconds at each end of a note keep it from clicking.

logger = logging.getLogger(__name__)


class Speaker:
    """On a thread of its own: opening a sound card, or finding none, can take a while."""

    def __init__(self) -> None:
        self.failure = ""
        """Why the last tune found no card to play on."""
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speaker")
        self._cards: Sequence[SoundCard] = ()
        self._device: AudioDevice | None = None

    def play(self, tune: Tune, cards: Sequence[SoundCard]) -> None:
        """On the first of these cards that opens."""
        self._thread.submit(self._play, tune, cards)

    def retry(self) -> None:
        """Cards that would not open are otherwise left alone until the list changes."""
        self._thread.submit(self._release)

    def flush(self) -> None:
        self._thread.submit(int).result()

    def close(self) -> None:
        self._thread.shutdown()
        self._release()

    def _play(self, tune: Tune, cards: Sequence[SoundCard]) -> None:
        try:
            if cards != self._cards or (self._device and not self._device.is_connected):
                self._open(cards)
            if self._device:
                self._device.play(samples(tune).tobytes())
        except Exception:
            logger.exception("The speaker failed")

    def _open(self, cards: Sequence[SoundCard]) -> None:
        from ui.touch.platform.sdl_audio import AudioDevice

        self._release()
        self._cards, causes = cards, []
        for card in cards:
            try:
                self._device = AudioDevice(card, RATE)
                return
            except OSError as error:
                causes.append(f"{card.name}: {error}")
        self.failure = "; ".join(causes)
        logger.warning("No sound card opens. %s", self.failure)

    def _release(self) -> None:
        if self._device:
            self._device.close()
        self._cards, self._device, self.failure = (), None, ""


def samples(tune: Tune) -> "array[int]":
    return sum((_note(*note) for note in tune), array("h"))


@cache
def _note(hertz: int, seconds: float) -> "array[int]":
    count = round(seconds * RATE)
    fades = (min(1, n / _FADE, (count - n) / _FADE) for n in range(count))
    wave = (_LOUDNESS * fade * sin(2 * pi * hertz * n / RATE) for n, fade in enumerate(fades))
    return array("h", map(round, wave))
