"""The wheel's animation, alone or in step with the dial."""

from typing import Any

from companion.table.moment import Hold
from ui.touch.frame.board import Animation
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.wheel import Flick, Following, Spinning, Wheel


def spin_animation(
    game: LiveGame[Any], hold: Hold[Any], wheel: Wheel, flick: Flick
) -> Animation | None:
    """Whoever is already keeping the hold is a needle that the wheel must wait for."""
    if hold.spin is None or not wheel.on_screen:
        return None
    motion = wheel, flick, hold.spin.angle, game.tick
    if needles := set(hold.keepers):
        spinning: Spinning = Following(*motion, lambda: bool(needles & hold.keepers), hold.end)
    else:
        spinning = Spinning(*motion)
    return Animation(spinning, spinning.seconds)
