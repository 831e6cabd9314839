"""The example games: inside the package once installed, and at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def example(game: str) -> Path:
    installed = _PACKAGE / "example_games"
    return (installed if installed.is_dir() else _PACKAGE.parent / "examples") / f"{game}.jsonl"
