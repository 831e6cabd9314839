from types import SimpleNamespace

from ui.touch.platform import kms


def test_without_a_desktop_a_finger_reaches_the_screen(player):
    x, y = player.spot("traque")
    finger = [(phase, 1, x / 800, y / 480, 1.0) for phase in ("fingerup", "fingerdown")]
    panel = kms._WithFingers(SimpleNamespace(poll=lambda: finger.pop() if finger else False))
    while panel.poll():
        pass
    player.frame(0.1)
    assert player.sees("Set-up checklist")
