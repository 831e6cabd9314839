import json
import secrets
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from companion.engine.cues import Cue
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.fallout import STANDARD
from companion.games.nuclear_war.secrets import SECRETS
from companion.games.nuclear_war.situation import situation
from companion.games.nuclear_war.state import CARDS_DEALT, POPULATION_CARDS
from tests.support.games import Game, refused
from ui.cli.spin import spin

CASUALTIES = {
    (0, 4): (0, 0, 0, 0),
    (5, 9): (0, 0, 0, 0),
    (10, 22): (0, 3, 8, 23),
    (23, 35): (3, 6, 11, 26),
    (36, 49): (2, 5, 10, 25),
    (50, 63): (4, 7, 12, 27),
    (64, 76): (7, 10, 15, 30),
    (77, 89): (12, 15, 20, 35),
    (90, 94): (4, 10, 20, 50),
    (95, 99): (6, 15, 30, "everyone"),
}
PLAIN, DUD = 40, 7


def war(*population, **options):
    return Game("nuclear-war", len(population), population=list(population), **options)


def fire(game, target, roll=PLAIN, carrier="saturn", warhead=10, **fields):
    game.do("attack", target=target, carrier=carrier, warhead=warhead, **fields)
    return game.do("spin", roll=roll)


def people(game):
    return [player.tracks["population"] for player in game.view.players]


class TestTheSpinner:
    @pytest.mark.parametrize(("rolls", "losses"), CASUALTIES.items())
    def test_every_cell_at_both_ends_of_its_range(self, rolls, losses):
        for roll in rolls:
            for warhead, loss in zip((10, 20, 50, 100), losses, strict=True):
                after = people(fire(war(100, 100), 1, roll, warhead=warhead))
                assert after == ([0, 0] if loss == "everyone" else [100, 100 - loss])

    def test_the_weights_and_the_mean_losses(self):
        assert sum(STANDARD.weights) == 100
        totals = [
            sum(STANDARD.loss(w, STANDARD.sector(r)) for r in range(100)) for w in (10, 20, 50)
        ]
        assert totals == [420, 735, 1260]

    def test_seeded_draws_follow_the_weights(self, monkeypatch):
        monkeypatch.setattr(secrets, "randbelow", Random(1965).randrange)
        spins = 50_000
        printed = CliRunner().invoke(spin, ["--count", str(spins), "--json"]).stdout
        counts = {each["name"]: each["count"] for each in json.loads(printed)["sectors"]}
        expected = {sector.name: spins * sector.percent / 100 for sector in STANDARD.sectors}
        chi_squared = sum((counts[name] - n) ** 2 / n for name, n in expected.items())
        assert chi_squared < 27.9  # One in a thousand, with nine degrees of freedom.

    def test_the_chain_reaction_leaves_no_winner_and_no_retaliation(self):
        view = fire(war(99, 99, 99), 1, 99, warhead=100).view
        assert (view.status, view.winners) == ("over", ())

    def test_without_it_the_loss_is_tripled(self):
        assert people(fire(war(99, 99, chain_reaction=False), 1, 99, warhead=100)) == [99, 24]

    @pytest.mark.parametrize(("carrier", "after"), [("atlas", [25, 30]), ("b70", [30, 30])])
    def test_backfire_hits_the_owner_of_a_missile_only(self, carrier, after):
        assert people(fire(war(30, 30, backfire=True), 1, 0, carrier, 20)) == after

    def test_the_casualties_are_explained(self):
        assert fire(war(30, 30), 1, 70, "atlas", 20).log == [
            "Beta rays: Sam loses 10 M",
            "5 M for 20 Mt, +5 by the spinner",
        ]

    def test_a_record_carries_its_own_table(self):
        sectors = [{"name": "Calm", "percent": 60}, {"name": "Storm", "percent": 40, "plus": 3}]
        game = war(30, 30, fallout={"casualties": [1, 2, 3, 4], "sectors": sectors})
        assert people(fire(game, 1, 60)) == [30, 26]


class TestAttacks:
    @pytest.mark.parametrize(("carrier", "warhead"), [("polaris", 20), ("atlas", 50), ("b70", 100)])
    def test_pairs_that_cannot_fly(self, carrier, warhead):
        refused(war(9, 9), "can carry", "attack", target=1, carrier=carrier, warhead=warhead)

    @pytest.mark.parametrize("carrier", CARRIERS)
    @pytest.mark.parametrize(("card", "stops"), [("p", 1), ("a", 2), ("b", 3), ("s", 4)])
    def test_the_interception_table(self, carrier, card, stops):
        game = war(9, 9).do("attack", target=1, carrier=carrier, warhead=10)
        if carrier in ["polaris", "atlas", "b70", "saturn"][:stops]:
            assert game.do("intercept", card=card).state.strike is None
        else:
            refused(game, "cannot stop", "intercept", card=card)

    def test_an_interception_is_war_and_the_interceptor_plays(self):
        game = war(9, 9, 9, 9).do("attack", target=2, carrier="polaris", warhead=10)
        assert game.step.cues == (Cue.LAUNCH, Cue.WAR)
        refused(game, "Only the target", "intercept", seat=1, card="s")
        game.do("intercept", card="p")
        assert (game.state.war, game.view.turn, game.do("next").view.turn) == (True, 2, 3)

    def test_nothing_else_happens_while_it_flies(self):
        game = war(9, 9).do("attack", target=1, carrier="polaris", warhead=10)
        refused(game, "in the air", "propaganda", target=1, millions=5)
        refused(war(9, 9), "No attack", "spin", roll=1)
        refused(war(9, 9), "Choose an enemy", "attack", target=0, carrier="polaris", warhead=10)


class TestTheBomber:
    def drop(self, game, warhead, roll=DUD, target=1, **fields):
        return fire(game, target, roll, "b70", warhead, seat=0, **fields).state.powers[0].bomber

    def test_20_20_and_10_on_any_targets(self):
        game = war(50, 50, 50)
        assert [self.drop(game, w, target=t) for w, t in ((20, 1), (20, 2), (10, 1))] == [30, 10, 0]
        assert self.drop(game, 50) == 0

    def test_a_third_20_needs_a_new_one(self):
        game = war(50, 50)
        self.drop(game, 20)
        self.drop(game, 20)
        refused(
            game, "can carry 10 megatons", "attack", seat=0, target=1, carrier="b70", warhead=20
        )
        assert self.drop(game, 20, new=True) == 30

    def test_it_is_lost_out_of_fuel_intercepted_or_followed_by_another_card(self):
        assert self.drop(war(50, 50), 10, roll=0) == 0
        game = (
            war(50, 50).do("attack", target=1, carrier="b70", warhead=10).do("intercept", card="b")
        )
        assert game.state.powers[0].bomber == 0
        self.drop(game, 10)
        assert game.do("propaganda", seat=0, target=1, millions=5).state.powers[0].bomber == 0


class TestPeaceAndWar:
    def test_propaganda_takes_no_more_than_there_is_and_gives_no_retaliation(self):
        game = war(9, 4, 9).do("propaganda", target=1, millions=10)
        assert (people(game), game.view.turn, game.state.avengers) == ([13, 0, 9], 2, ())

    def test_even_a_dud_makes_it_void(self):
        game = fire(war(9, 9), 1, DUD).do("propaganda", target=0, millions=5)
        assert (people(game), game.view.turn) == ([9, 9], 0)

    def test_peace_returns_after_the_whole_chain(self):
        game = fire(fire(war(50, 1, 1, 50), 1), 2)
        assert (game.do("next").state.war, game.view.turn) == (True, 2)
        fire(game, 0).do("next")
        assert (game.state.war, game.state.peace_restored, game.view.turn) == (False, True, 3)

    def test_the_last_surviving_interceptor_of_a_retaliation_plays(self):
        game = fire(war(50, 1, 50, 50, 1), 1)
        for target in (3, 4):
            game.do("attack", target=target, carrier="atlas", warhead=10).do("intercept", card="s")
        assert fire(game, 4).do("next").do("next").view.turn == 3

    def test_they_kill_each_other_and_nobody_wins(self):
        game = fire(war(1, 1), 1)
        assert (game.view.status, game.view.turn) == ("playing", 1)
        refused(game, "retaliation comes first", "next", seat=0)
        assert (fire(game, 0).view.status, game.view.winners) == ("over", ())

    def test_the_survivor_wins_once_the_retaliation_is_over(self):
        assert fire(fire(war(3, 1), 1), 0).do("next").view.winners == (0,)

    def test_a_survivors_card_ends_the_retaliation(self):
        game = fire(war(20, 1, 20), 1).do("propaganda", seat=2, target=0, millions=5)
        assert (people(game), game.view.turn) == ([15, 0, 25], 0)

    def test_a_retaliation_runs_out_of_cards(self):
        game = fire(war(99, 1), 1)
        for _ in range(5):
            fire(game, 0)
        refused(game, "nine cards", "attack", target=0, carrier="atlas", warhead=10)

    def test_a_correction_eliminates_and_revives(self):
        game = war(9, 9, 9).set("population", 0)
        assert (game.state.alive, game.view.turn) == ([1, 2], 1)
        assert game.set("population", 3).state.alive == [0, 1, 2]


class TestSecrets:
    @pytest.mark.parametrize(
        ("card", "change"),
        [
            ("population-explosion", [5, 0]),
            ("old-ladies", [-2, 2]),
            *((card, [2, -2]) for card in ("beatniks", "stock-market", "peace-corps")),
            *((card, [5, -5]) for card in ("moon", "taxes")),
            *((card, [-10, 0]) for card in ("tornado", "emigration")),
            ("earthquake", [0, -10]),
            *((card, [0, -25]) for card in ("supergerm", "vaporized")),
        ],
    )
    def test_populations(self, card, change):
        game = war(50, 50).do("secret", card=card, target=1)
        assert ([total - 50 for total in people(game)], game.view.turn) == (change, 0)

    @pytest.mark.parametrize("card", ["peace-corps", "ambassador"])
    def test_two_are_void_in_wartime(self, card):
        game = fire(war(50, 50), 1, DUD)
        assert game.state.powers == game.do("secret", card=card, target=0).state.powers

    def test_a_lost_turn_is_used_when_it_would_start(self):
        game = war(9, 9, 9).do("secret", card="summit", target=1)
        assert [game.do("next").view.turn for _ in range(3)] == [2, 0, 1]

    def test_or_when_quiet_turns_pass_over_it(self):
        game = war(9, 9, 9, 9).do("begin").do("effect", effect="delay", target=2).do("turn", seat=3)
        assert game.state.powers[2].lost_turns == 0

    def test_a_secret_brings_the_turn_round_before_it_takes_one(self):
        game = war(9, 9, 9).do("begin").do("secret", seat=2, card="summit", target=1, own_turn=True)
        assert game.do("propaganda", seat=2, target=0, millions=5).state.powers[1].lost_turns == 1

    def test_but_not_in_the_opening_round(self):
        state = war(9, 9, 9).do("secret", seat=2, card="moon", target=1, own_turn=True).state
        assert (state.begun, state.turn) == (False, 0)

    def test_dying_of_ones_own_secret_grants_a_retaliation_that_starts_no_war(self):
        game = war(10, 50, 50).do("secret", card="tornado")
        assert (fire(game, 1).state.war, game.do("next").view.turn) == (False, 1)


class TestInstructions:
    def told(self, game):
        return [each.render(("Léa", "Sam", "Inès")) for each in situation(game.state).instructions]

    @pytest.mark.parametrize(
        ("card", "instruction"),
        [
            ("population-explosion", "Léa takes 5 M from the bank."),
            ("tornado", "Léa returns 10 M to the bank."),
            ("old-ladies", "Léa gives 2 M to Sam."),
            ("supergerm", "Sam is wiped out, and may retaliate."),
        ],
    )
    def test_population_cards_change_hands(self, card, instruction):
        assert self.told(war(20, 20, 20).do("secret", card=card, target=1)) == [instruction]

    def test_the_last_millions_still_change_hands(self):
        game = war(20, 4, 20).do("propaganda", target=1, millions=10)
        assert self.told(game) == [
            "Sam gives 4 M to Léa.",
            "Sam is wiped out, with no retaliation.",
        ]

    def test_a_missed_turn_is_announced_once(self):
        game = fire(war(20, 20, 20).do("secret", card="summit", target=1), 2)
        assert self.told(game) == ["Inès returns 2 M to the bank.", "Sam misses a turn."]
        assert self.told(game.do("next")) == ["Draw, lay a card face down, and turn up the oldest."]


class TestSetUp:
    def test_the_deal(self):
        assert CARDS_DEALT == {2: 15, 3: 10, 4: 8, 5: 7, 6: 6}
        cards = list(Counter(POPULATION_CARDS).elements())
        assert (len(cards), sum(cards)) == (40, 240)

    def test_the_secrets_complete_a_deck_of_100(self):
        warheads, carriers, anti_missiles, propaganda = 34, 27, 4, 20
        assert len(SECRETS) == 100 - warheads - carriers - anti_missiles - propaganda

    def test_nothing_is_played_before_everyone_is_counted(self):
        game = Game("nuclear-war", 2).do("census", millions=40)
        refused(game, "First count", "begin")
        assert people(game.do("census", millions=30).do("begin")) == [40, 30]

    def test_saturn_and_100_megatons_fill_the_deterrent_force(self):
        game = war(9, 9).do("deter", cards=["saturn", "100"])
        refused(game, "length <= 2", "deter", cards=["saturn", "100", "s"])

    def test_hidden_totals_announce_losses_and_players_declare_their_fall(self):
        game = fire(Game("nuclear-war", 3, hidden=True), 1, warhead=100)
        assert ([each.tracks for each in game.view.players], "25 M" in game.log[0]) == (
            [{}] * 3,
            True,
        )
        fire(game.do("fall", seat=1), 0).do("next")
        assert (game.state.war, game.view.turn) == (False, 2)
        assert game.do("fall", seat=0, by="propaganda").view.winners == (2,)


@pytest.mark.parametrize(("options", "left"), [({}, 30), ({"carriers_lapse": True}, 0)])
def test_a_bomber_outlives_an_unreported_turn_unless_carriers_lapse(options, left):
    game = war(50, 50, 50, **options)
    fire(game, 1, carrier="b70", warhead=20)
    game.do("carrier", seat=2, carrier="atlas")
    assert game.state.powers[0].bomber == 30
    game.do("carrier", seat=1, carrier="atlas")
    assert game.state.powers[0].bomber == left
