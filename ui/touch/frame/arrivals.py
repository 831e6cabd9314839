"""What the camera adds to the frame while it follows: news along the top, and buttons below."""

import re
from functools import partial

from companion.engine.offers import Choice, Menu, Offer, Reading, offers_in
from companion.i18n import Text, dotted, say
from ui.touch import theme
from ui.touch.cards.pictures import thumbnail
from ui.touch.cards.teaching import teach
from ui.touch.cards.viewfinder import lay_button
from ui.touch.frame.following import Following
from ui.touch.frame.scanning import scan
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, Control, Do, name_of
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, SYMBOL, width_of
from ui.touch.theme import Colour, Icon

_MOST_PICTURES = 6
_MOST_BUTTONS = 6
_PICTURE = 36
_ROOMY = 170
"""A button this wide has room for a picture and a note."""


def top_edge(following: Following, usual: Element, is_warning: bool) -> Element:
    """The `usual` heading gives way to any news, unless it is a warning."""
    mat, reading = following.mat, following.reading
    trouble = mat.sight.trouble
    if trouble and not is_warning:
        usual = Label(trouble.cause, BOLD.font_size(theme.READABLE).inked(theme.AMBER).left)
    elif reading and not is_warning:
        usual = _News(following, reading)
    lamp = _Lamp(partial(scan, following.game), works=not trouble)
    return Row(Element(usual), _strangers(following), lay_button(mat), lamp.sized(theme.BAR), gap=6)


def offered(following: Following) -> list[Element]:
    """The coloured buttons. Where there is only one, the table's big button presses it."""
    game, reading, choices = following.game, following.reading, following.choices
    if not reading or not choices:
        return []
    if len(choices) > _MOST_BUTTONS:
        choices = (Menu(say("Choose…"), choices, question=reading.summary),)
    buttons: list[Element] = []
    for choice in choices:
        card = None if reading.is_private else following.cards.used(reading, choice)[0]
        seat = _seat_named(choice)
        badge = None if seat is None else game.badges[seat]
        button = _Offered(
            game.spell(choice.label),
            game.spell(_note(following, choice)),
            partial(following.choose, choice),
            badge.colour if badge else game.colour,
            badge,
            thumbnail(card.picture) if card else None,
        )
        button.name = f"pick {seat}" if badge else name_of(choice.label)
        button.meaning, button.is_primary = choice, len(choices) == 1
        buttons.append(button)
    return buttons


def _seat_named(choice: Choice) -> int | None:
    """The player under whose name it comes."""
    if isinstance(choice, Offer):
        return choice.target
    seat = next(offers_in([choice])).action.seat
    return seat if seat is not None and choice.label == say("{who}", who=seat) else None


def _note(following: Following, choice: Choice) -> Text:
    sequel = following.sequel(choice)
    return dotted(sequel.label, sequel.note) if sequel else choice.note


def _strangers(following: Following) -> Child:
    """They wait here until someone asks."""
    game, mat = following.game, following.mat
    if not (cards := mat.strangers):
        return None
    text = "?" if len(cards) == 1 else f"{len(cards)} ?"
    mark = Label(text, BOLD.font_size(theme.KEY).inked(theme.AMBER)).fitted()
    ask = partial(teach, game.equipment.station, mat, cards, game.colour, game.open)
    return _Stranger(
        "unknown", ask, Row(thumbnail(cards[0].picture).sized(30), mark, gap=4)
    ).fitted()


class _Stranger(Control):
    def natural_width(self, scale: float) -> float:
        return super().natural_width(scale) + 2 * theme.PADDING

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)

    def arrange(self, area: Area) -> None:
        super().arrange(area.inset(theme.PADDING, 4))


class _News(Row):
    """The cards, and what the game makes of them. It turns red when that is urgent."""

    def __init__(self, following: Following, reading: Reading) -> None:
        cards = [] if reading.is_private else following.cards.used(reading)
        cards.sort(key=lambda card: card.corners[:, 0].mean())
        pictures = [thumbnail(card.picture).sized(30) for card in cards[-_MOST_PICTURES:]]
        style = BOLD.font_size(theme.READABLE).left
        words, deck = following.game.spell(reading.summary), following.mat.deck
        if any(deck.may_have_untaught_twins(card.name) for card in cards if card.name):
            words = str(dotted(words, say("check the number")))
        label = Label(words, style.inked(theme.DARK_INK if reading.is_urgent else theme.INK))
        super().__init__(Row(*pictures, gap=2).fitted() if pictures else None, label)
        self._ground = theme.RED if reading.is_urgent else theme.palette.panel

    def draw(self, area: Area) -> None:
        paint.box(area, self._ground)

    def arrange(self, area: Area) -> None:
        super().arrange(area.inset(6, 1))


class _Lamp(Control):
    """Says that the camera is on. A tap shows what it sees."""

    def __init__(self, do: Do, *, works: bool) -> None:
        super().__init__("camera", do)
        self._works = works

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.panel)
        colour = theme.GREEN if self._works else theme.AMBER
        self.write(area.top(31), Icon.CAMERA, ICON.font_size(theme.KEY).inked(colour))
        word = say("live") if self._works else say("fault")
        self.write(area.bottom(20), word, CAPTION.inked(colour))


class _Offered(Button):
    """Coloured, with the card's picture. Under a player's name, it has their colour and shape."""

    def __init__(
        self, text: str, note: str, do: Do, colour: Colour, badge: Badge | None, picture: Child
    ) -> None:
        super().__init__(text, do, note=note, fill=colour, style=BOLD.font_size(theme.READABLE))
        self._badge = badge
        self.set_children(picture)

    def arrange(self, area: Area) -> None:
        if area.width >= _ROOMY or not self._badge:
            super().arrange(area.inset(6, 4).left(_PICTURE))
        else:
            super().arrange(area.cut(top=3).top(30).middle(50, 30).left(24))

    def draw(self, area: Area) -> None:
        paint.box(area, self.ground)
        ink, picture = self.style.colour, _PICTURE + 8 if self.children else 0
        if self._badge and area.width < _ROOMY:
            above = area.cut(top=3).top(30).middle(50 if picture else 24, 30).right(24)
            self.write(above, self._badge.shape, SYMBOL.font_size(theme.READABLE).inked(ink))
            below = area.inset(2, 1).bottom(22)
            self.write(below, _called(self._badge.name, below), BOLD.inked(ink))
            return
        area = area.cut(left=picture).inset(4, 2)
        if self._badge:
            self.write(area.left(20), self._badge.shape, SYMBOL.font_size(theme.BODY).inked(ink))
            area = area.cut(left=22)
        if self.note and width_of(str(self.note), CAPTION, area.scale) <= area.width:
            self.write(area.bottom(21), self.note, self.note_style)
            area = area.cut(bottom=21)
        self.write(area, self.text, self.style)


def _called(name: str, room: Area) -> str:
    """As much of a name as fits and is still a name: all of it, its first word, or its initial."""
    least = BOLD.font_size(theme.SMALL)
    ways = name, re.split(r"[ -]", name)[0]
    return next((way for way in ways if width_of(way, least, room.scale) <= room.width), name[0])
