"""The game files that come with the companion. Their ids cost no more than a look in the folder."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("files")


@cache
def shipped_ids() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in _FOLDER.glob("*.toml")))


@cache
def shipped_text(game: str) -> str:
    return (_FOLDER / f"{game}.toml").read_text(encoding="utf-8")
