"""Games that are not on the shelf, as players would write them, and records that ask too much."""

import pytest

from companion import record
from companion.engine.offers import offers_in
from companion.games.shelf.actions import EnterRound
from companion.games.shelf.game_file import NOBODY
from companion.i18n import Refusal
from tests.support.games import write_lines
from tests.support.shelf import Sheet, file_rules

POINTS = "[player.points]\n"
HEARTS = """
players = 4
score = "if(moon, 0, max(others(moon)), 26, taken)"
end = "total >= target"
wins = "lowest"
option.target = { choices = [25, 100], default = 100 }
player.hearts = { least = 0, most = 13 }
round.queen.kind = "player"
formulas = { taken = "hearts + 13 * (queen = me)", moon = "taken = 26" }
note = [{ when = "moon", text = "the moon, on the way to {target}" }]
"""
REALMS = """
kind = "counters"
start = "life"
option.life = { default = 50 }
counter.authority = { start = 50, lose = 0 }
"""


@pytest.mark.parametrize(("options", "winners"), [({}, ()), ({"target": 25}, (2,))])
def test_hearts_ends_at_a_target_that_is_chosen_among_numbers(options, winners):
    rules = file_rules(HEARTS)
    game = Sheet(rules, 4, **options).round(hearts=[0, 0, 13, 0], queen=2)
    assert (game.scores, game.view.winners) == ([26, 26, 0, 26], winners)
    assert game.words(game.sheet.notes)[0].endswith(f"to {options.get('target', 100)}")


def test_a_choice_among_numbers_is_worth_its_number():
    rules = file_rules('score = "column + (bid = \'90\')"\n[player.bid]\nchoices = ["80", 90]')
    assert Sheet(rules, 3).round(bid=[90, "80", None]).scores == [91, 80, 80]


def test_steps_count_from_zero_and_a_default_is_the_value_nearest_to_it():
    game = Sheet(file_rules("[player.a]\nstep = 5\n[player.b]\nmost = -2"), 3)
    assert game.round(a=[10, -5, None]).scores == [8, -7, -2]
    with pytest.raises(Refusal, match="steps of 5"):
        game.round(a=[1])


def test_a_house_rule_sets_where_the_main_counter_starts():
    assert Sheet(file_rules(REALMS), 2, life=75).scores == [75, 75]
    with pytest.raises(Refusal, match="over as it starts"):
        Sheet(file_rules(REALMS), 2, life=-1)


def test_a_field_sent_with_the_wrong_action_is_told_the_right_one():
    with pytest.raises(Refusal, match="“closer” is entered with “round”"):
        Sheet("skyjo", 2).do("enter", values={"Closer": 1})
    with pytest.raises(Refusal, match="“cards” is entered with “enter”"):
        Sheet("skyjo", 2).do("round", values={"cards": 1})


@pytest.mark.parametrize("game", ["tarot", "belote"])
def test_a_phone_passes_a_deal(host, game):
    table = host.start(game, 4)
    passed = EnterRound({"taker": NOBODY})
    assert passed in [offer.action for offer in offers_in(table.offers(1))]
    table.play(passed, sender=1)
    host.settle()
    (score,) = (offer for offer in offers_in(table.offers(1)) if offer.is_primary)
    table.play(score.action, sender=1)
    assert (table.latest.state.turn, any(table.latest.state.totals)) == (3, False)


@pytest.mark.parametrize(
    "again",
    [
        {"do": "change", "line": 0, "values": {"points": 1}},
        {"do": "amend", "step": 1, "action": {"do": "next"}, "drop": True},
    ],
)
def test_a_record_that_scores_its_sheet_over_and_over_is_refused(tmp_path, monkeypatch, again):
    monkeypatch.setattr(record, "MOST_OPERATIONS", 20_000)
    played = {"format": 1, "game": "rounds", "players": ["A", "B"]}, *[{"do": "next"}] * 20
    assert record.read_record(write_lines(tmp_path / "a", *played, again)).steps[-1].number == 21
    with pytest.raises(Refusal, match=r"line \d+: the record takes too long to score$"):
        record.read_record(write_lines(tmp_path / "b", *played, *[again] * 2000))


def test_examples_that_are_each_within_a_rounds_work_are_refused_together(monkeypatch):
    monkeypatch.setattr("companion.games.shelf.examples.MOST_OPERATIONS", 5000)
    example = "[[example]]\ntotals = [0]\nplay = [" + "{}, " * 300 + "]"
    with pytest.raises(Refusal, match="line 5: the file takes too long to check"):
        file_rules(POINTS + example)
