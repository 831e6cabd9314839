"""Nothing that one viewer is sent depends on another's secret, in any game."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.engine.offers import Number, Offer
from companion.engine.step import read_action
from companion.games import GAMES
from companion.games.gang import heists
from companion.games.gang.actions import Pay
from companion.games.le_traqueur import pages as maze_pages
from companion.games.nuclear_war import cards
from companion.games.nuclear_war.actions import Begin, Propaganda
from companion.i18n import Refusal, say
from tests.support.twins import Twins

TRIALS, INPUTS = 6, 20
WITH_SECRETS = ("nuclear-war", "gang", "le-traqueur", "wizard", "skull-king")
TWO_TOTALS = [(1, 2), (60, 70), None, (3, 4), (3, 30), (4, 5)]
"""Both may fall to one card, or only one, or neither. With None, they are typed in."""


def nuclear_war(host, owner, pair):
    if pair is None:
        return [host.start("nuclear-war", 4, private=True) for _ in range(2)]
    totals = [[40, 20, 30, 25] for _ in range(2)]
    totals[0][owner], totals[1][owner] = pair
    tables = [host.start("nuclear-war", 4, private=True, population=each) for each in totals]
    for table in tables:
        table.play(Begin())
    return tables


def gang(host, random):
    heist = {"do": "heist", "banks": [[random.randint(1, 3) for _ in range(4)]]}
    tables = [host.start("gang", 4) for _ in range(2)]
    for table in tables:
        for line in (*[{"do": "next"}] * 5, heist):
            table.play(read_action(table.setup.rules, line))
    return tables


def twins(host, game, seed):
    random = Random(f"{game} {seed}")
    owner = random.randrange(2)
    if game == "nuclear-war":
        tables = nuclear_war(host, owner, TWO_TOTALS[seed % len(TWO_TOTALS)])
    elif game == "gang":
        tables = gang(host, random)
    elif game == "le-traqueur":
        tables = [host.start(game, 2) for _ in range(2)]
    elif game in WITH_SECRETS:
        options = {"secret_bids": True} if game == "wizard" else {}
        tables = [host.start(game, 4, **options) for _ in range(2)]
    else:
        tables = [host.deal(Random(seed), game) for _ in range(2)]
        owner %= len(tables[0].setup.players)
    host.settle()
    return Twins(host, tables, owner, random)


def trials(host, game, count=TRIALS):
    return sum(twins(host, game, seed).play(INPUTS).compared for seed in range(count))


@pytest.mark.parametrize("game", sorted({*GAMES, *WITH_SECRETS}))
def test_two_games_that_differ_in_one_secret_look_alike_to_everyone_else(host, game):
    if game in WITH_SECRETS:
        assert trials(host, game) > 2 * TRIALS
    else:
        trials(host, game, count=1)


def leak_by_a_track(monkeypatch):
    monkeypatch.setattr(type(GAMES["nuclear-war"]), "tracks", GAMES["nuclear-war"].private_tracks)


def leak_by_the_amount_taken(monkeypatch):
    payment = cards._payment
    monkeypatch.setattr(cards, "_payment", lambda *given: payment(*given).but(is_untold=False))


def leak_by_a_bound(monkeypatch):
    def offers(rules, state, seat):
        most = state.powers[1 - seat % 2].population or 1
        millions = Number("millions", "", 1, most)
        yield Offer("", Propaganda(1 - seat % 2, 1), blanks=(millions,))

    monkeypatch.setattr(type(GAMES["nuclear-war"]), "offers", offers)


def leak_by_the_log(monkeypatch):
    def give_orders(state, action, seat, report):
        after = heists.give_orders(state, action, seat, report)
        report.tell(heists.describe(after.fight, after.fight.order_of(seat)))
        return after

    monkeypatch.setitem(GAMES["gang"].plays, heists.GiveOrders, give_orders)


def leak_by_a_refusal(monkeypatch):
    def pay(state, action, seat, report):
        fleeing = sum(order.flees for heist in state.heists for order in heist.sealed)
        shots = sum(len(order.targets) for heist in state.heists for order in heist.sealed)
        raise Refusal(say("{n}", n=fleeing + shots))

    monkeypatch.setitem(GAMES["gang"].plays, Pay, pay)


def leak_by_the_picture(monkeypatch):
    searches = maze_pages.searches
    monkeypatch.setattr(
        maze_pages, "searches", lambda state: replace(searches(state), mazes=state.mazes)
    )


@pytest.mark.parametrize(
    ("game", "leak"),
    [
        ("nuclear-war", leak_by_a_track),
        ("nuclear-war", leak_by_the_amount_taken),
        ("nuclear-war", leak_by_a_bound),
        ("gang", leak_by_the_log),
        ("gang", leak_by_a_refusal),
        ("le-traqueur", leak_by_the_picture),
    ],
)
def test_the_same_trials_catch_a_planted_leak(host, monkeypatch, game, leak):
    leak(monkeypatch)
    with pytest.raises(AssertionError):
        trials(host, game)
