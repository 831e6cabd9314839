"""A full garbage collection waits until nobody is tapping."""

import gc
import weakref

import pytest

from ui.touch.platform.collector import DUE, LULL_SECONDS, collect_in_lulls


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(player):
    thresholds = gc.get_threshold()
    looking = collect_in_lulls()
    gc.collect()
    yield
    looking.cancel()
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def old_garbage(middle_collections):
    """A reference to a cycle that only a full collection frees."""
    knot = Knot()
    for _ in range(middle_collections):
        gc.collect(1)
    return weakref.ref(knot)


def test_old_garbage_outlasts_a_run_of_taps_and_goes_in_the_next_lull(player, collector):
    player.tap("traque", "Start")
    garbage = old_garbage(DUE)
    for _ in range(4 * LULL_SECONDS):
        player.tap("primary", "undo", pause=1)
    assert garbage()
    player.wait(2 * LULL_SECONDS + 1)
    assert not garbage()


def test_a_lull_costs_nothing_until_a_collection_is_due(player, collector):
    garbage = old_garbage(1)
    player.wait(3 * LULL_SECONDS)
    assert garbage()
