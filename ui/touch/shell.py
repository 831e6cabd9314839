"""Leads from screen to screen, and builds each with what it uses of the device.

Each screen is imported as it first opens, which keeps the start quick.
"""

import logging
from collections.abc import Sequence
from typing import Any

from kivy.base import ExceptionManager
from msgspec.structs import replace

from companion.chance import draw
from companion.engine.cues import Cue
from companion.engine.step import Setup
from companion.i18n import Message, Refusal, say
from companion.paths import Paths
from companion.people import Person
from companion.settings import SettingsFile
from companion.store.game_rows import SavedGame
from companion.table.table import Table
from hardware.sound import outputs
from hardware.wiring import Wiring
from ui.touch import theme
from ui.touch.device import Device, clock
from ui.touch.games import game_ui_of
from ui.touch.kit.dialog import Notice
from ui.touch.kit.screen import Screen
from ui.touch.platform.memory import give_memory_back
from ui.touch.screens.describing import when
from ui.touch.screens.error import ErrorScreen
from ui.touch.screens.home import HomeScreen

logger = logging.getLogger(__name__)


class Shell(Device):
    def __init__(self, window: Any, paths: Paths, settings: SettingsFile, wiring: Wiring) -> None:
        super().__init__(window, paths, settings, wiring)
        self._trail: list[Screen] = []
        ExceptionManager.add_handler(self)

    def close(self) -> None:
        ExceptionManager.remove_handler(self)
        super().close()

    def tell(self, news: Sequence[Message]) -> None:
        self.stage.open(Notice(say("About your saved games"), news))

    def handle_exception(self, error: BaseException) -> int:
        """Kivy brings here whatever its loop would otherwise die of."""
        if not isinstance(error, Exception):
            return int(ExceptionManager.RAISE)
        logger.error("A screen failed", exc_info=error)
        game_id = self.room.table.id if self.room.table else None
        self.room.leave()
        self._show(ErrorScreen(self, error, game_id, self.paths.log))
        return int(ExceptionManager.PASS)

    # The Navigator

    def go_home(self) -> None:
        self.room.leave()
        self.store.writer.flush()
        self._show(HomeScreen(self, self.store.games, self.store.people, self._trouble))
        give_memory_back()

    def go_back(self) -> None:
        self.store.writer.flush()
        self._show(*self._trail[:-1])

    def welcome(self) -> None:
        from ui.touch.screens.welcome import WelcomeScreen

        self._show(WelcomeScreen(self, self.preferences))

    def set_up(self, game: str, file: str | None = None, *, at_once: bool = False) -> None:
        """`at_once` starts the game as it was last set up, if tonight's group fills its seats."""
        from ui.touch.screens.setup import SetupScreen

        store, game_ui = self.store, game_ui_of(game, file)
        screen = SetupScreen(self, self.stage, store.library, store.people, game_ui)
        screen.start() if at_once and screen.is_ready else self._push(screen)

    def open_shelf(self) -> None:
        from ui.touch.screens.shelf import ShelfScreen

        store = self.store
        self._push(ShelfScreen(self, self.stage, store.library, store.games, store.people))

    def start(self, setup: Setup[Any], people: Sequence[Person] = ()) -> None:
        game_ui = game_ui_of(setup.rules.id, setup.rules.file)
        options = game_ui.complete(setup.options, self.store.library, self.paths)
        setup, is_dated = replace(setup, options=options), self.wiring.date_is_trusted()
        self._sit_at(self.room.start(setup, people, is_dated=is_dated))

    def resume(self, game_id: str) -> None:
        self._sit_at(self.room.resume(game_id))

    def open_tools(self) -> None:
        from ui.touch.screens.tools import ToolsScreen

        library = self.store.library
        self._push(ToolsScreen(self, self.stage, self.signals, self.dial, library, clock, draw))

    def open_saved_games(self) -> None:
        from ui.touch.screens.saved import SavedScreen

        self._push(SavedScreen(self, self.store.games, self.store.history))

    def open_report(self, game: SavedGame) -> None:
        from ui.touch.screens.report import ReportScreen

        self._push(ReportScreen(self, self.stage, self.store.games, self.store.history, game))

    def open_scores(self, game: str) -> None:
        from ui.touch.screens.scores import ScoresScreen

        self._push(ScoresScreen(self, self.stage, self.store.history, game))

    def open_group(self) -> None:
        from ui.touch.screens.group import GroupScreen

        self._push(GroupScreen(self, self.stage, self.store.people))

    def open_person(self, person: Person) -> None:
        from ui.touch.screens.person import PersonScreen

        self._push(PersonScreen(self, self.stage, self.store.history, self.store.people, person))

    def open_evening(self) -> None:
        from ui.touch.screens.evening import EveningScreen

        self._push(EveningScreen(self, self.store.history))

    def show_qr_code(self, game_id: str) -> None:
        from companion.bg_stats import play_link
        from ui.touch.frame.bg_stats import offer_qr_code

        game, link = self.store.games.find(game_id), play_link(self.store, game_id)
        offer_qr_code(self.stage, game, link, when(game))

    def open_decks(self) -> None:
        from ui.touch.screens.decks import DecksScreen

        self._push(DecksScreen(self, self.station))

    def open_deck(self, name: str) -> None:
        from ui.touch.screens.decks import DeckScreen

        self._push(DeckScreen(self, self.station, self.station.deck(name)))

    def open_phones(self) -> None:
        self.phones.show()

    def open_settings(self) -> None:
        from ui.touch.screens.settings import SettingsScreen

        backlight = self.wiring.backlight
        self._push(SettingsScreen(self, self.preferences, self.signals, self.parts, backlight))

    def aim_camera(self) -> None:
        from ui.touch.cards.aiming import Aiming

        now, change = self.preferences.current, self.preferences.change
        self.stage.open(Aiming(self.station, now, change, theme.INK))

    def choose_sound_output(self) -> None:
        from ui.touch.screens.sound import SoundOutputDialog

        def play_tone() -> None:
            self.speaker.retry()
            self.preferences.change(sound=True)
            self.signals.play([Cue.SUCCESS])

        dialog = SoundOutputDialog(
            outputs=lambda: outputs(self.wiring.sound_cards(), has_buzzer=self.parts.buzzer.works),
            chosen=lambda: self.preferences.current.sound_output,
            choose=lambda output: self.preferences.change(sound_output=output),
            play_tone=play_tone,
            failure=lambda: self.speaker.failure,
        )
        self.stage.open(dialog)

    def open_doctor(self) -> None:
        from ui.touch.screens.doctor import DoctorScreen
        from ui.touch.screens.trials import Bench

        bench = Bench(self.parts, self.signals, self.dial, self.station, self.preferences)
        self._push(DoctorScreen(self, self.stage, bench, self.wiring.gpio, self.paths))

    def ask_to_switch_off(self) -> None:
        from ui.touch.frame.power import power_dialog

        def prepare() -> None:
            self.go_home()
            self.flush()

        self.stage.open(power_dialog(self.stage, self.store.writer.warning, prepare))

    def _sit_at(self, table: Table[Any]) -> None:
        from ui.touch.frame.game_screen import GameScreen
        from ui.touch.frame.live_game import Equipment, LiveGame

        game_ui, store = game_ui_of(table.setup.rules.id, table.setup.rules.file), self.store
        equipment = Equipment(
            self.stage,
            self.signals,
            self.preferences,
            store.library,
            store.cards,
            self.station,
            store.writer.linger,
        )
        game = LiveGame(table, equipment, game_ui.colour, game_ui.form)
        screen = GameScreen(self, game_ui, game, store.history, lambda: store.writer.warning)
        table.subscribe(screen)
        self._show(screen)

    def _push(self, screen: Screen) -> None:
        self._show(*self._trail, screen)

    def _show(self, *trail: Screen) -> None:
        """The last of these. Back leads through the others."""
        self.stage.show(trail[-1])
        self._trail = list(trail)
        self.window.clearcolor = theme.palette.background
        self.window.allow_screensaver = not self._is_in_use

    def _after_mending(self, news: list[Message]) -> None:
        self.store.library.reload()
        self.station.forget_deck()
        try:
            self.resume(self.room.table.id) if self.room.table else self.go_home()
        except Refusal:
            self.go_home()
        self.tell(news)
