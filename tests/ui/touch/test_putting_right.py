"""A mistake, mended by touch. Every tap is counted, from the resting screen back to it."""

import pytest

from tests.support.games import setup_of

LIFE = [{"name": "Life", "start": 20}]


@pytest.fixture
def war(player):
    """Léa's propaganda is step 1, and two more turns have been played since."""
    player.shell.start(setup_of("nuclear-war", 3, population=[30, 30, 30]))
    player.play(
        {"do": "propaganda", "target": 1, "millions": 10},
        {"do": "next"},
        {"do": "propaganda", "target": 0, "millions": 5},
    )
    player.taps = 0
    return player


def populations(player):
    return [each.tracks["population"] for each in player.view.players]


@pytest.mark.parametrize(
    ("change", "preview", "expected"),
    [
        ("played by 2", "Population from 35 to 25", [25, 20, 45]),
        ("target 2", "Population from 20 to 30", [35, 30, 25]),
        ("Strike it out", "Struck out", [25, 30, 35]),
    ],
)
def test_an_old_step_is_put_right_in_four_taps_and_undone_in_one(war, change, preview, expected):
    war.tap("log", "step 1", change)
    assert (war.sees(preview), populations(war)) == (True, [35, 20, 35])
    war.tap("Put it right")
    assert (war.taps, war.stage.dialog, populations(war)) == (4, None, expected)
    war.restart()
    war.tap("Resume", "undo")
    assert populations(war) == [35, 20, 35]


def test_an_amount_is_typed(war):
    war.tap("log", "step 1", "Millions", "2", "5", "OK", "Put it right")
    assert populations(war) == [50, 5, 35]


def test_a_forgotten_marker_can_be_added_and_another_factions_fields_are_not_offered(player):
    player.shell.start(setup_of("la-traque", 4, by_seat=True))
    player.play({"do": "first", "seat": 0}, {"do": "objective", "seat": 1, "points": 1})
    player.tap("log", "step 2")
    assert not player.sees("Apollo symbols")
    player.tap("Marker", "Strikes", "Put it right")
    assert player.state.players[1].markers


def test_the_log_is_by_round_without_turns_and_narrows_to_a_player(war):
    war.play({"do": "propaganda", "target": 2, "millions": 5})
    war.tap("log")
    steps = [each.name for each in war.stage.controls() if each.name.startswith("step")]
    assert (steps, war.sees("Round 1"), war.sees("Round 2")) == (
        ["step 4", "step 3", "step 1"],
        True,
        True,
    )
    war.tap("whose", "pick 1")
    assert [each.name for each in war.stage.controls() if each.name.startswith("step")] == [
        "step 1"
    ]


def test_dice_cannot_be_changed(war):
    war.play(
        {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20}, {"do": "spin", "roll": 40}
    )
    war.tap("log", "step 5")
    assert {each.name for each in war.stage.controls()} == {"backdrop", "close", "Strike it out"}


@pytest.mark.parametrize("line", ["step 1", "step 2"])
def test_an_attack_is_struck_out_with_its_spin_from_either_line(player, line):
    player.shell.start(setup_of("nuclear-war", 3, population=[30, 30, 30]))
    for target in (1, 2):
        attack = {"do": "attack", "target": target, "carrier": "atlas", "warhead": 20}
        player.play(attack, {"do": "spin", "roll": 40})
    player.tap("log", line, "Strike it out", "Put it right")
    assert populations(player) == [30, 30, 25]


def test_a_fight_is_struck_out_whole(player):
    player.shell.start(setup_of("traque"))
    fight = {"do": "fight", "targets": [4]}
    player.play(fight, {"do": "eliminate", "targets": [4]}, {"do": "hide"})
    player.tap("log", "step 1", "Strike it out", "Put it right")
    assert (player.state.fight, player.state.time) == (None, 19)


def test_the_chart_follows_the_game_as_it_was_put_right(player):
    player.shell.start(setup_of("free-table", 2, counters=LIFE))
    gain = {"do": "adjust", "track": "Life", "seat": 1, "by": 15}
    amend = {"do": "amend", "step": 1, "action": gain | {"by": 5}}
    player.play(gain, {"do": "next"}, amend, {"do": "end", "winners": [1]})
    table = player.screen.table
    course = player.shell.store.history.course(table.id, table.setup, 4)
    assert [tracks[1].value for tracks in course] == [20, 25, 25, 25, 25]


def test_unlike_corrections_keep_their_own_lines_and_a_tap_taken_back_has_none(player):
    player.shell.start(setup_of("free-table", 2, counters=LIFE))
    changes = ((0, 3), (0, -10), (0, 5), (1, 1), (1, -1))
    player.play(
        *({"do": "adjust", "track": "Life", "seat": seat, "by": by} for seat, by in changes)
    )
    player.tap("log")
    steps = [each.name for each in player.stage.controls() if each.name.startswith("step")]
    assert steps == ["step 3", "step 2", "step 1"]


def test_a_step_in_the_way_is_named_and_there_are_two_ways_on(war):
    war.play(
        {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20},
        {"do": "intercept", "card": "s"},
    )
    war.tap("log", "step 4", "target 2")
    assert war.sees("“Sam intercepts the Atlas”")
    war.tap("Correct a track instead")
    assert war.sees("Corrections")
    war.tap("close", "log", "step 4", "target 2", "Drop the steps from there on")
    assert war.sees("1 later step is dropped")
    war.tap("Put it right")
    assert war.state.strike.target == 2


def test_a_finished_game_can_be_put_right_and_its_scores_follow(player):
    player.tap("traque", "Start", "primary")
    player.play({"do": "adjust", "track": "time", "by": -19})
    player.tap("log", "step 1", "Strike it out")
    assert player.sees("The game would go on.")
    player.tap("Put it right")
    assert (player.view.over, player.state.time) == (False, 1)
    assert player.shell.store.history.results() == []


def test_quick_taps_read_as_one_line_and_are_given_away_as_one(player):
    player.shell.start(setup_of("free-table", 2, counters=LIFE))
    player.tap(*["Life of 0 -1"] * 4, pause=0.05)
    player.tap("log")
    assert player.text().count("Life from") == 2  # The undo button, behind, and the one line.
    player.tap("step 1", "played by 1", "Put it right")
    assert [each.tracks["Life"] for each in player.view.players] == [20, 16]


def test_a_track_moves_by_one_in_two_taps_and_by_any_amount_in_two_and_the_digits(player):
    player.shell.start(setup_of("free-table", 2, counters=LIFE))
    player.tap("Life of 1", "Life of 1 +1")
    player.wait(3)
    assert (player.taps, player.stage.dialog) == (2, None)
    for keys, expected in ((("1", "7", "take"), 4), (("9", "add"), 13), (("1", "00", "set"), 100)):
        player.tap("Life of 1", *keys)
        assert (player.view.players[1].tracks["Life"], player.stage.dialog) == (expected, None)


def test_plus_and_minus_repeat_while_held_and_no_longer(player):
    player.tap("traque", "Start")
    spot, window = player.spot("time -1"), player.shell.window
    window.dispatch("on_mouse_down", *spot, "left", [])
    player.wait(0.3, step=0.01)
    assert player.state.time == 19
    player.wait(0.95, step=0.01)
    window.dispatch("on_mouse_up", *spot, "left", [])
    player.frame(0.01)  # Kivy delivers a touch in the next frame.
    let_go_at = player.screen.table.latest.state.time
    player.wait(2)
    assert player.state.time == let_go_at == pytest.approx(13, abs=1)  # About seven a second.


def test_a_held_enter_key_is_one_step(player):
    player.tap("traque", "Start")
    for held in (6, 1):
        for _ in range(held):
            player.shell.window.dispatch("on_key_down", 13, 0, None, [])
            player.wait(0.4)
        player.shell.window.dispatch("on_key_up", 13, 0)
    assert player.state.time == 18


def test_corrections_are_by_player_with_switches_for_yes_and_no(player):
    player.shell.start(setup_of("la-traque", 4))
    player.play({"do": "first", "seat": 0})
    player.tap("menu", "Corrections", "pick 2", "destiny_spent of 2", "science of 2", "4", "set")
    assert (player.state.players[2].destiny_spent, player.state.players[2].science) == (True, 4)


@pytest.mark.parametrize(
    ("line", "field", "shown", "keys", "thunes"),
    [
        ({"do": "pay", "to": 1, "amount": 100_000}, "Bricks", "0.1", ".25", 250_000),
        ({"do": "adjust", "track": "thunes", "by": -100_000}, "Change", "−0.1", "1.5", 2_000_000),
        ({"do": "adjust", "track": "thunes", "by": 100_000}, "Change", "0.1", "±.2", 300_000),
    ],
)
def test_money_is_put_right_in_bricks(player, line, field, shown, keys, thunes):
    player.shell.start(setup_of("gang", 4))
    player.play({**line, "seat": 0})
    player.tap("log", "step 1", field)
    assert player.sees(f"instead of {shown}")
    player.tap(*keys, "OK", "Put it right")
    assert player.view.players[0].tracks["thunes"] == thunes


def test_further_lines_of_a_step_are_not_counted_like_a_score(player):
    player.shell.start(setup_of("gang", 4))
    player.play(*[{"do": "next"}] * 5, {"do": "heist", "banks": [[1, 1, 1, 1]], "home": True})
    player.tap("log")
    assert (player.sees(" more lines"), player.sees("(+")) == (True, False)


@pytest.mark.parametrize("button", ["all of step 10", "step 10"])
def test_revealed_orders_cannot_be_changed_but_are_read_in_full(player, button):
    player.shell.start(setup_of("gang", 4))
    player.play(*[{"do": "next"}] * 5, {"do": "heist", "banks": [[2, 2, 2, 0]]})
    orders = ({"do": "order", "seat": seat, "colts": [(seat + 1) % 3]} for seat in range(3))
    player.play(*orders, {"do": "reveal"})
    lines = [player.screen.game.spell(line) for line in player.screen.table.latest.log]
    player.tap("log")
    assert not player.sees(lines[-1])
    player.tap(button)
    assert all(map(player.sees, lines))
    assert not player.sees("Strike it out")
