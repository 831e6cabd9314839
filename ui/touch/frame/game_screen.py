"""The frame that every game is played in: name and phase above; menu, undo and one action below."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.engine.actions import Amend, DrawFirst
from companion.engine.cues import Cue
from companion.engine.offers import Offer
from companion.engine.situation import Situation
from companion.i18n import Message, Text, say
from companion.store.history import History
from companion.table.moment import Hold
from companion.table.table import Subscriber, Table
from ui.touch import theme
from ui.touch.frame.board import Animation, Command
from ui.touch.frame.camera_switch import can_scan, is_following
from ui.touch.frame.choices import choice_button
from ui.touch.frame.course import Course
from ui.touch.frame.game_ui import GameUi
from ui.touch.frame.interruptions import close_overtaken_dialogs
from ui.touch.frame.lessons import Lessons
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.log import game_log
from ui.touch.frame.menu import GameMenu
from ui.touch.frame.scanning import scan, scan_button
from ui.touch.kit.animations import Fanfare, Lottery
from ui.touch.kit.controls import Button, icon_button, name_of, primary
from ui.touch.kit.dialog import Question
from ui.touch.kit.hourglass import timer_warning
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.navigator import Navigator
from ui.touch.theme import Icon

if TYPE_CHECKING:
    from ui.touch.frame.following import Following

_HEADER = 26
_TALL_HEADER = theme.TARGET + 2
_USUAL_BESIDE_CARDS = 156


class GameScreen(Screen, Subscriber):
    """It watches the Table for as long as the game is open, from behind the settings too."""

    def __init__(
        self,
        go: Navigator,
        game_ui: GameUi[Any],
        game: LiveGame[Any],
        history: History,
        disk_warning: Callable[[], Message | None],
    ) -> None:
        super().__init__()
        self.game, self.table, self.names = game, game.table, game.names
        self.board, self.palette = game_ui.board(game), game_ui.palette
        self._lessons = Lessons(game.library, game_ui.rules.id)
        self._go, self._game_ui, self._stage = go, game_ui, game.stage
        self._history, self._disk_warning = history, disk_warning
        self._following: Following | None = None

    # Watching the Table

    @property
    def is_busy(self) -> bool:
        return not self.on_screen or self._stage.dialog is not None

    def lead_up_to(self, hold: Hold[Any]) -> None:
        if self.on_screen and (animation := self._animation(hold)):
            hold.keep(self)
            if not any(isinstance(each, Fanfare) for each in animation.element.tree()):
                self.game.equipment.signals.play([Cue.ROLL])
            self._stage.cover(*animation, then=hold.end)

    def show(self, table: Table[Any], cues: Sequence[Cue]) -> None:
        game, moment = self.game, table.moment
        game.before, game.moment = game.state, moment
        if moment.played and moment.action and game.equipment.station.mat:
            if self._following:
                self._following.answered(moment.action)
            game.equipment.station.played.step_was_played(moment.step.number)
        if self.on_screen:
            if moment.view.over or not moment.played or isinstance(moment.action, Amend):
                self._stage.close_dialogs()
            close_overtaken_dialogs(game)
            self.board.moved()
            self._stage.refresh()
            self._stage.uncover()
        game.before = None

    def timer_changed(self, table: Table[Any], warning: Cue | None) -> None:
        if self.on_screen:
            self._stage.refresh()
        if warning and self.is_busy:
            self._stage.toast(timer_warning(table.timer))

    def closed(self) -> None:
        self._stop_following()
        self.game.equipment.station.put_away()

    def _animation(self, hold: Hold[Any]) -> Animation | None:
        if isinstance(action := hold.moment.action, DrawFirst):
            lottery = Lottery(self.game.badges, action.seat or 0, self.game.tick)
            return Animation(lottery, Lottery.SECONDS)
        return None if isinstance(action, Amend) else self.board.animation(hold)

    # The table's buttons

    def press_pause(self) -> None:
        self.table.toggle_timer()

    def type(self, text: str) -> None:
        self.board.type(text)

    def press_scan(self) -> None:
        if can_scan(self.game) and not self._stage.uncover():
            scan(self.game)

    # The frame

    def build(self) -> Element:
        middle = self._result() if self.game.moment.view.over else self.board.build()
        if not is_following(self.game):
            self._stop_following()
            return Column(self._header(), middle, self._footer(), gap=6)
        # The top edge is always tall, so that the board does not move when a card arrives.
        self._edges = Element().sized(_TALL_HEADER), Element().sized(theme.BAR)
        self._follow().read()
        self._fill_edges()
        return Column(self._edges[0], middle, self._edges[1], gap=6)

    def _follow(self) -> "Following":
        if self._following is None:
            from ui.touch.frame.following import Following  # It loads OpenCV.

            self._following = Following(self, self.board, self._fill_edges)
        return self._following

    def _stop_following(self) -> None:
        if self._following:
            self._following.stop()
            self._following = None

    def _fill_edges(self) -> None:
        """A card changes only these, and leaves the board as it is, with a finger on it or not."""
        from ui.touch.frame.arrivals import offered, top_edge

        following, (top, bottom) = self._follow(), self._edges
        top.set_children(top_edge(following, self._header(), self._disk_warning() is not None))
        bottom.set_children(
            self._footer_with(cards) if (cards := offered(following)) else self._footer()
        )

    def _result(self) -> Element:
        course = self._history.course(self.table.id, self.table.setup, self.game.moment.step.number)
        chart = Course(course, self.game.badges).sized(100) if any(course) else None
        return Column(self.board.result(), chart, gap=6)

    def _header(self) -> Element:
        game = self.game
        if warning := self._disk_warning():
            return Heading(warning, style=BOLD.inked(theme.AMBER).left).sized(_HEADER)
        now = Situation(say("Finished")) if game.moment.view.over else game.situation
        if lesson := self._lessons.to_show(now.lesson):
            icon = Label(Icon.LESSON, ICON.inked(game.colour)).sized(36)
            words = Label(game.spell(lesson), PLAIN.font_size(theme.READABLE).left)
            return Row(None if self._following else icon, words).sized(_TALL_HEADER)
        style = BOLD.font_size(theme.READABLE)
        heading = Heading(self._game_ui.title, game.spell(now.phase), style.inked(game.colour).left)
        heading.remark_style = style.inked(theme.RED if now.is_urgent else theme.INK)
        return heading.sized(_HEADER)

    def _footer(self) -> Element:
        game = self.game
        buttons = [
            icon_button("menu", Icon.MENU, self._open_menu),
            icon_button("log", Icon.LOG, lambda: game.open(game_log(game))),
            self._undo_button(),
            *(self._ways_on() if game.moment.view.over else self._plays()),
        ]
        return Row(*(game.facing(game.turn, each) for each in buttons if each)).sized(theme.BAR)

    def _footer_with(self, cards: Sequence[Element]) -> Element:
        """The usual action keeps its place and its job. It gives up only its colour."""
        game, second = self.game, self.board.secondary()
        undo = self._undo_button()
        if second or len(cards) > 1:
            undo = icon_button("undo", Icon.UNDO, self._undo)
        buttons = [
            icon_button("menu", Icon.MENU, self._open_menu),
            undo,
            *cards,
            self._second_button(second) if second else None,
            self._main_button(self.board.primary(), coloured=False).sized(_USUAL_BESIDE_CARDS),
        ]
        return Row(*(game.facing(game.turn, each) for each in buttons if each), gap=4)

    def _plays(self) -> list[Child]:
        main, second = self.board.primary(), self.board.secondary()
        scan = None if self._following else scan_button(self.game)
        return [
            scan,
            self._second_button(second) if second else None,
            self._main_button(main).sized(180 if second and scan else 240),
        ]

    def _ways_on(self) -> list[Child]:
        """Where the coloured button was, a tap out of habit must leave the result on screen."""
        rematch = partial(self._go.start, self.table.setup, self.table.people)
        log_it = partial(self._go.show_qr_code, self.table.id)
        return [
            Button(say("Home"), self._go.go_home).fitted(),
            Button(say("Rematch"), rematch, fill=self.game.colour).fitted(),
            Button("BG Stats", log_it, icon=Icon.QR_CODE).sized(180),
        ]

    def _main_button(self, main: Command | Offer, *, coloured: bool = True) -> Element:
        game = self.game
        text, do = (
            main if isinstance(main, Command) else (game.spell(main.label), game.plays(main.action))
        )
        button = primary(text, do, game.colour) if coloured else Button(text, do)
        if isinstance(main, Offer):
            button.name = name_of(main.label)
        return button

    def _second_button(self, second: Command | Offer) -> Element:
        button = (
            Button(*second) if isinstance(second, Command) else choice_button(self.game, second)
        )
        button.meaning = button.name, self.game.turn
        return button.sized(120)

    def _undo_button(self) -> Element:
        log = self.game.moment.step.log
        text: Text = self.game.spell(log[0]) if log else say("Nothing to undo")
        style = (PLAIN if log else CAPTION).font_size(theme.READABLE).left
        return Button(
            text, self._undo, name="undo", icon=Icon.UNDO, style=style, ground=theme.palette.panel
        )

    def _undo(self) -> None:
        game, step = self.game, self.table.latest
        if not (step.reveals and step.log):
            self.table.undo()
            return
        text = game.spell(say("The log will say that “{what}” was undone.", what=step.log[0]))
        title, yes = say("Take this back?"), say("Yes, undo")
        game.open(Question(title, text, yes, self.table.undo, game.colour))

    def _open_menu(self) -> None:
        self.game.open(GameMenu(self._go, self._game_ui, self.board, self._lessons))
