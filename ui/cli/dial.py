"""`companion dial`: upload the dial's firmware, and print its face."""

from pathlib import Path

import click

from companion.i18n import say
from companion.paths import Paths
from companion.spinner_file import fallout_in_use
from firmware.lines import VERSION
from ui.cli.launch import Launch
from ui.cli.output import ANY_PATH, echo, output_file


@click.group()
def dial() -> None:
    """Upload the dial's firmware, and print its face."""


@dial.command("flash")
@click.option("--port", metavar="DEVICE", help="The Pico to use, if there are several.")
@click.option("--force", is_flag=True, help="Replace another program that is on it.")
@click.pass_obj
def flash_firmware(launch: Launch, port: str | None, force: bool) -> None:
    """Upload the firmware to a Pico that has MicroPython on it."""
    if launch.simulate:
        echo(say("Nothing was uploaded: the simulated dial always runs this firmware."))
        return
    from hardware.dial.flash import flash, only_pico
    from hardware.dial.ports import SerialPort, find_picos

    pico = SerialPort(port) if port else only_pico(find_picos())
    flash(pico, force=force)
    echo(say("The dial on {port} now runs firmware {n}.", port=pico.name, n=VERSION))


@dial.command("print")
@click.argument("file", metavar="FILE.pdf", type=ANY_PATH)
def print_face(file: Path) -> None:
    """Draw the dial's face at its true size, from the spinner's table in use."""
    from ui.cli.dial_face import draw_face

    with output_file(file) as output:
        output.write(draw_face(fallout_in_use(Paths.find().spinner)))
    echo(say("Print {file} at its actual size, not fitted to the page.", file=str(file)))
