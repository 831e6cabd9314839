from collections import defaultdict

import pytest

from tests.support.installer import SYSTEMD


def settings_of(text):
    """Each key of a unit with all its values, since most keys may be repeated."""
    settings = defaultdict(list)
    for line in text.splitlines():
        if line[:1].isalpha():
            key, value = line.split("=", 1)
            settings[key].append(value)
    return dict(settings)


@pytest.fixture
def unit():
    return settings_of((SYSTEMD / "table-companion.service").read_text())
