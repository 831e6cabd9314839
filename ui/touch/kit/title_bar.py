"""The top of a screen: the way back, its title, and a few buttons."""

from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit.controls import Do, icon_button
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import TITLE
from ui.touch.theme import Colour, Icon


def title_bar(title: Text, back: Do, *extras: Child, colour: Colour = theme.INK) -> Element:
    arrow = icon_button("back", Icon.BACK, back)
    return Row(arrow, Label(title, TITLE.inked(colour)), *extras, gap=12).sized(theme.TARGET + 4)
