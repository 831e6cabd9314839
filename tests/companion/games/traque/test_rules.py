import pytest

from companion.engine.cues import Cue
from companion.games.traque.score import breakdown
from tests.support.games import Game, refused


def solo(**options):
    return Game("traque", **options)


def pair(**options):
    return Game("traque", 2, **options)


def hero(game, seat=0):
    return game.state.heroes[seat]


def pistol(game, seat=0):
    weapon = hero(game, seat).weapons[0]
    return weapon.loaded, weapon.reloads


class TestSetUp:
    def test_solo(self):
        game = solo()
        assert (hero(game).health, game.state.time, pistol(game)) == (6, 20, (4, 3))

    def test_two_players_have_less_health_and_ammo(self):
        game = pair()
        assert [(hero(game, s).health, pistol(game, s)) for s in (0, 1)] == [(4, (4, 2))] * 2
        assert game.set("health", 6).view.players[0].tracks == {"health": 4}

    def test_a_harder_start_leaves_the_maxima(self):
        game = solo(low_health=True, short_time=True)
        assert (hero(game).health, game.state.time) == (4, 17)
        game.do("heal", by=6).set("time", 25)
        assert (hero(game).health, game.state.time) == (6, 20)

    def test_the_easier_token_goes_to_the_first_player(self):
        assert [each.recovers for each in pair(recover_token=True).state.heroes] == [1, 0]

    def test_the_roof_is_card_15_at_the_latest(self):
        game = solo()
        for _ in range(7):
            game.do("advance", cards=2)
        assert game.do("advance", cards=2).state.location == 15
        refused(game, "Roof", "advance")

    @pytest.mark.parametrize(("drawn", "roof"), [(0, 13), (13, 13), (14, 14), (15, 15)])
    def test_the_roof_is_card_13_14_or_15(self, drawn, roof):
        game = solo().set("location", drawn).do("fight", enemy="lars", targets=[4, 4, 4])
        assert game.state.location == roof


class TestTime:
    @pytest.mark.parametrize(
        ("action", "fields", "cost"),
        [
            ("hide", {}, 1),
            ("recover", {}, 1),
            ("reload", {}, 1),
            ("give", {}, 1),
            ("advance", {}, 0),
            ("use", {"item": "key"}, 0),
            ("use", {"item": "recover"}, 0),
            ("gain", {"item": "hostage"}, 0),
            ("ammo", {}, 0),
            ("test", {"dice": [1, 1]}, 0),
            ("turn", {"seat": 1}, 0),
        ],
    )
    def test_costs(self, action, fields, cost):
        game = pair(recover_token=True).set("keys", 1).set("loaded_0", 1)
        assert game.do(action, **fields).state.time == 20 - cost

    def test_a_corridor_draws_a_location_or_pays_for_ammo(self):
        """The row stays on the table: the companion keeps what comes of either choice."""
        assert solo().do("advance").state.location == 1
        assert pistol(solo().do("ammo")) == (4, 4)

    def test_a_search_that_stops_at_a_terrorist_costs_nothing_until_the_dice(self):
        game = solo().do("fight", targets=[4])
        assert (game.state.time, game.state.fight.standing) == (20, (4,))

    def test_the_last_unit_loses(self):
        game = solo().set("time", 1).do("hide")
        assert (game.view.status, game.view.winners, game.step.cues) == ("over", (), (Cue.DEFEAT,))
        refused(game, "The game is over", "adjust", track="time", by=1)

    def test_low_time_is_signalled_as_it_falls(self):
        game = solo().set("time", 7)
        assert game.do("hide").step.cues == ()
        assert game.do("hide").step.cues == (Cue.TIME_LOW,)
        assert game.set("time", 2).set("time", 3).step.cues == ()

    @pytest.mark.parametrize("track", ["time", "health"])
    def test_a_correction_to_nothing_loses_even_while_a_roll_waits(self, track):
        game = solo(recover_token=True).do("test", dice=[3, 4]).set(track, -5)
        assert (game.view.status, game.view.winners) == ("over", ())


class TestTests:
    @pytest.mark.parametrize(("health", "dice"), [(6, 2), (4, 2), (3, 1), (1, 1)])
    def test_dice_follow_health(self, health, dice):
        game = solo().set("health", health)
        refused(game, "a test is rolled with", "test", dice=[5] * (3 - dice))
        assert game.do("test", dice=[5] * dice).step.cues == (Cue.SUCCESS,)

    def test_the_easier_rule_keeps_two_dice(self):
        assert solo(two_test_dice=True).set("health", 1).state.test_dice(0) == 2

    def test_3_and_4_fail(self):
        game = solo().do("test", dice=[3, 4])
        assert (game.log, game.state.waiting) == (["Test: 3 and 4 – failed"], None)

    def test_3_and_4_pass_with_a_token(self):
        game = solo(recover_token=True).do("test", dice=[3, 4])
        refused(game, "Settle the roll", "hide")
        game.do("boost", on=[1])
        assert (game.log, hero(game).recovers) == (["Recover: 3 and 6 – passed"], 0)
        assert (game.state.waiting, game.state.time) == (None, 20)

    def test_a_roll_does_not_wait_for_a_token_that_cannot_help(self):
        assert solo(recover_token=True).do("test", dice=[1, 2]).state.waiting is None

    def test_several_tokens_go_on_one_die(self):
        game = solo().set("recovers", 2).do("test", dice=[1, 1])
        refused(game, "that many", "boost", on=[0, 0, 0])
        assert game.do("boost", on=[0, 0]).log == ["Recover: 5 and 1 – passed"]

    def test_a_face_that_the_die_lacks(self):
        refused(solo(), "cannot show 7", "test", dice=[7, 1])


class TestFights:
    def test_6_and_2_against_two_threes(self):
        game = solo().do("fight", targets=[3, 3]).do("attack", dice=[6, 2])
        assert (game.state.fight.standing, game.state.time, hero(game).health) == ((3,), 19, 5)
        assert (pistol(game), game.step.cues) == ((2, 3), (Cue.HIT,))

    def test_hits_carry_over_and_two_terrorists_give_two_loot_cards(self):
        game = solo().do("fight", targets=[3, 3]).do("attack", dice=[6, 2]).do("attack", dice=[3])
        assert (game.state.fight, hero(game).health) == (None, 5)
        assert game.log[-1] == "Fight won: 2 loot cards"

    def test_a_terrorist_with_no_card_gives_no_loot(self):
        game = solo().do("fight", targets=[3], enemy="no-card").do("attack", dice=[3])
        assert game.log[-1] == "Fight won, with no loot"

    def test_a_round_costs_one_health_however_many_stand(self):
        assert hero(solo().do("fight", targets=[5, 5, 5]).do("attack", dice=[1])).health == 5

    @pytest.mark.parametrize(("die", "left"), [(7, None), (6, (3,)), (2, (4, 3))])
    def test_a_grenade_against_4_and_3(self, die, left):
        game = solo().do("gain", item="grenade").do("fight", targets=[4, 3])
        fight = game.do("attack", means="grenade", dice=[die]).state.fight
        assert (fight and fight.standing, hero(game).grenades, game.state.time) == (left, 0, 19)

    def test_a_token_stretches_a_grenade(self):
        game = solo(recover_token=True).do("fight", targets=[4, 3])
        assert game.do("attack", means="grenade", dice=[5]).do("boost", on=[0]).state.fight is None

    @pytest.mark.parametrize("means", ["grenade", "hands"])
    def test_one_die_only(self, means):
        refused(solo().do("fight", targets=[3]), "one die", "attack", means=means, dice=[3, 3])

    @pytest.mark.parametrize(("game", "dice"), [(solo, 16), (pair, 12)])
    def test_all_the_dice_of_a_pistol(self, game, dice):
        game, fired = game(), 0
        while any(pistol(game)):
            if not pistol(game)[0]:
                game.do("reload")
            game.do("fight", targets=[1]).do("attack", dice=[1, 1])
            fired += 2
        assert fired == dice
        refused(game, "no Ammo token", "reload")
        refused(game.do("fight", targets=[1]), "empty", "attack", dice=[1])

    def test_no_more_dice_than_are_loaded(self):
        refused(solo().do("fight", targets=[3]), "1 to 4 dice", "attack", dice=[1] * 5)

    def test_reloading_between_rounds_refills_and_does_not_wound(self):
        game = solo().do("fight", targets=[6]).do("attack", dice=[1]).do("reload")
        assert (pistol(game), hero(game).health, game.state.time) == ((4, 2), 5, 18)
        refused(game, "fully loaded", "reload")

    def test_bare_hands_flip_the_pistol_until_it_is_reloaded(self):
        game = solo().do("fight", targets=[6]).do("attack", means="hands", dice=[5])
        assert (pistol(game), game.state.time) == ((0, 3), 19)
        assert pistol(game.do("reload")) == (4, 2)

    def test_a_spent_weapon_is_discarded(self):
        game = solo().do("arm", name="Uzi", sides=10, dice=2, reloads=0).do("fight", targets=[9])
        game.do("attack", weapon=1, dice=[10, 1])
        assert [weapon.name for weapon in hero(game).weapons] == [None]

    def test_a_hostage_taker_takes_face_up_then_face_down_then_health(self):
        game = solo().set("hostages", 2).do("use", item="hostage")
        game.do("fight", targets=[6], takes_hostages=True)
        held = [hero(game.do("attack", dice=[1])) for _ in range(3)]
        assert [(h.hostages, h.used_hostages, h.health) for h in held] == [
            (0, 1, 6),
            (0, 0, 6),
            (0, 0, 5),
        ]

    def test_real_dice_pay_the_same(self):
        game = solo().do("fight", targets=[3, 5])
        refused(game, "One die hits one", "round", count=1, hits=[3, 5])
        refused(game, "target 4", "round", hits=[4])
        game.do("round", count=3, hits=[5])
        assert (game.state.fight.standing, pistol(game), hero(game).health) == ((3,), (1, 3), 5)
        assert not game.step.reveals

    def test_a_card_eliminates_or_ends_for_free(self):
        game = solo().do("fight", targets=[3, 5]).do("eliminate", targets=[5])
        assert game.state.fight.standing == (3,)
        game.do("end-fight")
        assert (game.state.fight, game.state.beaten, game.state.time) == (None, None, 20)

    def test_no_hiding_from_a_fight(self):
        refused(solo().do("fight", targets=[3]), "Finish the fight", "hide")


class TestRerolls:
    def test_a_reroll_takes_back_the_wound_and_costs_no_time(self):
        game = solo().do("fight", targets=[3, 3]).do("attack", dice=[6, 2])
        game.do("reroll", dice=[None, 4])
        assert (game.state.fight, hero(game).health, game.state.time) == (None, 6, 19)
        assert pistol(game) == (2, 3)

    def test_a_failed_reroll_wounds_only_once(self):
        game = solo().do("fight", targets=[3]).do("attack", dice=[2]).do("reroll", dice=[1])
        assert (hero(game).health, game.state.fight.round) == (5, 2)

    def test_it_is_too_late_after_anything_else(self):
        game = solo().do("fight", targets=[3]).do("attack", dice=[2]).do("heal")
        refused(game, "no roll", "reroll", dice=[6])

    def test_the_hostage_that_grants_it_may_be_reported_first(self):
        game = solo().set("hostages", 1).do("fight", targets=[3]).do("attack", dice=[2])
        game.do("use", item="hostage").do("reroll", dice=[6])
        assert (game.state.fight, hero(game).health, hero(game).used_hostages) == (None, 6, 1)

    def test_a_fatal_roll_waits(self):
        game = solo().set("health", 1).do("fight", targets=[3]).do("attack", dice=[2])
        assert game.view.status == "playing"
        assert game.do("accept").log[-1] == "Léa has no Health left"


class TestTheEnd:
    def test_lars_takes_three_hits(self):
        game = solo()
        refused(game, "three targets", "fight", enemy="lars", targets=[4])
        game.do("fight", enemy="lars", targets=[4, 5, 6]).do("attack", dice=[6, 5])
        assert game.view.status == "playing"
        game.do("attack", dice=[4])
        assert (game.view.winners, game.step.cues) == ((0,), (Cue.VICTORY,))

    def test_there_is_no_way_down_from_the_roof(self):
        game = solo().do("fight", enemy="lars", targets=[4, 5, 6]).do("end-fight")
        refused(game, "face Lars", "advance")

    def test_the_last_unit_of_time_can_kill_lars(self):
        game = solo().set("time", 1).do("fight", enemy="lars", targets=[2, 2, 2])
        assert game.do("attack", dice=[2, 2, 2]).view.winners == (0,)

    def test_but_anyone_else_is_not_enough(self):
        game = solo().set("time", 1).do("fight", targets=[2]).do("attack", dice=[6])
        assert (game.view.status, game.view.winners, game.view.score) == ("over", (), None)

    def test_a_score_of_18(self):
        game = solo().set("health", 3).set("time", 5).set("hostages", 2).set("used_hostages", 1)
        assert game.do("win").view.score == 18
        assert [line.points for line in breakdown(game.state)] == [6, 5, 6, 1]


class TestTwoPlayers:
    def test_hiding_passes_the_turn(self):
        game = pair()
        assert [game.do("hide").view.turn for _ in range(3)] == [1, 0, 1]

    def test_the_partner_fights_from_round_two_and_takes_the_wound(self):
        game = pair().do("fight", targets=[6])
        refused(game, "first round", "attack", seat=1, dice=[1])
        game.do("attack", dice=[1]).do("attack", seat=1, dice=[1, 1])
        assert [(hero(game, s).health, pistol(game, s)[0]) for s in (0, 1)] == [(3, 3), (3, 2)]
        assert game.do("attack", dice=[6]).view.turn == 0

    def test_an_ambush_in_the_partners_row_leaves_the_turn(self):
        game = pair().do("fight", seat=1, targets=[2])
        assert game.view.turn == 1
        assert game.do("attack", dice=[2]).view.turn == 0

    def test_giving(self):
        game = (
            pair().do("gain", item="hostage").do("give", card="hostage").do("give", card="weapon")
        )
        assert (hero(game, 1).hostages, len(hero(game, 1).weapons), game.state.time) == (1, 2, 18)
        refused(game, "has none", "give", card="grenade")
        refused(solo(), "no partner", "give")

    def test_one_falls_and_both_lose(self):
        assert pair().set("health", 0, seat=1).view.winners == ()

    def test_both_win_and_their_points_add_up(self):
        view = pair().do("gain", seat=1, item="hostage").do("win").view
        assert (view.winners, view.score) == ((0, 1), 16 + 20 + 3)
