"""When freed memory goes back to the system: between games, and not between frames."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST_REUSED_BYTES = 8 * 2**20
"""A camera's frame fits."""


def keep_memory_between_frames() -> None:
    """glibc would return what each drawing frees, and the next would fault it in page by page."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, _LARGEST_REUSED_BYTES)
        glibc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGEST_REUSED_BYTES)


def give_memory_back() -> None:
    """glibc keeps what pictures and large letters have freed: tens of megabytes in an evening."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
