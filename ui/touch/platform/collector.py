"""Keeps Python's garbage collector out of the frame that answers a touch.

A full collection takes a PC 20 to 40 ms, and Python starts one while objects are being made, which
is while a screen is being built. Collections of young objects take about a millisecond.
"""

import gc

from kivy.clock import Clock, ClockEvent

LULL_SECONDS = 5
DUE, OVERDUE = 30, 1000
"""How many collections of the middle generation make a full one due, and make Python start it."""


def collect_in_lulls() -> ClockEvent:
    """What is loaded by now stays for good, and is never looked at again."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], OVERDUE)
    gc.enable()
    seen = gc.get_count()[1:]

    def look(_: float) -> None:
        nonlocal seen
        before, seen = seen, gc.get_count()[1:]
        # Building screens causes young collections, so a spell without any is a lull.
        if seen == before and seen[-1] >= DUE:
            gc.collect()

    return Clock.schedule_interval(look, LULL_SECONDS)
