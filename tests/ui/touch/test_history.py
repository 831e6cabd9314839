import pytest

from companion.record import read_record
from tests.gallery.history import play_example
from tests.support.games import setup_of
from ui.examples import example
from ui.touch.kit.chart import Chart


def lines(player):
    (chart,) = (each for each in player.stage.front.tree() if isinstance(each, Chart))
    return [(line.values[0], line.values[-1]) for line in chart._lines]


def table(player):
    return " ".join(player.text().split())


def test_the_result_charts_each_track_from_start_to_end(player):
    play_example(player, "traque")
    assert lines(player) == [(20, player.state.time)]
    player.tap("track")
    assert lines(player) == [(6, player.state.heroes[0].health)]


def test_time_goes_to_the_player_in_turn_even_if_undone_but_not_a_dinner(player):
    player.tap("nuclear-war", "Start")
    player.play({"do": "deal", "totals": [9, 9]}, {"do": "begin"})
    game_id = player.screen.table.id
    for seconds in (120, 300, 60, 7200, 500):
        player.frame(seconds)
        player.tap("Next player")
    player.tap("undo", "menu", "Leave the table", "Games", f"details of {game_id}")
    assert "36 min ▲ 11 min Player 1 ● 25 min Player 2" in table(player).replace("TIME TAKEN ", "")
    player.tap("Log")
    assert player.sees("The population is dealt")


def test_scores_are_kept_by_player_game_and_difficulty(player):
    for _ in range(2):
        play_example(player, "traque", ["Léa"])
    player.tap("Home", "traque", "Start at Time 17", "seat 0")
    player.type("Léa")
    player.tap("OK", "Start")
    player.play({"do": "adjust", "track": "health", "by": -6})
    play_example(player, "gang", ["Sam", "Léa", "Noé", "Zoé"])
    player.tap("Home", "Games", "Scores")
    assert "Sam 1 1 21,100,000 ▲ Léa 1 0 8,700,000" in table(player)
    player.tap("traque")
    assert "Harder Léa 1 0 – ▲ Normal Léa 2 2 19" in table(player)


def test_a_player_is_renamed_everywhere_after_a_confirmation(player):
    game_id = play_example(player, "traque", ["Lea"])
    player.tap("Home", "Games", "Scores", "Lea", "edit", "Rename", "delete", "delete", "é", "a")
    player.tap("OK", "No")
    assert player.shell.store.games.find(game_id).players == ("Lea",)
    player.tap("Rename", "delete", "delete", "é", "a", "OK", "Yes, rename", "close", "back")
    assert "Normal Léa 1 1 19" in table(player)
    player.restart()
    player.tap("Games", game_id, "menu", "Log")
    assert (player.sees("Léa"), player.sees("Lea")) == (True, False)


def test_a_game_is_deleted_only_after_a_confirmation(player):
    kept, doomed = (
        player.shell.store.games.add(read_record(example(game))) for game in ("gang", "la-traque")
    )
    player.tap("Games", f"details of {doomed}", "Delete", "No", "back")
    assert player.sees("La Traque ·")
    player.tap(f"details of {doomed}", "Delete", "Yes, delete it")
    assert [game.id for game in player.shell.store.games.recent()] == [kept]
    count = "SELECT count(DISTINCT game_id) FROM steps"
    assert player.shell.store.writer.read(lambda db: db.execute(count).fetchone()) == (1,)
    player.tap("la-traque")
    assert player.sees("No game has been saved yet")


def test_two_who_have_played_each_other_cannot_be_made_one(player):
    game_id = play_example(player, "le-traqueur", ["Al", "A"])
    player.tap(
        "Home", "Games", "Scores", "Players", "Al", "edit", "The same person as another…", "A"
    )
    assert player.sees("have played each other")
    assert player.shell.store.games.find(game_id).players == ("Al", "A")


def test_two_people_are_merged_into_one_who_has_the_games_of_both(player):
    first, _ = (play_example(player, "traque", [name]) for name in ("Lea", "Léa"))
    player.tap("Home", "Games", "Scores", "Lea", "edit", "The same person as another…", "Léa")
    player.tap("Yes, merge them")
    assert player.sees("2 games, 2 wins")
    player.restart()
    assert player.shell.store.games.find(first).players == ("Léa",)


def test_a_pause_is_charged_to_nobody(player):
    player.shell.start(setup_of("free-table", 2, timer="bank", seconds=3000))
    for _ in range(2):
        player.frame(60)
        player.press("pause", pause=0)
        player.frame(900)
        player.press("pause", pause=0)
    player.play({"do": "next"})
    assert player.shell.store.history.seconds(player.screen.table.id)[0] == pytest.approx(
        120, abs=1
    )
