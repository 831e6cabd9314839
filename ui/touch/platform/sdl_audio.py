"""One open sound card, through the SDL that comes with Kivy.

Kivy's own audio opens the default card, once, and can never be moved to another.
"""

import os
from ctypes import CDLL, Structure, byref, c_char_p, c_int, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache
from importlib import import_module

from hardware.sound import DESKTOP_SPEAKER, SoundCard

_SIGNED_16_BITS = 0x8010
_BUFFER_SAMPLES = 512
_PLAYING = 1


class _AudioSpec(Structure):
    _fields_ = (
        ("freq", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


class AudioDevice:
    def __init__(self, card: SoundCard, rate: int) -> None:
        """Raises OSError, with SDL's reason."""
        is_alsa = card != DESKTOP_SPEAKER
        # Not the `hw:` device that SDL would list: a Pi's HDMI takes only a format that SDL lacks.
        os.environ["AUDIODEV"] = f"sysdefault:CARD={card.id}" if is_alsa else "default"
        driver = b"alsa" if is_alsa and "SDL_AUDIODRIVER" not in os.environ else None
        wanted = _AudioSpec(rate, _SIGNED_16_BITS, channels=1, samples=_BUFFER_SAMPLES)
        sdl = _sdl()
        failed = sdl.SDL_AudioInit(driver)
        self._id = 0 if failed else sdl.SDL_OpenAudioDevice(None, 0, byref(wanted), None, 0)
        if not self._id:
            raise OSError(sdl.SDL_GetError().decode(errors="replace"))
        sdl.SDL_PauseAudioDevice(self._id, 0)

    @property
    def is_connected(self) -> bool:
        return bool(_sdl().SDL_GetAudioDeviceStatus(self._id) == _PLAYING)

    def play(self, samples: bytes) -> None:
        """In place of whatever is still playing."""
        _sdl().SDL_ClearQueuedAudio(self._id)
        _sdl().SDL_QueueAudio(self._id, samples, len(samples))

    def close(self) -> None:
        _sdl().SDL_CloseAudioDevice(self._id)


@cache
def _sdl() -> CDLL:
    """Its file's name varies, so it is reached through a module that is linked to it."""
    sdl = CDLL(import_module("kivy.core.text._text_sdl2").__file__)
    sdl.SDL_GetError.restype = c_char_p
    return sdl
