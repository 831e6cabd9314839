"""What the commands print and write. Whatever a name holds, it reaches the terminal as text."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import click
import msgspec

from companion.files import writing
from companion.files_in_use import check_not_in_use
from companion.i18n import Message, Refusal, Text
from companion.paths import Paths

T = TypeVar("T")

ANY_PATH = click.Path(path_type=Path, readable=False)
"""click checks nothing of it: whatever opens it gives the reason, in the user's language."""
file_argument = click.argument("file", type=ANY_PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""What commands a terminal, starts a line, or reverses the text that follows."""


def printable(text: object) -> str:
    """Controls are spelt as JSON and TOML spell them, so that either keeps its meaning."""
    whole = str(text).encode(errors="replace").decode()
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", whole)


def echo(line: object, *, err: bool = False) -> None:
    click.echo(printable(line), err=err)


def print_json(value: object) -> None:
    print_lines([msgspec.json.encode(value).decode()])


def print_lines(lines: Iterable[str]) -> None:
    """In UTF-8 whatever the locale, as records are."""
    for line in lines:
        click.echo(printable(line).encode())


def output_file(path: Path, *, parents: bool = False) -> AbstractContextManager[BinaryIO]:
    """For any file whose name was given on the command line."""
    check_not_in_use(path, Paths.find())
    return writing(path, parents=parents)


class Commands(click.Group):
    """click quotes a wrong argument as it is, and a `*` can bring in any file's name."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _printable_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _printable_errors():
            return super().invoke(ctx)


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
        if sys.stderr.isatty():
            click.echo("\r\x1b[K", nl=False, err=True)  # Wipes the progress bar.
        echo(f"companion: {message}", err=True)

    def finish(self) -> None:
        if self._failed:
            sys.exit(1)


@contextmanager
def _printable_errors() -> Iterator[None]:
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:  # Its message is the help, in many lines.
        raise
    except click.UsageError as error:
        raise click.UsageError(printable(error.format_message()), error.ctx) from None


def print_table(headings: Sequence[Text], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(str(heading), no_wrap=not place)
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    Console(markup=False, emoji=False, highlight=False).print(table)
