"""Everything the two players can do. Tags and fields are the record format."""

from typing import Annotated

from msgspec import Meta

from companion.engine.actions import Action
from companion.games.le_traqueur.grid import SLOTS


class Build(Action, frozen=True, tag="build"):
    is_concurrent = is_secret = True

    fugitive: str
    barriers: Annotated[tuple[str, ...], Meta(max_length=len(SLOTS))] = ()


class Move(Action, frozen=True, tag="move"):
    tells_secrets = True

    to: str
    via: str | None = None
    """Walk there first."""


class Walk(Action, frozen=True, tag="walk"):
    """Several steps at once, by ways that are known to be open."""

    is_routine = True

    to: str
