"""What the commands print."""

from collections.abc import Iterable

import click
import msgspec

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def print_lines(lines: Iterable[str]) -> None:
    """In UTF-8 whatever the locale, as records are."""
    for line in lines:
        click.echo(line.encode(errors="replace"))
