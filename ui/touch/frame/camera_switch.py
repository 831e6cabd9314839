"""Whether a game has a camera and follows the table with it, and the way to change that."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.i18n import say
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Check
from ui.touch.kit.layout import Element


def can_scan(game: LiveGame[Any]) -> bool:
    has_camera = game.equipment.preferences.current.has_camera
    return has_camera and game.table.setup.rules.cards is not None and not game.moment.view.over


def is_following(game: LiveGame[Any]) -> bool:
    return _is_switched_on(game) and can_scan(game)


def _is_switched_on(game: LiveGame[Any]) -> bool:
    """With no area, or a wrong one in the settings file, it could read a hand of cards."""
    settings = game.equipment.preferences.current
    return settings.follow and bool(settings.camera_area)


def follow_switch(game: LiveGame[Any]) -> Element:
    on = _is_switched_on(game)
    return Check(say("Follow the table"), partial(_follow, game, not on), on=on, colour=game.colour)


def aim(game: LiveGame[Any], **proposed: bool) -> None:
    from ui.touch.cards.aiming import Aiming  # It loads OpenCV.

    station, preferences = game.equipment.station, game.equipment.preferences
    game.stage.close_dialogs()
    settings = replace(preferences.current, **proposed)
    game.open(Aiming(station, settings, preferences.change, game.colour))


def _follow(game: LiveGame[Any], on: bool) -> None:
    """A camera that has never been aimed reads nothing until it has been."""
    preferences = game.equipment.preferences
    if on and not preferences.current.camera_area:
        aim(game, follow=True)
    else:
        game.stage.close_dialogs()
        preferences.change(follow=on)
