"""What each seat of any game may see and do, from a device of its own."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.engine.actions import Adjust, Next
from companion.engine.chance import Chance
from companion.engine.seats import Forbidden, permitted
from companion.engine.step import next_step, read_action, with_chance
from companion.games import GAMES
from companion.games.gang.actions import Pay
from companion.games.nuclear_war.actions import Attack, Intercept, Spin
from companion.games.nuclear_war.chance import SpinNeedle
from companion.i18n import LANGUAGES, Refusal, speak
from companion.record import Record, read_record
from companion.table.scene import in_language
from tests.support.arbitrary import arbitrary_action, filled_in, offers_in
from ui.examples import example

every_game = pytest.mark.parametrize("game", GAMES)


def seats(table):
    return range(len(table.setup.players))


def seen_by(table, viewer):
    """All that a viewer's device is sent, but for the revision, which differs between Tables."""
    scene = replace(table.scene(viewer), revision=0)
    return in_language((scene, table.offers(viewer)), table.setup.players, "en")


@every_game
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32))
def test_every_offer_is_legal_and_permitted(game, seed, host):
    random = Random(seed)
    table = host.deal(random, game)
    setup = table.setup
    for _ in range(6):
        offers = [(seat, offer) for seat in seats(table) for offer in offers_in(table.offers(seat))]
        for seat, offer in offers:
            action = permitted(setup, table.latest.state, filled_in(random, offer), seat)
            whole = with_chance(setup, table.latest.state, action, random.randrange)
            assert next_step(setup, table.latest, whole).log
        if offers:
            seat, offer = random.choice(offers)
            table.play(filled_in(random, offer), sender=seat)
        host.settle()


@every_game
def test_every_seat_of_the_example_is_offered_something_and_a_watcher_nothing(game, host):
    record = read_record(example(game))
    offered = set()
    for count in range(1, len(record.steps)):
        table = host.open(Record(record.setup, record.steps[:count], []))
        offered |= {seat for seat in seats(table) if table.offers(seat)}
        assert table.offers(None) == ()
    opponent = record.setup.rules.opponent(record.setup.options)
    assert offered == set(seats(table)) - ({opponent.seat} if opponent else set())
    assert not any(host.open(record).offers(seat) for seat in seats(table))


@every_game
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
def test_changing_one_seats_secret_changes_nothing_for_any_other_viewer(game, seed, host):
    random, record = Random(seed), read_record(example(game))
    setup, rules = record.setup, record.setup.rules
    actions = [read_action(rules, step.action) for step in record.steps[1:]]
    places = [place for place, action in enumerate(actions) if action.is_secret]
    states = (step.state for step in record.steps)
    has_secrets = any(rules.secret(state, seat) for state in states for seat in range(2))
    assert has_secrets == bool(places)
    for place in random.sample(places, min(2, len(places))):
        secret, before = actions[place], record.steps[place]
        owner = rules.standing(before.state).turn if secret.seat is None else secret.seat
        other = another_secret(random, setup, before, replace(secret, seat=owner))
        tables = [host.open(Record(setup, record.steps[: place + 1], [])) for _ in range(2)]
        for table, action in zip(tables, (secret, other), strict=True):
            table.play(action)
        for step, action in zip(record.steps[place + 2 :], actions[place + 1 :], strict=True):
            host.settle()
            for viewer in (None, *seats(tables[0])):
                same = seen_by(tables[0], viewer) == seen_by(tables[1], viewer)
                assert same == (viewer != owner)
            if step.reveals and not action.is_secret:
                break
            for table in tables:
                table.play(action)


def another_secret(random, setup, step, secret):
    known = setup.rules.secret(next_step(setup, step, secret).state, secret.seat)
    while True:
        with suppress(Refusal):
            other = replace(arbitrary_action(random, setup.rules, type(secret)), seat=secret.seat)
            if setup.rules.secret(next_step(setup, step, other).state, secret.seat) != known:
                return other


@every_game
def test_two_viewers_read_two_languages_at_once(game, host):
    record = read_record(example(game))
    table = host.open(Record(record.setup, record.steps[:12], []))
    data, names = (table.scene(0), table.offers(0)), table.setup.players
    french, english = (in_language(data, names, language) for language in LANGUAGES)
    assert french[0]["view"] == english[0]["view"]
    assert french[0]["log"] != english[0]["log"]
    # Nothing of the touchscreen's own language is left in either.
    for language, expected in zip(LANGUAGES, (french, english), strict=True):
        speak(next(other for other in LANGUAGES if other != language))
        assert in_language((table.scene(0), table.offers(0)), names, language) == expected


@every_game
def test_no_seat_brings_its_own_dice(game):
    rules = GAMES[game]
    sent = rules.sent_at_any_time + rules.sent_in_turn
    drawn = {kind.__struct_config__.tag for kind in sent if issubclass(kind, Chance)}
    for kind in (kind for kind in sent if not issubclass(kind, Chance)):
        assert kind.__struct_config__.tag not in {*drawn, "first", "deal"}
        assert "roll" not in kind.__struct_fields__


def test_a_seat_acts_only_for_itself_and_only_as_its_game_allows(host):
    table = host.start("gang", 4)
    with pytest.raises(Forbidden):
        table.play(Next(), sender=0)
    table.play(Next())
    for action, sender in ((Next(), 1), (Next(seat=0), 1), (Adjust("thunes", 100), 0)):
        with pytest.raises(Forbidden):
            table.play(action, sender=sender)
    table.play(Next(), sender=0)
    table.play(Pay(0, 100_000), sender=3)
    assert table.latest.state.turn == 1
    assert [gang.thunes for gang in table.latest.state.gangs[::3]] == [600_000, 400_000]


def test_only_the_attacker_spins_and_only_the_target_intercepts(host, draws):
    table = host.start("nuclear-war", 3, population=[40, 40, 40])
    table.play(Attack(2, "atlas", 20), sender=1)
    for action, sender in ((SpinNeedle(), 2), (Intercept("s"), 1), (Spin(99), 1)):
        with pytest.raises(Forbidden):
            table.play(action, sender=sender)
    host.settle()
    labels = [[str(each.label) for each in table.offers(seat)] for seat in seats(table)]
    assert labels == [[], ["Spin"], ["Intercept", "Let it come"]]
    draws.append(41)
    table.play(SpinNeedle(), sender=1)
    assert table.latest.action == {"do": "spin", "seat": 1, "roll": 40}
