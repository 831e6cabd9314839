"""What a page is sent: one viewer's scene and offers, as JSON in that viewer's language."""

from typing import Any

from msgspec import Struct

from companion.engine.actions import Adjust
from companion.engine.offers import Choice
from companion.engine.pictures import Look
from companion.games.shelf.rules import SCORE, ShelfRules
from companion.i18n import Language, Text
from companion.people import spoken_names
from companion.table.scene import Scene, in_language
from companion.table.table import Table


class Game(Struct, frozen=True):
    id: str
    rules: str
    """It chooses the page's colours."""
    title: Text
    roles: tuple[Text, ...]
    look: Look


class Result(Struct, frozen=True):
    verdict: Text
    scores: tuple[int, ...]
    bg_stats: str


class PageScene(Struct, frozen=True):
    """All that one page shows, in no language yet. Any thread may read it."""

    scene: Scene
    game: Game
    offers: tuple[Choice, ...]
    adjustable: tuple[str, ...]
    """The tracks, its own or shared, that this seat may correct."""
    awaited: tuple[int, ...]
    """For a watcher, the seats that the table is waiting for."""
    result: Result | None
    computed: tuple[str, ...] = ()
    """The tracks that a formula works out from the others, which need no plus and minus."""


def page_scene(
    table: Table[Any] | None, viewer: int | None, bg_stats: str = ""
) -> PageScene | None:
    """On the Table's thread. Between games there is nothing to see."""
    if table is None:
        return None
    scene, setup, state = table.scene(viewer), table.setup, table.moment.step.state
    rules = setup.rules
    players, options = len(setup.players), setup.options
    roles, look = tuple(rules.roles(players, options)), rules.look(players, options)
    game = Game(table.id, rules.id, rules.title_for(options), roles, look)
    if scene.view.over:
        result = Result(rules.verdict(state), rules.standing(state).scores, bg_stats)
        return PageScene(scene, game, (), (), (), result)
    if viewer is None:
        awaited = tuple(seat for seat in range(players) if rules.prompt(state, seat).is_awaited)
        return PageScene(scene, game, (), (), awaited, None)
    adjustable = tuple(
        track.name
        for track in scene.tracks
        if track.seat in (viewer, None)
        and rules.may_send(state, Adjust(track.name, 1, seat=viewer), viewer)
    )
    computed = (SCORE,) if isinstance(rules, ShelfRules) and rules.game_of(state).score else ()
    return PageScene(scene, game, table.offers(viewer), adjustable, (), None, computed)


def scene_json(
    page: PageScene | None, language: Language, *, age: float = 0, spinning: bool = False
) -> dict[str, Any]:
    """`age` is the seconds since the scene was made. While `spinning`, a result is held back."""
    if page is None:
        return {"revision": None, "view": None}
    people = page.scene.people
    names = spoken_names(people, language)
    fields: dict[str, Any] = in_language(page, names, language)
    scene = fields.pop("scene")
    colours = page.game.look.seats or [person.colour for person in people]
    scene["people"] = [
        {"name": person.name, "colour": colour, "shape": person.shape}
        for person, colour in zip(people, colours, strict=True)
    ]
    if (timer := scene["timer"]) and timer["running"]:
        timer["left"] = max(0, timer["left"] - age)
    return {**scene, **fields, "spinning": spinning}
