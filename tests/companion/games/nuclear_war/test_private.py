"""Private populations, and an attack as its two seats see it."""

import json

import pytest

from companion import api
from companion.engine.actions import Adjust, Amend
from companion.engine.seats import Forbidden
from companion.games.nuclear_war.actions import Begin, Propaganda
from companion.i18n import Refusal
from tests.support.games import Game, write_lines
from tests.support.seated import scene, send, taps


def private(*totals):
    return Game("nuclear-war", len(totals), population=totals, private=True)


def replayed(tmp_path, *lines):
    options = {"population": [47, 23], "private": True}
    header = {"format": 1, "game": "nuclear-war", "players": ["Léa", "Sam"], "options": options}
    return api.replay(write_lines(tmp_path / "war.jsonl", header, *lines))


def test_a_replay_tells_no_total_until_the_end(tmp_path):
    lines = [
        {"do": "propaganda", "target": 1, "millions": 5},
        {"do": "adjust", "seat": 1, "track": "population", "by": -1},
    ]
    view, log = replayed(tmp_path, *lines)
    assert [player["tracks"] for player in view["players"]] == [{}, {}]
    assert log == ["Propaganda: Léa takes 5 M from Sam", "Sam: Population is corrected in private"]
    view, _ = replayed(
        tmp_path, *lines, {"do": "propaganda", "seat": 0, "target": 1, "millions": 25}
    )
    assert [player["tracks"]["population"] for player in view["players"]] == [69, 0]
    assert view["winners"] == [0]


@pytest.mark.parametrize("left", [1, 2])
@pytest.mark.parametrize(
    ("action", "fields", "line"),
    [
        ("propaganda", {"millions": 5}, "Propaganda: Léa takes all that Sam has left"),
        ("secret", {"card": "beatniks"}, "Beatnik pacifists: Sam loses everything to Léa"),
        ("secret", {"card": "earthquake"}, "Earthquake: Sam loses everything"),
    ],
)
def test_the_last_millions_are_taken_without_being_told(left, action, fields, line):
    game = private(30, left, 30).do(action, target=1, **fields)
    assert game.log[:2] == [line, "Sam is eliminated"]
    assert game.state.powers[0].population == 30 + left * ("Earthquake" not in line)


def test_populations_cannot_be_both_hidden_and_private():
    with pytest.raises(Refusal, match="not both"):
        Game("nuclear-war", 2, hidden=True, private=True)


def test_everyone_counts_at_once_and_sees_only_their_own(host):
    table = host.start("nuclear-war", 3, private=True)
    seen = table.moment.revision
    send(table, 2, "census", seen=seen, millions=731)
    send(table, 0, "census", seen=seen, millions=642)
    host.settle()
    assert scene(table, 2)["prompt"]["secret"] == "731 M"
    assert scene(table, 1)["prompt"]["note"] == "2 of 3 are counted"
    assert scene(table, None)["remarks"] == ["counted", "to be counted", "counted"]
    for viewer in (None, 0, 1):
        assert "731" not in json.dumps(scene(table, viewer) | {"revision": 0, "people": []})
    send(table, 1, "census", millions=20)
    with pytest.raises(Forbidden):
        send(table, 1, "census", millions=9000)


@pytest.mark.parametrize(
    "probe", [Propaganda(1, 25, seat=0), Adjust("population", -25, seat=1), Amend(1, None)]
)
def test_a_total_cannot_be_probed_and_taken_back_unseen(host, probe):
    table = host.start("nuclear-war", 3, population=[30, 30, 30], private=True)
    table.play(Begin())
    table.play(probe)
    table.undo()
    host.settle()
    assert scene(table, None)["log"][0].startswith("Undone")


def test_the_chart_waits_for_the_end(host):
    table = host.start("nuclear-war", 2, population=[30, 10], private=True)
    charts = []
    for _ in range(2):
        table.play(Propaganda(1, 5, seat=0))
        host.settle()
        course = host.store.history.course(table.id, table.setup, table.latest.number)
        charts.append([[track.value for track in tracks] for tracks in course])
    assert charts == [[[], []], [[30, 10], [35, 5], [40, 0]]]


@pytest.fixture
def table(host):
    table = host.start("nuclear-war", 3, population=[42, 27, 31], private=True)
    table.play(Begin())
    host.settle()
    return table


def test_an_attack_from_seat_to_seat(host, table, draws):
    count = taps(table, 0, "Attack", "Atlas", "20 Mt", target=2)
    host.settle()
    assert scene(table, 2)["prompt"] == {
        "title": "Léa attacks you",
        "detail": "Atlas, 20 Mt",
        "note": "You may intercept.",
        "secret": "31 M",
        "is_awaited": True,
        "says_it_all": True,
    }
    assert scene(table, None)["picture"]["result"] is None
    assert taps(table, 2, "Let it come") == 1
    host.settle()
    assert scene(table, 0)["prompt"]["note"] == "Inès does not intercept."
    draws.append(71)
    count += taps(table, 0, "Spin")
    host.settle()
    wheel = scene(table, None)["picture"]
    landed = wheel["wedges"][wheel["result"]]
    assert landed == {"label": "Beta rays", "weight": 13, "note": "−10", "is_dire": False}
    assert (count, scene(table, 2)["prompt"]["secret"]) == (4, "21 M")


def test_propaganda_takes_two_taps_and_an_interception_one(host, table):
    assert taps(table, 1, "Propaganda", "10 M", target=0) == 2
    send(table, 2, "attack", target=1, carrier="saturn", warhead=50)
    host.settle()
    assert taps(table, 1, "Intercept", "Anti-S") == 1


def test_no_seat_calls_off_an_attack_or_ends_anothers_retaliation(table):
    send(table, 0, "attack", target=1, carrier="saturn", warhead=100)
    with pytest.raises(Forbidden):
        send(table, 0, "next")
    send(table, 1, "intercept", card="s")
    send(table, 2, "effect", effect="strike", millions=99, target=1)
    with pytest.raises(Forbidden):
        send(table, 0, "attack", target=2, carrier="polaris", warhead=10)


def test_a_target_is_amended_even_after_it_let_the_attack_come(table, draws):
    send(table, 0, "attack", target=1, carrier="atlas", warhead=20)
    send(table, 1, "no-intercept")
    draws.append(41)
    send(table, 0, "spin")
    table.play(Amend(2, {"do": "attack", "target": 2, "carrier": "atlas", "warhead": 20}))
    assert [power.population for power in table.latest.state.powers] == [42, 27, 26]
