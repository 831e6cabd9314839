"""A QR code, as large as its area allows."""

from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from ui.touch.kit.area import Area
from ui.touch.kit.layout import Element


class QrCode(Element):
    def __init__(self, text: str) -> None:
        import segno

        super().__init__()
        rows = list(segno.make_qr(text, error="l").matrix_iter(border=0))
        pixels = b"".join(
            b"\0\0\0\xff" if dark else b"\xff" * 4 for row in rows[::-1] for dark in row
        )
        self._texture = Texture.create(size=(len(rows), len(rows)), colorfmt="rgba")
        self._texture.mag_filter = "nearest"
        self._texture.blit_buffer(pixels, colorfmt="rgba")

    def draw(self, area: Area) -> None:
        """Each module is a whole number of pixels, with a white margin of at least four."""
        modules = self._texture.width
        side = int(min(area.w, area.h) // (modules + 8)) * modules
        code = area.middle(side / area.scale, side / area.scale).snapped()
        Color(1, 1, 1)
        Rectangle(pos=area[:2], size=area[2:4])
        Rectangle(texture=self._texture, pos=code[:2], size=(side, side))
