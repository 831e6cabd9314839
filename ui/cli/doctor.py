"""`companion doctor`: checks every part and says what to fix. `companion quiet` turns them off."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion.files import write_file
from companion.i18n import say
from ui.cli.launch import Launch
from ui.cli.output import echo, json_option, print_json

if TYPE_CHECKING:
    from hardware.findings import Finding


@click.command()
@click.option(
    "--ask/--no-ask",
    default=None,
    help="Try each LED, the buzzer and each button with you. The default in a terminal.",
)
@click.option(
    "--report",
    is_flag=False,
    flag_value="companion-report.json",
    type=click.Path(dir_okay=False, path_type=Path, readable=False),
    metavar="[FILE]",
    help="Write a file about this device to send with a question, and print its path.",
)
@json_option
@click.pass_obj
def doctor(launch: Launch, ask: bool | None, report: Path | None, as_json: bool) -> None:
    """Check each part, and say what to fix."""
    from hardware.findings import STATUSES, TITLES
    from ui.cli.examination import examine

    ask = sys.stdin.isatty() and not as_json if ask is None else ask
    found = dict(examine(launch, ask=ask))
    if report:
        _write_report(launch, found, report.absolute(), as_json=as_json)
        return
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
        echo(f"{TITLES[part]!s:<10} {STATUSES[each.status]!s:<11} {each.detail}".rstrip())
        if each.remedy:
            echo(f"{'':<22} {each.remedy}")


def _write_report(
    launch: Launch, found: dict[str, "Finding"], path: Path, *, as_json: bool
) -> None:
    from ui.cli.report import report

    if sys.stderr.isatty():
        echo(say("Timing this device. This can take a minute."), err=True)
    write_file(path, report(launch, found))
    if as_json:
        print_json({"report": str(path)})
    else:
        echo(path)


@click.command()
@click.pass_obj
def quiet(launch: Launch) -> None:
    """Turn the LEDs and the buzzer off, after a kill has left them on."""
    from hardware.parts import Parts

    Parts(launch.wiring().gpio, launch.settings.current.pins).close()
