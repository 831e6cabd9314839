"""The tower, lit as far as it has been climbed, and the buttons that climb it."""

from functools import partial

from companion.games.traque.actions import Advance
from companion.games.traque.state import EARLIEST_ROOF, LOCATIONS, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.encounter import face_lars
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Button, Control, Do
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD

WIDTH = 100
_SKY = theme.rgb("1d2b5c")
# In tower.svg, whose windows are holes: its size, and the wall that holds them.
_DRAWN_WIDTH, _DRAWN_HEIGHT = 88, 280
_WALL_WIDTH, _GROUND, _STOREY = 62, 7.5, 15


class Tower(Control):
    def __init__(self, state: State, do: Do) -> None:
        super().__init__("location", do)
        self.floors = LOCATIONS if state.at_the_top else state.location
        self.text = say("Roof") if state.at_the_top else say("Location {n}", n=state.location)

    def draw(self, area: Area) -> None:
        paint.box(area, _SKY, theme.RADIUS + 2)
        self.write(area.bottom(32).inset(3, 0), self.text, BOLD)
        sky = area.cut(top=4, bottom=32)
        zoom = min(sky.width / _DRAWN_WIDTH, sky.height / _DRAWN_HEIGHT)
        whole = sky.bottom(_DRAWN_HEIGHT * zoom)
        wall = whole.middle(_WALL_WIDTH * zoom, whole.height).cut(bottom=_GROUND * zoom)
        wall, lit = wall.bottom(LOCATIONS * _STOREY * zoom), self.floors * _STOREY * zoom
        paint.box(wall.cut(bottom=lit), theme.palette.control, radius=0)
        paint.box(wall.bottom(lit), theme.ORANGE, radius=0)
        draw_art(whole, "traque/tower")


def climb(game: LiveGame[State]) -> Element:
    state = game.state
    tower = Tower(state, partial(correct, game, "location"))
    if state.fight or state.at_the_top:
        return tower.sized(WIDTH)
    style = BOLD.font_size(theme.LARGE)
    draws = Row(
        Button("+1", game.plays(Advance(1)), style=style),
        Button("+2", game.plays(Advance(2)), style=style),
        gap=4,
    )
    roof = Button(say("Roof!"), partial(face_lars, game), fill=theme.GREEN).sized(theme.TARGET)
    near = state.location >= EARLIEST_ROOF
    return Column(roof if near else None, tower, draws.sized(52), gap=4).sized(WIDTH)
