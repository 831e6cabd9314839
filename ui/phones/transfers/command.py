"""Runs `companion` as another program, so that a large file never holds up the game."""

import asyncio
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import NamedTuple

from companion.i18n import Language, Refusal, say
from companion.paths import Paths

_LONGEST_MINUTES = 30
_NICENESS = 10


class Outcome(NamedTuple):
    worked: bool
    printed: bytes
    remarks: list[str]


async def run(arguments: Sequence[str], folder: Path, paths: Paths, language: Language) -> Outcome:
    home = {"COMPANION_HOME": str(paths.data)} if paths.data == paths.config else {}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-X", "utf8", "-m", "ui.cli", f"--lang={language}", *arguments),
        cwd=folder,
        env=os.environ | home,
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=PIPE,
    )
    try:
        with suppress(OSError):  # It may be over already.
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        printed, remarks = await asyncio.wait_for(process.communicate(), 60 * _LONGEST_MINUTES)
    except TimeoutError:
        raise Refusal(say("It took more than {n} minutes.", n=_LONGEST_MINUTES)) from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    lines = remarks.decode(errors="replace").splitlines()
    return Outcome(not process.returncode, printed, [s.removeprefix("companion: ") for s in lines])
