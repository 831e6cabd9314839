import pytest

from tests.support.browser import Browser
from tests.support.phones import Site


@pytest.fixture
def browser(player):
    browser = Browser(Site.beside(player))
    yield browser
    browser.close()
