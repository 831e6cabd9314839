"""A panel for each faction: its numbers, and all that it reports."""

from collections.abc import Callable
from functools import partial

from companion.engine.actions import TakeTurn
from companion.games.la_traque.offers import passing
from companion.games.la_traque.rounds import check_still_in
from companion.games.la_traque.state import ACTIONS_A_TURN, INFLUENCES, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.choices import take
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.faction import FactionDialog
from ui.touch.games.la_traque.forms import title_of
from ui.touch.games.la_traque.objective import ObjectiveForm
from ui.touch.games.la_traque.tiles import Ambition, InfluenceTile, Score
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art, draw_art
from ui.touch.kit.controls import Button, name_of
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.facing import around
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, SYMBOL, width_of

GAP = 4
_BAND = 28
_DEPTH = 180
_TINT = 0.3
_ROOM_FOR_A_REMARK = 370


def factions(game: LiveGame[State]) -> Element:
    """Clockwise."""
    panels = [_FactionPanel(game, seat) for seat in range(len(game.names))]
    if game.is_flat:
        return around(panels, _DEPTH, gap=GAP)
    if len(panels) == 2:
        return Row(*panels)
    first, second, third, fourth = [*panels, Art("la-traque/world")][:4]
    return Column(Row(first, second), Row(fourth, third), gap=GAP)


class _FactionPanel(Column):
    def __init__(self, game: LiveGame[State], seat: int) -> None:
        self._game, self._seat = game, seat
        super().__init__(*_numbers(game, seat), _buttons(game, seat).sized(theme.TARGET), gap=GAP)

    def arrange(self, area: Area) -> None:
        super().arrange(area.cut(top=_BAND).inset(GAP))

    def draw(self, area: Area) -> None:
        state, badge = self._game.state, self._game.badges[self._seat]
        passed, has_begun = state.players[self._seat].passed, state.stage != "choosing"
        ink = badge.colour if passed else theme.DARK_INK
        paint.box(area.top(_BAND), theme.palette.panel if passed else badge.colour)
        band = area.top(_BAND).inset(8, 0)
        self.write(band.left(18), badge.shape, SYMBOL.font_size(theme.BODY).inked(ink))
        if has_begun and self._seat == state.first:
            draw_art(band.right(22).square(), "la-traque/token", ink)
            band = band.cut(right=26)
        if has_begun and self._seat == state.turn and not state.by_seat:
            paint.box(area, badge.colour, stroke=2)
            for count, dot in enumerate(band.right(42).columns(ACTIONS_A_TURN, gap=3)):
                paint.disc(dot, ink, stroke=0 if count < state.actions else 2)
            band = band.cut(right=46)
        if passed and area.width > _ROOM_FOR_A_REMARK:
            remark = self.write(band, say("has passed"), BOLD.font_size(theme.COMPACT).right)
            band = band.cut(right=remark.area.width + GAP)
        style = BOLD.font_size(theme.READABLE).inked(ink).left
        room, title = band.cut(left=24), title_of(self._game, self._seat)
        fits = width_of(title, style.font_size(theme.SMALL), room.scale) <= room.width
        self.write(room, title if fits else self._game.names[self._seat], style)


def _numbers(game: LiveGame[State], seat: int) -> list[Element]:
    score = Score(game, seat).weighted(1.25)
    influences = [InfluenceTile(game, seat, track) for track in INFLUENCES]
    ambition = Ambition(game, seat, partial(_open, game, seat, FactionDialog)).weighted(1.35)
    if len(game.names) == 2 and not game.is_flat:
        return [Row(score.weighted(2.7), ambition).weighted(1.5), Row(*influences, gap=GAP)]
    return [Row(score, *influences, ambition, gap=3)]


def _buttons(game: LiveGame[State], seat: int) -> Element:
    state, player = game.state, game.state.players[seat]
    if state.stage == "choosing":
        return Button(say("Plays first"), game.plays(TakeTurn(seat=seat)), name=f"seat {seat}")
    owed, offer = player.captures_owed > 0, passing(state, seat)
    ground = None if player.passed else theme.faded(game.badges[seat].colour, _TINT)
    capture = Button(
        say("Capture owed") if owed else say("Capture"),
        partial(_open if owed else _report, game, seat, CaptureDialog),
        name=f"capture {seat}",
        fill=game.badges[seat].colour if owed else None,
        ground=ground,
        idle=player.passed and not owed,
    )
    report = partial(_report, game, seat, ObjectiveForm)
    objective = Button(
        say("Objective"), report, name=f"objective {seat}", ground=ground, idle=player.passed
    )
    name = f"{name_of(offer.label).lower()} {seat}"
    # By seat nobody has to report a pass, so it stands back.
    quiet = theme.palette.panel if state.by_seat and not player.passed else None
    passes = Button(offer.label, partial(take, game, offer, seat), name=name, ground=quiet)
    # The last pass opens a round, in which the other half of a double tap must not count.
    passes.meaning = name, state.round
    return Row(capture, objective, passes, gap=GAP)


def _open(
    game: LiveGame[State], seat: int, dialog: Callable[[LiveGame[State], int], Dialog]
) -> None:
    game.open(dialog(game, seat), seat)


def _report(
    game: LiveGame[State], seat: int, form: Callable[[LiveGame[State], int], Dialog]
) -> None:
    """Refuses before the form is filled in, rather than after."""
    check_still_in(game.state, seat)
    _open(game, seat, form)
