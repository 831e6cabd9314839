"""Game files: what reading, scoring and drawing cost, and the long form of the tests' fuzzing.

Run as `python -m benchmarks.game_files [FILES]`, where FILES is how many damaged files to try.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.engine.step import next_step
from companion.games import rules_of
from companion.games.shelf.actions import Change
from companion.games.shelf.entries import MOST_LINES
from companion.games.shelf.examples import MOST_PLAYS
from companion.games.shelf.sheet import sheet_of
from companion.games.shelf.shipped import shipped_ids
from companion.i18n import Refusal
from companion.record import read_record
from tests.companion.games.shelf.test_reader import fuzz
from tests.support.games import write_lines
from tests.support.shelf import Sheet, file_rules

_HEAVY = 'score = "best(a * b + c, 12, a, b, c, d) + best(a, 12, a, b, c, d, e)"\n' + "".join(
    f"[player.{name}]\n" for name in "abcde"
)
"""Just within the budget of one round."""


def show(what: str, work: Callable[[], object]) -> None:
    start = time.process_time()
    with suppress(Refusal):
        work()
    print(f"{what}: {(time.process_time() - start) * 1000:.1f} ms")


def show_sheet(what: str, game: Sheet, values: dict[str, int]) -> None:
    show(f"{what}, the sheet", partial(sheet_of, game.setup.rules.game, game.state))
    change = Change(values, line=0, seat=0)
    show(f"{what}, changing the first cell", partial(next_step, game.setup, game.step, change))


def main() -> None:
    show("reading every shipped file", lambda: [rules_of(game) for game in shipped_ids()])
    skyjo, longest = Sheet("skyjo", 8), Sheet("rounds", 10)
    for _ in range(12):
        skyjo.round(cards=list(range(8)), closer=0)
    show_sheet("Skyjo for eight, 12 rounds", skyjo, {"cards": 1})
    for _ in range(MOST_LINES):
        longest.round()
    show_sheet(f"ten players, {MOST_LINES} rounds", longest, {"points": 1})
    plays = ", ".join(["{}"] * MOST_PLAYS)
    example = f"[[example]]\nplay = [{plays}]\ntotals = [0]"
    show(
        "refusing a file whose every play uses its budget",
        partial(file_rules, f"players = 1\n{_HEAVY}{example}"),
    )
    with TemporaryDirectory() as folder:
        header = {"format": 1, "game": "rounds", "players": list("ABCDEFGHIJ")}
        change = {"do": "change", "line": 0, "values": {"points": 1}}
        lines = header, *[{"do": "next"}] * MOST_LINES, *[change] * 5000
        record = write_lines(Path(folder, "long.jsonl"), *lines)
        show("refusing that sheet's record with 5,000 changes", partial(read_record, record))
    files = int(sys.argv[1]) if sys.argv[1:] else 20_000
    print(f"{files} damaged files: {fuzz(1, files)} were played, and the others refused")


if __name__ == "__main__":
    main()
