"""What Traqué asks the table to do with its cards, and what it lets each seat do."""

import pytest

from companion.engine.cards import Named
from companion.engine.seats import offers_for
from companion.games.traque.actions import Accept, Hide, StartFight
from companion.games.traque.deck import OtherCard, TerroristCard
from tests.support.games import Game

TERRORIST = Named("guard", "Guard", TerroristCard((5,)))
NOISE = Named("door", "Door", OtherCard(noise=1))


def told(game):
    situation = game.setup.rules.situation(game.state, game.setup.options)
    return " ".join(map(str, situation.instructions))


def fighting(**counts):
    game = Game("traque").do("arm", name="Rifle", sides=8, dice=1, reloads=0)
    for track, count in counts.items():
        game.set(track, count)
    return game.do("fight", targets=[6], takes_hostages=True)


@pytest.mark.parametrize("round_", [{"dice": [1]}, {"hits": []}])
@pytest.mark.parametrize(
    ("counts", "means", "words"),
    [
        ({}, {}, ""),
        ({"hostages": 1, "used_hostages": 1}, {}, "A hostage dies: remove a face-up one."),
        ({"used_hostages": 1}, {}, "A hostage dies: remove a face-down one."),
        ({}, {"weapon": 1}, "Discard the empty weapon."),
        ({"grenades": 1}, {"means": "grenade"}, "Discard the grenade."),
        ({}, {"means": "hands"}, "Flip the pistol to Bare hands."),
    ],
)
def test_every_card_that_a_round_moves_is_named(round_, counts, means, words):
    game = fighting(**counts).do("attack" if "dice" in round_ else "round", **round_, **means)
    assert told(game) == words


def test_a_reroll_that_saves_the_hostage_gives_the_card_back():
    game = fighting(hostages=1).do("attack", dice=[1]).do("reroll", dice=[6])
    assert told(game).startswith("Take the hostage’s card back. Loot: draw 1 card.")


def test_an_empty_weapon_is_still_named_once_its_roll_is_settled():
    game = fighting(recovers=1).do("attack", weapon=1, dice=[4]).do("boost", on=[0])
    assert told(game).startswith("Discard the empty weapon. Loot")


def test_the_pistol_is_flipped_once_each_way():
    game = fighting().do("attack", means="hands", dice=[1]).do("attack", means="hands", dice=[1])
    assert told(game) == ""
    assert told(game.do("reload")) == "Flip Bare hands back to the pistol."


def test_a_weapon_emptied_by_hand_is_discarded_and_one_given_is_not():
    assert told(fighting().set("loaded_1", 0)) == "Discard the empty weapon."
    assert told(Game("traque", 2).do("give", card="weapon")) == "Hand the card to your partner."


def test_without_turns_either_seat_acts_and_the_log_names_nobody_at_a_guess():
    game = Game("traque", 2, follow_turns=False).do("hide")
    assert (game.log, game.view.turn) == (["A player hides: −1 Time"], 0)
    for seat in (0, 1):
        offers = offers_for(game.setup, game.step, seat)
        assert Hide() in [getattr(each, "action", None) for each in offers]


def test_without_turns_a_test_is_settled_by_whoever_rolled_it():
    game = Game("traque", 2, follow_turns=False).set("recovers", 1, seat=1)
    game.do("test", seat=1, dice=[3, 1])
    may = [game.setup.rules.may_send(game.state, Accept(seat=seat), seat) for seat in (0, 1)]
    assert may == [False, True]


def test_a_row_with_no_ambush_offers_to_hide():
    game = Game("traque")
    reading = game.setup.rules.read_cards(game.state, [TERRORIST, NOISE])
    assert [each.action for each in reading.choices] == [Hide(), StartFight((5,))]


def test_without_turns_the_camera_asks_whose_ambush_it_is():
    game = Game("traque", 2, follow_turns=False)
    reading = game.setup.rules.read_cards(game.state, [TERRORIST, NOISE, NOISE])
    assert [each.action for each in reading.choices] == [StartFight((5,), seat=s) for s in (0, 1)]
