"""Tonight's group, and people across games."""

import json
from urllib.parse import unquote

import numpy as np
import pytest
import zxingcpp
from msgspec.structs import replace

from companion.games import GAMES
from companion.record import read_record
from tests.gallery.history import play_example
from tests.gallery.starts import LONG_NAMES, gather
from tests.support.games import NAMES, setup_of
from ui.examples import example
from ui.touch import theme
from ui.touch.games import COVERS
from ui.touch.platform.window import read_pixels

TEN = (*NAMES, "Ana", "Bob", "Cléo", "Dan")


def leave(player):
    player.shell.go_home()
    player.frame(1)


@pytest.mark.parametrize("game", ["la-traque", "gang", "nuclear-war", "free-table"])
def test_every_game_starts_with_tonights_group_in_two_taps(player, game):
    gather(player, NAMES[:4])
    player.restart()
    player.taps = 0
    player.tap(*(game, "Start") if game in COVERS else ("shelf", game))
    assert (player.taps, player.screen.names) == (2, NAMES[:4])


def test_a_game_for_fewer_asks_who_sits_out_and_colours_stay_with_their_owners(player):
    gather(player, NAMES)
    player.tap("la-traque", "Start")
    assert player.sees("Who sits out? Tap 2 players.")
    player.tap("Léa", "Noé", "Start")
    assert [(each.name, each.colour) for each in player.screen.table.people] == [
        ("Sam", "green"),
        ("Inès", "pink"),
        ("Zoé", "orange"),
        ("Max", "white"),
    ]
    for game, names in (("gang", NAMES), ("la-traque", ("Sam", "Inès", "Zoé", "Max"))):
        leave(player)
        player.tap(game, "Start")
        assert player.screen.names == names


def test_names_typed_for_one_game_are_the_group_of_the_next(player):
    player.tap("nuclear-war")
    for seat, name in enumerate(("Léa", "Sam")):
        player.tap(f"seat {seat}")
        player.type(name)
        player.tap("OK")
    player.tap("Start")
    leave(player)
    player.tap("gang", "Start")
    assert player.screen.names == ("Léa", "Sam", "Player 3", "Player 4")


def test_colours_match_the_pawns_and_the_order_can_change(player):
    gather(player, NAMES[:3])
    player.tap("group", "Léa", "green", "star", "Later", "close", "Inès", "red", "close", "Done")
    player.tap("nuclear-war", "Start")
    assert [badge[1:] for badge in player.screen.game.badges] == [
        ("Sam", theme.BLUE, "●"),
        ("Léa", theme.GREEN, "★"),
        ("Inès", theme.PAWNS["red"], "■"),
    ]


def test_ten_seats_have_ten_colours_and_the_leds_and_the_dial_tell_them_apart(player):
    gather(player, TEN)
    player.tap("group", "A new player…")
    player.type("Eve")
    player.tap("OK")
    assert player.sees("There is room for 10 players.")
    player.simulate()
    player.tap("shelf", "free-table")
    shown = set()
    for _ in TEN:
        player.wait(1)
        shown.add((player.shell.parts.lights.lit, tuple(player.shell.dial.pixels)))
        player.play({"do": "next"})
    assert [len(set(each)) for each in zip(*shown, strict=True)] == [10, 10]
    assert len({badge.colour for badge in player.screen.game.badges}) == 10


def test_two_toms_are_two_people_even_on_different_evenings(player):
    gather(player, ["Tom"])
    player.tap("traque", "Start")
    player.play({"do": "win"})
    player.tap("Home", "group", "Empty the table", "A new player…")
    player.type("tom ")
    player.tap("OK", "No, someone else", "Done", "traque", "Start")
    player.play({"do": "adjust", "track": "health", "by": -6})
    player.tap("Home", "Games", "Scores")
    page = " ".join(player.text().split())
    assert ("Tom 1 1 32" in page, "tom 1 0 –" in page) == (True, True)


def test_namesakes_go_by_their_colours_in_sentences(player):
    player.shell.start(replace(setup_of("free-table", 3), players=("Tom", "Léa", "Tom")))
    player.play({"do": "end", "winners": [2]})
    assert player.screen.names == ("Tom (blue)", "Léa", "Tom (pink)")
    leave(player)
    player.tap("Games")
    assert player.sees("Tom (pink) wins")


@pytest.mark.parametrize(
    ("answer", "group", "same"),
    [("Yes, rename", ["Léo", "Sam"], True), ("No, someone else", ["Léa", "Léo", "Sam"], False)],
)
def test_a_name_typed_over_another_asks_whose_it_is_and_nobody_leaves(player, answer, group, same):
    gather(player, NAMES[:2])
    people = player.shell.store.people
    before = people.group[0].id
    player.tap("shelf", "set up free-table", "Léa")
    player.type("Léo")
    player.tap("OK", answer, "Start")
    assert [each.name for each in people.group] == group
    assert (player.screen.table.people[0].id == before) == same


def test_against_the_companion_all_but_one_sit_out_and_nobody_moves_meanwhile(player):
    gather(player, NAMES[:4])
    player.tap("le-traqueur", "Gentle")
    assert player.sees("Tap 3 players")
    for spot in [player.spot(name) for name in NAMES[:3]]:
        player.touch(spot)
    player.tap("Start")
    assert player.screen.names == (NAMES[3], "Companion")
    assert [each.name for each in player.shell.store.people.group] == [*NAMES[:4]]


def test_the_evening_leaves_out_an_imported_game(player):
    player.tap("traque", "Start")
    player.wait(5, step=1)
    player.play({"do": "win"})
    leave(player)
    store = player.shell.store
    store.games.add(read_record(example("gang")))
    store.writer.flush()
    assert [each.game for each in store.history.evening()] == ["traque"]


def test_the_evening_lists_an_unfinished_game_but_counts_no_loss_for_it(player):
    play_example(player, "traque", NAMES)
    player.shell.start(setup_of("nuclear-war", 2))
    player.shell.start(setup_of("gang", 4))
    player.wait(2)
    player.play({"do": "next"})
    player.tap("menu", "Leave the table", "Games", "Evening")
    assert all(map(player.sees, ("2 games", "Le Gang", "In progress", "of 1")))
    assert not any(map(player.sees, ("of 2", "Nobody wins", "nucléaire")))


def test_a_persons_page_counts_by_game_by_faction_and_by_rival(player):
    for names in (NAMES, NAMES[1::-1] + NAMES[2:]):
        play_example(player, "la-traque", names)
    play_example(player, "traque", NAMES)
    player.shell.open_scores("la-traque")
    winner = player.shell.store.history.results("la-traque")[0].standing.winners[0]
    assert winner in (0, 1)
    player.tap("Factions")
    assert f"{['USA', 'CCCP'][winner]} 2 2" in " ".join(player.text().split())
    player.tap("Factions", "Léa")
    assert player.sees("3 games, 2 wins")
    player.tap("By faction or leader")
    assert (player.sees("La Traque · USA"), player.sees("La Traque · CCCP")) == (True, True)
    player.tap("Against whom")
    assert "Sam 2 1 1" in " ".join(player.text().split())
    player.tap("back", "Evening")
    assert (player.sees("3 games"), player.sees("2 of 3")) == (True, True)


def test_a_name_in_another_script_is_not_drawn_as_boxes(player):
    gather(player, ["李雷", "韩梅", "محمد", "🦊"])
    player.tap("group")
    drawn = {
        each.text: each.lines for element in player.stage.front.tree() for each in element.writings
    }
    assert [drawn[name] for name in ("李雷", "韩梅", "محمد", "🦊")] == [
        ("LiLei",),
        ("HanMei",),
        ("mhmd",),
        (":fox:",),
    ]


def logged(player):
    width, height = player.shell.window.system_size
    pixels = np.frombuffer(read_pixels(player.shell.window), np.uint8).reshape(height, width, 4)
    (code,) = zxingcpp.read_barcodes(pixels[::-1, :, 0].copy())
    address, data = code.text.split("?data=")
    assert address == "https://app.bgstatsapp.com/createPlay.html"
    return json.loads(unquote(data))


def test_the_qr_code_logs_the_game_in_bg_stats(player):
    game_id = play_example(player, "gang")
    player.tap("BG Stats")
    play, saved = logged(player), player.shell.store.games.find(game_id)
    assert (play["sourcePlayId"], play["playDate"]) == (
        game_id,
        f"{saved.started:%Y-%m-%d %H:%M:%S}",
    )
    assert play["game"] == {
        "name": GAMES["gang"].title,
        "sourceGameId": "gang",
        "highestWins": True,
        "noPoints": False,
    }
    assert [(each["name"], each["score"], each["winner"]) for each in play["players"]] == [
        (name, gang.thunes, seat in player.view.winners)
        for seat, (name, gang) in enumerate(zip(LONG_NAMES, player.state.gangs, strict=False))
    ]
    assert sum(each["startPlayer"] for each in play["players"]) == 1
    assert play["durationMin"] > 30


def test_a_device_that_may_have_the_wrong_date_says_so_first_and_ten_long_names_fit(player):
    player.knows_the_date = False
    names = (*LONG_NAMES, *(name[::-1] for name in LONG_NAMES[:4]))
    player.shell.start(replace(setup_of("free-table"), players=names))
    player.play({"do": "end", "winners": [9]})
    player.tap("BG Stats")
    assert player.sees("The date may be wrong")
    player.tap("Show the code")
    assert tuple(each["name"] for each in logged(player)["players"]) == names


def test_a_habitual_tap_after_the_end_leaves_the_result(player):
    player.tap("traque", "Start")
    habit = player.spot("primary")
    player.play({"do": "win"})
    player.touch(habit)
    player.press("primary")
    assert (player.view.over, len(list(player.shell.store.games.recent()))) == (True, 1)
