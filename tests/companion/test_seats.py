"""What each seat of any game may see and do, from a device of its own."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.actions import Adjust, Next
from companion.engine.chance import Chance
from companion.engine.offers import offers_in
from companion.engine.seats import Forbidden, permitted, read_sent
from companion.engine.step import next_step, with_chance
from companion.games import GAMES
from companion.games.gang.actions import Pay
from companion.games.nuclear_war.actions import Attack, Intercept, LetItCome, Spin
from companion.games.nuclear_war.chance import SpinNeedle
from companion.i18n import LANGUAGES, Refusal, speak
from companion.record import Record, read_record
from companion.table.revisions import Stale
from companion.table.scene import in_language
from tests.support.arbitrary import filled_in
from tests.support.seated import send
from ui.examples import example

every_game = pytest.mark.parametrize("game", GAMES)


def seats(table):
    return range(len(table.setup.players))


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


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("nuclear-war", {"do": "spin", "roll": 99}),
        ("nuclear-war", {"Do": " SPIN", "Roll": 0}),
        ("nuclear-war", {"do": "spin", "cardboard": True}),
        ("gang", {"do": "van", "dice": [6, 6]}),
        ("gang", {"do": "rob-van", "total": 12}),
        ("traque", {"do": "test", "dice": [6, 6]}),
        ("traque", {"do": "attack", "count": 1, "dice": [6]}),
        ("traque", {"do": "reroll", "dice": [6]}),
    ],
)
def test_a_line_that_brings_its_dice_is_forbidden(game, line):
    with pytest.raises(Forbidden):
        read_sent(GAMES[game], line)


def test_hits_that_a_player_judged_are_dice_too(host):
    table = host.start("traque")
    send(table, 0, "fight", targets=[6])
    with pytest.raises(Forbidden):
        send(table, 0, "round", hits=[6])


@pytest.fixture
def attacked(host):
    """Sam attacks Inès."""
    table = host.start("nuclear-war", 3, population=[40, 40, 40])
    table.play(Attack(2, "atlas", 20), sender=1)
    host.settle()
    return table


def outcome(table, action, sender, seen):
    try:
        table.play(action, seen=seen, sender=sender)
    except Refusal as refusal:
        return type(refusal)
    return None


def test_late_forbidden_and_illegal_are_told_apart(host, attacked):
    seen = attacked.moment.revision
    assert outcome(attacked, Intercept("p"), 2, seen) is Refusal
    assert outcome(attacked, Intercept("s"), 0, seen) is Forbidden
    attacked.play(SpinNeedle(), seen=seen, sender=1)
    host.settle()
    late = [(Intercept("s"), 2), (LetItCome(), 2), (SpinNeedle(), 1)]
    never = [(Intercept("s"), 0), (SpinNeedle(), 0), (Intercept("s", seat=2), 0), (Spin(9), 1)]
    assert {outcome(attacked, *each, seen) for each in late} == {Stale}
    assert {outcome(attacked, *each, seen) for each in never} == {Forbidden}
    assert outcome(attacked, Intercept("s"), 2, attacked.moment.revision) is Forbidden


def test_a_revision_from_before_a_restart_is_late_but_excuses_nothing(attacked):
    assert outcome(attacked, SpinNeedle(), 1, seen=-1) is Stale
    assert outcome(attacked, Adjust("population", 9), 1, seen=-1) is Forbidden


@pytest.mark.parametrize("spinner", [1, None])
def test_a_spin_survives_the_targets_word_that_it_will_not_intercept(attacked, spinner):
    seen = attacked.moment.revision
    attacked.play(LetItCome(), seen=seen, sender=2)
    attacked.play(SpinNeedle(), seen=seen, sender=spinner)
    assert attacked.latest.state.impact


def test_a_spin_does_not_survive_an_interception(attacked):
    seen = attacked.moment.revision
    attacked.play(Intercept("a"), seen=seen, sender=2)
    assert outcome(attacked, SpinNeedle(), 1, seen) is Stale


def test_nobody_plays_for_the_companion(host):
    table = host.start("le-traqueur", 2, opponent="gentle")
    with pytest.raises(Forbidden):
        send(table, 1, "build", fugitive="A1")
