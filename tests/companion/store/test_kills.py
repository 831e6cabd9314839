from random import Random

import pytest

from tests.support.kills import CHORES, kill_during


@pytest.mark.parametrize("chore", CHORES)
def test_all_that_was_shown_survives_a_kill(chore, tmp_path):
    random = Random(chore)
    shown, lost = kill_during(chore, tmp_path, random.uniform(0, 0.15))
    assert (bool(shown), lost) == (True, [])
