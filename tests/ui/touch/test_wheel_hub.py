import pytest

from tests.support.audit import faults
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.wheel import Slice, Wheel
from ui.touch.platform.window import read_pixels
from ui.touch.theme import BLUE, GREEN, YELLOW, Icon


@pytest.mark.parametrize("hub", ["✦", Icon.TROPHY, "trophy"])
def test_the_hub_takes_a_symbol_an_icon_or_a_drawing(player, hub):
    wheel = Wheel([Slice("1", 1, BLUE), Slice("2", 1, GREEN)], 0, hub, print).sized(300)
    player.stage.open(Dialog("Wheel", lambda: [wheel]))
    player.frame(0.1)
    yellow = bytes(round(255 * channel) for channel in YELLOW[:3])
    assert bytes(read_pixels(player.shell.window)).count(yellow) > 100
    assert not list(faults(player.stage))
