"""Touches, presses, scans, amends and plays from phones at random, and checks for a way on."""

from collections import Counter
from http import HTTPStatus
from random import Random

from companion.cards.practice import SHEETS
from companion.engine.actions import Amend
from companion.engine.offers import offers_in
from companion.engine.step import write_action
from tests.gallery.starts import way_to
from tests.support.arbitrary import filled_in
from tests.support.camera import card
from tests.support.phones import Phone, Site
from ui.touch.screens.error import ErrorScreen

_STRANGERS = 4
_PATIENCE = 50
_TAPS_TO_AMEND = 6


def rampage(player, game, inputs, seed=0):
    """Returns how many inputs there were of each kind, and how many games ended."""
    random, done = Random(f"{game} {seed}"), Counter()
    player.shell.preferences.change(listen="127.0.0.1:0", camera_area=(0, 0, 100, 100))
    phones = _Phones(player, random)
    for number in range(inputs):
        if not hasattr(player.screen, "table") and (not number or random.random() < 0.1):
            player.shell.go_home()
            player.frame(1)
            player.tap(*way_to(game), "primary")
        was_over = _is_over(player)
        done[(random.random() < 0.1 and phones.send()) or _act(player, game, random)] += 1
        done["games ended"] += _is_over(player) and not was_over
        assert not isinstance(player.screen, ErrorScreen), (
            f"input {number}: {player.screen.error!r}"
        )
        if number % _PATIENCE == _PATIENCE - 1 and random.random() < 0.2:
            _leave_and_come_back(player)
    return done


def _is_over(player):
    return hasattr(player.screen, "table") and player.view.over


class _Phones:
    """Each joins when it first has something to send, and again once its seat has been freed."""

    def __init__(self, player, random):
        self._player, self._random = player, random
        self._seated = {}

    def send(self):
        """What became of one of a seat's offers, if it has any."""
        if not (table := getattr(self._player.screen, "table", None)):
            return None
        seat = self._random.randrange(len(table.people))
        if not (offers := list(offers_in(table.offers(seat)))):
            return None
        action = write_action(filled_in(self._random, self._random.choice(offers)))
        phone = self._phone(seat, table.people[seat].id)
        is_played = phone and _accepted(phone.play(action, revision=table.moment.revision))
        self._player.frame(0.02)
        return "steps from phones" if is_played else "refused to phones"

    def _phone(self, seat, person):
        site = Site.beside(self._player)  # A stray touch may have switched the phones off.
        if person in self._seated:
            token, stream = self._seated[person]
            while not stream.scenes.empty():
                stream.scenes.get()
            if _accepted((phone := Phone(site, token)).look()):
                return phone
        if not _accepted(answer := site.ask_to_join(seat)):
            return None
        phone = Phone(site, answer.body["token"])
        self._seated[person] = phone.token, phone.listen()
        return phone


def _accepted(answer):
    assert answer.status < HTTPStatus.INTERNAL_SERVER_ERROR, answer
    return answer.status == HTTPStatus.OK


def _act(player, game, random):
    pause, luck = random.choice([0.02, 0.4, 0.4, 2]), random.random()
    names = [control.name for control in player.stage.controls()]
    if luck < 0.02 and game in SHEETS:
        known = [name.removeprefix("practice-") for name in SHEETS[game]]
        hand = random.choices(
            [*known, card(f"INCONNUE {random.randrange(_STRANGERS)}")], k=random.randrange(4)
        )
        player.camera.state = random.choice(["plugged in"] * 8 + ["unplugged", "frozen"])
        player.camera.lay(*hand)
        player.shell.preferences.change(follow=random.random() < 0.3)
        player.press("scan")
        player.wait(0.6)
        return "scans"
    if luck < 0.15 or not names:
        player.press(random.choice(["primary", "primary", "primary", "undo", "pause"]), pause)
        return "presses"
    if luck > 0.92 and "log" in names:
        return "amendments" if _amend(player, random) else "touches"
    if luck < 0.3:
        player.touch((random.randrange(800), random.randrange(480)), pause)
    else:
        player.tap(random.choice(names), pause=pause)
    return "touches"


def _amend(player, random):
    """Touches at random seldom get to the end of one, so these never turn back."""
    table = player.screen.table
    before = table.moment
    player.tap("log")
    for _ in range(_TAPS_TO_AMEND):
        names = [each.name for each in player.stage.controls() if each.name != "close"]
        if not (player.stage.dialog and names):
            break
        lines = [name for name in names if name.startswith("step ")]
        player.tap("Put it right" if "Put it right" in names else random.choice(lines or names))
    return table.moment is not before and isinstance(table.moment.action, Amend)


def _leave_and_come_back(player):
    """By touch alone, from wherever it has got to: anything else would be a dead end."""
    table = getattr(player.screen, "table", None)
    player.frame(10)
    for _ in range(12):
        names = {control.name for control in player.stage.controls()}
        if "Tools" in names:
            break
        player.tap(
            next(way for way in ("Leave the table", "close", "menu", "back") if way in names)
        )
    assert "Tools" in names, "the home screen cannot be reached"
    if table and not table.moment.view.over:
        player.tap("Resume")
        assert player.state == table.latest.state
