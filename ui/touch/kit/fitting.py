"""Names and labels in narrow columns."""

import re
from functools import lru_cache

from ui.touch import theme
from ui.touch.kit.area import Area
from ui.touch.kit.lettering import Font, Style, width_of


def fits(text: str, style: Style, area: Area) -> bool:
    """On one line, at the style's full size."""
    return _width_of(text, style.font, style.size, area.scale) <= area.width


def folded(text: str, style: Style, area: Area) -> str:
    """In two lines, if it does not fit on one at the smallest size."""
    style = style.font_size(theme.SMALL)
    return text if fits(text, style, area) else _folded(text, style, area._replace(x=0, y=0))


@lru_cache(maxsize=256)
def _folded(text: str, style: Style, area: Area) -> str:
    """After a space or a hyphen if it can be, or else within a word."""
    for gap in reversed(list(re.finditer(r"[ -]", text))):
        halves = text[: gap.end()].rstrip(), text[gap.end() :]
        if all(fits(half, style, area) for half in halves):
            return "\n".join(halves)
    starts = (text[:length] for length in range(len(text) - 2, 0, -1))
    first = next((start for start in starts if fits(f"{start}-", style, area)), text[:1])
    return f"{first.rstrip(' -')}-\n{text[len(first) :].lstrip(' -')}"


@lru_cache(maxsize=512)
def _width_of(text: str, font: Font, size: float, scale: float) -> float:
    return width_of(text, Style(size, font=font), scale)
