"""What the commands print."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click
import msgspec

from companion.i18n import Message, Refusal

T = TypeVar("T")

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def print_lines(lines: Iterable[str]) -> None:
    """In UTF-8 whatever the locale, as records are."""
    for line in lines:
        click.echo(line.encode(errors="replace"))


class Batch:
    """Work on many files, where one that is refused does not stop the others."""

    def __init__(self) -> None:
        self._failed = False

    def progress(self, items: Sequence[T]) -> Iterator[T]:
        hidden = len(items) < 2 or not sys.stderr.isatty()
        with click.progressbar(items, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
            yield from bar

    @contextmanager
    def item(self, failed: Callable[..., object] = lambda reason: None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._failed = True
            self.warn(refusal.reason)
            failed(refusal.reason)

    def warn(self, message: Message) -> None:
        wipe = "\r\x1b[K" if sys.stderr.isatty() else ""
        click.echo(f"{wipe}companion: {message}", err=True)

    def finish(self) -> None:
        if self._failed:
            sys.exit(1)
