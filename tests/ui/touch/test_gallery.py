import pytest

from companion import i18n
from tests.gallery import TOURS, walk
from tests.support.audit import faults, weak_inks
from ui.touch import theme
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Row
from ui.touch.kit.lettering import PLAIN


@pytest.fixture
def untranslated(monkeypatch):
    """The sentences that were shown in French without being in the catalogue."""
    missed, translations = set(), i18n._translations

    class Watched(dict):
        def get(self, english):
            return super().get(english) or missed.add(english)

    french = Watched(translations("fr"))
    monkeypatch.setattr(i18n, "_translations", lambda code: french if code == "fr" else {})
    return missed


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_screen_is_whole_and_readable_at_every_size(player, untranslated, tour, language):
    window, found = player.shell.window, []
    for name in walk(player, tour, language):
        found += [f"{name}: {fault}" for fault in weak_inks(player.stage, window)]
        # The first Touch Display, the second once it is turned, and a desktop window.
        for size in ((1280, 720), (1000, 750), (800, 480)):
            player.stage.fit(*size)
            found += [f"{name} at {size}: {fault}" for fault in faults(player.stage)]
    assert not found, "\n".join(found)
    assert not untranslated


def test_the_audit_notices_each_kind_of_fault(player, untranslated):
    i18n.speak("fr")
    rows = [
        Row(Button("far too long for this", print).sized(40), Label("★")).sized(20),
        Element(Label("one"), Label("two")).sized(30),
        Label(i18n.Message("Faint"), PLAIN.inked(theme.palette.raised)).sized(30),
    ]
    player.stage.open(Dialog("Faults", lambda: rows))
    found = " ".join([*faults(player.stage), *weak_inks(player.stage, player.shell.window)])
    for kind in ("shortened", "small target", "no glyph", "overlaps", "contrast of 1.9: 'Faint'"):
        assert kind in found
    assert untranslated == {"Faint"}


def test_a_caption_keeps_clear_of_its_buttons_edges(player):
    buttons = [Button("Autre partage", print).sized(width) for width in range(100, 150, 10)]
    player.stage.open(Dialog("Captions", lambda: [Row(each).sized(56) for each in buttons]))
    for button in buttons:
        (writing,) = button.writings
        assert (button.area.width - writing.area.width >= 19, writing.shortened) == (True, False)
