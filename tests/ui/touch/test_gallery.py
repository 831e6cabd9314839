import pytest

from tests.gallery import TOURS, walk
from tests.support.audit import faults
from ui.touch import theme
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Row


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(
    ("language", "size"), [("fr", (800, 480)), ("en", (800, 480)), ("fr", (1280, 720))]
)
def test_no_screen_cuts_or_crowds_its_text(player, tour, language, size):
    player.shell.window.size = size
    found = [
        f"{name}: {fault}"
        for name in walk(player, tour, language)
        for fault in faults(player.stage)
    ]
    assert not found, "\n".join(found)


def test_the_audit_notices_each_kind_of_fault(player):
    rows = [
        Row(Button("far too long for this", print).sized(40), Label("★")).sized(20),
        Element(Label("one"), Label("two")).sized(30),
    ]
    player.stage.open(Dialog("Faults", lambda: rows))
    found = " ".join(faults(player.stage))
    for kind in ("shortened", "small target", "no glyph", "overlaps"):
        assert kind in found


def contrast(first, second):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(
    "ink", [theme.MUTED, theme.RED, theme.AMBER, *(s.colour for s in theme.SEATS)]
)
def test_every_ink_is_readable_on_every_ground(ink):
    for ground in (theme.BACKGROUND, theme.PANEL, theme.CONTROL):
        assert contrast(ink, ground) >= 4.5
    assert contrast(ink, theme.DARK_INK) >= 7
