from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.cards import Named
from companion.engine.step import restore
from companion.games.gang.actions import Implant
from companion.games.gang.deck import TrickCard
from companion.games.gang.guide import reminder
from companion.games.gang.scanning import read_tricks
from companion.games.gang.state import Phase
from companion.i18n import Refusal
from tests.companion.games.gang.test_rules import M, at, gains
from tests.support.games import Game, refused

MAMMOUTH = 2
OPENINGS = {
    "street": ("fight", {"pawns": [3, 0, 2, 0]}),
    "heist": ("heist", {"banks": [[3, 0, 2, 0]]}),
    "raid": ("fight", {"pawns": [3, 0, 2, 0], "base": 2}),
}


def fighting(place, **options):
    action, fields = OPENINGS[place]
    return at(Phase.HEISTS, **options).do(action, **fields)


@pytest.mark.parametrize("place", OPENINGS)
class TestEveryFight:
    @pytest.mark.parametrize(("bullets", "left"), [(1, 2), (2, 1), (3, 1), (4, 0), (5, 0)])
    def test_the_mammouths_men_take_two_hits(self, place, bullets, left):
        game = fighting(place, powers=True).do("shoot", target=2, bullets=bullets, sten=True)
        assert game.do("end-round").state.fight.pawns[MAMMOUTH] == left

    def test_a_wound_lasts_from_round_to_round(self, place):
        game = fighting(place, powers=True).do("shoot", target=2).do("end-round")
        fight = game.do("shoot", target=2).do("hit", seat=2).state.fight
        assert (fight.pawns[MAMMOUTH], fight.wounded, fight.round) == (1, (), 2)

    def test_each_bullet_is_dodged_or_hits(self, place):
        game = fighting(place).do("shoot", target=2, bullets=2).do("dodge", seat=2)
        assert game.do("hit", seat=2).state.fight.pawns == (3, 0, 1, 0)
        refused(game, "No bullet is coming", "dodge", seat=2)

    def test_firing_again_opens_a_round_and_empties_the_same_sten(self, place):
        game = fighting(place).do("shoot", target=2, sten=True).do("dodge", seat=2)
        state = game.do("shoot", target=2, bullets=3, sten=True).state
        assert (state.fight.round, state.fight.in_the_air, state.magazines_of(0)) == (2, 3, [1])

    def test_pierrots_first_burst_is_his_free_sten(self, place):
        state = fighting(place, powers=True).do("shoot", target=2, sten=True).state
        assert (state.magazines_of(0), state.gangs[0].power_used) == ([4], True)

    def test_the_reprisal_waits_for_the_end(self, place):
        game = fighting(place).do("ally", other=2).do("shoot", target=2)
        assert (game.state.alliances, game.state.reprisals) == ((), ())
        assert game.do("next").log[-1] == "Reprisal: Inès may replace 2 of Léa’s pawns"

    def test_what_cannot_be_done(self, place):
        game = fighting(place)
        refused(game, "another gang in this fight", "shoot", target=1)
        refused(game, "one weapon", "shoot", seat=2, target=0, bullets=3)
        refused(game, "no man in this fight", "hit", seat=1)
        refused(game, "first", "fight", pawns=[1, 1, 0, 0])
        refused(game, "first", "end-phase")

    def test_next_is_a_way_on_when_everyone_is_dead(self, place):
        game = fighting(place).do("hit", bullets=3).do("hit", seat=2, bullets=2).do("next")
        assert (game.state.fight, gains(game)) == (None, [0] * 4)


class TestFlight:
    @pytest.fixture
    def game(self):
        game = fighting("heist", powers=True).do("order", colts=[2]).do("order", flees=True)
        return game.do("reveal")

    @pytest.mark.parametrize("way", ["escape", "flee", "end-round"])
    def test_one_colt_does_not_stop_the_mammouth(self, game, way):
        assert gains(game.do(way, seat=MAMMOUTH))[MAMMOUTH] == 2

    def test_a_gang_that_dodges_stays_to_fight(self, game):
        assert game.do("dodge", seat=MAMMOUTH).do("end-round").state.fight.inside == [0, 2]

    def test_nobody_flees_a_street(self):
        refused(fighting("street"), "No heist", "flee")


class TestVictoryAtOnce:
    def rich(self, phase):
        return at(phase, victory="at-once").set("thunes", 19 * M, seat=1)

    @pytest.mark.parametrize(
        ("action", "fields"),
        [
            ("heist", {"banks": [[0, 3, 0, 0]], "home": True}),
            ("adjust", {"seat": 1, "track": "thunes", "by": M}),
            ("bring-home", {"seat": 1, "source": "van"}),
            ("raid", {"victim": 0, "pawns": [0, 3, 0, 0]}),
            ("pay", {"seat": 0, "to": 1, "amount": M}),
        ],
    )
    def test_however_the_money_comes(self, action, fields):
        game = self.rich(Phase.HEISTS).set("van_loot", M, seat=1).set("thunes", M)
        assert game.do(action, **fields).view.winners == (1,)

    def test_a_rival_who_spends_gives_the_lead_away(self):
        game = self.rich(Phase.MOVEMENT).set("thunes", 19 * M).set("thunes", 20 * M, seat=1)
        assert game.view.status == "playing"
        assert game.do("recruit", paying="money").view.winners == (1,)

    def test_the_larger_heist_is_home_first(self):
        game = self.rich(Phase.HEISTS).set("thunes", 19 * M)
        assert game.do("heist", banks=[[3, 0, 0, 0], [0, 4, 0, 0]], home=True).view.winners == (1,)

    @pytest.mark.parametrize("options", [{}, {"victory": "after-raids"}])
    def test_a_record_waits_unless_it_says_otherwise(self, options):
        game = at(Phase.HEISTS, **options)
        refused(game, "Nobody has 20", "crown")
        assert game.set("thunes", 20 * M).view.status == "playing"
        assert game.do("end-phase").view.winners == (0,)


def test_a_coup_de_force_comes_first():
    refused(at(Phase.MOVEMENT).do("coup-de-force").do("recruit"), "before", "coup-de-force")


def test_the_van_needs_its_option():
    refused(at(Phase.HEISTS), "not in play", "van", dice=[1, 2])


def test_the_rules_page_has_the_options_and_powers_in_play():
    def headings(**options):
        return {str(heading) for heading, _ in reminder(Game("gang", 4, **options).setup)}

    leaders = {"Pierrot le Fou", "Le Moko", "Le Mammouth", "Le Gros"}
    assert headings(van=True, powers=True) - headings() == {"Postal van", *leaders}


@given(st.integers(0, 2**32))
def test_a_heist_keeps_count_of_every_man_bullet_and_brique(seed):
    random = Random(seed)
    game = at(Phase.HEISTS, powers=True).do("heist", banks=[[4, 3, 3, 2]])
    for _ in range(40):
        shot = {"target": random.randrange(4), "bullets": random.randint(1, 5), "sten": True}
        action = random.choice(
            ["shoot"] * 4 + ["dodge", "hit", "casualty", "escape", "end-round", "flee"]
        )
        with suppress(Refusal):
            game.do(action, seat=random.randrange(4), **(shot if action == "shoot" else {}))
        heist = game.state.fight
        assert sum(heist.pawns) + len(heist.fallen) == heist.loot / M + sum(gains(game)) == 12
        assert min(*heist.pawns, *map(heist.bullets_at, range(4))) >= 0
    assert game.do("next").state.fight is None


def test_a_heist_saved_before_bullets_were_settled_goes_on():
    game = at(Phase.HEISTS)
    orders = [{"seat": 0, "colts": [1]}, {"seat": 1, "flees": True}]
    heist = {"loot": 4 * M, "pawns": [2, 2, 0, 0], "crew": [0, 1], "revealed": orders}
    stored = {**msgspec.to_builtins(game.state), "heists": [heist]}
    fight = restore(game.setup.rules, stored, version=1).fight
    assert (fight.bullets_at(1), fight.is_cornered(1)) == (1, True)


def test_the_camera_offers_an_implantation_to_any_gang():
    game = at(Phase.MOVEMENT)
    reading = read_tricks(game.state, [Named("implantation", "", TrickCard("implantation"))])
    assert [menu.choices[3].action for menu in reading.choices] == [
        Implant("hotels", seat=3),
        Implant("cafes", seat=3),
    ]
