"""What must hold of a game file beyond the types of its values."""

import ast
import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import get_args

from msgspec import Struct
from msgspec.structs import asdict

from companion.files import plain
from companion.games.shelf.arithmetic import FUNCTIONS, word_compared
from companion.games.shelf.fields import default_of, known
from companion.games.shelf.formulas import Formula
from companion.games.shelf.game_file import Counter, Field, GameFile, Wins
from companion.games.shelf.options import MOST_COUNTERS, check_marks
from companion.games.shelf.places import Mistake, Place, at
from companion.games.shelf.scope import BUILT_IN, definition_of, read_by
from companion.games.shelf.slips import belongs_at_the_top
from companion.i18n import PLACEHOLDER, Message, Refusal, say

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_NAME = re.compile(r"[a-z][a-z0-9_]{0,29}")
_BRACED = re.compile(r"\{([^{}]+)\}")
TAKEN = (*BUILT_IN, "and", "or", "not", "true", "false", "yes", "no")
_NAMED = ("option", "player", "round", "final", "counter", "subtotal", "carry", "formulas")
_SETTLED_AT_THE_START = ("teams", "start", "rounds", "seconds", "increment", "secret")

_ON_LINES = ("rounds", "turns")
_ONLY_FOR = {
    "dealer": ("rounds",),
    "round": ("rounds", "categories"),
    "player": ("rounds", "categories", "turns", "boxes"),
    "teams": ("rounds", "categories", "turns", "boxes"),
    "note": ("rounds", "categories", "turns"),
    "warning": ("rounds", "categories", "turns"),
    "least": ("rounds", "categories", "turns"),
    "subtotal": ("categories", "boxes"),
    **dict.fromkeys(("rounds", "end"), ("rounds", "turns", "boxes", "counters")),
    **dict.fromkeys(("final", "final_score", "carry", "reset"), _ON_LINES),
    **dict.fromkeys(("counter", "confirm_out", "turns"), ("counters",)),
}
"""The kinds of game in which a key means something."""


def check(game: GameFile) -> None:
    """Raises a `Mistake`."""
    _check_whole(game)
    _check_tools(game)
    names = _names(game)
    for table in ("option", "player", "round", "final"):
        for name, field in getattr(game, table).items():
            _check_field(game, table, name, field)
    for name, counter in game.counter.items():
        _check_counter(game, name, counter)
    for name, subtotal in game.subtotal.items():
        with at("subtotal", name, "after"):
            known(subtotal.after or next(iter(game.player)), game.player)
    _check_formulas(game, names)
    for place, sentence in _sentences(game):
        with at(*place):
            for name in _BRACED.findall(f"{sentence.text} {sentence.french}"):
                if not PLACEHOLDER.fullmatch(f"{{{name}}}"):
                    raise Refusal(say("only a name goes in { }: name this under [formulas]"))
                known(name, names)


def _check_formulas(game: GameFile, names: dict[str, Place]) -> None:
    formulas = list(formulas_in(game))
    for place, formula in formulas:
        with at(*place):
            _check_formula(game, formula, names)
    _check_circles(game, names)
    _check_meant(game, formulas)
    for place, formula in formulas:
        if place[-1] in _SETTLED_AT_THE_START and place[0] != "formulas":
            for name in sorted(read_by(game, formula) - {"players", *game.option, *game.formulas}):
                raise Mistake(place, say("“{name}” is not known yet as the game starts", name=name))


def _check_meant(game: GameFile, formulas: list[tuple[Place, Formula]]) -> None:
    """These would play, but not as their author thinks."""
    for key in ("end", "win", "out"):
        mark = getattr(game, key)
        if mark and mark.text.isdecimal():
            reason = say('“{key}” takes a test, such as "total >= {mark}"', key=key, mark=mark.text)
            raise Mistake((key,), reason)
    read = {name for _, formula in formulas for name in formula.names}
    for _, sentence in _sentences(game):
        read.update(map(plain, PLACEHOLDER.findall(f"{sentence.text} {sentence.french}")))
    for key in game.formulas:
        if key in GameFile.__struct_fields__ and key not in read:
            raise Mistake(("formulas", key), belongs_at_the_top(key))
    for place, formula in formulas:
        if "dealer" in formula.names and game.dealer == "none":
            raise Mistake(place, say("“{key}” is missing", key='dealer = "clockwise"'))
        if "dice" in formula.names and not game.dice:
            raise Mistake(place, say("“{key}” is missing", key="[dice]"))


def doubtful_score(game: GameFile) -> str | None:
    """The field whose `score` may be the game's own, written below a heading by mistake."""
    for name, field in game.player.items():
        if field.score and not game.score and (field.score.names - {name}) & game.player.keys():
            return name
    return None


def _check_whole(game: GameFile) -> None:
    if not _ID.fullmatch(game.id) or len(game.id) > 40:
        raise Mistake(
            ("id",), say("an id is up to 40 letters, digits and hyphens, such as my-game")
        )
    if not game.seats:
        raise Mistake(("players",), say("give the fewest players first, and then the most"))
    plain_file = GameFile(format=game.format, id=game.id, name=game.name)
    for key, kinds in _ONLY_FOR.items():
        if game.kind not in kinds and getattr(game, key) != getattr(plain_file, key):
            reason = say('“{key}” does not go with kind = "{kind}". It needs another kind: {kinds}')
            raise Mistake((key,), reason.given(key=key, kind=game.kind, kinds=", ".join(kinds)))
    if not (game.player or game.kind == "counters" or (game.kind == "rounds" and game.round)):
        raise Mistake((), say("there is nothing to enter: add a field, such as [player.points]"))
    if game.final_score and not game.final:
        raise Mistake(("final_score",), say("“{key}” is missing", key="[final.…]"))
    with at("wins"):
        option = game.option.get(game.wins)
        for word in option.choices if option and option.choices else [game.wins]:
            known(word, get_args(Wins))


def _check_tools(game: GameFile) -> None:
    if len(game.spinner) == 1:
        raise Mistake(("spinner",), say("A spinner needs at least two sectors."))
    if game.timer and game.timer.bank and not game.is_by_turns:
        raise Mistake(("timer", "bank"), say("A time bank needs turns."))
    if game.timer and game.timer.increment and not game.timer.bank:
        raise Mistake(("timer", "increment"), say("“{key}” is missing", key="bank = true"))
    shared = sum(counter.kind == "shared" for counter in game.counter.values())
    if shared > MOST_COUNTERS or len(game.counter) - shared > MOST_COUNTERS + 2:
        reason = say(
            "there is room for {each} counters each, and {n} shared",
            each=MOST_COUNTERS + 2,
            n=MOST_COUNTERS,
        )
        raise Mistake(("counter",), reason)


def _names(game: GameFile) -> dict[str, Place]:
    names: dict[str, Place] = dict.fromkeys(BUILT_IN, ())
    for table in _NAMED:
        for name in getattr(game, table):
            if not _NAME.fullmatch(name):
                reason = say("a name is a letter, and then up to 29 letters, digits or _")
                raise Mistake((table, name), reason)
            if name in names or name in TAKEN:
                raise Mistake((table, name), say("the name “{name}” is taken", name=name))
            names[name] = table, name
    return names


def _check_field(game: GameFile, table: str, name: str, field: Field) -> None:
    at_once = table == "player" and not game.is_by_turns
    usable = {
        "choices": field.kind == "choice",
        "nobody": field.kind == "player",
        **dict.fromkeys(("step", "least", "most"), field.kind == "number"),
        "when": table != "option" and game.kind != "boxes",
        "first": at_once or table == "round",
        "secret": at_once,
        "score": table in ("player", "final"),
        "dice": table == "player" and game.is_by_turns and game.dice and field.kind == "number",
    }
    plain_field = Field(label=field.label)
    for key, is_usable in usable.items():
        if not is_usable and getattr(field, key) != getattr(plain_field, key):
            raise Mistake((table, name, key), say("“{key}” means nothing for this field", key=key))
    if field.kind == "choice" and len(field.choices) < 2:
        raise Mistake((table, name, "choices"), say("a choice needs at least two “choices”"))
    if field.kind == "player" and table == "option":
        raise Mistake((table, name, "kind"), say("an option cannot be a player"))
    if field.least > field.most:
        raise Mistake((table, name, "least"), say("“least” is more than “most”"))
    with at(table, name, "default"):
        default_of(field, game.seats[0])


def _check_counter(game: GameFile, name: str, counter: Counter) -> None:
    with at("counter", name):
        bounds = (0, 1) if counter.kind == "title" else (counter.least, counter.most)
        check_marks(counter.label, bounds, counter.start, counter.win, counter.lose, counter.end)
        if counter.kind == "title" and counter.start:
            raise Refusal(say("a title starts with no holder"))
        is_a_track = name == "score" and name != game.main_counter
        stem = game.counter.get(name.rpartition("_")[0])
        if is_a_track or (stem and stem.kind == "opponent" and name[-1].isdecimal()):
            raise Refusal(say("the name “{name}” is taken", name=name))
    if counter.costs:
        with at("counter", name, "costs"):
            paid = game.counter[known(counter.costs, game.counter)]
            if paid.costs or paid.kind != "player" or counter.kind not in ("player", "opponent"):
                raise Refusal(say("“costs” ties a player’s counter to another that costs nothing"))


def formulas_in(value: object, place: Place = ()) -> Iterator[tuple[Place, Formula]]:
    match value:
        case Formula():
            yield place, value
        case Struct() if not isinstance(value, Message):
            yield from formulas_in(asdict(value), place)
        case dict() | tuple():
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from formulas_in(item, (*place, key))


def _sentences(game: GameFile) -> Iterator[tuple[Place, Message]]:
    yield from [(("goal",), game.goal)] if game.goal else []
    yield from ((("note", n, "text"), note.text) for n, note in enumerate(game.note))
    yield from ((("warning", n, "text"), each.text) for n, each in enumerate(game.warning))


def _check_formula(game: GameFile, formula: Formula, names: dict[str, Place]) -> None:
    for name in sorted(formula.names - names.keys()):
        if any(name in field.choices for field in game.fields.values()):
            raise Refusal(say("a choice goes in single quotes: '{name}'", name=name))
        known(name, names)
    for function, arguments in formula.calls():
        counts = FUNCTIONS[known(function.id, FUNCTIONS)].arguments
        if len(arguments) not in counts:
            reason = say("“{name}” takes from {least} to {most} values", name=function.id)
            raise Refusal(reason.given(least=counts[0], most=counts[-1]))
        if function.id == "best" and not all(isinstance(a, ast.Name) for a in arguments[2:]):
            raise Refusal(say("“best” takes a formula, the jokers, and then names"))
    nodes = list(ast.walk(formula.tree))
    compared = {word: name for name, word in filter(None, map(word_compared, nodes))}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            field = game.fields.get(compared.get(node, ""))
            if not (field and field.choices):
                raise Refusal(say("a word in quotes only follows a choice, as in suit = 'hearts'"))
            known(plain(node.value), field.choices)


def _check_circles(game: GameFile, names: dict[str, Place]) -> None:
    try:
        TopologicalSorter({name: sorted(definition_of(game, name)) for name in names}).prepare()
    except CycleError as error:
        name = max(error.args[1], key=lambda name: bool(names[name]))
        raise Mistake(
            names[name] or ("player",), say("“{name}” is worked out from itself", name=name)
        ) from None
