"""`companion doctor`: checks every part and says what to fix. `companion quiet` turns them off."""

import sys

import click

from ui.cli.launch import Launch
from ui.cli.output import json_option, print_json


@click.command()
@click.option(
    "--ask/--no-ask",
    default=None,
    help="Try each LED, the buzzer and each button with you. The default in a terminal.",
)
@json_option
@click.pass_obj
def doctor(launch: Launch, ask: bool | None, as_json: bool) -> None:
    """Check each part, and say what to fix."""
    from hardware.findings import STATUSES, TITLES
    from ui.cli.examination import examine

    ask = sys.stdin.isatty() and not as_json if ask is None else ask
    found = dict(examine(launch, ask=ask))
    if as_json:
        print_json(
            {
                part: {
                    "status": each.status,
                    "detail": str(each.detail),
                    "remedy": str(each.advice),
                }
                for part, each in found.items()
            }
        )
        return
    for part, each in found.items():
        click.echo(f"{TITLES[part]!s:<10} {STATUSES[each.status]!s:<11} {each.detail}".rstrip())
        if each.remedy:
            click.echo(f"{'':<22} {each.remedy}")


@click.command()
@click.pass_obj
def quiet(launch: Launch) -> None:
    """Turn the LEDs and the buzzer off, after a kill has left them on."""
    from hardware.parts import Parts

    Parts(launch.wiring().gpio, launch.settings.current.pins).close()
