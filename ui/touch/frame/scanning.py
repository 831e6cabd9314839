"""The Scan button. The dialog behind it loads OpenCV, so it is imported at the first tap."""

from functools import partial
from typing import Any

from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import icon_button
from ui.touch.kit.layout import Element
from ui.touch.theme import Icon


def can_scan(game: LiveGame[Any]) -> bool:
    has_camera = game.equipment.preferences.current.camera.lower() != "none"
    return has_camera and game.table.setup.rules.cards is not None and not game.moment.view.over


def scan(game: LiveGame[Any]) -> None:
    """Opens the camera's view, or closes it."""
    from ui.touch.frame.scan_dialog import ScanDialog

    if isinstance(game.stage.dialog, ScanDialog):
        game.stage.dialog.close()
    elif not any(isinstance(each, ScanDialog) for each in game.stage.dialogs):
        game.open(ScanDialog(game))


def scan_button(game: LiveGame[Any]) -> Element | None:
    button = icon_button("Scan", Icon.CAMERA, partial(scan, game))
    return button if can_scan(game) else None
