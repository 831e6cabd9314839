"""Plays the buzzer's tunes through the computer's speaker."""

import logging
import tempfile
import wave
from array import array
from concurrent.futures import ThreadPoolExecutor
from math import pi, sin
from pathlib import Path
from typing import Any

from hardware.patterns import Tune

RATE = 22_050
_LOUDNESS = 9_000
_FADE = RATE // 200  # Five milliseconds at each end of a note keep it from clicking.

logger = logging.getLogger(__name__)


class Speaker:
    """On a thread of its own: opening a sound card, or finding none, can take a while."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speaker")
        self._sounds: dict[Tune, Any] = {}

    def play(self, tune: Tune) -> None:
        self._thread.submit(self._play, tune)

    def close(self) -> None:
        self._thread.shutdown()

    def _play(self, tune: Tune) -> None:
        try:
            if tune not in self._sounds:
                self._sounds[tune] = None
                self._sounds[tune] = _load(tune)
            if sound := self._sounds[tune]:
                sound.stop()
                sound.play()
        except Exception:
            logger.exception("The speaker failed")


def samples(tune: Tune) -> "array[int]":
    sound = array("h")
    for hertz, seconds in tune:
        count = round(seconds * RATE)
        sound.extend(
            round(
                _LOUDNESS * min(1, n / _FADE, (count - n) / _FADE) * sin(2 * pi * hertz * n / RATE)
            )
            for n in range(count)
        )
    return sound


def _load(tune: Tune) -> Any:
    from kivy.core.audio import SoundLoader

    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "cue.wav")
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(tune))
        return SoundLoader.load(path)
