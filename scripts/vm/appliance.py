"""The installed machine, as a player and its owner meet it."""

import json
import shlex
import time
from typing import Any

from scripts.vm.machine import Machine, expect, wait_for
from scripts.vm.screen import HEIGHT, WIDTH, Picture

UNIT = "table-companion.service"
ACCOUNT = "table-companion"
DATA = "/var/lib/table-companion"
CURRENT = "/opt/table-companion/current"
CLONE = "/home/player/table-companion"
GUEST = f"{CLONE}/scripts/vm/guest"
SANDBOXED = f"bash {GUEST}/sandboxed.sh"
_PANEL = "/run/panel"
_ANOTHER_SCREEN = 0.1


def as_player(command: str) -> str:
    return f"runuser --login player --command {shlex.quote(f'set -e; {command}')}"


class Appliance(Machine):
    def switch_on(self) -> None:
        self.boot()
        self.wait_until_ready()
        expect(self.property("NRestarts") == "0", f"the first start failed:\n{self.journal()}")
        self.run(f"modprobe uinput; systemd-run python3 {GUEST}/panel.py {_PANEL} {WIDTH} {HEIGHT}")
        self.run(f"until [ -p {_PANEL} ]; do sleep 1; done; udevadm settle; sleep 1")

    def wait_until_ready(self) -> None:
        wait_for("the service", lambda: self.property("ActiveState") == "active")

    def property(self, name: str) -> str:
        return self.run(f"systemctl show --value --property {name} {UNIT}")

    def journal(self) -> str:
        return self.run(f"journalctl --sync; journalctl --boot --output cat --unit {UNIT}")

    def games(self) -> list[dict[str, Any]]:
        return json.loads(self.run(as_player("companion games list --json")))

    def install(self, options: str = "", clone: str = CLONE) -> tuple[int, str]:
        return self.attempt(as_player(f"sudo sh {clone}/systemd/install.sh --yes {options}"))

    def touch(self, x: int, y: int) -> None:
        self.run(f"echo {x} {y} >{_PANEL}")

    def look(self, name: str, after: Picture | None = None) -> Picture:
        """Wait for the app to fill the display, with another screen than `after`, and rest."""

        def rested() -> Picture | None:
            picture = self.picture()
            if not picture.is_the_app or (after and picture.difference(after) < _ANOTHER_SCREEN):
                return None
            time.sleep(2)
            return picture if picture == self.picture() else None

        try:
            return wait_for(f"the “{name}” screen", rested, 60)
        finally:
            self.save_picture(name)
