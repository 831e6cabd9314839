"""Putting an old step right, in every game."""

from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.api import replay
from companion.engine.actions import Adjust, Amend, Next
from companion.engine.edits import edits
from companion.engine.script import seated
from companion.engine.step import first_step, next_step, read_action, write_action
from companion.games import GAMES
from companion.i18n import Refusal
from companion.record import Record, read_record, write_record
from tests.support.arbitrary import arbitrary_line
from tests.support.games import write_lines
from ui.examples import example

every_game = pytest.mark.parametrize("game", GAMES)


def from_the_start(setup, actions):
    """The state after these actions, and the number of the first that is refused, if any."""
    step = first_step(setup)
    for number, action in actions.items():
        try:
            step = next_step(setup, step, action) if action else step
        except Refusal:
            return step.state, number
    return step.state, None


def another(random, setup, state, action):
    """As the screen would change it, or anything at all, or nothing."""
    seats, luck = range(len(setup.players)), random.random()
    if luck < 0.3:
        return None
    if luck < 0.5 or action is None:
        line = arbitrary_line(random, setup, state)
        return seated(setup.rules, state, read_action(setup.rules, line))
    if luck < 0.7 or not (possible := list(edits(action))):
        return replace(action, seat=random.choice(seats))
    edit = random.choice(possible)
    if isinstance(edit.choices, range):
        return edit.change(
            max(edit.choices[0], min(edit.choices[-1], edit.value + random.choice([-1, 1])))
        )
    return edit.change(random.choice(list(edit.choices or seats)))


@every_game
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32))
def test_an_amended_game_is_the_corrected_record_and_undo_restores_it(game, seed, host, tmp_path):
    random, record = Random(seed), read_record(example(game))
    setup, rules = record.setup, record.setup.rules
    steps = record.steps[: random.randint(2, len(record.steps) + 8)]
    table = host.open(Record(setup, steps, []))
    actions = {
        step.number: seated(rules, before.state, read_action(rules, step.action))
        for before, step in pairwise(steps)
    }
    states = [table.latest.state]
    for _ in range(12):
        number, drop = random.choice(list(actions)), random.random() < 0.3
        before, _ = from_the_start(setup, {n: actions[n] for n in actions if n < number})
        with suppress(Refusal):
            new = another(random, setup, before, actions[number])
            corrected = actions | {number: new}
            expected, refused = from_the_start(setup, corrected)
            try:
                table.play(Amend(number, new and write_action(new), drop))
            except Refusal as refusal:
                assert refused or "secret" in str(refusal)  # noqa: PT017
                assert table.latest.state == states[-1]
                continue
            if dropped := table.latest.action.get("dropped"):
                corrected |= {n: None for n in corrected if n >= dropped}
                assert drop
                assert dropped == refused or any(
                    actions[n] and actions[n].is_secret for n in actions if n >= dropped
                )
                expected, refused = from_the_start(setup, corrected)
            assert (table.latest.state, refused) == (expected, None)
            actions = corrected
            states.append(expected)

    host.settle()
    counted = {entry.played.step.number for entry in table.entries() if entry.played}
    assert counted <= {number for number, action in actions.items() if action}
    lines = [
        line.replace('"seal": "', '"seal": "x')
        for line in write_record(host.store.games.record(table.id))
    ]
    assert read_record(write_lines(tmp_path / "again.jsonl", *lines)).steps[-1].state == states[-1]
    for state in reversed(states[:-1]):
        table.undo()
        assert table.latest.state == state


WAR = {
    "format": 1,
    "game": "nuclear-war",
    "players": ["Léa", "Sam", "Noé"],
    "options": {"population": [30, 30, 6]},
}
ATTACK = {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20}
SPIN = {"do": "spin", "roll": 40}


@pytest.fixture
def run(tmp_path):
    return lambda *lines: replay(write_lines(tmp_path / "game.jsonl", *lines))


def populations(result):
    return [player["tracks"]["population"] for player in result.view["players"]]


def test_later_steps_keep_their_dice_and_their_actor(run):
    loss = {"do": "adjust", "track": "population", "by": -1}
    changed = run(
        WAR, ATTACK, SPIN, loss, {"do": "amend", "step": 1, "action": ATTACK | {"target": 2}}
    )
    assert populations(changed) == [30, 29, 1]
    assert changed.log[-2:] == [
        "Put right: Léa targets Noé: Atlas, 20 Mt",
        "It was: Léa targets Sam: Atlas, 20 Mt",
    ]
    talk = {"do": "propaganda", "target": 2, "millions": 2}
    struck = run(WAR, talk, loss, {"do": "amend", "step": 1, "action": None})
    assert populations(struck) == [30, 29, 6]


def test_a_step_in_the_way_is_named_and_may_be_dropped(run):
    lines = (
        WAR,
        ATTACK,
        {"do": "intercept", "card": "a"},
        {"do": "adjust", "track": "population", "by": -1},
    )
    saturn = {"do": "amend", "step": 1, "action": ATTACK | {"carrier": "saturn"}}
    with pytest.raises(Refusal, match=r"line 5: Step 2, “Sam intercepts the Atlas”.*cannot stop"):
        run(*lines, saturn)
    with pytest.raises(Refusal, match="Only the target may intercept"):
        run(*lines, saturn | {"action": ATTACK | {"target": 2}})
    dropped = run(*lines, saturn | {"drop": True}, SPIN)
    assert (populations(dropped), dropped.log[-3]) == ([30, 25, 6], "2 later steps are dropped")


def test_an_amendment_can_reopen_a_game_and_be_struck_out_itself(run):
    lines = (
        {"format": 1, "game": "traque", "players": ["Léa"]},
        {"do": "hide"},
        {"do": "adjust", "track": "time", "by": -19},
    )
    strike = {"do": "amend", "step": 1, "action": None}
    views = [run(*lines, *more).view for more in ([], [strike], [strike, strike | {"step": 3}])]
    assert [(view["status"], view["shared"]["time"]) for view in views] == [
        ("over", 0),
        ("playing", 1),
        ("over", 0),
    ]


@pytest.mark.parametrize(
    ("amend", "reason"),
    [
        ({"step": 0, "action": None}, "step"),
        ({"step": 2, "action": None}, "no step 2"),
        ({"step": 1}, "action"),
        ({"step": 1, "action": None, "through": 7}, "no step 7"),
        ({"step": 1, "action": {"do": "fly"}}, "“fly” is not one of"),
        ({"step": 1, "action": SPIN}, "No attack has been launched"),
        ({"step": 1, "action": {"do": "amend", "step": 1, "action": None}}, "cannot hold another"),
    ],
)
def test_a_wrong_amendment_is_refused_with_its_cause(run, amend, reason):
    with pytest.raises(Refusal, match=f"line 3: .*{reason}"):
        run(WAR, ATTACK, {"do": "amend", **amend})


class TestSecrets:
    MAZES = (
        {"format": 1, "game": "le-traqueur", "players": ["Léa", "Sam"]},
        {"do": "build", "fugitive": "F6", "barriers": ["E5-E6"]},
        {"do": "build", "fugitive": "C4", "barriers": ["A2-A3"]},
    )
    STEPS = tuple(
        {"do": do, "to": to}
        for do, to in (
            ("move", "A1"),
            ("move", "A2"),
            ("move", "B2"),
            ("walk", "A2"),
            ("move", "A3"),
        )
    )

    @pytest.mark.parametrize("drop", [False, True])
    @pytest.mark.parametrize(
        ("step", "action"),
        [
            (7, None),
            (7, {"do": "move", "to": "B2"}),
            (6, {"do": "move", "to": "B3"}),
            (6, None),
            (2, {"do": "build", "fugitive": "F1", "barriers": ["A2-A3"]}),
        ],
    )
    def test_there_is_no_second_try_at_a_maze(self, run, step, action, drop):
        with pytest.raises(Refusal, match="second try at a secret"):
            run(
                *self.MAZES,
                *self.STEPS,
                {"do": "amend", "step": step, "action": action, "drop": drop},
            )

    def test_a_maze_that_nobody_has_searched_can_be_changed_unseen(self, run):
        log = run(
            *self.MAZES, {"do": "amend", "step": 1, "action": {"do": "build", "fugitive": "B5"}}
        ).log
        assert log[-2:] == ["Put right: Léa has built a maze", "It was: Léa has built a maze"]

    def test_a_sealed_order_stands_in_the_way_whatever_it_holds(self, run):
        heist = (
            {"format": 1, "game": "gang", "players": list("ABCD")},
            *[{"do": "next"}] * 5,
            {"do": "heist", "banks": [[3, 2, 0, 0]]},
        )
        fewer = {"do": "amend", "step": 6, "action": {"do": "heist", "banks": [[1, 2, 0, 0]]}}
        reasons = set()
        for colts in ([], [1, 1, 1]):
            with pytest.raises(Refusal, match="still secret") as refusal:
                run(*heist, {"do": "order", "seat": 0, "colts": colts}, fewer)
            reasons.add(str(refusal.value))
        assert len(reasons) == 1


def test_the_log_leaves_out_turns_joins_quick_taps_and_follows_amendments(host):
    table = host.start("free-table", 2, counters=[{"name": "Life", "start": 20}])

    def log(seat=None):
        host.settle()
        entries = (each for each in table.entries() if seat is None or each.concerns(seat))
        return [(str(each.round), each.lines[0].render(table.setup.players)) for each in entries]

    for action in (*[Adjust("Life", -1)] * 7, Next(), Adjust("Life", 2), Next(), Adjust("Life", 5)):
        table.play(action)
    assert log() == [
        ("Round 2", "Léa: Life from 13 to 18"),
        ("Round 1", "Sam: Life from 20 to 22"),
        ("Round 1", "Léa: Life from 20 to 13"),
    ]
    table.play(Amend(1, write_action(Adjust("Life", -7, seat=1)), through=7))
    assert log(0) == [
        ("Round 2", "Put right: Sam: Life from 20 to 13"),
        ("Round 2", "Léa: Life from 20 to 25"),
    ]


def test_a_record_cannot_amend_without_end(run, monkeypatch):
    monkeypatch.setattr("companion.record.MOST_STEPS_REREAD", 500)
    with pytest.raises(Refusal, match="too many amendments"):
        run(WAR, ATTACK, *[{"do": "amend", "step": 1, "action": ATTACK}] * 50)
