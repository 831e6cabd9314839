"""The shelf: finding a game, its house rules, making one, and what is kept of those played."""

from pathlib import Path

import pytest

from companion.games import shipped_games
from companion.games.shelf.shipped import shipped_ids
from companion.record import read_record
from companion.store.shelf import add_file, own_files
from tests.gallery.free_table import TEN
from tests.gallery.shelf import start, write
from tests.gallery.starts import gather
from tests.support.monkey import rampage
from ui.examples import example
from ui.touch.demo import perform

EVERYTHING = """
format = 1
id = "stranger"
name = "[b]{who} %s[/b]"
players = [2, 10]
score = "points / share"
wins = "table"
[option.share]
least = 0
most = 9
default = 1
[player.points]
label = "[i]{n}"
[dice]
count = 2
rolls = 2
[timer]
seconds = 30
[[spinner]]
label = "[u]a"
[[spinner]]
label = "%d"
""" + "".join(f"[round.f{n}]\nkind = 'yes-no'\ndefault = false\n" for n in range(10))


def shelve(player, text):
    add_file(player.shell.store.library, text.encode(), Path("game.toml"))


def tiles(player):
    return [each.name for each in player.stage.controls() if each.name in shipped_games()]


def scores(player):
    return [each.tracks["score"] for each in player.view.players]


def test_tonights_group_starts_a_game_in_two_taps(player):
    gather(player, TEN[:4])
    player.taps = 0
    player.tap("shelf", "tarot")
    assert (player.taps, player.screen.table.setup.players) == (2, TEN[:4])


def test_recent_games_come_first_and_those_that_do_not_fit_last(player):
    for game in ("tarot", "yams", "free-table", "wizard"):
        start(player, game, TEN[:3])
    player.shell.go_home()
    gather(player, TEN[:6])
    player.tap("shelf")
    assert tiles(player)[:3] == ["wizard", "free-table", "yams"]
    assert tiles(player)[-5:] == ["tarot", "agricola", "belote", "scrabble", "wingspan"]
    player.tap("tarot")
    assert player.sees("Who sits out?")


def test_a_house_rule_is_kept_for_the_next_game(player):
    gather(player, TEN[:2])
    player.tap("shelf", "set up skyjo", "limit", "5", "0", "OK", "Start")
    player.restart()
    player.tap("shelf", "skyjo")
    assert player.sees("ends at 50")


def test_a_kept_house_rule_that_its_file_no_longer_allows_is_dropped(player):
    shelve(player, EVERYTHING)
    player.tap("shelf", "stranger", "share", "9", "OK", "Start", "menu", "Leave the table")
    shelve(player, EVERYTHING.replace("most = 9", "most = 3"))
    player.tap("shelf", "stranger", "Start")
    assert player.state.terms.options == {"share": 1}


def test_a_sheet_of_rounds_is_made_played_removed_and_still_found(player):
    gather(player, TEN[:2])
    player.taps = 0
    player.tap("shelf", "+ Your game", "Lowest wins", "ends_at", "5", "0", "OK", "primary")
    player.tap(*"rami", "OK", "Start")
    assert player.taps == 14
    write(player, 55, 12)
    player.stage.uncover()
    assert player.view.winners == (1,)
    player.tap("Home", "shelf", "own games", "remove rami", "No")
    assert list(own_files(player.shell.store.library)) == ["rami"]
    player.tap("remove rami", "Yes, remove")
    player.restart()
    assert not own_files(player.shell.store.library)
    player.tap("Games", "shelf", "rami", "Scores")
    assert all(map(player.sees, ("Rami", "Sam", "12")))
    player.tap("Evening")
    assert player.sees("Rami")
    player.tap("back", "back", next(player.shell.store.games.recent()).id, "Rematch")
    assert (scores(player), player.sees("ends at 50")) == ([0, 0], True)


def test_a_sheet_of_categories_is_made(player):
    player.tap("shelf", "+ Your game", "categories", "primary")
    assert player.sees("Add a category first.")
    for name in ("or", "x", "blé"):
        player.tap("+ Category", *name, "OK")
    player.tap("category 1", "Remove", "name", "z", "OK", "primary", "Start")
    write(player, 4, "2+3")
    assert (scores(player), player.view.over) == ([9], True)


def test_a_game_of_counters_is_made_and_judged_when_the_round_is_in(player):
    gather(player, TEN[:2])
    player.tap("shelf", "+ Your game", "counters", "Counters", "Score", "end", "9", "OK", "OK")
    player.tap("close", "primary", "z", "OK", "Start", "score_1 of 0", "9", "add", "primary")
    assert not player.view.over
    player.tap("score_1 of 1", "1", "2", "add", "primary")
    player.stage.uncover()
    assert player.view.winners == (1,)


def test_a_strangers_file_stays_text_and_a_failing_formula_loses_nothing(player):
    shelve(player, EVERYTHING)
    player.tap("shelf", "stranger", "share", "0", "OK", "Start")
    write(player, 7, 8)
    assert all(map(player.sees, ("[b]{who} %s[/b]", "[i]{n}", "it divides by zero")))
    assert player.state.open.entries == ({"points": 7}, {})
    assert player.sees("\n8\n")


def test_a_round_with_nothing_to_enter_can_be_scored(player):
    shelve(player, 'format = 1\nid = "odd"\nname = "Odd"\n[player.points]\nwhen = "round > 1"')
    player.tap("shelf", "odd", "Start", "Score the round")
    write(player, 4)
    assert (scores(player), player.state.round) == ([4], 3)


def test_the_table_names_the_winner_with_the_totals_in_view(player):
    shelve(player, EVERYTHING)
    player.tap("shelf", "stranger", "Start")
    write(player, 17, 38)
    player.tap("menu", "End the game", "primary")
    assert [player.control(f"pick {seat}").note for seat in (0, 1)] == ["17", "38"]
    player.tap("pick 0", "primary")
    player.stage.uncover()
    assert player.view.winners == (0,)


def test_the_home_screen_resumes_a_game_from_the_shelf(player):
    start(player, "6-qui-prend", TEN)
    write(player, *range(1, 12))
    player.restart()
    assert player.sees("Léa leads with 1")
    player.tap("Resume")
    assert (scores(player), player.state.open.entries[0]) == (list(range(1, 11)), {"heads": 11})


def test_every_shipped_games_example_opens_at_its_result_and_its_scores(player):
    for game in shipped_ids():
        player.shell.resume(player.shell.store.games.add(read_record(example(game))))
        assert (game, player.sees("Victory!")) == (game, True)
        player.shell.open_scores(game)
        assert (game, player.sees("Léa")) == (game, True)


def test_the_demo_plays_a_game_from_the_shelf(player):
    for _ in perform(player.shell, "tarot"):
        player.frame(0)
        player.stage.uncover()
    assert player.view.over


@pytest.mark.parametrize("game", ["stranger", "tarot", "skull-king", "yams", "darts", "commander"])
def test_a_monkey_meets_no_error_and_no_dead_end(player, game):
    """One game of each kind. benchmarks/monkey.py takes them all."""
    shelve(player, EVERYTHING)
    assert rampage(player, game, 120)["touches"] > 60
