"""Score sheets and live counters, played by touch, with the taps counted."""

import pytest

from companion.games.shelf.actions import Enter
from tests.gallery.free_table import TEN
from tests.gallery.shelf import start, write
from ui.touch import theme
from ui.touch.games.shelf.keypad import sum_with_key, total_of
from ui.touch.games.shelf.slider import NOTCH


def scores(player):
    return [each.tracks["score"] for each in player.view.players]


def skyjo_round(player, closer, *cards):
    write(player, *cards[:closer])
    player.tap("tick closer")
    write(player, *cards[closer:])


def from_a_phone(player, seat, **values):
    table = player.screen.table
    table.play(Enter(values, seat=seat), seen=table.moment.revision, sender=seat)
    player.wait(0.4)


def slide(player, name, notches):
    x, y = player.spot(name)
    player.taps += 1
    player.swipe((x, y), (x, y - notches * NOTCH / 2), (x, y - (notches * 1.02) * NOTCH))
    player.wait(0.4)


@pytest.mark.parametrize(
    ("keys", "typed", "total"),
    [
        ("3+8", "3+8", 11),
        ("-2+12-1", "-2+12-1", 9),
        ("+-+5+-", "5-", 5),
        ("007+00", "7+0", 7),
        ("12\b3x٣ ", "13", 13),
        ("12345678", "123456", 123456),
        ("-", "-", None),
    ],
)
def test_what_the_keys_make(keys, typed, total):
    text = ""
    for key in keys:
        text = sum_with_key(text, key)
    assert (text, total_of(text)) == (typed, total)


def test_a_whole_game_of_skyjo_at_thirteen_taps_a_round(player):
    start(player, "skyjo", TEN[:4])
    skyjo_round(player, 0, 10, 24, 10, 31)
    assert (player.taps, scores(player)) == (13, [20, 24, 10, 31])
    assert all(map(player.sees, ("×2", "10 is doubled", "leads")))
    write(player, 12, 30, 25, 40)
    player.tap("pick 0")
    assert (player.taps, scores(player)) == (26, [32, 54, 35, 71])
    skyjo_round(player, 2, "3+8+12", 50, -1, 5)
    player.stage.uncover()
    assert (scores(player), player.view.winners) == ([55, 104, 34, 76], (2,))
    ranked = [line for line in player.text().split("\n") if line in TEN]
    assert ranked == ["Inès", "Inès", "Léa", "Noé", "Sam"]

    player.tap("Sheet", "1 of 0", "2", "OK")
    player.tap("Sheet", "2 of 2", "2", "9", "OK")
    assert (scores(player), player.view.winners) == ([37, 104, 38, 76], (0,))


def test_any_old_cell_is_changed_and_the_keypad_goes_back_to_where_it_was(player):
    start(player, "skyjo", TEN[:2])
    for _ in range(6):
        skyjo_round(player, 0, 1, 5)
    player.tap("7", "up", "1 of 0", "9", "OK")
    assert scores(player) == [5 + 18, 30]
    write(player, 8)
    assert player.state.open.entries == ({"cards": 7}, {"cards": 8})
    player.tap("undo", "undo")
    assert scores(player) == [6, 30]


def test_a_number_out_of_bounds_is_refused_and_stays_to_be_mended(player):
    start(player, "tarot", TEN[:3])
    player.tap("pick 0", "petite", "3", "9", "5", "primary")
    assert player.sees("from 0 to 91")
    player.tap("delete", "1", "primary")
    assert scores(player) == [160, -80, -80]


def test_a_whole_game_of_tarot_at_six_taps_a_deal(player):
    start(player, "tarot", TEN[:4], deals=3)
    player.tap("pick 1", "petite", "1", "4", "5", "primary")
    assert (player.taps, scores(player), player.view.turn) == (6, [31, -93, 31, 31], 3)
    player.tap("pick 0", "garde", "2", "4", "9", "petit", "attack", "poignee", "simple")
    assert player.sees("Garde made by 8: 66, petit 20, poignée 20")
    player.tap("primary")
    assert scores(player) == [349, -199, -75, -75]
    player.tap("1 of 2", "contract", "garde")
    assert scores(player) == [380, -292, -44, -44]
    player.tap("Nobody", "primary")
    player.stage.uncover()
    assert player.view.winners == (0,)


def test_a_deal_of_tarot_for_five_takes_seven_taps(player):
    start(player, "tarot", TEN[:5])
    player.tap("pick 0", "pick 2", "garde", "2", "4", "1", "primary")
    assert (player.taps, scores(player)) == (7, [100, -50, 50, -50, -50])


def test_a_whole_game_of_yams_with_held_dice_and_real_ones(player, draws):
    start(player, "yams", TEN[:1])
    draws += [6, 2, 6, 6, 1, *[6] * 4, 3, *[6] * 5]
    player.roll()
    player.tap("die 0", "die 2", "die 3")
    player.roll()
    player.tap("die 1")
    assert (player.state.roll.dice, player.text().count("held")) == ((6, 6, 6, 6, 3), 4)
    player.roll()
    assert player.sees("+50")
    player.taps = 0
    player.tap("yams")
    for box, score in {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 10}.items():
        player.tap(box, str(score))
    player.tap("sixes", "18", "full", "25", "small_straight", "30", "large_straight", "40")
    assert (player.taps, scores(player)) == (19, [203])
    player.tap("fives", "15")
    for box, score in {"three_alike": 20, "four_alike": 15, "chance": "6+6+8"}.items():
        player.tap(box)
        write(player, score)
    assert (scores(player), player.view.over) == ([298], True)


def test_looking_at_another_card_changes_nothing_and_its_boxes_can_be_mended(player):
    start(player, "yams", TEN[:2])
    player.tap("twos", "4", "seat 0", "ones")
    assert (player.sees("Sam to play"), player.screen.table.latest.number) == (True, 1)
    player.tap("twos", "6", "Back to Sam", "twos", "2")
    assert scores(player) == [6, 2]


def test_a_whole_game_of_commander(player):
    start(player, "commander", TEN[:3])
    slide(player, "life of 2", -7)
    assert (player.taps, player.screen.table.latest.number) == (1, 1)
    assert scores(player)[2] == 33
    player.tap("commander of 1")
    for _ in range(3):
        slide(player, "commander_0 of 1", 7)
    player.tap("close", "Out?", "No")
    assert (scores(player)[1], player.state.out) == (19, ())
    player.tap("Out?", "Yes, out", "poison of 0", "1", "0", "add", "Out?", "Yes, out")
    player.stage.uncover()
    assert (player.view.winners, player.state.ranks) == ((2,), (2, 3, 1))


def test_a_slide_that_comes_back_changes_nothing(player):
    start(player, "commander", TEN[:2])
    x, y = player.spot("life of 0")
    player.swipe((x, y), (x, y + 60), (x, y))
    assert (player.screen.table.latest.number, player.stage.dialog) == (0, None)


def test_a_title_has_one_holder(player):
    start(player, "catan", TEN[:3])
    player.tap("road of 0", "cities of 1 +1", "road of 1")
    assert scores(player) == [2, 5, 2]


def test_secret_bids_stay_behind_a_cover_and_off_the_sheet(player):
    start(player, "wizard", TEN[:3], secret_bids=True)
    assert "7" not in [each.name for each in player.stage.controls()]
    player.tap("cover", "1", "7", "primary")
    from_a_phone(player, 2, bid=13)
    player.tap("1 of 1", "cover")
    assert not any(map(player.sees, ("17", "13")))
    player.tap("1 of 0", "cover", "1", "primary")
    assert all(map(player.sees, ("17", "13")))
    write(player, 1, 1, 0)
    assert (scores(player), player.sees("add up to 2, not 1")) == ([30, -160, -130], True)


def test_phones_fill_in_cells_around_what_is_being_typed(player):
    start(player, "6-qui-prend", TEN[:3])
    player.tap("1")
    from_a_phone(player, 1, **dict.fromkeys(player.screen.board.file.player, 5))
    write(player, 2, 9)
    assert scores(player) == [12, 5, 9]


def test_a_throw_is_one_tap_and_a_double_tap_is_one_throw(player):
    start(player, "molkky", TEN[:2])
    player.tap("12", "12", pause=0.1)
    player.wait(0.4)
    player.tap("7")
    assert scores(player) == [12, 7]


def test_a_turn_asks_a_further_field_only_when_it_matters(player):
    start(player, "darts", TEN[:1])
    write(player, "60+60+60", 180, 141)
    player.tap("No")
    assert (scores(player), player.sees("Bust with 141")) == ([141], True)
    write(player, 141)
    player.tap("Yes")
    assert player.view.winners == (0,)


def test_the_clock_and_the_final_count(player):
    start(player, "scrabble", TEN[:2], minutes=10)
    player.wait(30, step=1)
    write(player, 30, 28)
    assert player.sees("9:2")
    player.tap("menu", "End the game")
    write(player, 4, 0)
    player.stage.uncover()
    assert (scores(player), player.view.winners) == ([26, 32], (1,))


def test_a_sheet_of_categories_is_walked_row_by_row(player):
    start(player, "wingspan", TEN[:2])
    for number in (25, 8, 12, 14, 6, 5):
        write(player, number, "")
    write(player, 1, 2)
    player.stage.uncover()
    assert (scores(player), player.view.winners) == ([70, 0], (0,))


def test_a_laptops_keys_write_on_the_sheet(player):
    start(player, "rounds", TEN[:1])
    player.shell.window.dispatch("on_textinput", "12+30")
    player.press("primary")
    assert scores(player) == [42]


def on_the_sheet(player, text):
    return next(w for each in player.stage.tree() for w in each.writings if w.text == text)


def test_one_long_name_leaves_the_others_large(player):
    start(player, "skyjo", ("Léa", "Sam", "Marie-Christine", "Hugo", "Inès"))
    assert {on_the_sheet(player, name).style.size for name in ("Léa", "Hugo")} == {theme.READABLE}


def test_between_deals_of_tarot_the_last_three_are_in_view(player):
    start(player, "tarot", TEN[:4])
    for _ in range(4):
        player.tap("pick 1", "garde", "2", "5", "0", "primary")
    names = {each.name for each in player.stage.controls()}
    assert names >= {"2 of 0", "3 of 0", "4 of 0"}


def test_a_tie_is_one_sentence_and_the_chart_has_a_real_minus(player):
    start(player, "skyjo", ("Léa", "Sam", "Inès"))
    scores = enumerate((-4, -4, 120))
    player.play(*({"do": "enter", "seat": n, "values": {"cards": each}} for n, each in scores))
    player.play({"do": "round", "values": {"closer": 0}}, {"do": "next"})
    player.wait(3)
    game = player.screen.game
    told = game.table.setup.rules.summary(player.state), game.table.latest.log[-1]
    assert set(map(game.spell, told)) == {"Léa and Sam win"}
    assert (player.sees("−4"), player.sees("-4")) == (True, False)


def test_a_taker_alone_is_named_so_and_four_level_defenders_do_not_lead(player):
    start(player, "tarot", TEN[:5])
    assert player.sees("Nobody")
    player.tap("pick 0")
    assert not player.sees("Nobody")
    player.tap("Taker alone", "petite", "1", "5", "0", "primary")
    assert (scores(player), player.sees("leads")) == ([-104, 26, 26, 26, 26], False)
    player.tap("pick 1", "pick 0", "petite", "1", "5", "1", "primary")
    assert player.text().count("leads") == 1


def test_the_button_names_the_next_player_but_not_a_label_that_is_a_verb(player):
    start(player, "skyjo", TEN[:2])
    assert player.sees(f"Next: {TEN[1]}")
    write(player, 7)
    assert (player.sees("Next"), player.sees("Next:")) == (True, False)
