"""Private populations on the shared screen, with and without phones."""

import pytest

from tests.support.games import setup_of
from tests.support.nuclear_war import people
from tests.support.seated import send_under
from ui.touch.platform.window import read_pixels


def start(player, *totals):
    player.shell.start(setup_of("nuclear-war", len(totals), population=totals, private=True))
    player.tap("Begin")


def test_private_and_hidden_untick_each_other(player):
    player.tap("nuclear-war", "Hidden populations", "Private populations", "Start")
    assert (player.state.options.private, player.state.options.hidden) == (True, False)


def test_a_game_with_no_phone(player):
    player.tap("nuclear-war", "Private populations", "Start", "primary")
    assert player.sees("Everyone else looks away")
    player.tap("Type my population", "4", "7", "OK")
    assert (player.sees("47"), player.sees("1 of 2 is counted")) == (False, True)
    player.tap("seat 1", "Type my population", "9", "OK", "Begin", "play 0", "5 M", "population 0")
    assert not player.sees("52")
    player.tap("Show my population")
    assert player.sees("52 M")
    player.wait(7)
    assert not player.sees("52")
    player.tap("population 1", "Show my population", "Correct it", "3", "OK")
    assert (people(player), player.sees("corrected in private")) == ([52, 3], True)
    player.tap("play 0", "5 M")
    player.wait(3)
    assert (player.view.winners, player.sees("55 M")) == ((0,), True)


def test_a_power_that_fell_by_a_miscount_is_brought_back(player):
    start(player, 30, 4, 30)
    player.tap("play 0", "5 M", "pick 1", "population 1", "8", "OK")
    assert (people(player), player.state.alive) == ([34, 8, 30], [0, 1, 2])


def test_no_pixel_or_led_depends_on_a_total(player, draws):
    def evening(*totals):
        start(player, *totals)
        draws.append(41)
        names = ["play 0", "5 M", "pick 2", "play 1", "atlas 20", "pick 0", "Spin", "log", "close"]
        for name in [*names, "menu", "Corrections", "close", "menu", "Leave the table"]:
            player.tap(name, pause=2)
            player.stage.uncover()
            player.wait(2)
            yield name, read_pixels(player.shell.window), player.leds(), player.text()

    list(evening(9, 9, 9, 9))  # The first evening has its lessons.
    for first, second in zip(
        list(evening(47, 23, 3, 12)), list(evening(8, 150, 5, 66)), strict=True
    ):
        assert first == second, first[0]


def test_an_amendment_is_not_tried_out_before_it_is_played(player):
    start(player, 30, 30, 5)
    player.tap("play 0", "10 M", "pick 1", "log", "step 2", "target 2")
    assert (player.sees("cannot be shown first"), player.sees("eliminated")) == (True, False)
    player.tap("Put it right")
    assert people(player) == [35, 30, 0]


@pytest.mark.parametrize("step", ["step 1", "step 3"])
def test_a_count_is_not_shown_for_putting_right(player, step):
    player.shell.start(setup_of("nuclear-war", 2, private=True))
    player.play(
        {"do": "census", "millions": 731},
        {"do": "census", "millions": 20},
        {"do": "adjust", "seat": 1, "track": "population", "by": 731},
    )
    player.tap("log", step)
    assert (player.sees("Strike it out"), player.sees("731")) == (True, False)


def test_a_count_from_a_phone_leaves_what_another_is_typing(player):
    player.tap("nuclear-war", "+ Add a player", "Private populations", "Start")
    player.tap("seat 1", "Type my population", "4")
    send_under(player, 0, "census", millions=30)
    player.tap("2", "OK")
    assert people(player) == [30, 42, None]
