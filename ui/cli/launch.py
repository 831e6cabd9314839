"""What the options before a command have chosen."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from companion.i18n import Refusal
from companion.paths import Paths
from companion.settings import SettingsFile
from ui.display import video_driver
from ui.endpoint import Endpoint

if TYPE_CHECKING:
    from hardware.wiring import Wiring


@dataclass(frozen=True)
class Launch:
    paths: Paths
    settings: SettingsFile
    simulate: bool
    camera: str | None

    def wiring(self) -> "Wiring":
        from hardware.wiring import Wiring

        if self.simulate:
            return Wiring.simulated(self.camera)
        return Wiring.real(
            self.camera or self.settings.current.camera, owns_screen=video_driver() == "kmsdrm"
        )


class Listening(click.ParamType):  # type: ignore[type-arg]  # Not generic in click 8.2.
    name = "HOST:PORT"

    def convert(self, value: str, param: object, ctx: object) -> Endpoint:
        try:
            return Endpoint.read(value)
        except Refusal as refusal:
            raise click.BadParameter(str(refusal)) from None
