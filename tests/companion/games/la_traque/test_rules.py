import pytest

from companion.engine.cues import Cue
from companion.games.la_traque.clues import missing
from companion.games.la_traque.rounds import opening_hand, rounds_at_large
from tests.support.games import Game, refused


def table(players=4, **options):
    return Game("la-traque", players, **options)


def tracks(game, seat=0):
    return list(game.view.players[seat].tracks.values())


def prompts(game):
    return [line.render(game.setup.players) for line in game.state.prompts]


def all_pass(game):
    for _ in range(sum(not player.passed for player in game.state.players)):
        game.do("pass")
    return game


class TestCaptures:
    def test_a_level_on_its_own_track(self):
        assert tracks(table().do("capture", level=1, category="military")) == [0, 1, 0, 0]

    def test_a_collaborator_gives_one_track_and_no_split(self):
        game = table()
        refused(game, "one track", "capture", level=2, category="collaborator")
        refused(
            game,
            "`track`",
            "capture",
            level=2,
            category="collaborator",
            track=["military", "science"],
        )
        refused(game, "one track", "capture", level=2, category="science", track="military")
        assert tracks(game.do("capture", level=2, category="collaborator", track="science")) == [
            0,
            0,
            2,
            0,
        ]

    def test_laszlo_csatar(self):
        held = {"document": 1, "rumour": 2, "medal": 1, "microfilm": 1}
        assert not missing({"document": 1, "rumour": 3}, held)
        assert tracks(table().do("capture", level=1, category="politics")) == [0, 0, 0, 1]

    def test_a_rumour_stands_for_nothing_else_and_no_clue_counts_twice(self):
        assert missing({"medal": 1}, {"rumour": 5}) == {"medal": 1}
        assert missing({"medal": 1, "rumour": 2}, {"medal": 2}) == {"rumour": 1}


class TestObjectives:
    def test_commission_peralta(self):
        game = table().set("politics", 3, seat=3).do("act", seat=3).do("act")
        game.do("objective", outcome="triumph", politics=3, points=2)
        game.do("capture", seat=3, level=1, category="science", granted=True)
        assert (tracks(game, 3), game.state.players[3].ambition_science) == ([2, 0, 1, 0], 1)
        assert (game.view.turn, game.state.actions) == (0, 0)

    def test_a_cost_that_cannot_be_paid(self):
        refused(table().set("science", 2), "this costs 3, and Léa has 2", "objective", science=3)

    def test_destiny_draws_as_many_as_are_face_up_once_a_game(self):
        game = table().do("objective").do("destiny")
        assert "draws 2 objectives" in game.log[0]
        refused(all_pass(game), "already spent", "destiny", seat=0)

    def test_a_recurring_power_once_a_round(self):
        game = table().do("list-power", name="Radio").do("power")
        refused(game, "already been used", "power")
        assert all_pass(game).do("power", seat=0).log == ["Léa uses Radio"]


class TestAmbitions:
    def test_bon_du_tresor(self):
        game = table().do("objective", outcome="triumph", points=1, apollo=2)
        assert (tracks(game)[0], game.state.players[0].ambition) == (1, 2)
        assert prompts(game) == ["Apollo, steps 1 and 2: take any bonus that your board shows"]
        refused(game, "the USA’s", "objective", seat=1, apollo=1)

    def test_a_step_that_is_known_to_give_nothing_says_so(self):
        bonus = {"faction": "usa", "lane": "ambition", "step": 1, "gain": {}}
        game = table(bonuses=[bonus]).do("objective", apollo=1)
        assert prompts(game) == ["Apollo, step 1: no track moves (added for you)"]

    def test_a_bonus_entered_once_is_applied_when_reached_or_passed(self):
        game = table().do("bonus", step=2, gain={"domination": 2, "science": 1})
        assert tracks(game) == [0, 0, 0, 0]
        assert tracks(game.do("objective", apollo=3)) == [2, 0, 1, 0]

    def test_correcting_the_track_back_and_forth_pays_once(self):
        game = table().do("bonus", step=1, gain={"domination": 2})
        assert tracks(game.set("ambition", 1).set("ambition", 0).set("ambition", 1))[0] == 2

    def test_the_tribunal_waits_in_the_reserve(self):
        game = table().set("ambition", 5, seat=2).do("capture", seat=2, level=1, category="science")
        refused(game, "until the next round", "tribunal")
        assert all_pass(game).do("tribunal", seat=2).state.players[2].has_tribunal

    def test_sputnik(self):
        game = table().do("objective", seat=1, marker=1).do("objective", marker=1)
        assert (game.state.players[1].markers, prompts(game)) == ((1,), [])
        assert game.do("objective", outcome="triumph", marker=2).state.players[1].markers == (1, 2)
        assert "Revolution, step 3: take the Collectivisation card" in prompts(
            game.do("objective", seat=1, marker=5)
        )

    @pytest.mark.parametrize(
        ("start", "cards"), [(1, ["hunters", "hunters"]), (5, ["tribunal", "hunters"])]
    )
    def test_tzaar_captures_a_level_3(self, start, cards):
        game = (
            table()
            .set("ambition", start, seat=2)
            .do("capture", seat=2, level=3, category="science")
        )
        assert game.state.players[2].ambition == start + 3
        assert all(card in line for card, line in zip(cards, prompts(game), strict=True))

    def test_a_trial_each_round_once_the_tribunal_is_played(self):
        bonus = {"faction": "tzaar", "lane": "trial", "step": 2, "gain": {"domination": 1}}
        game = table(bonuses=[bonus])
        refused(game, "step 6", "tribunal", seat=2)
        refused(game.set("ambition", 6, seat=2), "has been played", "trial", seat=2, level=2)
        game.do("tribunal", seat=2).do("trial", level=2)
        refused(game, "one trial each round", "trial", level=2)
        assert tracks(all_pass(game).do("trial", seat=2, level=2), 2)[0] == 2

    def test_each_of_the_networks_tracks_gives_one_plot(self):
        game, plots = table(), []
        for category in ("military", "military", "military", "collaborator"):
            track = "politics" if category == "collaborator" else None
            level = 3 if track else 2
            plots += [
                len(
                    prompts(game.do("capture", seat=3, level=level, category=category, track=track))
                )
            ]
        assert plots == [0, 1, 0, 1]

    def test_a_granted_capture_may_leave_the_ambition_alone(self):
        game = table().do(
            "capture", seat=2, level=2, category="science", granted=True, ambition=False
        )
        assert game.state.players[2].ambition == 0


class TestRounds:
    def test_a_turn_is_three_actions_at_most(self):
        game = table()
        assert [game.do("act").view.turn for _ in range(4)] == [0, 0, 1, 1]

    def test_passing_is_final_and_the_token_moves_clockwise(self):
        game = table(3).do("pass").do("next").do("next")
        assert game.view.turn == 1
        refused(game, "has passed", "capture", seat=0, level=1, category="science")
        all_pass(game)
        assert (game.state.round, game.view.turn, game.state.stage) == (2, 1, "maintenance")

    @pytest.mark.parametrize(("first_game", "hands"), [(False, [5, 5, 5, 6]), (True, [6, 6, 6, 7])])
    def test_opening_hands(self, first_game, hands):
        state = table(first_game=first_game).state
        assert [opening_hand(state, seat) for seat in range(4)] == hands

    def test_neutral_agents(self):
        assert [rounds_at_large(level) for level in (1, 2, 3)] == [2, 3, 4]

    def test_factions_are_dealt_in_the_rulebooks_order_unless_chosen(self):
        assert [each.faction for each in table(3, factions=["tzaar"]).state.players] == [
            "tzaar",
            "usa",
            "cccp",
        ]


class TestTheEnd:
    def test_12_then_13_in_the_same_round(self):
        game = table(2).do("objective", points=12)
        assert (Cue.LAST_ROUND in game.step.cues, game.view.status) == (True, "playing")
        assert all_pass(game.do("pass").do("objective", points=13)).view.winners == (1,)

    @pytest.mark.parametrize(("influence", "winners"), [(1, (0,)), (2, (0, 1)), (3, (1,))])
    def test_then_influence_and_then_a_shared_win(self, influence, winners):
        game = table(3).set("domination", 12).set("domination", 12, seat=1).set("ambition", 9)
        game.set("military", 1).set("science", 1).set("politics", influence, seat=1)
        assert all_pass(game).view.winners == winners

    def test_a_card_cannot_take_the_last_round_back_but_a_correction_can(self):
        lost = table(2).set("domination", 12).do("effect", gain={"domination": -1})
        mistaken = table(2).set("domination", 12).set("domination", 11)
        assert [all_pass(game).view.status for game in (lost, mistaken)] == ["over", "playing"]


@pytest.mark.parametrize(
    ("points", "influence", "summary", "verdict"),
    [
        ((13, 12, 0), 0, "{0} wins with 13 points", "wins on points"),
        ((12, 12, 0), 1, "{0} wins with 12 points", "wins on remaining influence"),
        ((12, 12, 0), 0, "{0} and {1} win", "share the win"),
        ((12, 12, 12), 0, "3 winners", "share the win"),
    ],
)
def test_a_tie_is_told_in_one_sentence(points, influence, summary, verdict):
    game = table(3).set("military", influence)
    for seat, domination in enumerate(points):
        game.set("domination", domination, seat=seat)
    state, rules, names = all_pass(game).state, game.setup.rules, game.setup.players
    assert rules.summary(state).render(names).startswith(summary.format(*names))
    assert rules.verdict(state).render(names) == verdict
