"""Touches, presses and scans at random, and checks that there is always a way on."""

from collections import Counter
from contextlib import suppress
from random import Random

from companion.cards.practice import SHEETS
from companion.i18n import Refusal
from tests.gallery.starts import way_to
from tests.support.arbitrary import filled_in, offers_in
from tests.support.camera import card
from ui.touch.screens.error import ErrorScreen

_STRANGERS = 4
_PATIENCE = 50


def rampage(player, game, inputs, seed=0, phones=0.1):
    """Returns how many inputs there were of each kind, and how many games ended.

    `phones` is the share of inputs that come from a seat's own device, whatever is on screen.
    """
    random, done = Random(f"{game} {seed}"), Counter()
    player.shell.preferences.change(listen="127.0.0.1:0")
    for number in range(inputs):
        if not hasattr(player.screen, "table") and (not number or random.random() < 0.1):
            player.shell.go_home()
            player.frame(1)
            player.tap(*way_to(game), "primary")
        was_over = _is_over(player)
        is_sent = random.random() < phones and _send(player, random)
        done["steps from phones" if is_sent else _act(player, game, random)] += 1
        done["games ended"] += _is_over(player) and not was_over
        assert not isinstance(player.screen, ErrorScreen), (
            f"input {number}: {player.screen.error!r}"
        )
        if number % _PATIENCE == _PATIENCE - 1 and random.random() < 0.2:
            _leave_and_come_back(player)
    return done


def _is_over(player):
    return hasattr(player.screen, "table") and player.view.over


def _send(player, random):
    if not (table := getattr(player.screen, "table", None)):
        return False
    seat = random.randrange(len(table.people))
    if not (offers := list(offers_in(table.offers(seat)))):
        return False
    with suppress(Refusal):
        table.play(
            filled_in(random, random.choice(offers)), seen=table.moment.revision, sender=seat
        )
    player.frame(0.02)
    return True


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
        player.press("scan")
        player.wait(0.6)
        return "scans"
    if luck < 0.15 or not names:
        player.press(random.choice(["primary", "primary", "primary", "undo", "pause"]), pause)
        return "presses"
    if luck < 0.3:
        player.touch((random.randrange(800), random.randrange(480)), pause)
    else:
        player.tap(random.choice(names), pause=pause)
    return "touches"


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
