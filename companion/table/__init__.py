"""The live game. It runs with no screen: the touchscreen is one of the things that watch it."""

from collections.abc import Callable
from typing import TypeAlias

Post: TypeAlias = Callable[[Callable[[], object]], object]
"""Queues a call for the Table's thread, from any other."""
