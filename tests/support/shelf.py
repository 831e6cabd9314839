"""Short ways to write a game file, and to play one: sensibly, or at random."""

from pathlib import Path

from companion.engine.actions import Adjust, Next
from companion.engine.step import write_action
from companion.games.shelf.actions import End, Finish, GoOut
from companion.games.shelf.asks import answer, asks_in
from companion.games.shelf.counters import gauges
from companion.games.shelf.loading import checked
from companion.games.shelf.sheet import explanation, sheet_of
from companion.i18n import LANGUAGES, spelt
from companion.table.scene import in_language
from tests.support.games import Game

HEAD = 'format = 1\nid = "mine"\nname = "Mine"\n'


def file_rules(body):
    return checked(HEAD + body, Path("mine.toml"))


class Sheet(Game):
    def round(self, **values):
        """A list has a value for each seat. Anything else is the round's own."""
        for name, value in values.items():
            if isinstance(value, list):
                for seat, each in enumerate(value):
                    self.do("enter", seat=seat, values={name: each})
            else:
                self.do("round", values={name: value})
        return self.do("next")

    def turns(self, *points):
        for each in points:
            self.do("enter", values={"points": each})
        return self

    @property
    def scores(self):
        return [player.tracks["score"] for player in self.view.players]

    @property
    def sheet(self):
        return sheet_of(self.setup.rules.game_of(self.state), self.state)

    def words(self, texts, language="en"):
        return [spelt(text, self.setup.players, language) for text in texts]


def any_value(random, field, players):
    match field.kind:
        case "choice":
            return random.choice(list(field.choices))
        case "yes-no":
            return random.random() < 0.5
        case "player":
            return random.randrange(players)
    values = range(field.least, field.most + 1, field.step)
    return random.choice([each for each in values[:2000] if 0 <= each <= 60] or values)


def sensible_action(random, game, state):
    """What a player at the touchscreen might do next."""
    if state.phase == "verdict":
        return End((0,))
    if game.kind == "counters":
        for seat in set(state.beaten) - set(state.out):
            return GoOut(seat=seat)
        moves = [each.track for each in gauges(game, state)]
        if not moves or random.random() < 0.2:
            return Next()
        track = random.choice(moves)
        return Adjust(track.name, random.choice([-3, 1, 2, 7]), seat=track.seat)
    due = [ask for ask in asks_in(game, state) if ask.is_due]
    if not due:
        return Next()
    ask = random.choice(due) if game.kind == "boxes" else due[0]
    return answer(game, ask, {ask.name: any_value(random, ask.field, state.players)})


def arbitrary_shelf_line(random, setup, state):
    """Mostly sensible, so that games go far, and otherwise anything."""
    game, luck = setup.rules.game_of(state), random.random()
    if luck < 0.65:
        return write_action(sensible_action(random, game, state))
    seat = random.choice([None, *range(state.players + 1)])
    values = {
        name: random.choice([any_value(random, field, state.players)] * 5 + [None, "x", 10**20])
        for name, field in game.fields.items()
        if random.random() < 1.5 / len(game.fields)
    }
    track = random.choice([each.name for each in setup.rules.tracks(state)] or ["none"])
    lines = [
        {"do": "enter", "values": values, "closes": random.random() < 0.2},
        {"do": "round", "values": values},
        *[{"do": "change", "values": values, "line": random.randint(0, len(state.lines))}] * 3,
        *[{"do": "adjust", "track": track, "by": random.choice([-1, 3, 50, -(10**12)])}] * 2,
        {"do": "roll", "dice": random.choices(range(1, 7), k=5)},
        *({"do": do} for do in ("next", "turn", "first")),
        random.choice([write_action(Finish()), write_action(GoOut()), {"do": "spin", "roll": 0}]),
    ]
    return {**random.choice(lines), "seat": seat}


def show_everything(setup, state):
    """All that a screen or a page may ask for. None of it may ever fail."""
    rules, game = setup.rules, setup.rules.game_of(state)
    sheet = sheet_of(game, state)
    assert {len(row.cells) for row in sheet.rows} <= {len(sheet.columns)}
    shown = [rules.situation(state, setup.options), rules.summary(state), rules.picture(state)]
    for line in range(len(state.lines))[-2:]:
        shown += [*explanation(game, state, line), *(a.shown for a in asks_in(game, state, line))]
    for seat in range(state.players)[:2]:
        shown += [rules.prompt(state, seat), rules.remark(state, seat), *rules.offers(state, seat)]
    shown = (*shown, *sheet.notes, *sheet.warnings)
    return [in_language(shown, setup.players, language) for language in LANGUAGES]
