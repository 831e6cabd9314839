"""The `companion` command. Kivy is loaded only by the commands that open a screen."""

import gc
import logging
import os
import sys
from dataclasses import replace
from pathlib import Path

import click

from companion import api
from companion.games import GAMES, shipped_games
from companion.i18n import LANGUAGES, Language, Refusal, speak, system_language
from companion.paths import Paths
from companion.settings import SettingsFile
from ui.cli.cards import cards
from ui.cli.dial import dial
from ui.cli.doctor import doctor, quiet
from ui.cli.games import games
from ui.cli.launch import Launch, Listening
from ui.cli.output import Commands, echo, file_argument, json_option, print_json, print_lines
from ui.cli.shelf import shelf
from ui.cli.spin import spin
from ui.cli.storage import backup, restore
from ui.endpoint import Endpoint


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    help="Use this language instead of the one in the settings.",
)
@click.option("--simulate", is_flag=True, help="Use simulated hardware, shown on screen.")
@click.option("--camera", metavar="SOURCE", help="Use this camera, folder of pictures or video.")
@click.option("--resume", is_flag=True, help="Open on the last unfinished game.")
@click.option("--listen", type=Listening(), help="Let phones join there, and print the address.")
@click.version_option(package_name="table-companion")
@click.pass_context
def cli(
    context: click.Context,
    lang: Language | None,
    simulate: bool,
    camera: str | None,
    resume: bool,
    listen: Endpoint | None,
) -> None:
    """Table Companion does a board game's chores. With no command, it opens the touchscreen."""
    logging.getLogger().addHandler(logging.NullHandler())  # A refusal is the one message.
    paths = Paths.find()
    settings = SettingsFile(paths.settings)
    preferred = settings.current.language
    speak(lang or (system_language() if preferred == "system" else preferred))
    launch = context.obj = Launch(paths, settings, simulate, camera)
    for problem in settings.problems:
        echo(problem, err=True)
    if context.invoked_subcommand is None:
        gc.disable()  # Loading makes no garbage. The screen's loop turns it on again.
        from ui.touch.platform.unstyled import load_kivy_unstyled

        load_kivy_unstyled()
        from ui.touch.launch import open_touchscreen

        wiring, greets = launch.wiring(), lang is None
        open_touchscreen(paths, settings, wiring, greets=greets, resumes=resume, listen=listen)


@cli.command()
@click.argument("game", required=False, type=click.Choice(shipped_games(), case_sensitive=False))
@click.option(
    "--pictures",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save pictures there instead. This needs no display.",
)
@click.pass_obj
def demo(launch: Launch, game: str | None, pictures: Path | None) -> None:
    """Play the example games through the real screens, saving no game."""
    from hardware.wiring import Wiring
    from ui.touch.launch import draw_demo, watch_demo

    chosen = [game] if game else list(GAMES)
    if pictures:
        wiring = Wiring.simulated() if launch.simulate else Wiring.bare()
        print_lines(map(str, draw_demo(chosen, pictures, wiring)))
    else:
        wiring = replace(launch.wiring(), camera=Wiring.bare().camera)
        watch_demo(chosen, launch.settings.current, wiring)


@cli.command()
@file_argument
@json_option
def replay(file: Path, as_json: bool) -> None:
    """Run a game record, saving nothing, and print its log or its final view."""
    result = api.replay(file)
    if as_json:
        print_json(result.view)
    else:
        print_lines(result.log)


for command in (backup, cards, dial, doctor, games, quiet, restore, shelf, spin):
    cli.add_command(command)


def main() -> None:
    # The reader's matrices are small: more threads only spin, on cores that the screen needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    try:
        cli(prog_name="companion")
    except Refusal as refusal:
        echo(f"companion: {refusal}", err=True)
        sys.exit(1)
    except OSError as error:  # Standard output is a full disk, say.
        echo(f"companion: {error}", err=True)
        os._exit(1)  # A normal exit would try the same write again.
