"""The wheel's animation, alone or in step with the dial."""

from typing import Any

from companion.table.moment import Hold
from ui.touch.frame.board import Animation
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.wheel import Commentary, Flick, Spinning, SpinningWithDial, Wheel


def spin_animation(
    game: LiveGame[Any],
    hold: Hold[Any],
    wheel: Wheel,
    flick: Flick,
    commentary: Commentary | None = None,
) -> Animation | None:
    """Whoever is already keeping the hold is a needle that the wheel must wait for."""
    if hold.spin is None or not wheel.on_screen:
        return None
    motion = wheel, flick, hold.spin.angle, game.tick
    if needles := set(hold.keepers):
        spinning: Spinning = SpinningWithDial(
            *motion, lambda: bool(needles & hold.keepers), hold.end, commentary
        )
    else:
        spinning = Spinning(*motion, commentary)
    if commentary:
        # Cheaper in every frame than a curtain. The screen is built again as the result is shown.
        game.stage.close_dialogs()
        game.stage.screen.set_children()
    return Animation(spinning, spinning.seconds)
