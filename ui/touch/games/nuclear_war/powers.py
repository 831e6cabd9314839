"""A power's panel: its name, its population, what lies face up before it, and its button."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from companion.games.nuclear_war.offers import falls
from companion.games.nuclear_war.pages import Holding, on_the_table, remark
from companion.games.nuclear_war.state import State
from companion.i18n import Text, say, signed
from ui.touch import theme
from ui.touch.frame.choices import take
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.nuclear_war import icons, private
from ui.touch.games.nuclear_war.turn_sheet import open_turn
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art, draw_art
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, Control, Do
from ui.touch.kit.layout import Column, Element
from ui.touch.kit.lettering import BOLD, ICON, NUMBER, PLAIN, SYMBOL, Style, width_of

_BAND, _ICON, _BUTTON, _CROWD = 28, 22, 72, 28
_ROOMY = 340, 120
"""From this width and height, a panel's notes are large enough for the whole table."""
_BESIDE = 240
"""From this width, a total has its city beside it rather than behind it."""
_TALL = 220
"""From this height, a panel has its button below the number rather than beside it."""
_MILLIONS_A_FIGURE = 10
_SKYLINE = 56 / 152
_ICONS: dict[Holding, str] = {
    "bomber": icons.AIRPLANE,
    "missile": icons.ROCKET,
    "lost turns": icons.LOST_TURN,
    "deterrents": icons.DETERRENT,
}


class _Note(NamedTuple):
    icon: str
    text: Text
    colour: theme.Colour


def power_panel(game: LiveGame[State], seat: int) -> Element:
    state, badge = game.state, game.badges[seat]
    is_gone = state.powers[seat].out and seat not in state.avengers
    acts = seat == state.actor and (state.begun or bool(state.avengers))
    return _Panel(
        badge._replace(colour=theme.MUTED) if is_gone else badge,
        _population(game, seat),
        None if is_gone else _play_button(game, seat),
        [] if is_gone else [_note(*each) for each in on_the_table(state, seat)],
        acts=acts,
    )


def _play_button(game: LiveGame[State], seat: int) -> Element:
    state = game.state
    label = say("Play") if state.begun else say("Secret")
    return Button(
        say("Fire") if seat in state.avengers else label,
        partial(open_turn, game, seat),
        name=f"play {seat}",
        ground=theme.palette.raised,
        idle=bool(state.avengers) and seat != state.actor,
    )


def _population(game: LiveGame[State], seat: int) -> Element:
    power, colour = game.state.powers[seat], game.badges[seat].colour
    name, keypad = f"population {seat}", partial(correct, game, "population", seat)
    if game.state.keeps_totals_private:
        keypad = partial(private.recount if power.out else private.look, game, seat)
    if power.out:
        ruins = _Ruins(remark(game.state, seat))
        return ruins if power.population is None else Control(name, keypad, ruins)
    if power.population is not None:
        return _Total(
            name, keypad, game.state.public_total(seat), game.state.last_change(seat), colour
        )
    fall = Button(
        say("Nobody left?"),
        partial(take, game, falls(seat), seat),
        name=f"fall {seat}",
        style=PLAIN,
    )
    return Column(Art("nuclear-war/city", colour), fall.sized(theme.TARGET), gap=0)


def _note(holding: Holding, text: Text) -> _Note:
    return _Note(_ICONS[holding], text, theme.AMBER if holding == "lost turns" else theme.INK)


class _Panel(Element):
    """The player who acts has a lit band and an outline."""

    def __init__(
        self,
        badge: Badge,
        population: Element,
        button: Element | None,
        notes: Sequence[_Note],
        *,
        acts: bool,
    ) -> None:
        super().__init__(population, button)
        self._badge, self._notes, self._acts = badge, notes, acts
        self._population, self._button = population, button

    def draw(self, area: Area) -> None:
        _, name, colour, shape = self._badge
        band, ink = area.top(_BAND), theme.DARK_INK if self._acts else colour
        paint.box(area, theme.palette.panel)
        if self._acts:
            paint.box(area, colour, stroke=2)
            paint.box(band, colour)
        self.write(band.left(34), shape, SYMBOL.font_size(theme.BODY).inked(ink))
        self.write(band.cut(left=32, right=4), name, BOLD.font_size(theme.LARGE).inked(ink).left)
        style = _note_style(area)
        for note, spot in self._lay_out_notes(area):
            self.write(spot.left(_ICON), note.icon, ICON.font_size(style.size).inked(note.colour))
            self.write(spot.cut(left=_ICON), note.text, style.inked(note.colour))

    def arrange(self, area: Area) -> None:
        lines = {spot.y: spot.height for _, spot in self._lay_out_notes(area)}
        body = area.cut(left=6, top=_BAND + 2, right=6, bottom=2 + (sum(lines.values()) or 4))
        if self._button and area.height >= _TALL:
            self._button.place(body.cut(bottom=4).bottom(theme.BAR))
            body = body.cut(bottom=theme.BAR + theme.GAP)
        elif self._button:
            height = max(theme.TARGET, min(theme.TILE, body.height - theme.GAP))
            self._button.place(body.right(_BUTTON).middle(_BUTTON, height))
            body = body.cut(right=_BUTTON + 4)
        self._population.place(body)

    def _lay_out_notes(self, area: Area) -> Iterator[tuple[_Note, Area]]:
        """From the bottom left, going up a line when one is full."""
        style = _note_style(area)
        line = free = area.inset(6, 3).bottom(style.size + 4)
        for note in self._notes:
            width = _ICON + width_of(str(note.text), style, area.scale)
            if width > free.width:
                line = free = line.moved(up=line.height)
            yield note, free.left(width)
            free = free.cut(left=width + 4)


def _note_style(panel: Area) -> Style:
    is_roomy = panel.width >= _ROOMY[0] and panel.height >= _ROOMY[1]
    return PLAIN.font_size(theme.READABLE if is_roomy else theme.SMALL).left


class _Total(Control):
    """The millions, with their city, and a crowd or else their last change if there is room.

    A private total has a closed eye in their place, and no crowd.
    """

    def __init__(
        self, name: str, do: Do, millions: int | None, change: int, colour: theme.Colour
    ) -> None:
        super().__init__(name, do)
        self._millions, self._change, self._colour = millions, change, colour

    def draw(self, area: Area) -> None:
        if area.width > max(_BESIDE, 2 * area.height):
            area, beside = area.columns(2)
            self._draw_crowd(beside.bottom(_CROWD))
            _draw_skyline(beside.cut(bottom=_CROWD).inset(6, 2), self._colour)
        else:
            if area.height >= 66:
                depth = min(44, max(24, area.height / 4))
                self._draw_crowd(area.bottom(depth))
                area = area.cut(bottom=depth)
            _draw_skyline(area, theme.palette.control)
        if self._millions is None:
            self.write(area, icons.PRIVATE, ICON.font_size(72).inked(theme.INK))
            return
        figures = self.write(area.cut(right=24), str(self._millions), NUMBER.font_size(150)).area
        unit = figures.bottom(26).right(24).moved(right=24)
        self.write(unit, "M", BOLD.font_size(theme.READABLE).inked(theme.MUTED))

    def _draw_crowd(self, area: Area) -> None:
        if self._change:
            style = BOLD.font_size(theme.KEY).inked(theme.RED if self._change < 0 else theme.GREEN)
            self.write(area, f"{signed(self._change)} M", style)
            return
        if self._millions is None:
            self.write(area, say("tap to see"), PLAIN.inked(theme.MUTED))
            return
        figures = min(ceil(self._millions / _MILLIONS_A_FIGURE), int(area.width / 16))
        self.write(area, icons.PERSON * figures, ICON.font_size(36).inked(self._colour))


def _draw_skyline(area: Area, colour: theme.Colour) -> None:
    draw_art(area.bottom(min(area.height, area.width * _SKYLINE)), "nuclear-war/city", colour)


class _Ruins(Element):
    def __init__(self, fate: Text) -> None:
        super().__init__()
        self._fate = fate

    def draw(self, area: Area) -> None:
        self.write(area.cut(bottom=24), icons.SKULL, ICON.font_size(96).inked(theme.MUTED))
        self.write(area.bottom(24), self._fate, PLAIN.inked(theme.MUTED))
