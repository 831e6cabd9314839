"""Asks for a backup at the end of each game."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.engine.cues import Cue
from companion.table.table import Subscriber, Table


class BackupAtTheEnd(Subscriber):
    def __init__(self, back_up: Callable[[], object]) -> None:
        self._back_up = back_up

    def show(self, table: Table[Any], cues: Sequence[Cue]) -> None:
        if table.moment.played and table.moment.view.over:
            self._back_up()
