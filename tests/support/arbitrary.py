"""Arbitrary record lines for any game, from the types of its actions: plausible or not."""

from contextlib import suppress
from functools import cache

from msgspec import inspect
from msgspec.structs import asdict, replace

from companion.engine.actions import Adjust
from companion.engine.offers import Number, OneOf, Seat, Several, YesNo
from companion.engine.step import Setup, first_step, read_action
from companion.files import convert
from companion.games.le_traqueur.builder import easy_maze
from companion.games.le_traqueur.grid import WAYS
from companion.games.le_traqueur.offers import MazeDrawing
from companion.games.nuclear_war.secrets import SECRETS
from companion.games.shelf.offers import Held
from companion.i18n import Refusal
from tests.support.games import NAMES

AWKWARD = ["Uzi", "[b]%s{who}", "", "é" * 50]

_type_info = cache(inspect.type_info)


def arbitrary_line(random, setup, state):
    rules = setup.rules
    kind = _type_info(random.choice([*rules.actions, Adjust, Adjust]))
    line = {"do": kind.tag, **arbitrary(random, kind)}
    if kind.cls is Adjust and (tracks := list(rules.tracks(state))):
        track = random.choice(tracks)
        far = track.most or 200 * track.unit
        by = random.choice([-track.unit, track.unit, -2, 3, far, -far])
        line |= {"track": track.name, "seat": track.seat, "by": by}
    return line


def arbitrary(random, kind):
    match kind:
        case inspect.StructType(fields=fields):
            given = [field for field in fields if field.required or random.random() < 0.4]
            return {field.encode_name: arbitrary(random, field.type) for field in given}
        case inspect.Metadata(type=inner):
            return arbitrary(random, inner)
        case inspect.UnionType(types=members):
            return arbitrary(random, random.choice(members))
        case inspect.VarTupleType(item_type=item):
            return [arbitrary(random, item) for _ in range(random.choice([0, 1, 1, 1, 2, 2, 3, 4]))]
        case inspect.DictType(value_type=value):
            return {random.choice(["bid", "bid", "tricks", *AWKWARD]): arbitrary(random, value)}
    return _single_value(random, kind)


def _single_value(random, kind):
    match kind:
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.IntType():
            return random.choice([0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 6, 8, -1, 99])
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.StrType():
            return random.choice(random.choice([AWKWARD, [*WAYS], [*WAYS], [*SECRETS]]))
        case inspect.NoneType():
            return None
    raise NotImplementedError(f"no arbitrary value for {kind}")


def arbitrary_setup(random, rules):
    while True:
        with suppress(Refusal):
            names = NAMES[: random.choice(rules.players)]
            options = arbitrary(random, _type_info(rules.options))
            setup = Setup(rules, names, convert(options, rules.options))
            first_step(setup)
            return setup


def arbitrary_action(random, rules, kind):
    info = _type_info(kind)
    return read_action(rules, {"do": info.tag, **arbitrary(random, info)})


def filled_in(random, offer):
    """Its action, with any values that its blanks allow."""
    action = offer.action
    for blank in offer.blanks:
        field, _, key = blank.field.partition(".")
        if isinstance(blank, MazeDrawing):
            action = replace(action, **asdict(easy_maze(random.randrange)))
        else:
            value = _answer(random, blank)
            action = replace(
                action, **{field: {**getattr(action, field), key: value} if key else value}
            )
    return action


def _answer(random, blank):
    match blank:
        case Number(least=least, most=most, step=step):
            return random.choice([least, random.randrange(least, most + 1, step)])
        case Several(least=least, most=most):
            return tuple(random.choices(list(blank.values), k=random.randint(least, most)))
        case OneOf(answers=answers):
            return random.choice(answers).value
        case Seat(seats=seats):
            return random.choice(seats)
        case Held(faces=faces):
            return tuple(place for place in range(len(faces)) if random.random() < 0.5)
        case YesNo():
            return random.random() < 0.5
    raise NotImplementedError(f"no answer to {blank}")
