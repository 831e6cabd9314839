"""Short ways to set a game up and to play it, in the words of the record format."""

import json

import pytest

from companion.engine.step import Setup, first_step, next_step, read_action
from companion.engine.view import view_of
from companion.files import convert
from companion.games import rules_of
from companion.i18n import Refusal

NAMES = ("Léa", "Sam", "Inès", "Noé", "Zoé", "Max")
_ALL_NAMES = (*NAMES, "Ana", "Tom", "Éva", "Luc")


def setup_of(game, players=1, **options):
    """The game is an id, or the rules of a game file."""
    rules = rules_of(game) if isinstance(game, str) else game
    return Setup(rules, _ALL_NAMES[:players], convert(options, rules.options))


class Game:
    def __init__(self, game, players=1, **options):
        self.setup = setup_of(game, players, **options)
        self.step = first_step(self.setup)

    def do(self, action, /, **fields):
        line = {"do": action, **fields}
        self.step = next_step(self.setup, self.step, read_action(self.setup.rules, line))
        return self

    def set(self, track, value, seat=None):
        tracks = self.setup.rules.tracks(self.state)
        now = next(t for t in tracks if t.name == track and t.seat in (None, seat or 0))
        return self.do("adjust", track=track, by=value - now.value, seat=now.seat)

    @property
    def state(self):
        return self.step.state

    @property
    def view(self):
        return view_of(self.setup, self.state)

    @property
    def log(self):
        return [line.render(self.setup.players) for line in self.step.log]


def refused(game, reason, action, /, **fields):
    with pytest.raises(Refusal) as refusal:
        game.do(action, **fields)
    assert reason in refusal.value.reason.render(game.setup.players)


def write_lines(path, *lines):
    texts = (
        line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines
    )
    path.write_text("".join(f"{text}\n" for text in texts), encoding="utf-8")
    return path
