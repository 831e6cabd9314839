"""The screens, the real link and the real firmware, down to the model of the motor."""

import pytest

from companion.engine.spinner import sector_of
from companion.games.nuclear_war.fallout import STANDARD
from tests.support.games import setup_of


def lit(player):
    player.wait(0.5)
    return sum(max(pixel) > 0.05 for pixel in player.shell.dial.pixels)


def sector_under_the_needle(player):
    return sector_of(STANDARD.weights, int(player.shell.dial.angle % 360 / 3.6))


@pytest.fixture
def attacked(player):
    player.simulate()
    player.tap("settings", "Check the parts", "dial")
    for _ in range(40):
        player.wait(5, step=0.5)
        off = round((player.shell.dial.angle + 180) % 360 - 180)
        if abs(off) <= 1:
            break
        player.tap(
            *[f"zero {-10 if off > 0 else 10:+}"] * (abs(off) // 10),
            *[f"zero {-1 if off > 0 else 1:+}"] * (abs(off) % 10),
            pause=0.02,
        )
    player.restart()
    player.wait(7, step=0.5)
    player.tap("nuclear-war", "Start")
    player.play(
        {"do": "deal", "totals": [40, 40]},
        {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20},
    )
    return player


@pytest.mark.parametrize(("roll", "left"), [(2, 40), (40, 35), (97, 25)])
def test_from_the_button_to_the_needle_and_the_casualties(attacked, draws, roll, left):
    draws.append(roll + 1)
    attacked.press("primary")
    angles = []
    while attacked.stage.animating:
        angles.append(attacked.shell.dial.angle)
        attacked.frame(0.05)
    at_rest_since = angles.index(attacked.shell.dial.angle)
    assert 0 < at_rest_since * 0.05 < 6
    assert (len(angles) - at_rest_since) * 0.05 < 1.5
    assert sector_under_the_needle(attacked) == sector_of(STANDARD.weights, roll)
    assert attacked.view.players[1].tracks["population"] == left


def test_if_the_dial_fails_in_mid_spin_the_screen_finishes(attacked, draws):
    draws.append(41)
    attacked.press("primary")
    attacked.shell.dial._board.read = lambda: b""
    attacked.wait(5)
    assert (attacked.stage.animating, attacked.state.powers[1].population) == (False, 35)


def test_the_ring_shows_temps_the_turn_and_the_sand(player):
    player.simulate()
    assert lit(player) == 0
    player.tap("traque", "Start")
    full = lit(player)
    player.play({"do": "adjust", "track": "time", "by": -10})
    assert (full, lit(player)) == (24, 12)

    player.shell.go_home()
    player.tap("la-traque", "Start")
    player.play({"do": "first", "seat": 0})
    first = lit(player), player.shell.dial.pixels
    player.play({"do": "end-round"})
    assert lit(player) == first[0] > 0
    assert player.shell.dial.pixels != first[1]

    player.shell.go_home()
    player.tap("gang", "Start")
    player.play({"do": "first", "seat": 0}, {"do": "next"})
    player.wait(player.screen.table.timer.left / 2, step=1)
    assert lit(player) == pytest.approx(12, abs=1)


def test_everything_is_off_after_closing(player):
    player.simulate()
    player.tap("traque", "Start")
    dial = player.shell.dial
    assert lit(player)
    player.restart()
    assert (any(map(any, dial.pixels)), dial.coils_on) == (False, False)


@pytest.mark.parametrize("place", ["free table", "tools"])
def test_any_spinner_drives_the_dial(attacked, draws, place):
    attacked.shell.go_home()
    if place == "tools":
        attacked.tap("Tools", "Spinner")
    else:
        sectors = [{"name": str(number)} for number in range(1, 7)]
        attacked.shell.start(setup_of("free-table", 2, spinner=sectors))
        attacked.tap("Spinner")
    draws.append(5)
    attacked.tap("Spin")
    angles = []
    while attacked.stage.animating:
        angles.append(attacked.shell.dial.angle)
        attacked.frame(0.05)
    assert (len(angles) - angles.index(attacked.shell.dial.angle)) * 0.05 < 1.5
    assert attacked.shell.dial.angle % 360 == pytest.approx(270, abs=10)
