import pytest

from companion.paths import Paths


@pytest.fixture
def paths():
    paths = Paths.find()
    paths.data.mkdir()
    return paths
