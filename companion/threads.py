"""The game lives on one thread. The store, the camera and the parts answer to it from others."""

from collections.abc import Callable
from typing import TypeAlias

Post: TypeAlias = Callable[[Callable[[], object]], object]
"""Queues a call for the game's thread, from any other."""
