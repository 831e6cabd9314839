"""What must hold of any game, over each game file that is shipped."""

import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace

from companion.engine.actions import Amend
from companion.engine.offers import offers_in
from companion.engine.script import seated
from companion.engine.seats import Forbidden, offers_for, permitted, read_sent
from companion.engine.step import first_step, next_step, read_action, with_chance, write_action
from companion.games import rules_of
from companion.games.shelf.actions import Finish
from companion.games.shelf.asks import amendment, answer, asks_in
from companion.games.shelf.loading import checked
from companion.games.shelf.offers import Held
from companion.games.shelf.shipped import shipped_ids, shipped_text
from companion.i18n import Message, Refusal
from companion.record import Record
from tests.companion.test_amend import from_the_start
from tests.companion.test_every_game import check_export_and_undo, play_at_random
from tests.support.arbitrary import arbitrary_setup, filled_in
from tests.support.shelf import any_value, arbitrary_shelf_line, sensible_action, show_everything

every_file = pytest.mark.parametrize("game", shipped_ids())
every_sheet = pytest.mark.parametrize(
    "game", [game for game in shipped_ids() if rules_of(game).game.kind != "counters"]
)


def whole_game(random, game):
    """Played as at the touchscreen. One that drags on is ended by the table."""
    setup = arbitrary_setup(random, rules_of(game))
    steps = [first_step(setup)]
    while (state := steps[-1].state).winners is None:
        drags = len(steps) % 40 == 0 and state.is_in_play
        action = Finish() if drags else sensible_action(random, setup.rules.game, state)
        steps.append(next_step(setup, steps[-1], action))
    return Record(setup, steps, [])


def sentences(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, Struct | dict | tuple):
        parts = astuple(value) if isinstance(value, Struct) else value
        for part in parts.values() if isinstance(parts, dict) else parts:
            yield from sentences(part)


def test_the_shelf_has_fifteen_games_and_two_plain_sheets():
    assert len(set(shipped_ids()) - {"rounds", "categories"}) == 15 == len(shipped_ids()) - 2


@every_file
def test_its_examples_are_right_and_it_reads_in_both_languages(game):
    file = checked(shipped_text(game), Path(game)).game
    assert (file.id, bool(file.example), bool(file.help)) == (game, True, True)
    assert all(each.text != each.french for each in (*file.help, *(w.text for w in file.warning)))
    for each in sentences(file):
        english, french = (set(re.findall(r"\{\w+\}", text)) for text in (each.text, each.french))
        assert english == french


@every_file
@pytest.mark.parametrize("seed", range(2))
def test_any_input_is_safe_undoable_and_survives_export(game, seed, host, tmp_path):
    random = Random(f"{game}{seed}")
    table = host.room().start(arbitrary_setup(random, rules_of(game)))
    states = play_at_random(random, table, 70, arbitrary_shelf_line)
    for state in states[::4]:
        assert "{" not in "".join(re.findall(r"'[^']*'", str(show_everything(table.setup, state))))
    check_export_and_undo(table, states, host, tmp_path)


@every_file
def test_an_amended_game_is_the_corrected_record(game, host):
    random = Random(game)
    record = whole_game(random, game)
    setup, table = record.setup, host.open(record)
    actions = {
        step.number: seated(setup.rules, before.state, read_action(setup.rules, step.action))
        for before, step in pairwise(record.steps)
    }
    for number in random.sample(list(actions), min(5, len(actions))):
        before, _ = from_the_start(setup, {n: actions[n] for n in actions if n < number})
        other = None
        if before.is_in_play and random.random() < 0.7:
            other = seated(setup.rules, before, sensible_action(random, setup.rules.game, before))
        expected, refused = from_the_start(setup, actions | {number: other})
        amend = Amend(number, other and write_action(other))
        if refused:
            with pytest.raises(Refusal):
                table.play(amend)
        else:
            table.play(amend)
            actions[number] = other
            assert table.latest.state == expected


@every_sheet
def test_a_changed_cell_gives_the_sheet_that_entering_it_would_have(game, host):
    random, file, compared = Random(game), rules_of(game).game, 0
    while compared < 3:
        record = whole_game(random, game)
        before_the_end = Record(record.setup, record.steps[:-1], [])
        is_one_line = file.kind == "categories"
        table = host.open(record if is_one_line else before_the_end)
        state = table.latest.state
        lines = range(len(state.lines)) if state.lines else [None]
        asks = [ask for line in lines for ask in asks_in(file, state, line) if ask.is_filled]
        with suppress(Refusal, IndexError):
            ask = random.choice(asks)
            value = any_value(random, ask.field, state.players)
            amended = table.preview(amendment(ask, value, table.entries())).state
            changed = (
                amended
                if is_one_line
                else table.preview(answer(file, ask, {ask.name: value})).state
            )
            assert changed.totals == amended.totals
            column = ask.seat if file.kind == "boxes" else None
            now = asks_in(file, changed, ask.line, column=column)
            assert [
                each.value for each in now if (each.name, each.seat) == (ask.name, ask.seat)
            ] == [value]
            compared += 1


@every_file
def test_every_offer_is_legal_and_a_seat_writes_only_for_itself(game):
    random = Random(game)
    setup = arbitrary_setup(random, rules_of(game))
    step, seats, played = first_step(setup), range(len(setup.players)), 0
    while step.state.is_in_play and played < 12:
        offers = [(seat, o) for seat in seats for o in offers_in(offers_for(setup, step, seat))]
        results = []
        for seat, offer in offers:
            has_dice = any(isinstance(blank, Held) for blank in offer.blanks)
            chosen = replace(offer.action, held=(0, 2)) if has_dice else filled_in(random, offer)
            sent = read_sent(setup.rules, write_action(chosen))
            with pytest.raises(Forbidden):
                permitted(setup, step.state, replace(sent, seat=seat + 1), seat)
            action = permitted(setup, step.state, sent, seat)
            drawn = with_chance(setup, step.state, action, random.randrange)
            results.append(next_step(setup, step, drawn))
        assert all(each.log for each in results)
        step, played = random.choice(results), played + 1
