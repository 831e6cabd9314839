"""Gives back the memory that a game has finished with."""

import ctypes
import platform


def give_memory_back() -> None:
    """glibc keeps what pictures and large letters have freed: tens of megabytes in an evening."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
