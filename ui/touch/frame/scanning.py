"""The Scan button. The dialog behind it loads OpenCV, so it is imported at the first tap."""

from functools import partial
from typing import Any

from ui.touch import theme
from ui.touch.frame.camera_switch import can_scan
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD
from ui.touch.theme import Icon


def scan(game: LiveGame[Any]) -> None:
    """Opens the camera's view, or closes it."""
    from ui.touch.frame.scan_dialog import ScanDialog

    if isinstance(game.stage.dialog, ScanDialog):
        game.stage.dialog.close()
    elif not any(isinstance(each, ScanDialog) for each in game.stage.dialogs):
        game.open(ScanDialog(game))


def scan_button(game: LiveGame[Any]) -> Element | None:
    """It is green for as long as the camera stays on."""
    if not can_scan(game):
        return None
    style = BOLD.inked(theme.GREEN) if game.equipment.station.is_on else BOLD
    button = Button("", partial(scan, game), name="Scan", icon=Icon.CAMERA, style=style)
    return button.sized(theme.BAR)
