"""La guerre nucléaire from the glass to the pins."""

from itertools import pairwise
from math import cos, radians, sin

import pytest

from companion.engine.cues import Cue
from companion.games.nuclear_war.fallout import STANDARD
from tests.support.cues import pitches
from ui.touch.platform.window import read_pixels


def people(player):
    return [power.population for power in player.state.powers]


def begin(player, *totals):
    player.tap("nuclear-war", *["+ Add a player"] * (len(totals) - 2), "Start")
    player.play({"do": "deal", "totals": list(totals)})
    player.tap("Begin")
    player.wait(1)
    player.heard()
    player.taps = 0


def launch(player):
    player.play({"do": "attack", "seat": 0, "target": 1, "carrier": "polaris", "warhead": 10})


def on_the_wheel(wheel, angle, reach=0.6):
    x, y = wheel.area.centre
    radius = reach * wheel.area.square().w / 2
    return x + radius * sin(radians(angle)), 480 - y - radius * cos(radians(angle))


def test_a_game_with_a_chain_of_retaliations(player, draws):
    begin(player, 20, 7, 9, 5)
    player.tap("Propaganda", "5 M", "pick 2")
    assert (player.taps, people(player), player.leds()) == (3, [25, 7, 4, 5], ".#....")

    player.tap("seat 3")
    player.wait(1)
    player.heard()
    player.taps = 0
    player.tap("Attack", "atlas 20")
    player.tap("pick 1", pause=0)
    player.wait(2, step=0.02)
    assert player.heard() == pitches(Cue.LAUNCH, Cue.WAR)
    draws += [71]
    player.tap("Spin")
    assert people(player) == [25, 7, 4, 5], "the needle is still turning"
    player.wait(7, step=0.02)
    assert (player.taps, player.sees("−10 M"), player.sees("5 M for 20 Mt, +5 by the spinner")) == (
        4,
        True,
        True,
    )
    heard = player.heard()
    assert heard.count(*pitches(Cue.TICK)) > 20
    assert (heard[-5:], player.leds()) == (pitches(Cue.HIT, Cue.ELIMINATED), ".#....")

    player.tap("Attack", "polaris 10", "pick 0", "Intercept", "P")
    player.tap(
        "Attack", "saturn 50", "pick 2", "Our own spinner", "No fallout", "End the retaliation"
    )
    player.tap("Attack", "b70 20", "pick 3", "Our own spinner", "Fireball", "End the retaliation")
    player.tap("Attack", "atlas 10", "Our own spinner", "Dirty bomb")
    player.wait(3)
    player.heard()
    player.tap("End the retaliation", pause=0)
    player.wait(3, step=0.02)
    assert (people(player), player.view.winners, player.leds()) == ([21, 0, 0, 0], (0,), "#.....")
    assert player.heard() == pitches(Cue.VICTORY)


def test_the_needle_rests_in_the_sector_drawn_for_every_roll(player, draws):
    begin(player, 9000, 9000)
    ends = [3.6 * sum(STANDARD.weights[:n]) for n in range(11)]
    for roll in range(100):
        launch(player)
        draws.append(roll + 1)
        player.tap("Spin", pause=0.02)
        spinning = player.stage.front
        player.frame(spinning.seconds - 0.3)
        start, end = list(pairwise(ends))[STANDARD.sectors.index(STANDARD.sector(roll))]
        angle = spinning.wheel.needle.angle % 360
        assert start + 1 < angle < end - 1
        player.frame(1)
        assert player.control("wheel").needle.angle == pytest.approx(angle)


def test_sectors_are_drawn_to_their_odds(player):
    begin(player, 9, 9)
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


def test_a_flick_with_no_attack_changes_nothing(player):
    begin(player, 50, 50)
    wheel = player.control("wheel")
    player.swipe(on_the_wheel(wheel, 0), on_the_wheel(wheel, 40))
    assert (player.sees("No attack has been launched."), player.control("wheel").needle.angle) == (
        True,
        180,
    )


def test_only_what_can_fly_or_intercept_is_offered(player):
    begin(player, 50, 50)
    player.tap("Attack")
    pairs = {control.name for control in player.stage.controls()} - {"close", "backdrop"}
    assert (len(pairs), {"polaris 20", "atlas 50", "b70 100"} & pairs) == (10, set())
    player.tap("b70 20", "Intercept")
    assert {control.name for control in player.stage.controls()} == {"B", "S", "close", "backdrop"}


def test_populations_are_tapped_in_or_dealt(player):
    player.tap("nuclear-war", "Start", "count", "25 M", "25 M", "2 M", "5 M", "delete", "OK")
    assert people(player) == [52, None]
    player.tap("Deal for us")
    assert all(20 <= total <= 185 for total in people(player))
    assert player.sees("Opening secrets")


def test_an_unknown_secret_by_its_effect(player):
    begin(player, 50, 50, 50)
    player.tap("Secret", "Another card, by its effect…", "take", "7", "OK", "pick 2")
    assert people(player) == [57, 50, 43]


def test_a_wrong_spinner_file_stops_the_start_and_says_why(player):
    player.shell.paths.spinner.write_text("casualties = [1, 2, 3, 4]")
    player.tap("nuclear-war", "Start")
    assert player.sees("missing required field `sectors`")


def test_after_an_attack_the_coloured_button_skips_nobody_and_a_quiet_turn_loses_the_bomber(player):
    begin(player, 20, 20, 20)
    player.play(
        {"do": "attack", "target": 1, "carrier": "b70", "warhead": 20},
        {"do": "spin", "roll": 40, "cardboard": True},
    )
    player.tap("Over to Player 2")
    assert (player.view.turn, player.state.powers[0].bomber) == (1, 30)
    player.tap("primary", "primary", "primary")
    assert (player.view.turn, player.state.powers[0].bomber) == (1, 0)
