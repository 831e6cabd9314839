"""Playing with nobody's turn followed, and reporting out of turn where it is."""

import pytest
from msgspec.structs import replace

from companion.engine.cards import Named
from companion.engine.offers import offers_in
from companion.engine.seats import offers_for
from companion.engine.step import Step, next_step, read_action
from companion.games.la_traque.deck import FugitiveCard, ObjectiveCard, Terms
from tests.support.games import Game, refused

CAPTURE = {"level": 1, "category": "science"}


def table(players=4, **options):
    return Game("la-traque", players, **options).do("first", seat=0)


def offered(game, seat):
    return offers_for(game.setup, Step(0, game.state), seat)


def read(game, card):
    return game.setup.rules.read_cards(game.state, [Named("Lune", "Lune", card)])


def test_no_action_is_counted_and_the_turn_stays_with_the_token():
    game = table(by_seat=True)
    for _ in range(4):
        game.do("capture", seat=2, **CAPTURE)
    game.do("pass", seat=0)
    assert (game.view.turn, game.state.actions, game.state.players[2].science) == (0, 0, 4)
    refused(game, "ends rounds", "next")
    assert (game.do("turn", seat=3).state.first, game.view.turn) == (3, 3)


@pytest.mark.parametrize("by_seat", [True, False])
def test_a_round_ends_at_once_as_if_all_had_passed(by_seat):
    at_once, one_by_one = (table(by_seat=by_seat).do("objective", seat=0) for _ in range(2))
    for seat in (2, 0, 3, 1):
        one_by_one.do("pass", seat=seat)
    assert at_once.do("end-round").state == one_by_one.state
    assert (at_once.state.round, at_once.view.turn) == (2, 1)


def test_the_last_pass_of_the_last_round_ends_the_game():
    game = table(2, by_seat=True).do("objective", seat=1, points=12).do("pass", seat=1)
    assert not game.view.over
    assert game.do("pass", seat=0).view.winners == (1,)
    assert game.setup.rules.summary(game.state).render("AB") == "B wins with 12 points, as CCCP"


def test_whoever_has_passed_can_only_come_back():
    game = table(by_seat=True)
    refused(game, "has not passed", "come-back", seat=1)
    refused(game.do("pass", seat=1), "must come back", "capture", seat=1, **CAPTURE)
    assert [str(each.label) for each in offered(game, 1)] == ["Come back"]
    assert game.do("come-back", seat=1).do("capture", seat=1, **CAPTURE).state.players[1].science


def test_nothing_offered_out_of_turn_touches_the_turn_or_its_count():
    game = table().do("adjust", seat=2, track="ambition", by=6).do("list-power", seat=2, name="A")
    step = Step(0, game.do("act").do("act").state)
    offers = list(offers_in(offered(game, 2)))
    assert len({type(offer.action) for offer in offers}) == 6
    for offer in offers:
        after = next_step(game.setup, step, replace(offer.action, seat=2)).state
        assert (after.turn, after.actions) == (0, 2)


@pytest.mark.parametrize(
    ("reward", "told"),
    [
        ({"seat": 1, "marker": 1}, "Strikes"),
        ({"apollo": 2}, "+2 Apollo"),
        ({"captures": True}, "a capture"),
    ],
)
def test_an_objective_tells_a_reward_that_is_on_no_main_track(reward, told):
    game = table()
    action = read_action(game.setup.rules, {"do": "objective", **reward})
    line = next_step(game.setup, Step(0, game.state), action).log[0]
    assert line.render(game.setup.players).endswith(f"Success: {told}")


def test_a_scanned_fugitive_is_offered_to_those_who_have_not_passed():
    game, card = table(3, by_seat=True).do("pass", seat=0), FugitiveCard("science", 2)
    assert [(each.target, each.action.seat) for each in read(game, card).choices] == [
        (1, 1),
        (2, 2),
    ]
    (only,) = read(game.do("pass", seat=1), card).choices
    assert (str(only.label), only.action.seat) == ("Capture", 2)


def test_a_scanned_objective_goes_to_its_faction():
    game, card = table(by_seat=True), ObjectiveCard("tzaar", Terms(points=1))
    assert {each.action.seat for each in read(game, card).choices} == {2}
    assert "already completed" in str(read(game.do("objective", seat=2, name="Lune"), card).summary)
    assert "has passed" in read(game.do("pass", seat=2), card).summary.render("ABCD")
