"""A step from a phone lands under whatever the touchscreen is showing."""

import pytest

from tests.support.games import setup_of
from tests.support.nuclear_war import begin, people
from tests.support.seated import send_under

TEN_PAWNS = ("A heist", "3 of 0", "2 of 1", "2 of 2", "3 of 3", "Fight or bargain")


@pytest.fixture
def gangs(player):
    """All four have moved."""
    player.tap("gang", "Start")
    player.play({"do": "first", "seat": 0}, *[{"do": "next"}] * 5)
    player.taps = 0
    return player


def test_a_ten_pawn_heist_with_orders_and_dodges_on_phones_takes_nine_taps(gangs):
    gangs.tap(*TEN_PAWNS)
    send_under(gangs, 3, "order", flees=True)
    send_under(gangs, 1, "order", stens=1, bullets=[3, 3])
    assert gangs.sees("2 of 4 orders are sealed")
    send_under(gangs, 0, "order", flees=True)
    send_under(gangs, 2, "order", colts=[1])
    gangs.tap("Reveal the orders")
    gangs.wait(5)
    send_under(gangs, 1, "dodge")
    gangs.tap("2 bullets hit", "primary")
    assert (gangs.taps, gangs.state.fight) == (9, None)


def test_any_gang_gives_its_orders_on_the_screen_while_the_others_seal(gangs):
    gangs.tap(*TEN_PAWNS)
    send_under(gangs, 0, "order", flees=True)
    gangs.tap("orders 2", "Give my orders", "colts at 1 +1")
    send_under(gangs, 1, "order")
    gangs.tap("Shoot")
    assert (gangs.state.fight.order_of(2).colts, gangs.stage.dialog) == ((1,), None)


def test_the_screen_is_not_passed_to_a_gang_that_has_sealed_on_its_phone(gangs):
    gangs.tap(*TEN_PAWNS, "Orders", "On screen", "Give my orders")
    send_under(gangs, 1, "order")
    gangs.tap("Flee")
    assert gangs.screen.game.opened_for[gangs.stage.dialog] == 2
    send_under(gangs, 2, "order")
    assert (gangs.stage.dialog, gangs.sees("From a phone: Player 3 has given orders")) == (
        None,
        True,
    )


def test_a_total_being_typed_outlasts_anothers_from_a_phone(player):
    player.tap("nuclear-war", "Start", "4")
    send_under(player, 1, "census", millions=30)
    player.tap("2", "primary")
    assert people(player) == [42, 30]


def test_a_sheet_closes_when_an_attack_overtakes_it_and_the_log_stays(player):
    begin(player, 30, 30, 30)
    player.tap("play 0", "atlas 20")
    send_under(player, 1, "attack", target=2, carrier="polaris", warhead=10)
    assert (player.stage.dialog, player.sees("From a phone")) == (None, True)
    player.tap("log")
    send_under(player, 2, "intercept", card="p")
    assert (player.stage.dialog is not None, player.sees("Player 3 intercepts")) == (True, True)


def test_a_question_about_undo_never_takes_back_a_later_step(player):
    begin(player, 30, 30, 30)
    player.play({"do": "attack", "target": 1, "carrier": "atlas", "warhead": 10})
    player.play({"do": "spin", "roll": 40})
    player.tap("undo")
    send_under(player, 2, "deter", cards=["atlas"])
    assert player.stage.dialog is None


def test_a_spin_from_a_phone_is_held_until_the_wheel_stops(player, draws):
    begin(player, 30, 30)
    send_under(player, 0, "attack", target=1, carrier="atlas", warhead=20)
    send_under(player, 1, "no-intercept")
    assert player.sees("Player 2 does not intercept.")
    draws.append(41)
    send_under(player, 0, "spin")
    table = player.screen.table
    assert (player.stage.animating, table.scene(1).picture.result) == (True, None)
    player.wait(8)
    assert table.scene(1).picture.result == 4


def test_a_faction_fills_in_an_objective_while_another_captures(player):
    player.shell.start(setup_of("la-traque", 3, by_seat=True))
    player.play({"do": "first", "seat": 0})
    player.tap("objective 0")
    form = player.stage.dialog
    send_under(player, 1, "capture", level=2, category="science")
    assert player.stage.dialog is form


@pytest.mark.parametrize(("button", "here"), [("Build my maze", 0), ("The other first", 1)])
def test_either_player_builds_on_the_screen_while_the_other_builds_on_a_phone(player, button, here):
    player.tap("le-traqueur", "Start", button, "Make me one")
    send_under(player, 1 - here, "build", fugitive="F6")
    player.tap("My maze is ready")
    assert len(player.state.mazes[here].barriers) == 30
