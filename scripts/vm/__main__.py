"""Installs this checkout on a minimal Debian, boots it under QEMU, and uses it as people would."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from scripts.vm import confinement, phones, playing, upkeep
from scripts.vm.appliance import Appliance
from scripts.vm.machine import Failure

HERE = Path(__file__).parent
TOOLS = {
    "debootstrap": "debootstrap",
    "qemu-system-x86_64": "qemu-system-x86",
    "zbarimg": "zbar-tools",
    "git": "git",
}

# Each starts from where the last one left the machine.
FIRST = (
    playing.a_game_survives_the_plug,
    confinement.no_port_is_open,
    playing.a_killed_app_is_quietened_and_restarted,
)
PHONES = (phones.a_phone_joins_the_hotspot_and_keeps_its_seat_through_the_plug,)
RUNNING = (
    playing.the_watchdog_restarts_a_frozen_app,
    playing.a_keyboard_reaches_a_login_prompt,
    playing.touch_turns_with_the_screen,
    confinement.parts_plugged_in_later_can_be_opened,
    confinement.the_command_line_shares_the_store,
    confinement.the_command_line_creates_nothing_of_its_own,
    confinement.the_service_may_shut_down,
)
UPKEEP = (
    upkeep.no_is_taken_for_an_answer,
    upkeep.an_upgrade_that_cannot_be_built_changes_nothing,
    upkeep.an_upgrade_that_never_gets_ready_changes_nothing,
    upkeep.an_upgrade_keeps_the_games,
    upkeep.the_released_version_is_upgraded_with_its_data,
    upkeep.a_desktop_is_turned_off_and_the_games_come_back,
    upkeep.uninstalling_restores_the_desktop,
)
SCENES = {
    "plug": (*FIRST, confinement.the_service_may_shut_down),
    "phones": (*FIRST, *PHONES),
    "release": (upkeep.the_released_version_is_upgraded_with_its_data,),
    "service": (*FIRST, *PHONES, *RUNNING),
    "all": (*FIRST, *PHONES, *RUNNING, Appliance.switch_on, *UPKEEP),
}


def build(suite: str, folder: Path) -> None:
    shutil.rmtree(folder / "screens", ignore_errors=True)
    (folder / "screens").mkdir(parents=True)
    (folder / "commands.log").write_text("")
    with (folder / "build.log").open("w") as log:
        command = ["sh", HERE / "build.sh", suite, folder]
        if subprocess.run(command, stdout=log, stderr=log, check=False).returncode:
            sys.exit(f"The image could not be built: see {log.name}")


def play(vm: Appliance, scenes: tuple) -> None:
    began = time.monotonic()
    try:
        vm.switch_on()
        for scene in scenes:
            scene(vm)
            print(f"{time.monotonic() - began:5.0f} s  {scene.__name__.replace('_', ' ')}")
    except (Failure, OSError) as failure:
        with suppress(Failure, OSError, AttributeError):  # The machine may be gone.
            vm.save_picture("failure")
            vm.journal()
        sys.exit(f"FAILED: {failure}")
    finally:
        vm.pull_the_plug()


def main() -> None:
    parser = argparse.ArgumentParser(prog="sudo python3 -m scripts.vm", description=__doc__)
    parser.add_argument("scenes", nargs="?", choices=SCENES, default="all")
    parser.add_argument("--suite", choices=("trixie", "bookworm"), default="trixie")
    parser.add_argument("--kvm", action="store_true", help="use KVM instead of emulation")
    options = parser.parse_args()
    if os.geteuid() != 0 or os.uname().machine != "x86_64":
        parser.error("this needs root, on an x86-64 machine")
    if missing := [package for tool, package in TOOLS.items() if not shutil.which(tool)]:
        parser.error(f"first: apt install {' '.join(missing)}")
    folder = HERE.parents[1] / "build" / "vm" / options.suite
    sys.stdout.reconfigure(line_buffering=True)
    print(f"The image, its logs and its screens go to {folder}")
    build(options.suite, folder)
    play(Appliance(folder, "kvm" if options.kvm else "tcg"), SCENES[options.scenes])
    print("All of it held.")


if __name__ == "__main__":
    main()
