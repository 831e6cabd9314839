"""La guerre nucléaire's wheel: where it stops, how it is flicked, and what it shows."""

from itertools import pairwise
from math import cos, radians, sin

import pytest

from companion.games.nuclear_war.fallout import STANDARD
from tests.support.nuclear_war import begin, controls, launch, people
from ui.touch.platform.window import read_pixels


def on_the_wheel(wheel, angle, reach=0.6):
    x, y = wheel.area.centre
    radius = reach * wheel.area.square().w / 2
    return x + radius * sin(radians(angle)), 480 - y - radius * cos(radians(angle))


def test_the_needle_rests_in_the_sector_drawn_for_every_roll(player, draws):
    begin(player, 9000, 9000)
    ends = [3.6 * sum(STANDARD.weights[:n]) for n in range(11)]
    launch(player)
    for roll in range(100):
        draws.append(roll + 1)
        player.tap("Spin", pause=0.02)
        spinning = player.stage.front
        player.frame(spinning.seconds - 0.3)
        start, end = list(pairwise(ends))[STANDARD.sectors.index(STANDARD.sector(roll))]
        angle = spinning.wheel.needle.angle % 360
        assert start + 1 < angle < end - 1
        player.frame(1)
        launch(player)
        assert player.control("wheel").needle.angle == pytest.approx(angle)


def test_sectors_are_drawn_to_their_odds(player):
    begin(player, 9, 9)
    launch(player)
    wheel, pixels = player.control("wheel"), read_pixels(player.shell.window)
    for roll in range(1, 99):
        x, y = on_the_wheel(wheel, 3.6 * (roll + 0.5), reach=0.96)
        at = 4 * ((479 - round(y)) * 800 + round(x))
        colour = wheel.slices[STANDARD.sectors.index(STANDARD.sector(roll))].colour
        assert list(pixels[at : at + 3]) == [round(255 * channel) for channel in colour[:3]]


@pytest.mark.parametrize("sweep", [-60, -4, 4, 25, 60])
def test_a_flick_sets_the_way_and_the_pace_but_never_the_result(player, draws, sweep):
    begin(player, 50, 50)
    launch(player)
    draws.append(78)
    wheel = player.control("wheel")
    player.swipe(*(on_the_wheel(wheel, 90 + sweep * n) for n in range(4)))
    assert player.shell.store.games.record(player.screen.table.id).steps[-1].action["roll"] == 77
    needle, angles = player.stage.front.wheel.needle, []
    while player.stage.animating:
        angles.append(needle.angle)
        player.frame(0.1)
    paces = [(after - before) * sweep for before, after in pairwise(angles)]
    assert paces == sorted(paces, reverse=True)
    assert (min(paces), angles[-1] % 360, people(player)) == (0, pytest.approx(279), [50, 38])


def test_the_wheel_has_the_screen_only_while_it_is_needed(player):
    begin(player, 50, 50)
    assert "wheel" not in controls(player)
    launch(player)
    player.tap("Spin")
    assert (player.stage.front.wheel.area.height, player.screen.children) == (464, [])
    player.touch((400, 240))
    assert {"wheel", "population 1"} & controls(player) == {"population 1"}


def test_the_wheel_shows_what_this_warhead_would_do(player):
    begin(player, 50, 50)
    player.tap("play 0", "saturn 50")
    losses = [each.label for each in player.control("wheel").slices[2:]]
    assert losses == ["−8", "−11", "−10", "−12", "−15", "−20", "−20", "−30"]


def test_the_chain_reaction_is_switched_where_it_decides(player):
    begin(player, 99, 99)
    player.tap("play 0", "saturn 100")
    assert player.sees("The end")
    player.tap("chain reaction", "Our own spinner", "Nuclear stockpile")
    assert people(player) == [99, 24]


@pytest.mark.parametrize(("population", "is_fatal"), [(2, True), (3, False)])
def test_the_impact_tells_of_an_elimination(player, draws, population, is_fatal):
    begin(player, 20, population, 20)
    launch(player)
    draws.append(40)
    player.tap("Spin", pause=0.02)
    player.frame(player.stage.front.seconds - 0.3)
    assert (player.sees("−2 M"), player.sees("Player 2 is eliminated")) == (True, is_fatal)
