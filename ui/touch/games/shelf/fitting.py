"""Names and labels in the narrow columns of a sheet."""

import re
from functools import lru_cache

from ui.touch import theme
from ui.touch.kit.area import Area
from ui.touch.kit.lettering import Style, width_of


def fits(text: str, style: Style, area: Area) -> bool:
    """On one line, at the style's full size."""
    return width_of(text, style, area.scale) <= area.width + 1


def squeezed(text: str, style: Style, area: Area, lines: int = 1) -> str:
    """Broken between words if it can be, or else within one. What still does not fit is cut."""
    return _squeezed(text, style.font_size(theme.SMALL), area._replace(x=0, y=0), lines)


@lru_cache(maxsize=256)
def _squeezed(text: str, style: Style, area: Area, lines: int) -> str:
    if fits(text, style, area):
        return text
    if lines == 1:
        return f"{_start_of(text, '…', style, area).rstrip()}…"
    for gap in reversed(list(re.finditer(r"[ -]", text))):
        halves = text[: gap.end()].rstrip(), text[gap.end() :]
        if all(fits(half, style, area) for half in halves):
            return "\n".join(halves)
    first = _start_of(text[:-2], "-", style, area)
    rest = text[len(first) :].lstrip(" -")
    return f"{first.rstrip(' -')}-\n{_squeezed(rest, style, area, 1)}"


def _start_of(text: str, ending: str, style: Style, area: Area) -> str:
    starts = (text[:length] for length in range(len(text), 0, -1))
    return next((start for start in starts if fits(start + ending, style, area)), "")
