import json

import pytest

from companion.spinner_file import fallout_in_use
from tests.support.command import companion, output, refusal
from tests.support.games import write_lines

TITLE = "\x1b]0;x\x07"


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", TITLE],
        ["replay", "a", TITLE],
        [f"--{TITLE}"],
        ["restore", TITLE],
        ["backup", TITLE],
        ["games", "export", TITLE],
        ["dial", "print", TITLE],
    ],
)
def test_an_argument_never_commands_the_terminal(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = companion(*arguments)
    printed = (done.stdout + done.stderr).replace("\n", "")
    assert (printed.isprintable(), "0;x" in printed) == (True, True)


def test_nor_does_a_player_or_a_sector_and_both_read_back(tmp_path):
    name = "L\x9b2J\x85a"
    header = {"format": 1, "game": "traque", "players": [name]}
    record = write_lines(tmp_path / "in.jsonl", header, {"do": "hide"})
    exported = output("games", "export", output("games", "import", record).strip())
    spinner = tmp_path / "home/spinner.toml"
    spinner.write_text(output("spin", "--table").replace("Dud", name))
    table = output("spin", "--table")
    for printed in (exported, table, output("games", "list"), output("replay", record)):
        assert (printed.replace("\n", "").isprintable(), "\\u009b" in printed) == (True, True)
    spinner.write_text(table)
    assert fallout_in_use(spinner).sectors[1].name == name
    assert json.loads(exported.split("\n")[0])["players"] == [name]


def test_the_dials_face_does_not_replace_the_settings(tmp_path):
    assert "is in use" in refusal("dial", "print", tmp_path / "home/settings.toml")
