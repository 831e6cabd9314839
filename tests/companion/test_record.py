import json

import pytest

from companion import api, record
from companion.engine.step import Note
from companion.games.traque import rules
from companion.i18n import Refusal, joined, say
from companion.record import read_record, write_record
from tests.support.games import write_lines

HEADER = {"format": 1, "game": "traque", "players": ["Léa"], "options": {}}
HIDE = {"do": "hide"}
WOUND = {"do": "adjust", "seat": 0, "track": "health", "by": -1}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def exported(path, *lines):
    return [json.loads(line) for line in write_record(read_record(write_lines(path, *lines)))]


def test_the_view_of_a_small_record(path):
    view, log = api.replay(write_lines(path, HEADER, HIDE, WOUND))
    assert view.items() >= {"status": "playing", "turn": 0, "winners": []}.items()
    assert view["shared"] == {"time": 19}
    assert [(each["name"], each["tracks"]) for each in view["players"]] == [("Léa", {"health": 5})]
    assert log == ["Léa hides: −1 Time", "Léa: Health from 6 to 5"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \n\n\t\n").encode(),
        lambda text: text.replace("é", "e\u0301").encode(),
        lambda text: text.upper().replace("LÉA", "Léa").encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(path, save):
    clean = api.replay(write_lines(path, HEADER, HIDE, WOUND))
    path.write_bytes(save(path.read_text()))
    assert api.replay(path) == clean


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ([], 1, "empty"),
        ([HIDE], 1, "starts with a header"),
        ([{**HEADER, "format": 2, "novelty": 1}], 1, "later version"),
        ([{**HEADER, "game": "chess"}], 1, "“chess” is not one of"),
        ([{**HEADER, "players": ["A", "B", "C"]}], 1, "1 to 2 players"),
        ([{**HEADER, "players": [" "]}], 1, "A name is"),
        ([{**HEADER, "players": ["a\nb"]}], 1, "A name is"),
        ([{**HEADER, "options": {"easy": True}}], 1, "“easy” is not one of"),
        ([HEADER, "", '{"do": "hi'], 3, "not a JSON object"),
        ([HEADER, "[1]"], 2, "not a JSON object"),
        ([HEADER, {"do": "hide", "DO": "win"}], 2, "given twice"),
        ([HEADER, {"do": "arm", "name": "", "sides": 6, "dice": 1, "reloads": 0}], 2, "A name is"),
        ([HEADER, {"do": "use", "item": "key"}], 2, "Léa has none"),
        ([HEADER, {"seat": 0}], 2, "needs a “do”"),
        ([HEADER, HIDE, {"do": "fly"}], 3, "“fly” is not one of: hide"),
        ([HEADER, {**HIDE, "sit": 0}], 2, "“sit” is not one of"),
        ([HEADER, {**HIDE, "seat": 1}], 2, "no seat 1"),
        ([HEADER, {**HIDE, "seat": -1}], 2, "no seat -1"),
        ([HEADER, {**WOUND, "by": "a"}], 2, "`by`"),
        ([HEADER, {**WOUND, "by": 10**30}], 2, "`by`"),
        ([HEADER, {**WOUND, "track": "luck"}], 2, "“luck” is not one of"),
        ([HEADER, *[HIDE] * 21], 22, "game is over"),
        ([HEADER, '{"do": ' + "[" * 9999], 2, "nested"),
        ([HEADER, " " * 1_000_000 + "{}"], 2, "longer than"),
        ([HEADER, *["{}"] * 50_001], 50_001, "at most 50,000 lines"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(path, lines, line, cause):
    with pytest.raises(Refusal) as refused:
        read_record(write_lines(path, *lines))
    assert f"{path}, line {line}: " in str(refused.value)
    assert cause in str(refused.value)


def test_a_file_that_is_too_large(path, monkeypatch):
    monkeypatch.setattr(record, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match=r"line \d+: the file is larger than 1 kB"):
        read_record(write_lines(path, HEADER, *[HIDE] * 100))


def test_a_file_that_is_not_there(path):
    with pytest.raises(Refusal, match=r"game\.jsonl cannot be read"):
        read_record(path)


def test_an_export_imports_whole_under_rules_that_would_now_refuse_it(path, monkeypatch):
    lines = exported(path, HEADER, HIDE, WOUND)
    before = api.replay(write_lines(path, *lines))

    def forbidden(*_):
        raise AssertionError("the rules were asked")

    monkeypatch.setattr(rules.Traque, "apply", forbidden)
    assert api.replay(path) == before


def test_an_edited_action_is_not_hidden_by_its_stored_result(path):
    lines = exported(path, HEADER, WOUND, HIDE)
    lines[1]["by"] = -3
    assert api.replay(write_lines(path, *lines)).view["players"][0]["tracks"] == {"health": 3}


def test_an_edited_result_is_not_believed(path):
    lines = exported(path, HEADER, HIDE)
    lines[1]["result"]["state"]["time"] = 99
    assert api.replay(write_lines(path, *lines)).view["shared"] == {"time": 19}


def test_lines_can_be_removed_from_an_export_and_added_to_it(path):
    first, _, third = exported(path, HEADER, HIDE, WOUND)
    view = api.replay(write_lines(path, first, third, WOUND)).view
    assert (view["shared"], view["players"][0]["tracks"]) == ({"time": 20}, {"health": 4})


def test_a_name_stays_text(path):
    name = "[b]{who}%s{0.__class__}"
    log = api.replay(write_lines(path, {**HEADER, "players": [name]}, HIDE)).log
    assert log == [f"{name} hides: −1 Time"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_is_read_back_past_the_limits_of_a_written_record(path, monkeypatch, encoding):
    game = read_record(write_lines(path, HEADER, *[WOUND, {**WOUND, "by": 1}] * 30))
    for limit, value in {"MOST_BYTES": 2000, "MOST_LINES": 10, "LONGEST_LINE": 50}.items():
        monkeypatch.setattr(record, limit, value)
    path.write_text("\r\n".join(write_record(game)), encoding=encoding)
    assert list(write_record(read_record(path))) == list(write_record(game))


def test_an_export_keeps_a_loose_accent_a_long_list_and_its_notes(path):
    game = read_record(write_lines(path, json.dumps({**HEADER, "players": ["Le\u0301a"]}), HIDE))
    game.notes.extend([Note(0, joined([say("Dud")] * 40)), Note(9, say("Misfire"))])
    again = read_record(write_lines(path, *write_record(game)))
    assert again.setup.players == ("Le\u0301a",)
    assert list(again.log()) == [", ".join(["Dud"] * 40), "Le\u0301a hides: −1 Time", "Misfire"]
