"""Teaching and correcting a card, and what is said while one is not known."""

import pytest

from companion.cards import practice
from companion.engine.cards import Named, Unread
from companion.games.la_traque.deck import ObjectiveCard, Terms
from tests.support.camera import card
from tests.support.following import lay, start
from tests.support.games import Game
from ui.touch.cards.pictures import Photo


def test_a_practice_card_that_is_corrected_stays_corrected(player):
    start(player, "traque")
    lay(player, "terrorist-5")
    player.tap("camera", "Not that card", "weapon", "sides 10", "OK", "close")
    player.restart()
    player.tap("Resume")
    lay(player, "terrorist-5", "door", "terrorists-3-4", turn=180)
    assert player.sees("Noise: 1")
    player.tap("Take: Gun 1d10")


def test_correcting_a_practice_card_leaves_its_twin_as_it_was(player):
    start(player, "nuclear-war", players=2)
    lay(player, "population-10")
    player.tap("camera", "Not that card", "population", "population-2", "close")
    lay(player, "population-25", "population-10", "population-5")
    assert player.sees("25 + 5 + 2 = 32 M")


def names(player):
    return {each.name for each in player.stage.controls()}


def test_an_objectives_form_asks_what_its_faction_can_gain_beside_the_photo(player):
    start(player, "la-traque", players=2)
    lay(player, card("LUNE"))
    player.tap("unknown", "objective", "faction cccp", "Success")
    assert ("marker 1" in names(player), "apollo +1" in names(player)) == (True, False)
    player.tap("marker 1", "OK", "faction usa", "Success")
    assert ("marker 1" in names(player), "apollo +1" in names(player)) == (False, True)
    for _ in range(2):
        assert any(isinstance(each, Photo) for each in player.stage.front.tree())
        player.tap(*["apollo +1"] * ("apollo +1" in names(player)), "OK")
    player.tap("l", "OK")
    taught = player.shell.station.deck("la-traque").values()
    assert list(taught.values()) == [ObjectiveCard("usa", Terms(apollo=1))]


def census():
    return Game("nuclear-war", 2)


def peace():
    return census().do("deal", totals=[50, 50]).do("begin")


def strike():
    return peace().do("attack", target=1, carrier="saturn", warhead=10)


def hunt():
    return Game("la-traque", 2).do("first", seat=0)


@pytest.mark.parametrize(
    ("game", "cards", "verdict"),
    [
        (lambda: Game("traque"), ["corridor"], "No terrorist"),
        (lambda: Game("traque"), ["terrorist-5", "door", "door"], "Ambush"),
        (census, ["population-5", "population-10"], "15 M"),
        (peace, ["warhead-10"], "which carrier"),
        (strike, ["anti-a"], "Nothing here stops"),
        (hunt, ["scientist", "rumour"], "missing"),
        (lambda: Game("gang", 4), ["colt"], "1 bullet hits"),
    ],
)
def test_there_is_no_verdict_while_a_card_is_unknown(game, cards, verdict):
    game = game()
    known = [Named(name, name, practice.CARDS[f"practice-{name}"].card) for name in cards]
    sure, unsure = (
        str(game.setup.rules.read_cards(game.state, each).summary)
        for each in (known, [*known, Named("", "?", Unread())])
    )
    assert (verdict in sure, verdict in unsure, "not known" in unsure) == (True, False, True)
