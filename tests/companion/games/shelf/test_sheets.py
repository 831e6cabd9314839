"""What a game file's keys do in play, and what the sheet shows of it."""

import pytest

from companion.bg_stats import play_link
from companion.engine.actions import Next
from companion.engine.offers import offers_in
from companion.engine.seats import Forbidden
from companion.games.shelf.actions import Change, Enter, EnterRound, Finish
from companion.games.shelf.asks import amendment, asks_in
from companion.games.shelf.chance import RollDice
from companion.scores import showings, tallies
from companion.table.revisions import Stale
from companion.table.scene import in_language
from tests.support.games import refused
from tests.support.shelf import Sheet, file_rules

POINTS = "[player.points]\n"


def own(body, players=2, **options):
    return Sheet(file_rules(body), players, **options)


def cells(game):
    return [game.words(cell.text for cell in row.cells) for row in game.sheet.rows]


def test_the_sheet_shows_rounds_marks_the_leader_and_what_is_due():
    game = (
        Sheet("skyjo", 2).round(cards=[10, -2], closer=0).do("enter", seat=0, values={"cards": 7})
    )
    assert cells(game) == [["20", "−2"], ["7", ""]]
    assert game.words(cell.note for cell in game.sheet.rows[0].cells) == ["×2", ""]
    assert [column.leads for column in game.sheet.columns] == [False, True]
    due = [(ask.name, ask.seat) for ask in game.sheet.asks if ask.is_due]
    assert due == [("cards", 1), ("closer", None)]


def test_a_sheet_of_categories_adds_up_as_it_is_filled_and_is_scored_at_next():
    game = Sheet("agricola", 2).do("enter", values={"fields": 4, "people": 3})
    assert ([each.total for each in game.sheet.columns], game.scores) == ([12, 0], [0, 0])
    assert (game.do("next").scores, game.view.winners) == ([6, -7], (0,))
    assert len(Sheet("categories", 2, size=3).sheet.rows) == 3


def test_a_wrong_field_or_value_is_refused_with_its_cause():
    game = Sheet("tarot", 4)
    refused(game, "did you mean “contract”", "round", values={"contrat": "garde"})
    refused(game, "did you mean “garde”", "round", values={"contract": "gard"})
    refused(game, "from 0 to 3", "round", values={"taker": 4})
    refused(game, "whole number", "round", values={"bouts": True})
    refused(game, "unknown here", "enter", values={"cards": 4})


def test_changing_an_old_cell_scores_all_that_follows_again():
    game = Sheet("belote", 4).round(taker=0, points=81).round(taker=1, points=100)
    assert game.do("change", line=0, values={"points": 82}).scores[:2] == [144, 180]
    refused(game, "no such cell", "change", line=2, values={"points": 82})


def test_a_change_can_end_the_game_but_keeps_the_rounds_that_were_played():
    game = Sheet("skyjo", 2).round(cards=[9, 1]).round(cards=[5, 2])
    game.do("change", seat=0, line=0, values={"cards": 100})
    assert (game.scores, game.view.winners) == ([105, 3], (1,))


def test_a_change_that_wins_outright_drops_the_later_turns_and_says_so():
    game = Sheet("molkky", 2).turns(*[12, 1] * 4, 3, 1, 5)
    game.do("change", seat=0, line=8, values={"points": 2})
    assert (game.scores, game.log[-2:]) == ([50, 4], ["2 later lines are dropped", "Léa wins"])


def test_a_change_brings_back_a_player_who_was_out():
    game = Sheet("molkky", 3).turns(*[0, 1, 1] * 3)
    assert game.do("change", seat=0, line=3, values={"points": 4}).state.alive == [0, 1, 2]


def test_after_the_end_a_cell_is_changed_by_an_amendment(host):
    table = host.start("skyjo", 2)
    table.play(Enter({"cards": 110}, seat=0))
    table.play(Enter({"cards": 8}, closes=True, seat=1))
    host.settle()
    ask = asks_in(table.setup.rules.game, table.latest.state, 0)[0]
    table.play(amendment(ask, 11, table.entries()))
    assert (table.latest.state.totals, table.latest.state.winners) == ((11, 8), None)


def test_taps_on_a_total_make_one_line_which_goes_when_they_cancel_out():
    game = Sheet("rounds", 2).round(points=[1, 2]).set("score", 4).set("score", 5)
    assert (cells(game)[1], len(cells(game.set("score", 1)))) == (["4", ""], 2)


def test_finishing_scores_the_round_that_was_begun():
    game = Sheet("rounds", 2).round(points=[5, 2]).do("enter", seat=1, values={"points": 9})
    assert game.do("finish").view.winners == (1,)


def test_a_formula_that_fails_refuses_that_entry_and_loses_nothing():
    game = own('score = "60 / points"\n' + POINTS).round(points=[5, 6])
    game.do("enter", seat=0, values={"points": 0}).do("enter", seat=1, values={"points": 3})
    assert "divides by zero" in game.words(game.sheet.warnings)[0]
    refused(game, "“60 / points” fails: it divides by zero", "next")
    refused(game, "divides by zero", "change", line=0, values={"points": 0})
    assert game.do("enter", values={"points": 1}).do("next").scores == [72, 30]


def test_a_warning_may_refuse():
    game = own(POINTS + '[[warning]]\nwhen = "points = 13"\ntext = "not {points}"\nrefuse = true')
    refused(game.do("enter", seat=1, values={"points": 13}), "Sam: not 13", "next")


def test_a_files_text_stays_text():
    game = own('[player.who]\nlabel = "{who} %s [b]"\n[player.x]\nlabel = "Yes"')
    game.do("enter", values={"who": 1, "x": 2})
    assert game.words(game.step.log, "fr") == ["Léa\u00a0: {who} %s [b] 1, Yes 2"]


@pytest.mark.parametrize(
    ("keys", "points", "winners"),
    [
        ('wins = "together"\nwin = "sum(everyone(total)) >= 9"', [4, 5, 0], (0, 1, 2)),
        ('wins = "together"\nwin = "total > 9"\nrounds = 1', [4, 5, 0], ()),
        ('win = "total >= 4"', [4, 5, 0], (1,)),
        ('wins = "last"\nout = "total >= 4"', [4, 5, 0], (2,)),
        ('wins = "lowest"\nout = "total >= 4"', [6, 5, 7], (1,)),
        ("rounds = 1", [5, 5, 0], (0, 1)),
        ('rounds = 1\nties = ["0", "-me"]', [5, 5, 0], (0,)),
    ],
)
def test_who_wins(keys, points, winners):
    view = own(f"{keys}\n{POINTS}", 3).round(points=points).view
    assert (view.status, view.winners) == ("over", winners)


def test_the_table_may_have_the_last_word():
    game = own('wins = "table"\nrounds = 1\n' + POINTS).round(points=[1, 2])
    refused(game, "say who has won", "next")
    assert game.do("end", winners=[0]).view.winners == (0,)


def test_by_turns_a_player_is_judged_on_their_own_entry_and_the_end_when_the_round_is_in():
    game = own('kind = "turns"\nout = "points = 0"\nend = "total >= 10"\n' + POINTS, 3)
    assert game.do("first", seat=1).turns(10, 0).state.alive == [0, 1]
    assert (game.view.status, game.turns(12).view.winners) == ("playing", (0,))


def test_a_team_shares_a_column():
    game = Sheet("rounds", 6, sides=3).do("enter", seat=4, values={"points": 7}).do("next")
    assert game.scores == [0, 7, 0, 0, 7, 0]
    with pytest.raises(Exception, match="cannot make 2 equal teams"):
        Sheet("rounds", 5, sides=2)


def test_scores_and_bg_stats_know_that_the_lowest_wins(host, store):
    for cards in ([100, 30], [100, 20]):
        table = host.start("skyjo", 2)
        for seat, each in enumerate(cards):
            table.play(Enter({"cards": each}, closes=seat == 1, seat=seat))
    host.settle()
    counted = tallies(showings(store.history.results("skyjo")), lambda each: each.person.id)
    assert [(each.name, each.wins, each.best) for each in counted] == [
        ("Sam", 2, 20),
        ("Léa", 0, 100),
    ]
    link = play_link(store, table.id)
    assert "highestWins%22%3Afalse" in link
    assert "score%22%3A20" in link


# Phones


def test_everyone_fills_in_their_own_column_at_once(host):
    table = host.start("skyjo", 3)
    seen = table.moment.revision
    for seat in (2, 0, 1):
        with pytest.raises(Forbidden):
            table.play(Next(), sender=seat)
        table.play(Enter({"cards": 5 + seat}), seen=seen, sender=seat)
    table.play(EnterRound({"closer": 1}), seen=seen, sender=1)
    table.play(Next(), sender=2)
    assert table.latest.state.totals == (5, 12, 7)
    for action in (Change({"cards": 0}, 0), Finish(), Enter({"cards": 1}, closes=True)):
        with pytest.raises(Forbidden):
            table.play(action, sender=0)


def test_a_late_entry_does_not_land_in_the_next_round(host):
    table = host.start("rounds", 2)
    seen = table.moment.revision
    table.play(Enter({"points": 3}, closes=True, seat=1))
    with pytest.raises(Stale):
        table.play(Enter({"points": 9}), seen=seen, sender=0)


def test_a_bid_is_secret_until_all_have_bid_and_then_stays_as_it_is(host):
    tables = [host.start("skull-king", 3) for _ in range(2)]

    def seen_alike(viewer):
        host.settle()
        scenes = [in_language((t.scene(viewer), t.offers(viewer)), "ABC", "en") for t in tables]
        for scene, _ in scenes:
            del scene["revision"]
        return scenes[0] == scenes[1]

    for bid, table in enumerate(tables):
        table.play(Enter({"bid": bid}), sender=1)
        table.play(Enter({"bid": 1}), sender=0)
    assert [seen_alike(viewer) for viewer in (None, 0, 1, 2)] == [True, True, False, True]
    for table in tables:
        table.play(Enter({"bid": 0}), sender=2)
    assert (seen_alike(None), table.latest.reveals) == (False, True)
    with pytest.raises(Forbidden):
        table.play(Enter({" BID": 1}), sender=2)
    (form,) = table.offers(2)
    assert [blank.field for blank in form.blanks] == ["values.tricks", "values.bonus"]


def test_a_phone_holds_dice_that_the_device_rolls_and_scores_what_they_show(host, draws):
    table = host.start("yams", 2)
    draws += [6, 1, 6, 2, 6, *[4] * 5]
    with pytest.raises(Forbidden):
        table.play(RollDice(5), sender=1)
    table.play(RollDice(5), sender=0)
    table.play(RollDice(5, held=(0, 2, 4)), sender=0)
    host.settle()
    assert table.latest.state.roll.dice == (6, 4, 6, 4, 6)
    assert Enter({"full": 25}) in [offer.action for offer in offers_in(table.offers(0))]
    with pytest.raises(Forbidden):
        table.play(Enter({"yams": 50}), sender=0)
