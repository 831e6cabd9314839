"""What must hold of any game. A game inherits these by being listed in `GAMES`."""

from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.step import read_action
from companion.engine.view import view_of
from companion.games import GAMES
from companion.i18n import LANGUAGES, Refusal, speak, spelt
from companion.record import read_record, write_record
from tests.support.arbitrary import arbitrary_line
from tests.support.games import write_lines
from ui.examples import example

every_game = pytest.mark.parametrize("game", GAMES)
_files = count()


def check_bounds(table):
    setup, state = table.setup, table.latest.state
    for track in setup.rules.tracks(state):
        assert track.least <= track.value <= (track.value if track.most is None else track.most), (
            track
        )
    view = view_of(setup, state)
    assert {view.turn, *view.winners} <= set(range(len(setup.players)))
    assert view.over or not view.winners


def play_at_random(random, table, inputs, any_line=arbitrary_line):
    """Returns the states that undo must go back through."""
    states = [table.latest.state]
    for _ in range(inputs):
        before = table.latest
        over = table.setup.rules.standing(before.state).over
        if len(states) > 1 and random.random() < (0.5 if over else 0.05):
            table.undo()
            states.pop()
        else:
            line = any_line(random, table.setup, before.state)
            try:
                table.play(read_action(table.setup.rules, line))
            except Refusal:
                assert table.latest is before
            else:
                assert not over
                assert table.latest.log
                states.append(table.latest.state)
        assert table.latest.state == states[-1]
        check_bounds(table)
    return states


@every_game
@settings(max_examples=60)
@given(seed=st.integers(0, 2**32))
def test_any_input_is_safe_undoable_and_survives_export(game, seed, host, tmp_path):
    random = Random(seed)
    table = host.deal(random, game)
    states = play_at_random(random, table, 150)
    check_export_and_undo(table, states, host, tmp_path)


def check_export_and_undo(table, states, host, tmp_path):
    store = host.store
    store.writer.flush()

    saved = store.games.record(table.id)
    path = write_lines(tmp_path / f"{next(_files)}.jsonl", *write_record(saved))
    imported_id = store.games.add(read_record(path))
    store.writer.flush()
    imported = store.games.record(imported_id)
    assert (imported.setup, imported.steps) == (saved.setup, saved.steps)
    assert list(imported.log()) == list(saved.log())

    # With the first seal broken, the same actions go through the rules again.
    path.write_text(path.read_text().replace('"seal": "', '"seal": "x', 1))
    assert [step.state for step in read_record(path).steps] == [step.state for step in saved.steps]

    reopened = host.room().resume(table.id)
    for state in reversed(states[1:]):
        assert reopened.latest.state == state
        reopened.undo()
    for state in states[1:]:
        reopened.redo()
        assert reopened.latest.state == state


@every_game
def test_the_example_is_a_whole_game_that_reads_in_every_language(game):
    record = read_record(example(game))
    assert len(record.steps) > 21
    assert view_of(record.setup, record.steps[-1].state).over
    logs = set()
    for language in LANGUAGES:
        speak(language)
        logs.add("\n".join(record.log()))
    assert len(logs) == len(LANGUAGES)
    assert "{" not in "".join(logs)


@every_game
def test_a_game_is_listed_under_its_own_id(game):
    assert GAMES[game].id == game


@every_game
def test_no_action_takes_a_field_that_the_record_needs(game):
    fields = {field for action in GAMES[game].actions for field in action.__struct_fields__}
    assert not fields & {"result", "seal"}


@every_game
def test_the_verdict_does_not_repeat_the_names_that_stand_over_it(game):
    record = read_record(example(game))
    verdict = spelt(record.setup.rules.verdict(record.steps[-1].state), record.setup.players)
    assert verdict
    assert not any(name in verdict for name in record.setup.players)
