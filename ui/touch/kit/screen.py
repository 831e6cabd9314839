"""What fills the stage: one screen at a time."""

from hardware.dial.faces import DialFace
from ui.touch import theme
from ui.touch.kit.layout import Live


class Screen(Live):
    names: tuple[str, ...] = ()
    """The players that a refusal may speak of."""
    keeps_awake = False
    palette = theme.NEUTRAL

    def enter(self) -> None:
        pass

    def type(self, text: str) -> None:
        """A key of a real keyboard, on a laptop. "\\b" rubs out."""

    def press_pause(self) -> None:
        pass

    def press_scan(self) -> None:
        pass

    def dial_face(self) -> DialFace:
        """For a screen that needs the dial for itself."""
        return None
