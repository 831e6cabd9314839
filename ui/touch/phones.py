"""Switches the phones' server on and off, and brings what phones ask to the touchscreen."""

import logging
from contextlib import suppress

from companion.i18n import Refusal, say
from hardware import hotspot
from ui.endpoint import Endpoint
from ui.phones.desk import Desk
from ui.phones.seats import Seat
from ui.phones.server import Server
from ui.touch.kit.stage import Stage
from ui.touch.preferences import Preferences
from ui.touch.screens.hotspot import RETRY_SECONDS, HotspotSwitch
from ui.touch.screens.phones import PhonesDialog
from ui.touch.screens.phones_question import QuestionDialog

_POLL_SECONDS = 0.1

logger = logging.getLogger(__name__)


class PhoneSwitch:
    def __init__(self, desk: Desk, stage: Stage, preferences: Preferences) -> None:
        self.desk, self._stage, self._preferences = desk, stage, preferences
        self.server: Server | None = None
        desk.on_seated = self._announce
        stage.every(_POLL_SECONDS, self._put_questions)
        self._hotspot = (network := hotspot.network()) and HotspotSwitch(network, preferences)
        if self._hotspot:
            self._hotspot.follow()
            stage.every(RETRY_SECONDS, self._hotspot.follow)

    @property
    def link(self) -> str:
        """The address to join. With no network, it is one for this computer alone."""
        assert self.server is not None
        addresses = self.server.addresses() or [f"http://127.0.0.1:{self.server.endpoint.port}"]
        return f"{addresses[0]}/#{self.desk.roster.code}"

    def listen(self, endpoint: Endpoint | None = None) -> Server:
        """For this run only."""
        if self.server is None:
            endpoint = endpoint or Endpoint.read(self._preferences.current.listen)
            self.server = Server(self.desk, endpoint)
        return self.server

    def come_back(self) -> None:
        """After a restart."""
        try:
            self.listen()
        except Refusal as refusal:
            logger.warning("%s", refusal)
            self._stage.toast(refusal.reason)

    def show(self) -> None:
        """Opening the phones' screen is what switches them on."""
        was_off = self.server is None
        server = self.listen()
        self._stage.open(PhonesDialog(self.desk, server.addresses, self._switch_off, self._hotspot))
        if was_off:
            with suppress(Refusal):  # They are on for this run all the same.
                self._preferences.change(phones=True)

    def close(self) -> None:
        server, self.server = self.server, None
        if server:
            server.close()

    def _switch_off(self) -> None:
        """Every seat is freed, and the next evening has a new code."""
        self.close()
        for question in self.desk.questions.waiting():
            question.settle(False)
        self.desk.free(*self.desk.roster.phones)
        self.desk.change_code()
        self.desk.roster.save()
        if self._hotspot:
            self._hotspot.want(False)
        self._preferences.change(phones=False)

    def _announce(self, seat: Seat) -> None:
        """Nobody takes a seat, and its secrets, unnoticed."""
        if not isinstance(self._stage.dialog, PhonesDialog):
            self._stage.toast(say("A phone has taken {name}’s seat", name=seat.name))

    def _put_questions(self) -> None:
        """A question that a change of screen has swept away comes back."""
        waiting = self.desk.questions.waiting()
        if waiting and not any(isinstance(each, QuestionDialog) for each in self._stage.dialogs):
            self._stage.open(QuestionDialog(waiting[0]))
