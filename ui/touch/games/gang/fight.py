"""The one screen for a fight in a street, a bank or a base."""

from functools import partial

from companion.engine.actions import Action
from companion.games.gang.actions import Dodge, EndRound, Flee, Hit, Shoot
from companion.games.gang.deals import BETRAYS, reprisal
from companion.games.gang.fight_state import Fight, Heist
from companion.games.gang.heists import usual_split
from companion.games.gang.money import money
from companion.games.gang.pages import sealed_or_not, way_out
from companion.games.gang.state import State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang import icons
from ui.touch.games.gang.orders import pass_the_screen, ways_to_order
from ui.touch.games.gang.others import more_dialog
from ui.touch.games.gang.pieces import Bullets, Instruction, Men, draw_magazine
from ui.touch.games.gang.shots import ShotDialog, Volleys
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button, Control, icon_button
from ui.touch.kit.facing import around
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON
from ui.touch.kit.seats import seat_heading
from ui.touch.theme import Icon

_ROOMY = 4
"""With more gangs than this, the top of the screen has one line and not two."""
_FLAT_DEPTH = 110
_KEY = BOLD.font_size(theme.COMPACT)


def fight_screen(game: LiveGame[State], fight: Fight) -> Element:
    if game.is_flat:
        panels = [_Crew(game, fight, seat).panel() for seat in range(len(game.names))]
        return around(panels, _FLAT_DEPTH, game.facing(game.turn, _middle(game, fight)))
    rows = [_Crew(game, fight, seat).row() for seat in fight.crew]
    if len(rows) > _ROOMY:
        return Column(_one_line(game, fight).sized(theme.TARGET), *rows, gap=2)
    return Column(_stakes(game, fight).sized(theme.BAR), _banner(game), *rows, gap=4)


def _stakes(game: LiveGame[State], fight: Fight) -> Element:
    art = "emblem" if isinstance(fight, Heist) else "colt" if fight.base is None else "base"
    return Row(
        Art(f"gang/{art}", game.colour).sized(120 if art == "emblem" else 76),
        Label(game.situation.headline, BOLD.font_size(theme.BANNER).left).fitted(),
        _latest(game, fight),
        *_tools(game, fight),
    )


def _one_line(game: LiveGame[State], fight: Fight) -> Element:
    stakes = Label(game.situation.headline, BOLD.font_size(theme.KEY).inked(game.colour))
    return Row(stakes.fitted(), _news(game, fight), *_tools(game, fight), gap=6)


def _middle(game: LiveGame[State], fight: Fight) -> Element:
    stakes = Label(game.situation.headline, BOLD.font_size(theme.BANNER).inked(game.colour))
    return Column(Row(stakes, *_tools(game, fight)), _news(game, fight).sized(theme.BAR), gap=4)


def _banner(game: LiveGame[State]) -> Element:
    return Instruction(" ".join(map(game.spell, game.situation.instructions[:2])), icons.CARDBOARD)


def _news(game: LiveGame[State], fight: Fight) -> Element:
    """Two lines, which a reprisal from the heist before has to itself."""
    betrayal, now = _betrayal(game, fight), game.situation.instructions
    if now[0] in map(reprisal, game.state.reprisals):
        return Element(Instruction(game.spell(now[0]), colour=theme.RED))
    lines = [*filter(None, [betrayal]), *map(game.spell, now)][:2]
    return Element(Instruction("\n".join(lines), colour=theme.RED if betrayal else theme.INK))


def _latest(game: LiveGame[State], fight: Fight) -> Element:
    style = BOLD.font_size(theme.READABLE).right
    if betrayal := _betrayal(game, fight):
        return Label(betrayal, style.inked(theme.RED))
    is_a_blow = isinstance(game.moment.action, Shoot | Dodge | Hit | Flee | EndRound)
    return Label(game.spell(game.moment.step.log[0]) if is_a_blow else "", style)


def _betrayal(game: LiveGame[State], fight: Fight) -> str:
    if not fight.betrayals:
        return ""
    return game.spell(
        BETRAYS.given(who=fight.betrayals[-1].traitor, whom=fight.betrayals[-1].victim)
    )


def _tools(game: LiveGame[State], fight: Fight) -> list[Child]:
    orders = Button(say("Orders"), lambda: game.open(ways_to_order(game))).sized(84)
    more = icon_button("More…", Icon.MORE, lambda: game.open(more_dialog(game)))
    may_order = isinstance(fight, Heist) and fight.takes_orders
    return [orders if may_order else None, more.sized(theme.TARGET)]


class _Crew:
    """One gang's part in the fight. Each button keeps its place, whether or not it is there."""

    def __init__(self, game: LiveGame[State], fight: Fight, seat: int) -> None:
        self._game, self._fight, self._seat = game, fight, seat
        self._name = seat_heading(game.badges[seat], size=theme.READABLE)
        self._bullets = Bullets(fight.bullets_at(seat))
        self._is_duel = len(fight.crew) == 2 and not isinstance(fight, Heist)

    def row(self) -> Element:
        who = Column(Element(), self._name, self._status().sized(20), Element(), gap=0)
        has_four = isinstance(self._fight, Heist) or self._is_duel
        buttons = self._buttons().sized(300 if has_four else 240)
        parts = Element().sized(4), who.sized(196), self._men(), self._bullets.sized(84), buttons
        return Panel(Row(*parts, gap=4), padding=0)

    def panel(self) -> Element:
        """For a screen that lies flat."""
        if self._seat not in self._fight.crew:
            return Panel(self._name, Element(), padding=6)
        top = Row(Element().sized(2), self._name.sized(170), self._bullets, gap=4)
        below = Row(Element().sized(2), self._men(), self._status().sized(150), gap=4)
        buttons = self._buttons().sized(theme.TARGET)
        return Panel(top.sized(26), below, buttons, padding=0, gap=0)

    def _men(self) -> Element:
        game, fight, seat = self._game, self._fight, self._seat
        if seat in fight.gone and fight.pawns[seat]:
            return Row(Art("gang/emblem", game.badges[seat].colour).sized(100), Element(), gap=0)
        return Men(
            game.badges[seat].colour,
            fight.pawns[seat],
            fight.fallen.count(seat),
            game.state.lives_of(seat),
            wounded=seat in fight.wounded,
        )

    def _status(self) -> Element:
        fight, seat = self._fight, self._seat
        if fight.is_cornered(seat):
            return Label(say("meant to flee"), _KEY.inked(theme.AMBER).left)
        orders = [order for order in fight.revealed if order.seat == seat]
        if any(order.targets for order in orders):
            return Volleys(self._game, orders)
        return Label(self._standing(), CAPTION.left)

    def _standing(self) -> Text:
        state, fight, seat = self._game.state, self._fight, self._seat
        if seat not in fight.inside:
            return way_out(fight, seat)
        if not isinstance(fight, Heist):
            defends = say("defends the base") if seat == fight.base else ""
            return say("two lives a man") if state.lives_of(seat) > 1 else defends
        if fight.sealed:
            return sealed_or_not(fight, seat)
        return say("share: {amount}", amount=money(usual_split(state)[seat]))

    def _buttons(self) -> Element:
        game, fight, seat = self._game, self._fight, self._seat
        if seat in fight.gone and fight.pawns[seat]:
            home = say("home with {amount}", amount=money(fight.takings_of(seat)))
            return Label(home, BOLD.font_size(theme.READABLE))
        if seat not in fight.inside:
            return Element()
        if isinstance(fight, Heist) and fight.sealed:
            return self._seal(fight)
        is_aimed_at = bool(fight.bullets_at(seat))
        falls = game.state.lives_of(seat) == 1 or seat in fight.wounded
        hit = say("Falls") if falls else say("Wounded")
        dodge = self._button("dodge", say("Dodge"), Dodge(seat=seat)) if is_aimed_at else Element()
        flee = self._button("flee", say("Flees"), Flee(seat=seat))
        keys = Row(
            dodge.weighted(1.15),
            self._button("hit", hit, Hit(seat=seat), theme.RED if is_aimed_at else None).weighted(
                1.2
            ),
            *self._weapons(),
            flee.weighted(0.9) if isinstance(fight, Heist) else None,
            gap=3,
        )
        return _AtMost(keys)

    def _seal(self, heist: Heist) -> Element:
        if self._seat not in heist.awaited:
            return Label(Icon.CHECK, ICON.font_size(theme.BANNER).inked(theme.GREEN))
        here = partial(pass_the_screen, self._game, [self._seat])
        return _AtMost(
            Button(say("Give orders here"), here, name=f"orders {self._seat}", style=_KEY)
        )

    def _weapons(self) -> list[Element]:
        """With a single gang to aim at, a Colt needs no question."""
        game, seat = self._game, self._seat
        rivals = self._fight.within_reach_of(seat)
        if not self._is_duel:
            return [_Fire(game, seat, say("Shoots")) if rivals else Element()]
        if not rivals:
            return [Element(), Element()]
        colt = self._button("colt", say("Colt"), Shoot(rivals[0], seat=seat))
        return [colt, _Fire(game, seat, say("Sten"))]

    def _button(
        self, name: str, text: Text, action: Action, fill: theme.Colour | None = None
    ) -> Element:
        do = self._game.plays(action)
        return Button(text, do, name=f"{name} {self._seat}", style=_KEY, fill=fill)


class _AtMost(Element):
    """Keeps buttons to a button's height in a tall row."""

    def arrange(self, area: Area) -> None:
        margin = 6 if area.height >= theme.BAR else 0
        super().arrange(area.middle(area.width, min(area.height - margin, 64)).cut(right=margin))


class _Fire(Control):
    """Over the magazine of the gang's fullest Sten, if it has one out."""

    def __init__(self, game: LiveGame[State], seat: int, text: Text) -> None:
        super().__init__(f"fire {seat}", partial(self._aim, game, seat))
        self._text, self._magazines = text, game.state.magazines_of(seat)

    @staticmethod
    def _aim(game: LiveGame[State], seat: int) -> None:
        game.open(ShotDialog(game, seat), seat)

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)
        if self._magazines:
            area = area.middle(area.width, 42)
            draw_magazine(area.bottom(20).middle(50, 20), self._magazines[0])
            area = area.top(21)
        self.write(area, self._text, _KEY)
