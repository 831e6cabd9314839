import logging
from contextlib import closing

import pytest

from tests.support.hall import Hall


@pytest.fixture
def hall(host, inbox, tmp_path, caplog):
    """Three powers are at war."""
    with closing(Hall(host, inbox, tmp_path)) as hall:
        hall.start("nuclear-war", 3, population=[40, 40, 40])
        yield hall
    failures = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not [each for each in failures if each.name.startswith(("ui.phones", "asyncio"))]


@pytest.fixture
def site(hall):
    return hall.site
