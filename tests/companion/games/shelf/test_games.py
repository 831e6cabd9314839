"""The scoring of the shipped games, through the actions of a record."""

import pytest

from companion.api import replay
from companion.games.shelf.sheet import dice_offers
from tests.support.games import Game, refused, write_lines
from tests.support.shelf import Sheet


def test_a_record_needs_no_game_file(tmp_path):
    lines = [
        {"format": 1, "game": "Skyjo", "players": ["A", "B", "C"], "options": {}},
        *({"do": "enter", "seat": s, "values": {"Cards": n}} for s, n in enumerate([10, 24, 10])),
        {"do": "round", "values": {"closer": 0}},
        {"do": "next"},
    ]
    view = replay(write_lines(tmp_path / "skyjo.jsonl", *lines)).view
    assert [player["tracks"] for player in view["players"]] == [{"score": n} for n in (20, 24, 10)]


@pytest.mark.parametrize(
    ("cards", "scores"),
    [([9, 10], [9, 10]), ([0, -2], [0, -2]), ([-1, -5], [-1, -5]), ([11, 3], [22, 3])],
)
def test_skyjos_closer(cards, scores):
    assert Sheet("skyjo", 2).round(cards=cards, closer=0).scores == scores


def test_skyjo_ends_when_the_round_is_in_and_the_lowest_wins():
    game = Sheet("skyjo", 3).round(cards=[95, 40, 30], closer=2).do("enter", values={"cards": 9})
    assert (game.view.status, game.scores) == ("playing", [95, 40, 30])
    game.round(cards=[5, 1, 20], closer=1)
    ranking = sorted(game.sheet.columns, key=lambda column: column.rank)
    assert (game.view.winners, [each.total for each in ranking]) == ((1,), [41, 50, 100])
    refused(game, "is over", "change", line=0, values={"cards": 1})


def test_a_garde_at_tarot_is_explained():
    game = Sheet("tarot", 4)
    game.round(taker=0, contract="Garde", bouts=2, points=49, poignee="simple", petit="attack")
    assert game.scores == [318, -106, -106, -106]
    assert game.words(game.sheet.notes, "fr") == ["Garde de 8\u00a0: 66, petit 20, poignée 20"]
    assert (game.sheet.dealer, game.round().sheet.dealer) == (3, 2)


@pytest.mark.parametrize(
    ("deal", "scores"),
    [
        ({"bouts": 0, "points": 56}, [50, -25, -25]),
        ({"bouts": 0, "points": 55}, [-52, 26, 26]),
        ({"bouts": 1, "points": 50, "poignee": "triple", "petit": "attack"}, [-112, 56, 56]),
        ({"bouts": 3, "points": 36, "contract": "garde-sans", "petit": "defence"}, [120, -60, -60]),
        ({"bouts": 3, "points": 91, "slam": "unannounced"}, [560, -280, -280]),
        ({"bouts": 3, "points": 81, "slam": "failed"}, [-260, 130, 130]),
        ({"bouts": 2, "points": 41, "partner": 3}, [50, -25, -25, 25, -25]),
        ({"bouts": 2, "points": 41, "partner": 0}, [100, -25, -25, -25, -25]),
        ({"bouts": 2, "points": 41, "partner": 3}, [75, -25, -25, -25]),
    ],
)
def test_tarot(deal, scores):
    assert Sheet("tarot", len(scores)).round(taker=0, **deal).scores == scores


@pytest.mark.parametrize(
    ("deals", "scores"),
    [
        ([{"points": 95, "belote": "attack"}], [115, 67]),
        ([{"points": 70}], [0, 162]),
        ([{"points": 70, "belote": "attack"}], [20, 162]),
        ([{"points": 85, "belote": "defence"}], [0, 182]),
        ([{"points": 71, "belote": "attack"}], [20, 91]),
        ([{"points": 81}, {"points": 81}, {"points": 100}], [262, 224]),
        ([{"points": 81}, {"points": 10}], [0, 324]),
        ([{"capot": "defence"}], [0, 252]),
    ],
)
def test_belote(deals, scores):
    game = Sheet("belote", 4)
    for deal in deals:
        game.round(taker=2, **deal)
    assert game.scores == scores * 2


def test_belote_is_won_by_the_higher_side_even_if_both_pass_a_thousand():
    game = Sheet("belote", 4).set("score", 950, seat=2).set("score", 990, seat=1)
    assert (game.round(taker=1, points=102).scores, game.view.winners) == ([1010, 1092] * 2, (1, 3))


def test_seven_wonders_places_wilds_for_the_best_and_coins_break_a_tie():
    game = Sheet("7-wonders", 3).round(
        tablets=[2, 0, 3], compasses=[2, 0, 0], gears=[1, 0, 0], wild=[1, 4, 2], coins=[2, 30, 3]
    )
    assert (game.scores, game.view.winners) == ([26, 26, 26], (1,))
    assert [column.rank for column in game.sheet.columns] == [3, 1, 2]


@pytest.mark.parametrize(("players", "rounds"), [(3, 20), (4, 15), (5, 12), (6, 10)])
def test_wizard_lasts_sixty_cards(players, rounds):
    game = Sheet("wizard", players)
    assert [game.round().view.over for _ in range(rounds)] == [False] * (rounds - 1) + [True]


def test_wizard_warns_of_tricks_that_do_not_add_up_and_scores_them():
    game = Sheet("wizard", 3).round(bid=[2, 0, 3], tricks=[2, 0, 1])
    assert game.scores == [40, 20, -20]
    assert "The tricks add up to 3, not 1" in set(game.log) & set(game.words(game.sheet.warnings))


def test_molkky():
    assert Sheet("molkky", 2).turns(*[12, 1] * 4, 3).scores == [25, 4]
    assert Sheet("molkky", 2).turns(*[12, 1] * 4, 2).view.winners == (0,)
    game = Sheet("molkky", 3).turns(5, 1, 1, *[0, 1, 1] * 3)
    assert (game.scores, game.view.turn, game.turns(1, 1).view.turn) == ([5, 4, 4], 1, 1)
    refused(game, "already out", "enter", seat=0, values={"points": 3})
    refused(game, "from 0 to 12", "enter", values={"points": 13})
    assert game.turns(0, 1, 0, 1, 0).view.winners == (2,)


def test_a_correction_at_molkky_has_the_consequences_of_a_throw():
    game = Sheet("molkky", 2).set("score", 53).do("adjust", track="score", by=1)
    assert (game.scores, game.set("score", 50, seat=1).view.winners) == ([26, 0], (1,))


@pytest.mark.parametrize(
    ("dice", "boxes"),
    [
        ([3, 3, 3, 5, 5], {"threes": 9, "fives": 10, "three_alike": 19, "full": 25, "chance": 19}),
        ([1, 3, 4, 5, 6], {"small_straight": 30, "large_straight": 0, "three_alike": 0}),
        ([6, 2, 4, 3, 5], {"small_straight": 30, "large_straight": 40}),
        ([2, 2, 2, 2, 2], {"twos": 10, "four_alike": 10, "yams": 50, "full": 0}),
    ],
)
def test_yams_says_what_the_dice_would_score(dice, boxes):
    game = Sheet("yams", 2).do("roll", dice=dice)
    assert boxes.items() <= dice_offers(game.setup.rules.game, game.state).items()


def test_a_turn_of_yams_has_three_rolls_and_fills_one_empty_box():
    game = Sheet("yams", 1).do("roll", dice=[1, 2, 3, 4, 6])
    refused(game, "keeps the face", "roll", dice=[6, 2, 3, 4, 6], held=[0])
    game.do("roll", dice=[1, 2, 3, 4, 1], held=[0, 1, 2, 3]).do("roll", dice=[5] * 5)
    refused(game, "3 rolls", "roll", dice=[1] * 5)
    refused(game, "one box", "enter", values={"fives": 25, "yams": 50})
    refused(game, "steps of 5", "enter", values={"fives": 12})
    assert (game.do("enter", values={"yams": 50}).scores, game.sheet.rolls_left) == ([50], 3)
    refused(game, "already filled", "enter", values={"yams": 0})


def test_commander_damage_costs_life_and_a_player_confirms_before_going_out():
    game = Sheet("commander", 3)
    for _ in range(3):
        game.do("adjust", seat=1, track="commander_0", by=7)
    assert (game.scores, game.state.alive) == ([40, 19, 40], [0, 1, 2])
    assert (game.state.beaten, game.do("out", seat=1).state.alive) == ((1,), [0, 2])
    game.do("adjust", seat=1, track="commander_0", by=-1)
    assert (game.scores, game.state.alive) == ([40, 20, 40], [0, 1, 2])
    game.do("out", seat=0).do("adjust", seat=2, track="score", by=-40).do("out", seat=2)
    assert (game.view.winners, game.state.ranks) == ((1,), (3, 1, 2))


def test_scrabbles_clock_gains_its_increment_and_stops_for_the_final_count():
    game = Sheet("scrabble", 2, minutes=10, increment=15).turns(20, 8, 4, 6)
    assert game.setup.rules.time_limit(game.state).seconds == 630
    assert game.setup.rules.time_limit(game.do("finish").state) is None
    assert (game.round(left=[9, 0]).scores, game.view.winners) == ([15, 23], (1,))


def test_the_log_tells_only_what_is_new_in_a_whole_form():
    game = Game("tarot", 4).do("round", values={"taker": 1})
    assert game.log == ["Taker: Sam"]
    game.do("round", values={"taker": 1, "contract": "garde", "poignee": "none"})
    assert game.log == ["Contract: Garde"]
