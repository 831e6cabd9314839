import pytest

from companion.engine.step import Step, restore
from companion.i18n import Refusal
from tests.support.games import Game, refused

GOLD = {"name": "Gold", "win": 10}
LIFE = {"name": "Life", "start": 3, "most": 5, "lose": 0}
DOOM = {"name": "Doom", "shared": True, "lose": 4}


def table(players=3, *counters, **options):
    return Game("free-table", players, counters=list(counters), **options)


def test_counters_are_the_tracks_and_keep_their_bounds():
    game = (
        table(2, LIFE, DOOM)
        .do("adjust", seat=1, track="life", by=9)
        .do("adjust", track="Doom", by=-1)
    )
    assert (game.view.shared, [each.tracks for each in game.view.players]) == (
        {"Doom": 0},
        [{"Life": 3}, {"Life": 5}],
    )


def test_reaching_or_passing_a_winning_value_wins():
    assert table(3, GOLD).set("Gold", 12, seat=1).view.winners == (1,)
    assert table(3, {"name": "Darts", "start": 301, "win": 0}).set(
        "Darts", 0, seat=2
    ).view.winners == (2,)


def test_a_losing_value_puts_a_player_out_until_one_is_left():
    game = table(3, LIFE).set("Life", 0)
    assert [game.view.turn, game.do("next").view.turn, game.do("next").view.turn] == [1, 2, 1]
    refused(game, "already out", "turn", seat=0)
    assert game.set("Life", 1).do("turn", seat=0).set("Life", 0).set(
        "Life", 0, seat=2
    ).view.winners == (1,)


@pytest.mark.parametrize(
    ("counter", "winners"), [(DOOM, ()), ({**GOLD, "shared": True}, (0, 1, 2))]
)
def test_a_shared_counter_decides_for_everyone(counter, winners):
    view = table(3, counter).set(counter["name"], 10).view
    assert (view.status, view.winners) == ("over", winners)


def test_a_solo_player_can_lose():
    view = table(1, LIFE).set("Life", 0).view
    assert (view.status, view.winners) == ("over", ())


def test_the_table_may_end_the_game_by_hand():
    refused(table(), "among the players", "end", winners=[3])
    assert table().do("end", winners=[2, 0]).view.winners == (0, 2)


@pytest.mark.parametrize(("timer", "glasses"), [("turn", 4), ("bank", 2)])
def test_a_glass_for_each_turn_or_for_each_player(timer, glasses):
    game = table(2, timer=timer)
    assert len({game.setup.rules.time_limit(game.do("next").state) for _ in range(4)}) == glasses


def test_dice_and_a_weighted_spinner():
    game = table(spinner=[{"name": "Sun", "weight": 3}, {"name": "Rain"}])
    assert [game.do("spin", roll=roll).log[0][-3:] for roll in range(4)] == [
        "Sun",
        "Sun",
        "Sun",
        "ain",
    ]
    refused(game, "no such roll", "spin", roll=4)
    refused(game, "cannot show 5", "roll", sides=4, dice=[5])
    assert game.do("roll", sides=20, dice=[20, 1]).log == ["2d20: 20 and 1, 21 in all"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"counters": [GOLD, {"name": "gold"}]}, "same name"),
        ({"counters": [{"name": str(n)} for n in range(5)]}, "room for 4"),
        ({"counters": [{**LIFE, "start": 6}]}, "within its bounds"),
        ({"counters": [{**LIFE, "start": 0}]}, "over as it starts"),
        ({"counters": [{**GOLD, "lose": 5}]}, "either side"),
        ({"spinner": [{"name": "Only"}]}, "two sectors"),
        ({"timer": "bank", "turns": False}, "needs turns"),
    ],
)
def test_a_set_up_that_cannot_work(options, reason):
    with pytest.raises(Refusal, match=reason):
        Game("free-table", 2, **options)


def test_a_bound_that_stops_a_change_says_so_and_a_counter_may_have_none():
    game = table(1, {"name": "Gold"}, {"name": "Debt", "least": None})
    assert game.set("Gold", 3).set("Gold", -2).log == [
        "Léa: Gold from 3 to 0: it can go no further"
    ]
    assert game.set("Debt", 3).set("Debt", -2).log == ["Léa: Debt from 3 to -2"]


@pytest.mark.parametrize("turns", [True, False])
def test_an_end_is_judged_when_the_round_is_in(turns):
    game = table(2, {"name": "Points", "end": 1000}, wins="highest", turns=turns)
    game.set("Points", 1010)
    assert not (game.do("next") if turns else game).view.over
    assert game.set("Points", 1092, seat=1).do("next").view.winners == (1,)


def test_the_lowest_may_win_and_the_result_is_ranked():
    game = table(3, {"name": "Points", "end": 100}, wins="lowest", turns=False)
    game.set("Points", 104).set("Points", 60, seat=1).set("Points", 31, seat=2).do("next")
    assert (game.view.winners, game.state.ranks) == ((2,), (3, 2, 1))


def test_without_turns_the_glass_is_still_turned_once_the_first_player_is_out():
    game = table(3, LIFE, turns=False, timer="turn").set("Life", 0)
    assert game.do("next").log == ["Turn 2"]


def test_a_state_of_the_first_form_goes_on():
    stored = {"options": {"counters": [LIFE]}, "values": [[0, 2, 1]], "players": 3, "turn": 1}
    game = table(3, LIFE)
    game.step = Step(9, restore(game.setup.rules, stored, version=1))
    assert (game.state.alive, game.set("Life", 0, seat=1).view.winners) == ([1, 2], (2,))
