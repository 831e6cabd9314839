from contextlib import suppress
from fractions import Fraction
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.gang.cards import cards_due
from companion.games.gang.heists import cars
from companion.games.gang.money import money
from companion.games.gang.state import Phase
from companion.i18n import Refusal, speak
from tests.support.games import Game, refused

M = 1_000_000


def at(phase, players=4, **options):
    return until(Game("gang", players, **options), phase)


def until(game, phase):
    while game.state.phase is not phase:
        game.do("next")
    return game


def thunes(game):
    return [gang.thunes for gang in game.state.gangs]


def gains(game):
    return [(amount - 500_000) / M for amount in thunes(game)]


class TestTheTurn:
    def test_everyone_starts_with_half_a_brique(self):
        assert [each.tracks for each in Game("gang", 6).view.players] == [{"thunes": 500_000}] * 6

    def test_the_marker_passes_to_the_right(self):
        game, firsts = Game("gang", 4), []
        for _ in range(4):
            firsts.append(game.view.turn)
            until(game.do("next"), Phase.FIRST_PLAYER)
        assert firsts == [0, 3, 2, 1]

    def test_play_goes_clockwise_from_the_player_drawn(self):
        game = Game("gang", 4).do("first", seat=2)
        assert [game.do("next").view.turn for _ in range(4)] == [2, 3, 0, 1]

    def test_the_first_turn_has_no_schemes_and_the_van_follows_the_heists(self):
        game = Game("gang", 4, van=True)
        phases = [game.do("next").state.phase for _ in range(10)]
        assert phases == [
            *["movement"] * 4,
            *("heists", "van", "raids", "cards", "first_player", "schemes"),
        ]

    def test_schemes_are_skipped_in_one_action(self):
        game = at(Phase.CARDS).do("next").do("skip-schemes")
        assert (game.state.phase, game.view.turn) == (Phase.MOVEMENT, 3)

    def test_gangs_may_swap_their_moves_and_nobody_is_missed(self):
        game = at(Phase.MOVEMENT).do("turn", seat=2)
        assert [game.do("next").view.turn for _ in range(3)] == [0, 1, 3]

    def test_the_timers_and_a_house_rule(self):
        def seconds(game):
            return game.setup.rules.time_limit(game.state).seconds

        assert (seconds(at(Phase.SCHEMES)), seconds(at(Phase.MOVEMENT))) == (360, 180)
        assert seconds(at(Phase.MOVEMENT, movement_seconds=90).do("extra-time")) == 180

    def test_an_action_out_of_its_phase(self):
        refused(at(Phase.MOVEMENT), "after everyone has moved", "heist", banks=[[3, 0, 0, 0]])


class TestVictory:
    @pytest.mark.parametrize(
        ("first", "second", "winners"),
        [(20 * M, 18 * M, (1,)), (20 * M, 18_100_000, ()), (19_900_000, 0, ())],
    )
    def test_twenty_million_and_a_lead_of_two(self, first, second, winners):
        game = at(Phase.RAIDS).set("thunes", first, seat=1).set("thunes", second, seat=2)
        assert game.view.status == "playing"
        assert game.do("next").view.winners == winners

    def test_loot_that_is_not_home_does_not_count(self):
        game = at(Phase.RAIDS).set("thunes", 19 * M).set("bank_loot", 3 * M)
        assert game.do("next").view.status == "playing"


class TestMovement:
    @pytest.mark.parametrize(("series", "totals"), [(True, [18, 25, 33]), (False, [18, 24, 30])])
    def test_tractions(self, series, totals):
        games = [at(Phase.MOVEMENT, series=series).do("traction", cards=n) for n in (1, 2, 3)]
        assert [game.state.gangs[0].points for game in games] == totals

    @pytest.mark.parametrize(("players", "price"), [(4, 300_000), (5, 400_000), (6, 500_000)])
    def test_extra_time(self, players, price):
        game = at(Phase.MOVEMENT, players).do("extra-time")
        assert thunes(game) == [500_000 - price] + [600_000] * (players - 1)
        refused(game, "Léa has only", "extra-time")

    def test_twelve_points_recruit_three_men_and_the_capital_none(self):
        game = at(Phase.MOVEMENT).do("recruit").do("recruit").do("recruit")
        refused(game, "only 0 points", "recruit")
        refused(game, "this costs 1 brick", "recruit", paying="money")

    def test_recruiting_comes_first(self):
        refused(at(Phase.MOVEMENT).do("walk"), "before moving", "recruit")

    def test_unused_points_are_lost(self):
        game = until(at(Phase.MOVEMENT).do("traction"), Phase.FIRST_PLAYER)
        assert game.state.gangs[0].points == 12

    def test_sharing_a_hotel(self):
        assert gains(at(Phase.MOVEMENT).do("hotel", holder=2)) == [-0.3, 0, 0.3, 0]


class TestHeists:
    def test_two_pawns_make_no_heist_and_two_plus_one_take_three_million(self):
        game = at(Phase.HEISTS)
        refused(game, "at least 3 pawns", "heist", banks=[[2, 0, 0, 0]])
        assert gains(game.do("heist", banks=[[2, 1, 0, 0]], home=True)) == [2, 1, 0, 0]

    def test_five_men_need_two_tractions(self):
        assert [cars(men) for men in (1, 4, 5, 8, 9)] == [1, 1, 2, 2, 3]

    @pytest.mark.parametrize("first", [(0, 0, 4, 0), (1, 1, 1, 0)])
    def test_the_larger_goes_first_then_the_one_with_more_gangs(self, first):
        game = at(Phase.HEISTS).do("heist", banks=[[2, 1, 0, 0], list(first)])
        assert game.state.heists[0].pawns == first

    def test_next_shares_a_brique_a_pawn(self):
        assert gains(at(Phase.HEISTS).do("heist", banks=[[2, 1, 0, 0]]).do("next")) == [2, 1, 0, 0]

    def test_the_share_out_must_add_up(self):
        game = at(Phase.HEISTS).do("heist", banks=[[2, 1, 0, 0]])
        refused(game, "add up to 2.9 bricks", "share", shares=[2_900_000, 0, 0, 0])
        assert gains(game.do("share", shares=[2_500_000, 500_000, 0, 0])) == [2.5, 0.5, 0, 0]

    def test_loot_without_a_car_is_held_apart_and_can_be_stolen(self):
        game = at(Phase.HEISTS).do("heist", banks=[[3, 0, 0, 0]])
        game.do("share", shares=[3 * M, 0, 0, 0], stranded=[0]).do(
            "steal", seat=1, victim=0, source="bank"
        )
        assert (gains(game), [gang.loot for gang in game.state.gangs]) == (
            [0] * 4,
            [0, 3 * M, 0, 0],
        )
        refused(game, "no such loot", "bring-home", source="bank")
        assert gains(game.do("bring-home", seat=1, source="bank")) == [0, 3, 0, 0]

    def test_le_gros_adds_to_a_heist_that_already_has_three_pawns(self):
        game = at(Phase.HEISTS, powers=True)
        refused(game, "at least 3 pawns", "heist", banks=[[1, 0, 0, 0]], gros=[2])
        refused(at(Phase.HEISTS), "not in play", "heist", banks=[[3, 0, 0, 0]], gros=[2])
        assert gains(game.do("heist", banks=[[3, 0, 0, 0]], gros=[2], home=True)) == [3, 0, 0, 2]


class TestOrders:
    @pytest.fixture
    def game(self):
        return at(Phase.HEISTS).do("heist", banks=[[2, 2, 1, 0]])

    def test_nothing_public_depends_on_an_order_before_the_reveal(self):
        seen = set()
        for order in ({"flees": True}, {"colts": [1, 2]}, {"stens": 1, "bullets": [2] * 5}, {}):
            game = at(Phase.HEISTS).do("heist", banks=[[2, 2, 1, 0]]).do("order", seat=0, **order)
            seen.add((msgspec.json.encode([game.view, game.step.log]), game.step.cues))
        assert len(seen) == 1

    def test_they_are_revealed_together(self, game):
        game.do("order", colts=[1]).do("order", flees=True)
        refused(game, "must give orders first", "reveal")
        game.do("order", flees=True).do("reveal")
        assert game.log[1:4] == ["Léa: 1 Colt at Sam", "Sam: flees under fire", "Inès: gets away"]
        assert (game.state.heists[0].inside, game.step.reveals) == ([0, 1], True)
        assert gains(game.do("call-off")) == [0, 0, 1, 0]

    def test_fleeing_under_fire_gives_up_men_and_their_shares(self, game):
        game.do("order", colts=[1]).do("order", flees=True).do("order").do("reveal")
        refused(game, "under fire, and by no other", "escape", seat=2, lost=1)
        game.do("escape", seat=1, lost=1)
        assert gains(game.do("next")) == [2.7, 1, 1.3, 0]

    def test_the_dead_give_no_orders_and_have_no_share(self, game):
        game.do("casualty", seat=2).do("order").do("order").do("reveal")
        refused(game, "were in the bank", "share", shares=[0, 0, 0, 5 * M])
        assert gains(game.do("next")) == [2.5, 2.5, 0, 0]

    def test_a_stens_bullets_are_counted_from_round_to_round(self, game):
        left = []
        for bullets in (2, 2, 3):
            game.do("order", stens=1, bullets=[1] * bullets).do("order").do("order").do("reveal")
            left.append(sorted(sten.bullets for sten in game.state.stens))
        assert left == [[3], [1], [1, 2]]

    @pytest.mark.parametrize(
        ("order", "reason"),
        [
            ({"flees": True, "colts": [1]}, "not both"),
            ({"colts": [1, 1, 2]}, "one weapon"),
            ({"stens": 1, "bullets": [1] * 6}, "1 to 5 bullets"),
            ({"colts": [3]}, "in this bank"),
            ({"colts": [0]}, "another gang"),
            ({"seat": 3}, "no orders to give"),
        ],
    )
    def test_impossible_orders(self, game, order, reason):
        refused(game, reason, "order", **order)

    def test_attacking_an_ally_brings_the_reprisal_at_the_share_out(self, game):
        game.do("ally", other=1).do("order", colts=[1]).do("order").do("order").do("reveal")
        assert (game.state.alliances, game.state.reprisals) == ((), ())
        assert game.do("next").log[-1] == "Reprisal: Sam may replace 2 of Léa’s pawns"


class TestVanAndRaids:
    @pytest.mark.parametrize(("dice", "loot"), [([1, 1], 400_000), ([6, 6], 2_400_000)])
    def test_the_vans_loot(self, dice, loot):
        game = at(Phase.VAN, van=True)
        refused(game, "may not attack", "rob-van", dice=dice)
        game.do("rob-van", seat=1, dice=dice)
        assert (game.state.gangs[1].van_loot, gains(game)) == (loot, [0] * 4)
        refused(game, "already been robbed", "rob-van", seat=2, total=7)

    def test_the_van_restarts_from_the_car_park_only_after_an_attack(self):
        quiet, robbed = (
            at(Phase.VAN, van=True),
            at(Phase.VAN, van=True).do("rob-van", seat=1, total=5),
        )
        assert [until(g.do("next"), Phase.VAN).state.van.on_the_road for g in (quiet, robbed)] == [
            True,
            False,
        ]

    def test_a_raid_takes_a_brique_a_pawn_from_the_victim(self):
        game = at(Phase.RAIDS).set("thunes", 5_500_000, seat=3)
        refused(game, "at least 3 pawns", "raid", victim=3, pawns=[2, 0, 0, 0])
        assert gains(game.do("raid", victim=3, pawns=[2, 1, 0, 0])) == [2, 1, 0, 2]

    def test_but_no_more_than_the_victim_has(self):
        game = at(Phase.RAIDS).do("raid", victim=3, pawns=[1, 2, 0, 0])
        assert gains(game) == [0.2, 0.3, 0, -0.5]


class TestFightsAndCards:
    def test_a_sten_has_five_bullets_until_the_turn_ends(self):
        game = at(Phase.MOVEMENT).do("sten").do("sten", seat=1).do("burst", bullets=3)
        refused(game, "2 bullets left", "burst", bullets=3)
        assert [sten.seat for sten in game.do("burst", bullets=2).state.stens] == [1]
        assert until(game, Phase.FIRST_PLAYER).state.stens == ()

    def test_pierrot_and_le_moko_have_their_power_once_a_turn(self):
        game = at(Phase.MOVEMENT, powers=True).do("power", seat=0).do("power", seat=1)
        assert len(game.state.stens) == 1
        refused(game, "already used", "power", seat=0)
        refused(game, "no power", "power", seat=2)
        assert until(game, Phase.FIRST_PLAYER).do("power", seat=0).state.stens

    def test_who_proposes_russian_roulette_dies_six_times_in_eleven(self):
        game = Game("gang", 4, roulette=True)
        dies = [
            "Léa" in game.do("roulette", against=1, dice=[2] * n + [1]).log[0] for n in range(60)
        ]
        odds = sum(Fraction(5, 6) ** n / 6 for n, dead in enumerate(dies) if dead)
        assert float(odds) == pytest.approx(6 / 11, abs=1e-4)
        refused(game, "first 1", "roulette", against=1, dice=[1, 1])
        refused(Game("gang", 4), "not in play", "roulette", against=1, dice=[1])

    @pytest.mark.parametrize(("cafes", "due"), [([2, 1], 0), ([3, 3], 2), ([7], 2)])
    def test_each_cafe_counts_by_itself(self, cafes, due):
        assert cards_due(4, cafes) == (4, due)

    @pytest.mark.parametrize(
        ("players", "last"),
        [(4, ["gros"]), (5, ["gros", "riton"]), (6, ["gros", "monmon", "riton"])],
    )
    def test_the_leaders_dealt(self, players, last):
        leaders = [gang.leader for gang in Game("gang", players).state.gangs]
        assert leaders == ["pierrot", "moko", "mammouth", *last]

    def test_the_table_may_choose_others(self):
        game = Game("gang", 4, leaders=["monmon", "pierrot"])
        assert [gang.leader for gang in game.state.gangs] == [
            "monmon",
            "pierrot",
            "moko",
            "mammouth",
        ]


@given(st.integers(0, 2**32))
def test_every_transfer_conserves_money_and_none_makes_a_debt(seed):
    random = Random(seed)
    game = at(random.choice([Phase.MOVEMENT, Phase.RAIDS]), 5)
    for seat in range(5):
        game.set("thunes", random.randrange(4 * M), seat).set("van_loot", random.randrange(M), seat)
    total = sum(gang.thunes + gang.loot for gang in game.state.gangs)
    done = 0
    for _ in range(60):
        other = random.randrange(5)
        action, fields = random.choice(
            [
                ("pay", {"to": other, "amount": random.randrange(2 * M)}),
                ("extra-time", {}),
                ("hotel", {"holder": other}),
                ("steal", {"victim": other, "source": "van"}),
                ("bring-home", {"source": "van"}),
                ("raid", {"victim": other, "pawns": [random.choice([0, 1, 3]) for _ in range(5)]}),
            ]
        )
        with suppress(Refusal):
            game.do(action, seat=random.randrange(5), **fields)
            done += 1
        assert sum(gang.thunes + gang.loot for gang in game.state.gangs) == total
        assert min(thunes(game)) >= 0
    assert done


@pytest.mark.parametrize(
    ("amount", "english", "french"),
    [
        (300_000, "0.3 bricks", "0,3 brique"),
        (M, "1 brick", "1 brique"),
        (1_500_000, "1.5 bricks", "1,5 brique"),
        (11_250_001, "11.250001 bricks", "11,250001 briques"),
    ],
)
def test_money_is_spoken_exactly(amount, english, french):
    assert str(money(amount)) == english
    speak("fr")
    assert str(money(amount)).replace("\u00a0", " ") == french
