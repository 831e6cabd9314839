"""The manual's commands, links and pictures, and what each reader meets in it."""

import re
import shlex
from pathlib import Path

import click
import msgspec
import pytest

from companion.games import GAMES
from tests.pictures.stills import STILLS
from ui.cli.main import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RECORDS = (ROOT / "docs/records.md").read_text()


def listed_for(readers):
    """The pages in one of the README's three tables."""
    table = (ROOT / "README.md").read_text().split(f"| For {readers} |")[1].split("\n\n")[0]
    return [ROOT / path for path in re.findall(r"]\((docs/[^)]+)\)", table)]


every_players_page = pytest.mark.parametrize("page", listed_for("players"), ids=lambda p: p.name)


def code_in(text):
    """What only a programmer would read: code, a record's line or field, a command, a file."""
    prose = re.sub(r"]\([^)]*\)", "]", text)
    signs = r"`+[^`]*`+|^ {4}\S.*|[{}]|\b[a-z]+_[a-z_]+|\s--[a-z]+|\.(?:jsonl?|toml|csv|py|sh)\b"
    return re.findall(signs, prose, re.MULTILINE)


def commands(text):
    """Those in a code span or a code block. A line of prose may also begin with the word."""
    blocks = text.split("```")[1::2]
    return [
        *re.findall(r"`companion ([^`\n#>|]+)", text),
        *re.findall(r"^companion ([^\n#>|]+)", "\n".join(blocks), re.MULTILINE),
    ]


def anchors(page):
    titles = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_exists(page):
    for line in commands(page.read_text()):
        command, words = cli, iter(shlex.split(re.sub(r"[][]", "", line)))
        for word in words:
            options = {
                name: each for each in command.params for name in (*each.opts, *each.secondary_opts)
            }
            if word.startswith("--"):
                assert word in options or word == "--help", line
                if word in options and not options[word].is_flag:
                    next(words, None)
            elif isinstance(command, click.Group):
                assert word in command.commands, line
                command = command.commands[word]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"]\(([^):#]*)(?:#([^)]+))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_command_is_in_the_manual():
    listed = " ".join(commands((ROOT / "docs/commands.md").read_text()))
    for name, command in cli.commands.items():
        for inner in getattr(command, "commands", [""]):
            assert f"{name} {inner}".strip() in listed


def test_every_page_is_listed_for_one_kind_of_reader():
    listed = [page for each in ("players", "builders", "programmers") for page in listed_for(each)]
    assert sorted(listed) == PAGES[1:]


def test_every_game_has_a_players_page():
    assert set(GAMES) <= {page.stem for page in listed_for("players")}


@every_players_page
def test_a_players_page_opens_with_a_picture_that_is_drawn_for_it(page):
    _title, opening, *_ = page.read_text().split("\n\n")
    assert re.fullmatch(rf"!\[.+]\(pictures/{page.stem}\.png\)", opening)
    assert page.stem in STILLS


@every_players_page
def test_a_players_page_holds_no_code(page):
    assert code_in(page.read_text()) == []


@pytest.mark.parametrize(
    "text",
    [
        "| `heal` | `by` 1 | |",
        '{"do": "hide"}',
        "The option low_health is false.",
        "    companion backup everything",
        "Start it with --simulate.",
        "Save it as spinner.toml.",
    ],
)
def test_code_is_noticed(text):
    assert code_in(text)


def test_the_pictures_are_small_and_none_is_made_another_way():
    sizes = {path.name: path.stat().st_size for path in (ROOT / "docs/pictures").iterdir()}
    assert sizes.pop("evening.gif") < 1_500_000
    assert set(sizes) == {f"{name}.png" for name in STILLS}
    assert max(sizes.values()) < 150_000
    assert not list((ROOT / "docs").glob("*.png"))


@pytest.mark.parametrize("game", GAMES)
def test_the_records_page_has_every_option_action_and_field(game):
    def names(kind):
        return {field.encode_name for field in msgspec.structs.fields(kind)} - {"seat"}

    (section,) = (each for each in RECORDS.split("\n## ") if f"id is `{game}`" in each)
    written = set(re.findall(r"`([\w-]+)`", section))
    assert names(GAMES[game].options) <= written
    for action in GAMES[game].actions:
        assert {action.__struct_config__.tag, *names(action)} <= written
