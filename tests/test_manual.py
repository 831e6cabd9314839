"""The manual's commands and links."""

import re
import shlex
from pathlib import Path

import click
import pytest

from ui.cli.main import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(text):
    return re.findall(r"(?:`|^)companion ([^`\n#>|]+)", text, re.MULTILINE)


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
