import pytest

from tests.support.browser import Browser
from tests.support.phones import Site


@pytest.fixture
def browser(player):
    browser = Browser(Site.beside(player))
    yield browser
    browser.close()


@pytest.fixture
def played(player, browser):
    """Waits for the next steps to be shown everywhere, and gives the last, as the record has it."""

    def wait_for(do, steps=1):
        table = player.screen.table
        number = table.latest.number + steps
        do()
        browser.site.until(lambda: table.latest.number >= number)
        browser.site.until(lambda: player.frame(0.5) or table.moment.step is table.latest)
        assert table.latest.number == number
        for page in browser.pages:
            page.catch_up(table.moment.revision)
        return table.latest.action

    return wait_for
